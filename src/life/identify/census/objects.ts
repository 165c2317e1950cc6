// The objects that have a name: on each line the name, the apgcode, and how often Catagolue's census of random 16 x 16
// soups in Life (b3s23/C1) had seen it. The names are Catagolue's and LifeWiki's. The table is kept as text, which costs
// nothing until it is searched.

/** The sum of the counts. Objects with no name are too rare to change its first digits. */
export const OBJECTS_SEEN = 176583570177501;

export const OBJECTS = `
1 beacon=xp2_ca9baiczw32=79270
11-loop=xs11_178jd=28914446
12.104=xs12_642tic=137943
12.50=xs12_354qic=509626
12.65=xs12_358mic=61504
12P2.5=xp2_s0i0j0ezw1=65
13-snorkel loop=xs13_2eg6p3zx1=1525048
13-trans-snorkel loop=xs13_g0s2pmz11=183253
13.1=xs13_178f123=17447
13.12=xs13_178n96=286398
13.161=xs13_o861acz23=575
13.184=xs13_32qj96=485445
13.193=xs13_6248n96=7945
13.195=xs13_6246pic=32476
13.196=xs13_0g6p56z121=17635
13.215=xs13_0j9ak8z121=3280
13.220=xs13_ca168ozx32=568
13.33=xs13_j5c48cz11=24144
13.34=xs13_j5c4goz11=518
13.35=xs13_358mp3=3416
13.38=xs13_259m853=1390
13.43=xs13_3146pic=2801
14-snorkel loop with tub=xs14_0g6p2sgz121=51710
14-trans-snorkel loop with tub=xs14_0g0s2pmz121=40169
14.108=xs14_4aq453z32=20500
14.164=xs14_39m8628c=23171
14.215=xs14_0g6p56z321=10602
14.244=xs14_0cq1e8z321=656473
14.246=xs14_08u1acz321=625424
14.487=xs14_65p68ozx11=1373203
14.488=xs14_65pa4ozx11=352622
14.537=xs14_69icga6zx1=9670
14.563=xs14_4aab8ozx32=8830
14.564=xs14_4a9b8ozx32=30978
14.583=xs14_0ml9a4z121=9357
14.72=xs14_j5s252z11=88944
14.88=xs14_354cj96=10749
14.98=xs14_3542tic=115996
14.99=xs14_i5q8a6z11=111426
14P2.2=xp2_3lgh1lo=58
15.141=xs15_j5q8a6z11=110754
15.532=xs15_0cid96z321=302385
15.611=xs15_06t1acz321=850919
15.777=xs15_6t1egoz11=2968559
16-bent paperclip=xs16_259aria4=237480
16.706=xs16_2ege96z321=643528
16P2.89=xp2_gk2t2sgzw23=1192
17.1244=xs17_3lka96z321=99767
18.13955=xs18_gs2ib96z1221=709642
18.283=xs18_69ir2qr=110663
18P2.23=xp2_c8b8q4oz33x1=474
18P2.419=xp2_6a88b9iczx32=104
18P2.466=xp2_caab9iczw32=231
18P2.471=xp2_caabaiczw32=3090
18P2.48=xp2_og2t1e8z6221=3305
18P2.49=xp2_og2t1acz6221=728
18P2.84=xp2_31ege11ego=58
19.31603=xs19_69bo7pic=8368296
19.43269=xs19_2egu1uge2=312970
19P2.1004=xp2_0c8b8q4oz253x1=11
19P2.362=xp2_0ok2qbz643x23=10
20.29851=xs20_g6p3sj96z11=96113
20.75400=xs20_697ob96z0321=240347
20.82581=xs20_0mlhegoz3443=113113
20.83112=xs20_69egmicz0643=70878
20P2=xp2_wgj1u0og26z25421=22172
20P2.101=xp2_ci9b8brzw103=486
20P2.102=xp2_ciab8brzw103=485
21.177626=xs21_gbb8b96z11w33=66583
21.208288=xs21_6a88bbgzw255d=60208
21P2=xp2_8e1t2gozw23=9056
21P2.748=xp2_3p6gmkkozw1046=46
22P2=xp2_69b8baiczx32=8316
22P2.339 with R-bees=xp2_0g886ll2z8llc221=4
22P3.49=xp3_ml1u08oz11078c=363
22P3.54 siamese hook=xp3_3lkmkkmicz32w46=38
23P2=xp2_09v0c813z321=2915
23P2.2103=xp2_318c0c4oz06511dd=22
23P2.2570=xp2_og2t1eoz6a871=91
23P2.2786=xp2_69960u2kgzx6952=27
24P2=xp2_6a88baiczx32=1238
24P2.3949=xp2_69b8bqicz0318c=141
26P2=xp2_69b8b9iczx32=2403
4 boats=xp2_8ki1688gzx3421=4444
Achim's p8=xp8_25du4szx327ba4=7
aircraft carrier=xs6_39c=13414890278
amoeba 5,4,4=xs14_j5s246z11=16817
amphisbaena=xs11_321eg8o=5109
antlers with tub=xs16_031e8gz8k871=394899
Aries=xs19_69b88gz69d11=1979377
Aries betwixt two blocks=xs31_69b88bbgz69d11dd=23129
barge=xs6_25a4=116151500602
barge siamese loaves=xs14_69la4ozx11=9957973
barge with kinked tail=xs13_0g8gka52z23=1427
barge with long long long tail=xs13_25akg8426=913
barge with long long tail=xs12_25akg84c=5374
barge with long nine=xs13_0o4a52z643=16335
barge with long tail=xs11_25akg8o=564393
beacon=xp2_318c=120853499185
beacon and two tails=xp2_wbq2sgz32=1789
beacon on table tie eater=xp2_g9f0318cz1156=1
bee hat=xs15_3lkm96z01=26147478
beehive=xs6_696=28904402717302
beehive and cap=xs14_6960uic=17138432
beehive and dock=xs16_j1u0696z11=445920626
beehive and long hook eating tub=xp3_4a422hu0696=2038
beehive and long worm=xs19_69b88a6zw696=143341
beehive and shoe=xs17_09v0cicz321=211372
beehive and table=xs12_6960ui=20418058
beehive and very long worm=xs21_69b8b96zw696=182548
beehive and worm=xs17_0696z311d96=1052193
beehive at beehive=xs12_o4q552z01=17103216
beehive at claw with boat=xs14_0g4q552z321=7558
beehive at claw with tub=xs13_0g4q552z121=4897
beehive at loaf=xs13_g88m96z121=45693154
beehive at mango=xs14_g84q552z121=133177
beehive bend nine=xs14_31egm96=4936210
beehive bend tail=xs12_2egm96=16345555
beehive bend very very long leg and cis-beacon=xp2_0318cz69ll913=1
beehive line hook=xs13_0ggm96z56=48600
beehive line tail=xs14_0gbaa4z343=673522
beehive on boat with leg=xs15_0g0si53z343=401126
beehive on eater=xs13_255q8a6=3255452
beehive on hook=xs13_08o696z321=1244830
beehive on R-bee=xs13_g8ge96z121=6945502
beehive on R-loaf=xs14_g88q552z121=2544284
beehive test tube baby=xp2_03544ozcid11=738
beehive with inflected tail=xs14_2552sga6=100461
beehive with long leg and cis-beacon down=xp2_318cz311dic=188
beehive with long leg and cis-beacon up=xp2_c813z311dic=527
beehive with long leg and cis-block=xs15_0gbb8oz343=666350
beehive with long leg and trans-beacon down=xp2_318czw311dic=168
beehive with long leg and trans-block=xs15_oggm96z66=671637
beehive with long leg siamese eater and cis-beacon up=xp2_62sggm96zw62go=14
beehive with nine=xs12_0ggm96z32=13829670
beehive with tail=xs10_178kk8=193442229
beehive with tail on R-bee=xs17_255m88czw343=122011
beehive with tail siamese carrier=xs14_cp3z012552=9845
beehive with tail siamese snake=xs14_drz012552=13435
beehive with worm and cis-beacon up=xp2_0c813z69d1dic=199
beehives test tube baby=xp2_2552sws2552zy111=3
beetive at claw=xs12_g4q552z11=210467
bent key and skewed pole=xp3_31ecsggocca4=11
bent keys=xp3_2524sws4252=90
bent paperclip=xs15_4a9raic=15571637
bent wedding ring=xp2_25t2kgz2552=136
Berger's P30=xp30_w33z8kqrqk8zzy3gggozy27ddfoy0cx33=1
bi-block=xs8_rr=0
bi-cap=xs16_69f0f96=1388670
bi-loaf 2=xs14_4a9m88gzx121=7776101
bi-pentadecathlon 1=xp15_4r4y14r4z4r4y14r4=471
bi-pentadecathlon 4=xp15_4r4y1s212sz4r4y178g87=1
bi-pond=xs16_g88m996z1221=3207058964
big S=xs14_g88b96z123=3683507297
big S siamese hook=xs19_3lkmicz346=149634
big S with boat=xs16_0gjlicz346=624261
big S with R-bee=xs18_0mllicz346=606380
big S with tub=xs15_0gilicz346=7536280
big S with tubs=xs16_0gilicz34a4=54384
bipole=xp2_31ago=16346101
bipole and two tails=xp2_wgbq2sgz642=224
bipole on boat=xp2_xoga13z253=6455
bipole on long boat=xp2_31agozy135a4=58
bipole on ship=xp2_xoga13z653=7131
bipole on snake=xp2_woga13zdb=13
bit-loaf scorpion=xs19_0mlhegoz1243=127623
blinker=xp2_7=50652562616337
block=xs4_33=54542351170150
block and cap=xs12_330f96=86769257
block and dock=xs14_j1u066z11=291003821
block and hook on teardrop=xs20_gbbo79cz1221=234678
block and hook siamese long hook eating tub=xp3_g88rb88gz11w8kb=191
block and inflected Z siamese coil=xs22_ca9bob96z33=92260
block and R-bee on R-mango=xs20_0cc0si96z2553=98136
block and shoe=xs15_09v0ccz321=3541820
block and snake and R-bee=xs17_mm0e96z56=137163
block and table on ship=xs16_356o8br=612021
block and table siamese carrier=xs14_64132qr=146894
block and tail and nine=xs14_mmge13z1=1745325
block and tail on inflected tail=xs16_6ags2qr=48621
block and tail on line tail=xs16_mmge1e8z1=57336
block and two tails=xs12_178br=55598412
block and two tails siamese eater=xs16_0ggs2qrz32=2067857
block and worm siamese eater=xs20_651u0oozw178c=226067
block on table=xs10_32qr=319878738
block-laying switch engine=yl144_1_16_afb5f3db909e60548f086e22ee3353ac=69967092
blocker=xp8_g3jgz1ut=364621
boat=xs5_253=7884290530650
boat and two tails=xs13_2lmge2z01=191268
boat bend nine=xs13_31egma4=7895280
boat bend tail=xs11_178b52=6575121
boat bend tail siamese mold=xp4_7na4ozw178b52=1
boat on canoe=xs13_wg8o652z65=57439
boat on carrier=xs11_08o652z32=1603659
boat on cis-boat with tail=xs14_032qk8z253=19741
boat on eater=xs12_0g8o652z23=3217287
boat on hook with tail=xs13_256o8ge2=4351
boat on integral=xs14_xoge13z253=8482
boat on long boat=xs12_0g8o652z121=8765014
boat on long long boat=xs14_xoka52z253=25518
boat on long long snake=xs13_w8o652zca1=7737
boat on long shillelagh=xs14_g8o652z1ac=23542
boat on long ship=xs13_0g8o652z321=862679
boat on long snake=xs12_3lozx352=95709
boat on quadpole on ship=xp2_y3g8o652zxoga02z653=163
boat on shillelagh=xs13_djozx352=3922354
boat on shillelagh=xs14_djozx356=430624
boat on snake=xs11_256o8go=1603789
boat on spark coil=xp2_xrhewehrz253=8696
boat on trans-boat with tail=xs14_xok871z253=42797
boat test tube baby=xp2_25b88gzoka221=1
boat with inverted nine=xs14_08k8a53z321=15006
boat with kinked nine=xs14_35iczx1156=21583
boat with kinked tail=xs12_35iczx113=205367
boat with leg and cis-hook=xs16_35is0si6=124118
boat with leg and cis-R-bee=xs16_35is0sic=288333
boat with leg and para-hook=xs16_35a8czx6513=53161
boat with leg and snake=xs15_0gbap3z321=136280
boat with leg and trans-hook=xs16_0c8a53z6513=151404
boat with long kinked tail=xs13_17842ako=19218
boat with long long long long tail=xs13_035iczca1=240697
boat with long long long nine=xs14_35icz69c=15533
boat with long long long tail=xs12_35icz65=229283
boat with long long nine=xs13_354215ac=16912
boat with long long tail=xs11_35a8426=392260
boat with long nine=xs12_3542ako=730141
boat with long tail=xs10_3215ac=47877467
boat with long tail siamese house=xs15_0g8ehrz321=493229
boat with skew tails=xs13_178kq23=3921
boat-ship-tie=xs11_g8o652z11=1457580954
boat-tie=xs10_g8o652z01=4122897279
bookends=xs14_39e0e93=125489692
broken house on cap=xs16_c4gf96z321=532160
broken house on long hook eating tub=xp3_0q52z122qj4ko=50
broken house on table=xs14_32qj4ko=1299093
broken house on trans-long hook=xs16_08o6hrz643=434252
buckaroo=xp30_oox8k2s3zy3103y531e8=13
by flops=xp2_4k1u1k4zx1=140
candlefrobra=xp3_025qz32qq1=8676
canoe=xs8_312ko=592996022
canoe siamese eater=xs13_358go8a6=123660
cap and dock=xs18_j1u0uicz11=729494
cap and long hook eating tub=xp3_4a422hu0uic=27
cap and table=xs14_69f0f9=1313825
capped inverted double claw=xs13_g6q453z11=369933
carrier and side=xs13_1no3146=1291
carrier bit carrier=xs13_c9jz39c=7823
carrier bit eater=xs14_3146164ko=19263
carrier bit snake=xs13_c9jzbd=92662
carrier bridge carrier=xs12_641j4czx11=174729
carrier loop=xs13_31kmiczw1=1744368
carrier on cap=xs14_64pb8ozx11=176076
carrier on long hook=xs14_04s39cz321=26403
carrier on long hook eating tub=xp3_0q52z122qj4c=53
carrier on two tails=xs14_178bp46=14087
carrier siamese canoe=xs12_3pczw1246=64235
carrier siamese carrier=xs10_0cp3z32=6403328
carrier siamese coil=xs13_08u156z32=1245479
carrier siamese hook with tail=xs12_1784c826=3451
carrier siamese integral=xs13_3pczw1156=133455
carrier siamese long canoe=xs13_3pczw1248c=532
carrier siamese long hook with tail=xs13_3ia4zc93=1443
carrier siamese long long long snake=xs13_358gzx6jo=84
carrier siamese long long snake=xs12_3pczw1ac=3183
carrier siamese long snake=xs11_0cp3z65=568413
carrier siamese snake=xs10_0drz32=61768242
carrier tie carrier=xs12_08o6413z32=5125
carrier tie long snake=xs13_3lozx3146=50
carrier with coil=xs13_08ob96z32=371848
caterer=xp3_4hh186z07=12779
chandelier=xs32_3pmgmiczg6q2qicz11=195
cis-11-loop siamese hook=xs16_0mp2sgz643=786606
cis-anvil and up-long hook and dock=xs31_178baa4z0mkkl3z32w23=8
cis-barge line hook=xs13_0gila4z56=1098
cis-barge line tub=xs13_wgila4z252=3340
cis-barge with nine=xs12_0gila4z32=119225
cis-barge with tail=xs10_178ka4=5163384
cis-beacon and anvil=xp2_0c813z255d1e8=95721
cis-beacon and cap=xp2_318c0f96=30709
cis-beacon and carrier table=xp2_318cz39d113=6
cis-beacon and dock=xp2_j1u062goz11=122915
cis-beacon and inflected very long worm=xp2_0318cz259d1d96=1225
cis-beacon and ringing telephone=xp6_178b988a6zwc813=1
cis-beacon and shoe=xp2_39u0og26z023=349
cis-beacon and table=xp2_318c0f9=128988
cis-beacon and very very long hook siamese carrier=xp2_0318cz6511d93=3
cis-beacon down and alef=xp2_c813z39d1e8=421
cis-beacon down and hooked worm=xp2_0318czad1d96=141
cis-beacon down and long hook=xp2_318c0fho=27405
cis-beacon down and long hook eating tub=xp6_318c0fh884a4=5
cis-beacon up and buckle=xp2_0318cz69d596=25
cis-beacon up and hooked worm=xp2_0318cz69d1da=100
cis-beacon up and long hook=xp2_3hu0og26=32902
cis-beacon up and long hook eating tub=xp6_4a422hu0og26=5
cis-beacon up and long hook eating tub siamese trans-eater=xp6_8k8442s0c813zxc871=1
cis-beacon up and para-eater siamese table=xp2_c813z31178c=253
cis-beacon up and table siamese carrier=xp2_64132arzx32=94
cis-beehive and long hook=xs14_3hu0696=5606581
cis-bipole and cap=xp2_31ago0uic=48
cis-bipole and dock=xp2_31agozca22ac=1068
cis-bipole and table=xp2_31ago0ui=280
cis-bipole up and long hook=xp2_31ago0uh3=22
cis-block and alef=xs16_mkhf0ccz1=112204
cis-block and dock plug=xp2_y1gj1u0ooz6a88b401zx33=4
cis-block and hooked worm=xs17_5b8b96zx33=96271
cis-block and long hook=xs12_3hu066=52013917
cis-block and para-eater siamese long hook=xs16_0jhu0ooz32=304975
cis-block and para-eater siamese table=xs14_o8brzx123=212689
cis-block and racetrack=xs16_4aab96zx33=697378
cis-blocker and cap=xp8_66625dw660uic=1
cis-blocks and long honeyworm=xs29_cc0s2ticz330fgkc=6444
cis-boat and cap=xs13_2530f96=16395884
cis-boat and dock=xs15_j1u06a4z11=55434146
cis-boat and long hook eating tub=xp3_4a422hu06a4=1254
cis-boat and long worm=xs18_69b88a6zw652=1128288
cis-boat and table=xs11_2530f9=19895577
cis-boat and worm=xs16_69b88czw652=450991
cis-boat down and long hook=xs13_3hu06a4=3100068
cis-boat line beehive=xs14_wggm96z256=22584
cis-boat line boat=xs13_0g88b52z123=4008
cis-boat line hook=xs12_g88b52z23=17076
cis-boat line long hook=xs13_8ljgzx652=752
cis-boat line tail=xs13_0gbaa4z123=107980
cis-boat test tube baby=xp2_03544oz4ad11=124
cis-boat up and long hook=xs13_2530fho=2657563
cis-boat with inflected tail=xs13_652sga6=13437
cis-boat with leg and trans-block=xs14_0gbb8oz123=134762
cis-boat with leg and trans-boat up=xs15_c88b52z352=183160
cis-boat with long leg and cis-beacon down=xp2_318cz311da4=95
cis-boat with long leg and cis-beacon up=xp2_c813z311da4=128
cis-boat with long leg and trans-beacon down=xp2_318czw311da4=143
cis-boat with long leg and trans-block=xs14_c88b52z33=504884
cis-boat with nine=xs11_g0s256z11=11089553
cis-boat with tail=xs9_178kc=101321080
cis-boat with tail on boat=xs14_256o8b52=10146
cis-boat with tail siamese carrier=xs13_25b8og4c=6198
cis-boat with tail siamese eater=xs14_25b8oge2=17269
cis-boat with tail siamese snake=xs13_25b8og8o=35568
cis-boat with tail siamese trans-eater=xs14_31eozx1253=7256
cis-boat with tails=xs13_0g8kq23z23=3169
cis-carrier and cap=xs14_65lmzw1023=8879
cis-carrier and dock=xs16_0c93z651156=73748
cis-carrier and table=xs12_628c0f9=47028
cis-carrier down and long hook=xs14_3hu0628c=7459
cis-carrier down and long hook eating tub=xp3_4a422hu0og4c=2
cis-carrier on eater=xs13_0g8o6413z23=868
cis-carrier on table=xs12_32qj4c=787465
cis-carrier tie carrier=xs12_0ggc93z641=267
cis-carrier up and long hook=xs14_3hu0og4c=8838
cis-claw with tail=xs13_69jwo8zx121=12561
cis-down-long shillelagh and dock=xs19_3hikl3z32w23=224156
cis-eater and table=xs13_354c0f9=98957
cis-eater bridge eater=xs14_354cgs26=214437
cis-eater on carrier=xs13_39cggkczx1=7666
cis-eater on snake=xs13_bdggkczw1=12997
cis-eater siamese canoe=xs13_32qczx1246=14754
cis-eater siamese carrier=xs11_178c4go=3074887
cis-eater siamese eater=xs12_32qczx113=61123
cis-eater siamese hook with tail=xs13_1784c871=971
cis-eater siamese long long snake=xs13_32qczx1ac=1753
cis-eater siamese long snake=xs12_0cq23z65=20481
cis-eater siamese snake=xs11_178c48c=581843
cis-fuse with two tails=xs12_4ai3s4zx1=246138
cis-fuse with two tails siamese pond=xs16_69p64k8zw121=94605
cis-griddle and long hook=xp2_4k1v0fhozw11=41
cis-hook and R-bee=xs14_39e0e96=36631176
cis-hook and R-loaf=xs15_259e0e93=6866601
cis-hook and R-mango=xs16_69is0si6=3895147
cis-hook down and worm=xs18_gjlkmz1w643=117401
cis-hook up and worm=xs18_69b88cz6513=229288
cis-hook with eater=xs12_354cga6=102740
cis-hook with hat=xs13_17871ac=1971051
cis-hook with nine=xs12_31eg853=11881
cis-hook with tail=xs10_2eg853=342538
cis-inflected G and very long worm=xs31_0ca178b96z69d1d96=1133
cis-loaf and long hook=xs15_0mk453z1243=241644
cis-loaf and long hook eating tub=xp3_8k4o0uh224a4zw1=389
cis-loaf and worm=xs18_02596z69d113=335258
cis-loaf line tail=xs15_0gbaa4z3452=179239
cis-loaf on R-mango=xs16_0g8o69a4z3421=1622990
cis-loaf with nine=xs13_0gil96z32=1094280
cis-loaf with tail=xs11_178kic=28702144
cis-long barge with tail=xs12_178ka52=223968
cis-long boat and dock=xs17_j1u06ak8z11=370427
cis-long boat and long hook eating tub=xp3_25ac0fh884a4=14
cis-long boat and table=xs13_25ac0f9=380519
cis-long boat down and long hook=xs15_25ac0fho=112257
cis-long boat with nine=xs13_0gjla4z32=40344
cis-long boat with tail=xs11_178ka6=1085446
cis-long fuse with two tails=xs13_4ai30o8zx121=379
cis-long long boat with tail=xs13_178ka53=44257
cis-long ship and table=xs14_35ac0f9=67769
cis-long snake and table=xs13_32arz065=10553
cis-loop siamese loop=xs16_69ara96=143458
cis-mango and table=xs14_69ic0f9=23224
cis-mango with nine=xs14_ci96zw1156=404155
cis-mango with tail=xs12_178kia4=1240337
cis-mirrored cis-R-long racetrack and beehives=xs42_g8ogill2zhaaaaahz12319ll8=4
cis-mirrored inflected very long worm=xs32_4a9b8b96z259d1d96=5502
cis-mirrored long hook=xs16_3hu0uh3=8694808
cis-mirrored long hook eating tub=xp3_025qzraaahz08kb=8
cis-mirrored long R-bees and cis-R-bees=xs32_2llmzhaaarz8lld=63
cis-mirrored long shoe=xs24_09v0v9z6430346=175475
cis-mirrored long worm=xs26_69b88a6z69d1156=92880
cis-mirrored R-bee=xs14_6970796=437677379
cis-mirrored R-loaf=xs16_259e0e952=25094709
cis-mirrored R-mango=xs18_69is0si96=25732945
cis-mirrored racetrack=xs24_4aab96z255d96=19833
cis-mirrored shoe=xs22_09v0v9z3210123=135695
cis-mirrored worm=xs22_69b88cz69d113=5772165
cis-mirrored worm siamese hook=xs32_039u0u93z6a87078a6=3930
cis-mirrored worm siamese worm=xs40_69b88c88b96z69d11311d96=229
cis-mold and cap=xp4_37bkic0f96=4
cis-mold and dock=xp4_3lk453z34ats=86
cis-mold and shoe=xp4_07na4ozok4d54c=1
cis-mold and table=xp4_37bkic0f9=4
cis-mold up and long hook=xp4_07na4ozok45d=1
cis-pond and long hook eating tub=xp3_4a422hu06996=153
cis-quadpole and dock=xp2_c4owg0k053z643032=24
cis-queen bee shuttle=xp30_w33z8kqrqk8zzzw33=154385
cis-R-bee and G=xs19_mlhe0eicz1=522767
cis-R-bee and long R-bee and table=xs22_2llmz1qaar=1123407
cis-R-bee and R-loaf=xs15_259e0e96=12095653
cis-R-bee and R-mango=xs16_697079ic=2926927
cis-R-bee and very long house=xs19_39u0eicz321=231000
cis-R-bee and very long worm=xs22_69b8b96z2553=311817
cis-R-bee down and worm=xs18_gillmz1w643=232423
cis-R-bee up and worm=xs18_69b88cz2553=850027
cis-R-loaf and long R-bee and table=xs23_259e0ehu0ui=91825
cis-R-loaf and R-mango=xs17_4a97079ic=775601
cis-R-loaf and very long worm=xs23_69acz69d1d96=68419
cis-rotated hook=xs14_6is079c=99768590
cis-rotated long hook=xs16_62s0fhoz011=4445
cis-rotated R-bee=xs14_6970sic=47893
cis-shillelagh=xs10_358gkc=83171302
cis-shillelagh and table=xs14_651230f9=2185
cis-shillelagh with barge=xs13_25akg853=25838
cis-shillelagh with boat=xs12_358gka6=56724
cis-shillelagh with tub=xs11_358gka4=591080
cis-ship and cap=xs14_6530f96=550317
cis-ship and dock=xs16_j1u06acz11=3052155
cis-ship and long hook eating tub=xp3_4a422hu06ac=23
cis-ship and table=xs12_6530f9=1734699
cis-ship down and long hook=xs14_3hu06ac=340802
cis-ship up and long hook=xs14_3hu0okc=613740
cis-ship up and long hook eating tub=xp3_4a422hu0okc=137
cis-skewed poles=xp3_31ecsggsce13=47
cis-snake on eater=xs13_ggca23z65=641
cis-snake tie carrier=xs12_3123c4go=963
cis-snake tie long snake=xs13_3lozxbd=34
cis-snake tie snake=xs12_ggdbz65=768
cis-tub with tail and long tail=xs13_g8ka23z56=470363
cis-tub with tails=xs12_0g8ka23z23=21085
cis-twin bees shuttle=xp46_330279cx1aad3y833zx4e93x855bc=173
cis-twin bees shuttle with trans-block=xp46_330279cx1aad3y833zx4e93x855bcydcc=1
claw line tail=xs14_0gbaa4z643=39548
claw line trans-boat=xs14_wggm93z652=19418
claw test tube baby=xp2_03544ozoid11=412
claw with inflected tail=xs14_3542sga6=7485
claw with long leg and cis-beacon up=xp2_c813z311dio=207
claw with nine=xs12_0ggm93z32=3264413
claw with tail=xs10_1784ko=27547915
claw with tail siamese carrier=xs14_cp3z012156=12479
claw with tail siamese snake=xs14_drz012156=34677
clock=xp2_2a54=78136959
cloverleaf=xp4_8eh5e0e5he8z178a707a871=99074
cloverleaf + 1=xp4_8eh5e0e5he8gz178a707a871=417
cloverleaf + 3=xp4_ciq3k3qiczcimgagmiczx343=6
cloverleaf interchange=xs56_g8861u0u1688gz8ll55o0o55ll8zx3430343=1
Coe ship=xq16_gcbgzvgg826frc=6
Coe's p8=xp8_wgovnz234z33=11863
coil and side=xs16_1no3qic=121009
coil siamese eater=xs14_0gbqicz23=139192
coil siamese hook and block=xs18_gbbob96z11=552789
coil siamese long hook=xs15_06t1e8z321=551165
coil siamese long hook eating tub=xp3_0q52z122qb96=103
coil siamese long snake=xs14_0md1e8z32=248213
coil siamese shillelagh=xs15_65123qic=922357
coil siamese tub with long leg=xs16_8e1t6zx1252=54087
Cthulhu=xs45_69e0u1u0e96zwcq3ob6z047065=1
cuphook=xp3_32q4w8ozx11dd=15
cuphook with cis-block=xp3_32q4w8ozxdd11=24
cuphook with cis-block and loop=xp3_0g31u0ooz345d=377
cuphook with cis-block and nine=xp3_g88bbgz11w254ko=2
cuphook with loop and cap=xp3_0g31u0uicz345d=4
cuphook with loop and cis-boat down=xp3_0g31u0ok8z345d=2
cuphook with loop and trans-beehive=xp3_0g31u0696z345d=13
cuphook with loop and trans-block=xp3_0g31u066z345d=12
cuphook with loop and trans-boat up=xp3_0g31u06a4z345d=4
cuphook with loop and tub and cis-block=xp3_4akggid1e8zy066=94
cuphook with trans-boat up=xp3_2lmggz32w4b8o=7
cyclic=xp2_g8861dmo8gz123dmgc221=11
D2 bipole on bipole=xp2_31agozy1350ko=234
dead spark coil=xs18_rhe0ehr=675507904
dock and long hook eating tub=xp3_j1u0uh224a4z11=316
dock siamese carrier=xs14_j1u413z11=5873500
dock with barge and cis-beacon up=xp2_0c813z65115ak8=51
dock with beehive and cis-block=xs17_69mggkczw66=266712
dock with beehive and trans-beacon up=xp2_318czcid1156=53
dock with cis-boat and cis-beacon up=xp2_0c813z6511da4=55
dock with cis-boat and trans-block=xs16_6a88b52z033=66804
dock with mango and cis-block=xs19_69icw8ozxdd11=9425418
dock with ortho-loaf and cis-beacon down=xp2_0318cz6511dik8=261
dock with ortho-loaf and trans-block=xs18_ckggm952z066=658240
dock with para-loaf and trans-block=xs18_ckgil96z066=134352
dock with trans-barge and trans-beacon down=xp2_0ckggka52zog26=86
dock with trans-barge and trans-block=xs17_ckggka52z066=146202
dock with trans-boat and cis-block=xs16_0j1u0ooz321=134344
dock with trans-boat and trans-beacon down=xp2_06a88a53zc813=21
dock with trans-boat and trans-block=xs16_0j1u066z321=153301
dock with tub and cis-beacon down=xp2_0318cz65115a4=291
dock with tub and cis-beacon up=xp2_0c813z65115a4=173
dock with tub and cis-block=xs15_0j1u0ooz121=202506
dock with tub and trans-block=xs15_0j1u066z121=686364
double claw=xs12_651i4ozx11=3824114
double snorkel loop=xs14_31egm93=308208
double spark coil=xp2_69b8r96zciq2ric=58
drill and cis-beacon down=xp2_c813z35t1eozx11=82
E-buckaroo=xp30_ccx8k2s3zy3103y531e8=13
E-buckaroo with integral=xp30_31egoy5g8gzyafn872x66=3
eater 1=xs7_178c=27561142232
eater 2=xs19_4aar0rbzx121=833
eater bonded to eater=xs14_178f1e8=242006
eater bridge carrier=xs13_c9jzw1156=5564
eater bridge snake=xs13_dbgzw1156=1802
eater cuphook=xp3_6a889b8ozx33=1384
eater cuphook with beehive=xp3_0gilligoz32w46=21
eater cuphook with cis-boat=xp3_6a889b8ozw253=11
eater cuphook with cis-ship=xp3_6a889b8ozw653=11
eater cuphook with ortho-loaf=xp3_6a889b8ozw2596=9
eater cuphook with tail=xp3_8e1v04cz330346=107
eater cuphook with tail siamese table=xp3_8u1v04cz230346=25
eater cuphook with trans-boat=xp3_6a889b8ozx352=21
eater eating integral=xp3_31egozy231e8=33
eater on boat=xs12_256o8a6=21589077
eater on eater=xs14_354c32ac=187333
eater on hook=xs14_08p78cz321=11965
eater on loaf=xs14_69akgkczx1=939904
eater on long boat=xs14_8ehjzw1252=44841
eater on R-bee=xs14_69eg8ozw23=20925
eater on ship=xs13_356o8a6=1336337
eater plug=xp2_wo44871z6221=2936
eater siamese coil=xs14_0g8ob96z23=569340
eater siamese eater=xs12_178c453=55673145
eater siamese gull=xs16_g88e13z178c=91793
eater siamese hat=xs13_4aarzx123=2763801
eater siamese long hook and trans-beacon down=xp2_w8o0uh32acz32=36
eater tie eater=xs14_wggc871z6221=13603
eater with coil=xs16_0gjlkcz346=166835
eater-antlers plug=xp2_ok46164k8zy31221e8=2
eater-inflection=xs14_31e861ac=17674
elevener=xs11_g0s453z11=97434800
elf shoe and very very long bee siamese eaters=xs32_caab8b96z355d553=69
elf-shoe and trans-blocks=xs25_8e1v0rrz3543=189105
Elkies' p5=xp5_2mq3sggozx346=8
figure eight=xp8_gk2gb3z11=4797065
folded legs and trans-blocks=xs18_330fhu0oo=319984
fore and back=xp2_ca1n0brz330321=34537
fore and back with boat=xp2_0ca1n0brz2530321=10
fourteener=xs14_69bo8a6=153642124
fox=xp2_g45h1sz03=1031
fumarole=xp5_3pmwmp3zx11=915
fumarole with boat=xp5_035426ozca5123=2
fumarole with long boat=xp5_0o8gka53z3c84ko=3
fumarole with tub=xp5_035426oz4a5123=1
fuse with tail and cis-shillelagh=xs13_32akg853=5497
fuse with tail and house siamese claw=xs16_039m4koz311=77504
glider=xq4_153=15506886494633
glider-producing switch engine=yl384_1_59_7aeb1999980c43b4945fb7fcdb023326=25205603
great on-off=xp2_g8gid1e8z1226=10070085
great on-off siamese hook=xp2_6is0gbaiczw3452=5
griddle and beehive=xp2_4k1v0ciczw11=9060
griddle and block=xp2_c8b8aczw33=50826
griddle and block and hook=xp2_c8b8acz3303156=49
griddle and blocks=xp2_rb88brz0103=1395
griddle and boat=xp2_c8b8acz0253=4617
griddle and cap=xp2_c8b8acz3553=526
griddle and dock=xp2_0c8b8acz651156=227
griddle and loaf=xp2_04a96z31d153=657
griddle and long boat=xp2_25acz31d153=66
griddle and long ship=xp2_35acz31d153=255
griddle and pond=xp2_06996z31d153=646
griddle and ship=xp2_c8b8acz0653=407
griddle and shoe=xp2_c8b8acz3113156=324
griddle and snake=xp2_4k1v0bdzw11=107
griddle and table=xp2_4k1v0f9zw11=1140
griddle and table siamese pond=xp2_04s0v1a8z699611=371
griddle key and block=xp2_4k1v0brzw121=272
griddle key with claw=xp2_4k1v0j96zw121=151
gull bend beehive=xs16_02llicz643=87818
gull with beehive=xs14_wggm96z643=165524
gull with cis-boat=xs13_0ggs256z32=101068
gull with claw=xs14_wggm93z643=452183
gull with hooks=xs13_5b8ozx1213=10
gull with loaf=xs17_069a4ozc8711=106242
gull with trans-barge=xs14_wggka52z643=43828
gull with trans-boat=xs13_0ggs253z32=1228437
gull with trans-loaf=xs15_wggm952z643=156778
gull with tub=xs12_0ggs252z32=1707605
gull with tub and trans-boat=xs14_wggs252z652=11248
gull with tubs=xs13_wggs252z252=11284
half-bakery=xs14_g88m952z121=95019371241
hat=xs9_4aar=1387024440
hat at hat=xs18_c89n871z311=317575
hat fuse paperclip=xs17_2ege1t6zx11=7286891
hat siamese bookends=xs19_39u0u93zw121=122265
hat siamese cis-snakes=xs17_4aarahr=384101
hat siamese hat=xs14_4aaraa4=307096
hat siamese hook=xs14_08u1e8z321=1332964
hat siamese loaf=xs14_4a9mkk8zx1=7200
hat siamese loop=xs15_4aara96=190981
hat siamese trans-snakes=xs17_4aarhar=212137
hat siamese worms=xs27_651u0u156zw17871=15227
hat with tail=xs13_ghn871z1=27271
head=xs13_32qb96=7280785
heart with beehives=xp5_oca71v04aa4z1p5p1zw1=1
heart with blocks and cis-R-bee up=xp5_mlligz36asgv0rr=1
heavyweight spaceship=xq4_27deee6=1037754574
hexagonal key=xs13_o4pb8oz01=30725
hexapole=xp2_xg0k053zca02=68
honeybarge=xs12_358m96=2465
honeycomb=xs12_4alla4=20713
honeycombinatorial spark coil=xp2_4alhewehr=176
hook and house=xs16_39e0ehr=3956800
hook and snake=xs13_39e0mq=470441
hook line cis-hook=xs13_321eg853=667
hook line claw=xs13_0ggm93z56=3596
hook line fuse with tail=xs13_0ggka23z56=64
hook line long hook=xs12_0gjl8z56=2263
hook line long long hook=xs13_321eg8426=100
hook line tail=xs12_2ege123=55372
hook on hook=xs14_64lb8ozw11=110968
hook on house=xs16_c4o79cz321=352733
hook on pond=xs15_08o6996z321=2557061
hook on R-bee=xs14_64lb8ozx11=15851
hook on R-bee and block=xs18_0mmge93z1221=555676
hook on shoe and worm=xs29_03lk6o8zckgf0fio=430
hook scorpion=xs16_39egmiczx1=489422
hook siamese head=xs18_gbaqb96z11=98950
hook siamese shillelagh=xs13_354mp3=4542026
hook test tube baby=xp2_31egge123=68
hook with hooked tail=xs13_4ap3zw1213=299
hook with inflected tail=xs12_321e853=11043
hook with long leg and trans-boat down=xs14_0c88b5z253=34552
hook with tail=xs8_32qk=36537680
hook with tail fuse paperclip=xs16_69baiczx32=210351
hook with tail on boat=xs13_256o8b5=2698
hook with tail on ship=xs14_356o8b5=10561
hook with tail siamese carrier=xs12_5b8og4c=7917
hook with tail siamese eater=xs13_2ego8b5=2010
hook with tail siamese long snake=xs13_5b8og84c=98
hook with tail siamese snake=xs12_32132qk=4321
hook with tail siamese trans-eater=xs13_0ggo8b5z32=3083
hook with tails=xs12_ghn84cz1=2593
hook with very long leg and block=xs15_4a9b8oz033=1463187
hook with very very long leg siamese eater and cis-beacon=xp2_0318czad1d553=2
hooked gull=xs12_5b8ozx123=653465
hooked gull with tub=xs13_0ggs252z56=895
hooked leg and cis-beacon down=xp2_318c0fh8o=15
hooked leg and cis-beacon up=xp2_32hu0og26=101
hooked leg and cis-block=xs13_32hu066=81464
hooked leg and trans-block=xs13_32hu0oo=86977
house and very long house=xs21_39u0ehrz321=76041
house on house=xs18_o8gehrz643=397472
house on house siamese table-on-table weld hat-siamese-hat=xs34_03lkl3z0ju0ujz1226221=1
house siamese shillelagh=xs13_354djo=6292680
house siamese tub with long tail=xs14_0g8ehrz121=263764
house with barge siamese claw=xs16_0j9m4koz121=97492
house with tub siamese shillelagh=xs14_0m2s53z121=73355
hungry hat=xs11_2ege13=11544836
hungry hat plug=xp2_xg88ge1e8z8kkl2zx1=1
hungry on-off=xp2_g8gid1e8z122ac=70
HWSS on HWSS 1=xq4_27deee6z4eb7776=851
HWSS on HWSS 2=xq4_27deee6zw4eb7776=2
HWSS on HWSS 4=xq4_0aghhgiszza1hh197=2
HWSS on HWSS 5=xq4_aghhgiszzwa1hh197=4
HWSS on HWSS 6=xq4_027deee6zsighhga=1
HWSS on HWSS 7=xq4_27duue6ze988885=6
HWSS on HWSS 8=xq4_06eeed72zaghhgis=3
HWSS on HWSS 9=xq4_a1hh197zx6777be4=2
inflected canoe=xs13_3pa4zw1246=4469
inflected carrier=xs11_31461ac=5965676
inflected cloverleaf=xp4_8eh5e0e5he8z178if0fi871=2
inflected cuphook on R-bee=xp3_0g31u08oz8llc321=29
inflected eater=xs11_31e853=3226557
inflected eater cuphook and block=xp3_ca1v04cz330346=19
inflected hook with tail=xs13_1784cga6=207
inflected long long snake=xs13_04ap3zca1=493
inflected long snake=xs12_4ap3z65=10192
inflected omnibus=xs42_4a9b8bb88a6z259d1dd1156=1
inflected snake=xs11_3586246=6234037
inflected snorkel loop=xs16_358e1dio=62525
inflexion=xs12_35861ac=3074
integral cuphook=xp3_g31u0ooz11078c=196
integral cuphook with cis-boat=xp3_0gilmggkcz32w46=6
integral siamese eater=xs14_31ego8a6=2539028
integral sign=xs9_31ego=4879742089
integral with hook=xs10_31eg8o=3389172
integral with tub=xs10_g0s252z11=68312838
inverted double boat-claw=xs16_w8k8a53z6521=170900
inverted double claw=xs12_g4q453z11=7611455
inverted hook with claw=xs12_358m93=260526
Ionic capital=xs31_69b8b96z25t1t52zx1=419
jam=xp3_695qc8zx33=276478
krake=xs13_31ege13=4946917
krake with tub=xs14_03lkk8z252=40414
legs and two tails=xs16_gs2ib8ozx32=97406
lightbulb with cis-hook=xp2_03lkmzojc0cjo=626
lightbulb with house=xp2_03lkl3zojc0cjo=248
lightbulb with R-bee=xp2_02llmzojc0cjo=18
lightbulb with R-loaf=xp2_069b871zgs2qic=40
lightweight spaceship=xq4_6frc=22663614980
loaf=xs7_2596=8527892554852
loaf at claw=xs13_08ka96z321=4161052
loaf at claw with boat=xs15_69ak8zx1256=1242383
loaf at claw with tub=xs14_69ak8zx1252=196736
loaf at mango=xs15_0g8ka96z3421=962060
loaf bend nine=xs15_259mge13=279735
loaf bend tail=xs13_259mge2=691512
loaf eater tail=xs18_2egm9a4zx346=9793152
loaf kiss beehive=xs14_g8id96z121=5283271
loaf kiss loaf=xs15_g88m596z121=421059
loaf on bit-loaf=xs15_695q88gzx121=219095
loaf on pond=xs15_699m88gzx121=671566
loaf on teardrop=xs16_g88q596z1221=420828
loaf scorpion=xs17_0mlhe8z3421=226786
loaf siamese barge=xs10_4al96=5883566
loaf siamese loaf=xs11_69lic=35802981
loaf siamese snakes=xs15_4ap6426z032=1000264
loaf-griddle and block=xp2_33gv1a8z03421=147
long antlers=xs17_31e88gzc8711=96750
long Aries betwixt two blocks=xs33_69b8bb88gz69d1dd11=74
long barge=xs8_25ak8=15526876736
long big S and blocks=xs23_gbb8b96z123033=31897
long boat=xs7_25ac=553016604179
long boat on carrier=xs13_0ggca52z641=5045
long boat on eater=xs14_wggc871z2521=19632
long boat on long boat=xs14_wggca52z2521=198916
long boat on snake=xs13_ggca52z65=7296
long boat with long long tail=xs13_35akg84c=941
long boat with long nine=xs14_0o4a53z643=11828
long boat with long tail=xs12_3215ako=418518
long canoe=xs9_g0g853z11=29360554
long cis-hook with nine=xs13_0354k8z6421=2031
long cis-hook with tail=xs11_4ai3zx123=522346
long cis-shillelagh=xs11_69jzx123=788681
long cis-shillelagh with boat=xs13_ci53zw1246=2280
long cis-shillelagh with tub=xs12_ci52zw1246=9130
long claw with long leg and trans-block=xs14_330fh84c=7454
long claw with nine=xs13_31eg84ko=60195
long claw with tail=xs11_17842ac=346952
long coil with nine=xs16_31egu156=189462
long coil with tail=xs14_2egu156=4236435
long double claw=xs13_g842156z123=45072
long folded legs with block and cis-beacon down=xp2_318c0fhu0oo=14
long hook and cap=xs16_3hu0uic=195920
long hook and dock=xs18_j1u0uh3z11=6486334
long hook and table=xs14_3hu0ui=955852
long hook eating tub with cis-hook=xp3_0q52z122qj96=122
long hook line long hook=xs13_0gjl8z1ac=9
long hook line tail=xs13_2ege1246=5958
long hook with inflected tail=xs13_358e1246=1195
long hook with tail=xs9_178426=6265390
long hook with tail siamese carrier=xs13_6421eozx32=4521
long hook with tail siamese snake=xs13_oe1246z23=49342
long hook with tails=xs13_ghn8426z1=1522
long hooked gull=xs13_8ljgzx346=36275
long hooked integral=xs11_31eg84c=505638
long integral=xs10_3542ac=36857211
long integral siamese coil=xs17_g6p3qicz11=901918
long integral siamese long hook=xs16_35s2acz321=45858
long integral siamese long hook eating tub=xp3_g6pb88gz1108kb=4
long integral siamese table=xs14_g6pb8oz11=123677
long integral with tub=xs11_25a84ko=1356528
long inverted double claw=xs14_i5q453z11=2869532
long long barge=xs10_g8ka52z01=13409421
long long canoe=xs10_xg853z321=2424667
long long cis-hook with tail=xs12_4ai3zx1246=14659
long long cis-shillelagh=xs12_69jzx1246=83837
long long cis-shillelagh with tub=xs13_ci52zw1248c=804
long long claw with tail=xs12_17842156=20392
long long double claw=xs14_69jzx12453=407189
long long hook with nine=xs12_31eg8426=70781
long long hook with tail=xs10_1784213=246099
long long hook with tail=xs11_03ia4z65=12710
long long integral=xs11_3542156=1356761
long long integral with tub=xs12_25a842ac=6227
long long long barge=xs12_0g8ka52z121=3413605
long long long boat=xs11_g8ka52z11=5847745
long long long canoe=xs11_wg84213z65=105260
long long long cis-hook with tail=xs13_4ai3zx1248c=961
long long long cis-shillelagh=xs13_69jzx1248c=4373
long long long claw with tail=xs13_03ia4z69c=2155
long long long hook with nine=xs13_31248ge13=461
long long long integral=xs12_0j96z346=28871
long long long integral with tub=xs13_25icz69c=534
long long long long boat=xs13_0g8ka52z321=131602
long long long long canoe=xs12_xg84213zca1=3860
long long long long hook with tail=xs12_4ai3zx1ac=762
long long long long integral=xs13_69jzwc96=2753
long long long long long boat=xs15_wg8ka52z6521=1769
long long long long long canoe=xs13_31248gzy212ko=4166
long long long long long hook with tail=xs13_358gzxo9a4=123
long long long long long long boat=xs17_xg8ka52zca521=23
long long long long long long long snake=xs13_31248gzy21248c=21
long long long long long long snake=xs12_358gzy012ko=259
long long long long long shillelagh=xs13_69jzx12ko=414
long long long long long snake=xs11_xg853zca1=3645
long long long long shillelagh=xs12_69jzx1ac=33475
long long long long snake=xs10_wg853z65=40049
long long long shillelagh=xs11_69jzx56=2420546
long long long ship=xs12_g8ka53z11=607048
long long long snake=xs9_31248go=1973567
long long shillelagh=xs10_0j96z32=6335433
long long snake=xs8_31248c=51482685
long shillelagh=xs9_312453=46005501
long shillelagh siamese carrier=xs13_0cp3z69c=4473
long shillelagh siamese snake=xs13_j96zdb=6567
long ship=xs8_35ac=5301441994
long ship on snake=xs14_ggca53z65=13758
long side siamese G=xs16_h7ob96z11=173852
long snake=xs7_3lo=156061606
long snake bit eater=xs15_3loz12ego=112321
long snake bridge carrier=xs13_6413kczx32=1216
long snake bridge long snake=xs14_ck31246z023=15138
long snake siamese canoe=xs13_0ok213zca1=2605
long snake siamese coil=xs14_08u156z65=96412
long snake siamese hook with tail=xs13_kq23z1ac=143
long snake siamese long long snake=xs13_0g853zol3=117
long snake siamese long snake=xs12_0ol3zca1=2344
long snake with coil=xs14_6421fgkc=90669
long Z with tail and toad=xp2_caab8ozw7e=22
loop=xs10_69ar=158323690
LWSS on HWSS 1=xq4_27de6z4eb7776=244
LWSS on HWSS 2=xq4_6ed72z6777be4=45
LWSS on HWSS 3=xq4_27de6zw8smeeec=30
LWSS on HWSS 4=xq4_027deee6z8smec=35
LWSS on HWSS 5=xq4_27de6z8smeeec=26
LWSS on HWSS 6=xq4_06eeed72zcems8=16
LWSS on HWSS 7=xq4_27dumze988885=45
LWSS on MWSS 1=xq4_27de6z4eb776=352
LWSS on MWSS 2=xq4_0791h1az8smec=274
LWSS on MWSS 3=xq4_27du6ze98885=121
mangled 1 beacon=xp2_c88b9iczw32=349
mango=xs8_69ic=42787904003
mango at claw=xs14_08ka952z321=67682
mango bend tail=xs14_o4id1e8z01=2380616
mango scorpion=xs18_8ehlmzw12452=3721033
mango with long leg and cis-beacon down=xp2_gwci96zh15dz11=714
mazing=xp4_ssj3744zw3=522701
meta-eater and table=xs13_32ac0f9=19649
meta-hook and R-bee=xs14_08o0e96z321=1428609
meta-hook and R-loaf=xs15_69aczx3156=423674
meta-hook and R-mango=xs16_xca952z6513=122751
meta-R-bee and R-loaf=xs15_69aczx3552=199754
meta-R-bee and R-mango=xs16_xca952z2553=95966
meta-shillelagh and table=xs14_3iarz056=797
Mickey Mouse=xs26_69p6o8gzcijc321=41
middleweight spaceship=xq4_27dee6=5971423539
mirrored dock=xs20_3lkkl3z32w23=89802473
mirrored very long house=xs24_39u0u93z3210123=100067
mirrored very long worm=xs30_69b8b96z69d1d96=48216
mirrored very very long bee siamese eaters=xs30_caabaacz355d553=8475
mold=xp4_37bkic=2745430
mold on pond=xp4_0o4an7zc45d=1
mold siamese snake and long snake=xp4_03lozsta43123=11
mold siamese snake and trans-eater=xp4_0gbdggkczee521=1
monogram=xp4_hv4a4vh=26
monotub spark coil=xp2_gbhewehrz01=3400
moose antlers=xs15_354cgc453=392835522
moth=xs40_39m44o0o44m93zw6b87078b6=9
MWSS on HWSS 1=xq4_27dee6zw4eb7776=8
MWSS on HWSS 10=xq4_6eeed72zaghgis=13
MWSS on HWSS 11=xq4_27duee6ze98885=6
MWSS on HWSS 12=xq4_0791hh1az8smeec=15
MWSS on HWSS 13=xq4_27duu6ze988885=6
MWSS on HWSS 14=xq4_6eed72zaghhgis=7
MWSS on HWSS 2=xq4_27dee6z4eb7776=26
MWSS on HWSS 3=xq4_06eeed72z677be4=15
MWSS on HWSS 4=xq4_27dee6zx8smeeec=8
MWSS on HWSS 5=xq4_0sighhgazz791h1a=8
MWSS on HWSS 6=xq4_sighgazz791hh1a=19
MWSS on HWSS 7=xq4_aghgiszza1hh197=11
MWSS on HWSS 8=xq4_0aghhgiszza1h197=9
MWSS on HWSS 9=xq4_02111197zcssqe4=2
MWSS on MWSS 1=xq4_27dee6z4eb776=2921
MWSS on MWSS 2=xq4_27dee6zw4eb776=28
MWSS on MWSS 3=xq4_677be4zx48889e=35
MWSS on MWSS 4=xq4_06eed72zaghgis=99
MWSS on MWSS 5=xq4_27due6ze98885=29
O and cis-shift-house and R-bee=xp2_c4o0ehhe0eicz321=59
O and cis-shift-R-bee and R-loaf=xp2_0ca96z69996zx3552=3
O and trans-shift-hook and R-mango=xp2_259acz069996zx6513=1
O between cis-R-bees=xp2_69e0ehhe0e96=332
octagon 2=xp5_idiidiz01w1=82766
odd keys=xp3_2524sws44a4=32
odd on-off=xp2_ciabgzx254c=344
odd test tube baby=xp2_03544oz4a511=2887
odd wedding ring=xp2_25t2kgz6952=75
offset mirrored hook=xs14_g4s079cz11=5854505
offset mirrored R-bee=xs14_o4s0796z01=133506
offset mirrored R-loaf=xs16_69aczw6953=56222
offset mirrored R-mango=xs18_259aczw4a953=120927
omnibus=xs40_gj1u0u1jgzdlgf0fgld=7408
omnibus with tub=xs41_69b8bb88a52z69d1dd1156=1
omnibus with tubs=xs42_25a88bb8b96z4a511dd1d96=85
on-off siamese two tails=xp2_ciabi2sgzx2543=34
on-off with gull=xp2_g88e13z1219mge2=182
OO between cis-R-loaves=xp2_259e0ehhe0ehhe0e952=25
ortho R-bee and R-loaf=xs15_4a970sic=126148
ortho-boat and long hook eating tub=xp3_2560uh224a4=118
ortho-carrier and table=xs12_31460ui=25115
ortho-carrier down and long hook=xs14_0mk453z641=7276
ortho-carrier on eater=xs13_3146178c=151180
ortho-eater and table=xs13_32qbzx113=14330
ortho-hook and house=xs16_08o0ehrz321=1364530
ortho-hook and R-bee=xs14_6970si6=899603
ortho-hook and R-loaf=xs15_4a970si6=525174
ortho-hook on loaf=xs14_08o6952z321=1532357
ortho-loaf and cap=xs15_4a960uic=723723
ortho-loaf and dock=xs17_3lk453z1243=3133483
ortho-loaf and long hook=xs15_3hu069a4=794460
ortho-loaf and long hook eating tub=xp3_4a422hu069a4=82
ortho-loaf and table=xs13_4a960ui=28826128
ortho-loaf line hook=xs14_0ggm952z56=25302
ortho-loaf on R-bee=xs14_g88m552z121=2090416
ortho-loaf on R-loaf=xs15_0ggca96z3421=1397655
ortho-loaf test tube baby=xp2_0ggm952z344ko=407
ortho-loaf with long leg and trans-block=xs16_oggm952z66=129976
ortho-long snake and table=xs13_0bq23z65=1710
ortho-mold on hook=xp4_037bkicz6513=2
ortho-mold on R-bee=xp4_037bkicz2553=10
ortho-mold on R-loaf=xp4_037bkicz6953=24
ortho-mold on R-mango=xp4_cikb73zx359a4=1
ortho-R-bee and house=xs16_c4o0e96z321=1661433
ortho-R-bee and R-mango=xs16_6970si96=62259
ortho-R-mango and house=xs18_259aczx65156=124887
ortho-shillelagh and table=xs14_8o0ojdz23=1100
ortho-snake and table=xs12_31230f9=6079
ortho-snake down and long hook=xs14_31230fho=20507
ortho-snake on eater=xs13_31e86246=49315
paperclip=xs14_69bqic=7789444300
paperclip fuse long snake=xs17_69baiczw65=125593
paperclip II=xs14_4a9ria4=589371
para R-bee and R-loaf=xs15_69aczw2553=146680
para-boat and long hook eating tub=xp3_2530fh884a4=706
para-boat with long tail and shoe=xs21_04s0ci53zc97011=56570
para-carrier and cap=xs14_39c0f96=45744
para-carrier and dock=xs16_j1u06ioz11=384568
para-carrier and table=xs12_39c0f9=60390
para-carrier up and long hook=xs14_3hu0oi6=7883
para-eater and cap=xs15_178c0f96=105058
para-eater and table=xs13_178c0f9=102943
para-eater siamese table and table=xs16_raarzx123=125233
para-griddle and shillelagh=xp2_gk2u0mp3zw23=167
para-hook and house=xs16_m2s079cz11=1934506
para-hook and R-bee=xs14_o4s079cz01=3691972
para-hook and R-loaf=xs15_69aczw6513=2492131
para-hook and R-mango=xs16_259aczx6513=4072188
para-hook and R-mango=xs16_69is079c=1222231
para-hook on loaf=xs14_08o69a4z321=1554780
para-loaf and cap=xs15_25960uic=2017052
para-loaf and dock=xs17_3lk453z3421=2679003
para-loaf and long hook=xs15_25960uh3=3010851
para-loaf and long hook eating tub=xp3_25960uh224a4=124
para-loaf and table=xs13_25960ui=2514490
para-loaf line hook=xs14_0gil96z56=8473
para-loaf on R-bee=xs14_g8o69a4z121=7645253
para-loaf on R-loaf=xs15_0ggca96z1243=454468
para-loaf with long leg and cis-beacon up=xp2_c813z319lic=224
para-loaf with long leg and cis-block=xs16_69ligozw66=210194
para-loaf with long leg and cis-block=xs16_259mggozx66=105041
para-long hook and table=xs14_4s0fhoz11=50838
para-long snake and table=xs13_3lo0ui=2641
para-mold on hook=xp4_xcikb73z6513=8
para-mold on R-bee=xp4_xcikb73z2553=14
para-mold on R-loaf=xp4_xcikb73z6953=1
para-R-bee and house=xs16_m2s0796z11=48139
para-R-loaf and house=xs17_ca96z065156=1127613
para-R-mango and house=xs18_m2s079icz11=192114
para-shillelagh and table=xs14_9f03pm=3078
para-snake and table=xs12_32130f9=14821
pentadecathlon=xp15_4r4z4r4=134047151
pentadecathlon on antlers=xp15_4r4z4r4y031e8gzy3c871=1
pentadecathlon on dock and cis-boat down=xp15_sksy0j1u0ok8zvnvy011=4
pentadecathlon on dock and trans-block=xp15_sksy0j1u066zvnvy011=1
pentadecathlon on eater=xp15_4r4y0oge2z4r4=22
pentadecathlon on integral=xp15_4r4y0oge13z4r4=7
pentadecathlon on long hook and cis-boat up=xp15_4r4y0ohf0352z4r4=1
pentapole=xp2_wg0k053z642=147
phoenix 1=xp2_882030kgz010602=20
piston=xp2_rhe44ewehr=108
pond=xs8_6996=1669863922974
pond and cap=xs16_69960uic=6336958
pond and dock=xs18_3lk453z3443=4707050
pond and dock=xs16_3hu06996=728855
pond and table=xs14_69960ui=1576517
pond on R-loaf=xs16_0ggca96z3443=6421177
professor=xs46_69b88bb8b96z69d11dd1d96=1
pulsar=xp3_co9nas0san9oczgoldlo0oldlogz1047210127401=12451058709
pulsar on pentadecathlon 1=xp15_co9nas0san9oczgoldlo0oldlogxuquz1047210127401xfbf=20
pulsar on pentadecathlon 2=xp15_g0444g0g4440gy14r4z30kkk303kkk03y14r4z70ggg707ggg07=65
quad=xp2_j5g29jz11w11=1
quadpole=xp2_0g0k053z32=14615802
quadpole on boat=xp2_256o8gzy120ago=4478
quadpole on long boat=xp2_y1g0k053zg8kc32z01=19
quadpole on ship=xp2_31a08zy0123cko=1129018
quartered shield=xs32_697079acz69e0e953=29
R-bee and honeycombinatorian=xs18_4alhe0e96=181314
R-bee and house=xs16_69e0ehr=1365517
R-bee and snake=xs13_69e0mq=22946555
R-bee at mango=xs15_65la4ozw121=113420
R-bee at r-bee and block=xs18_69n8brzx11=334028
R-bee on eater=xs14_65la8czw11=73422
R-bee on loaf=xs14_65la4ozx11=441557
R-bee on loaf siamese snake=xs18_69egdbgzx121=156611
R-bee on long integral=xs17_3lkiacz1221=104902
R-bee on pond=xs15_g8o6996z121=2890731
R-bee on R-bee=xs14_65la8ozx11=8698
R-bee on R-bee and beacon=xp2_318c0sicz02553=35
R-bee on R-bee and block=xs18_0mmge96z1221=6238280
R-bee on R-loaf and block=xs19_0mmge96z3421=152500
R-bee on R-mango=xs16_697o4iczx11=56348
R-bee on shillelagh=xs15_o4s3pmz01=3482152
R-bee with long nine and beacon=xp2_0ci5lmz32101046=94
R-bee with long nine and block=xs18_gbbgn96z11=468104
R-bee with long tail and block=xs16_69ngbr=586674
R-loaf and house=xs17_259e0ehr=234984
R-loaf and snake=xs14_259e0mq=583981
R-loaf at R-loaf and beacon=xp2_318c0s48gzw359611=528
R-loaf on long side=xs17_2ege952z321=114200
R-loaf on R-loaf and block=xs20_4a9n8brzx121=262830
R-loaf on shillelagh=xs16_gbap56z121=221912
R-mango and house=xs18_m2s0si96z11=219214
R-mango and snake=xs15_kc0si96z11=389520
R-racetrack and blocks=xs21_oe1v0rrz011=47624
R-racetrack II and block=xs18_4a9baaczx33=97370
racetrack and cis-beacon=xp2_0318cz255d96=462
racetrack and cis-beehive=xs18_69baa4z2552=97656
racetrack and ortho-beacon=xp2_04aab96zc813=1160
racetrack and para-beacon=xp2_0318cz69d552=822
racetrack and para-boat=xs17_69baa4z253=106565
racetrack and para-ship=xs18_69baa4z653=200841
racetrack and trans-beacon=xp2_069baa4zc813=153
racetrack bend tail=xs18_69baa4ozx311=294805
racetrack II siamese hat=xs14_4a9raa4=996715
ringing telephone and beehive=xp3_178b988a6zx2552=144
ringing telephone and block=xp3_g31u0oozd543=427
ringing telephone and cis-boat=xp3_178b988a6zx253=118
ringing telephone and ortho-loaf=xp3_178b988a6zx2596=7
ringing telephone and para-loaf=xp3_178b988a6zx6952=7
ringing telephone and pond=xp3_178b988a6zx6996=4
ringing telephone and trans-boat=xp3_g31u0ok8zd543=18
ringing telephone and trans-dock=xp3_3lkkljgz32w46074=22
ringing telephone and trans-shoe=xp3_04s0s2arzc97078c=2
rotated coil=xs18_69bo3qic=325855
rotated house=xs18_c4o0ehrz321=8789470
rotated table=xs12_32qb8o=78163
sad face=xp2_8kaabaiczw103=157
scorpion=xs16_69egmiczx1=233895410
sesquihat=xs13_2ege1e8=281567
sfastika with beacon=xp2_rb8n98czw230318c=1
shift O and trans-hook and house=xp2_354ljgz0gjk443z3201=2
shift R-bee and R-loaf=xs15_ca96zw3552=668956
shift-cap and table=xs14_4s0f96z11=58798
shift-eater and table=xs13_0gbq23z23=11416
shift-hook and R-bee=xs14_g4s0796z11=1008375
shift-hook and R-loaf=xs15_ca96zw3156=380128
shift-hook and R-mango=xs16_0259acz6513=240891
shift-long hook and table=xs14_8o0uh3z23=102952
shift-mirrored long hook=xs16_04s0fhoz321=1347
shift-R-bee and R-mango=xs16_0259acz2553=109097
shift-R-loaf and house=xs17_69aczw65156=155250
shift-shillelagh and table=xs14_321560ui=283
shift-table and dock=xs16_62s0f9z321=52690
shillelagh=xs8_3pm=4208620083
shillelagh and R-bee=xs15_3pm0eic=95029
shillelagh on boat=xs13_256o8gkc=42897
shillelagh on ship=xs14_356o8gkc=8063
shillelagh siamese carrier=xs12_3pcz643=45661
shillelagh siamese cis-eater=xs13_178c48a6=17750
shillelagh siamese coil up=xs15_69bojd=2273471
shillelagh siamese hook down and beacon=xp2_g6t1qbz11y023=2
shillelagh siamese long coil=xs15_0ggmp3z346=1042946
shillelagh siamese long snake=xs13_3lozc96=2892
shillelagh siamese snake=xs12_drz346=173281
shillelagh siamese trans-eater=xs13_354264ko=573825
shillelagh with cis-hook=xs13_35426853=3742
ship=xs6_356=5432101480322
ship and two tails=xs14_3lmge2z01=102959
ship on boat with long tail=xs16_0g8o653zbc1=647554
ship on canoe=xs14_wg8o653z65=12800
ship on carrier=xs12_08o653z32=429570
ship on eater=xs13_0g8o653z23=310659
ship on long boat=xs13_0g8o653z121=16990195
ship on long long boat=xs15_xoka52z653=316806
ship on long long ship=xs16_xoka53z653=200634
ship on long ship=xs14_0g8o653z321=2330647
ship on long snake=xs13_3lozx356=40956
ship on quadpole on ship=xp2_y3g8o653zxoga02z653=51
ship on snake=xs12_3123cko=4946097
ship on trans-boat with tail=xs15_xok871z653=123993
ship on trans-rotated hook=xs20_354mggzx1023cko=188311
ship-tie=xs12_g8o653z11=280567688666
short hooks eating tubs=xp3_03p606p3z252x252=4
short keys=xp3_2522ewe2252=23
shortened buckaroo=xp30_32aczw8kqrqk8zzzy033=18
shortened E-buckaroo=xp30_32aczw8kqrqk8zzzy133=20
shortened E-buckaroo with mirrored dock=xp30_3lkkl3z32w23zzy015aia51zy3oo=1
shortened Z-buckaroo with antlers=xp30_y1ok46164kozz3589853zzw66=1
shortened Z-buckaroo with cis-boat up and dock=xp30_0mligz32w23zzy015aia51zy2oo=1
shortened Z-buckaroo with integral=xp30_31egoxg0ozy22587oy633=3
shuriken=xs20_cq231eoz012311=1
siamese tables and trans-block and cis-beacon up=xp2_c813z319f0cc=112
sidewalk=xs14_1no3tg=4376525
Silver's p5 with trans-eater=xp5_w6qgwc453z65w1=1
skewed bi-pentadecathlon 1=xp15_sksy1vtvzvnvy1757=1
skewed quad=xp2_g3l0k26z11w23=20
small lake=xs20_g8861688gz01168611=12
smiley=xp8_2erore2z07x7=5
snake=xs6_bd=3686540676
snake and coil=xs15_3213ob96=2574982
snake and hook=xs13_39e0db=153481
snake and R-bee=xs13_6970bd=1080232
snake and R-loaf=xs14_259e0db=14976
snake and side=xs13_1no3123=537
snake bit eater=xs14_31e8gzwbd=17189
snake bit snake=xs13_dbgzbd=3707
snake bit trans-eater=xs14_cai3zbd=250060
snake bonded to long snake=xs13_gjloz56=365
snake bonded to snake=xs12_321f84c=1297
snake bridge carrier=xs12_ck3146z11=2093
snake bridge eater=xs13_32hjkczw1=4138
snake bridge long snake=xs13_ol3zw3213=69
snake bridge snake=xs12_ck3123z11=9550
snake siamese beehive with tail=xs14_6ikm96z01=12210
snake siamese canoe=xs12_312312ko=20574
snake siamese coil=xs13_3123qic=792308
snake siamese hook with tail=xs12_drz1226=4516
snake siamese integral=xs13_31231ego=11273
snake siamese long canoe=xs13_g84213zdb=567
snake siamese long hook with tail=xs13_0drz254c=356
snake siamese long long long snake=xs13_0g853zrm=117
snake siamese long long snake=xs12_g853zdb=7704
snake siamese long snake=xs11_0drz65=171291
snake siamese snake=xs10_drz32=1433681
snake tie carrier=xs12_8o6413z32=2759
snake tie long snake=xs13_3lozx3123=70
snake tie snake=xs12_kc3213z11=11087
snake underscore snake=xs14_dbgzmq1=276328
snake with coil=xs13_321fgkc=10604469
snake with coil with tub=xs14_321fgka4=8365
snorkel loop=xs12_2egm93=20644974
snorkel loop with boat=xs14_0gbaicz321=310981
snorkel loop with tub=xs13_0gbaicz121=1581454
spark coil=xp2_rhewehr=3296429
spark coil on diagonal boats=xp2_256o808ozxg999gzx110116a4=116
spark coil siamese hat=xp2_4aarhewehr=248
spark coil with boat=xp2_gbhewehrz11=378
spark coil with G=xp2_mlhewehrz1=2578
spark coil with long beehive siamese beehive=xp2_35453z255dic=98
spark coil with long cap and blocks=xp2_rhewehv0rr=162
spark coil with long cap and snake=xp2_kc0vhewehrz11=98
spark coil with long G=xp2_0mlhewehrz32=399
spark coil with long R-bee and trans-block=xp2_330fhewehr=212
spark coil with puddle=xp2_ci6kihewehrzw11=16
staff and long hook eating tub=xp3_0q52z122qj871=6
staff and table=xs14_178jq23=86630
super mango=xs15_4al5ak8zx11=6
swastika=xs24_c89n8brz33032=104604
symmetric griddles=xp2_c8b8acz31d153=19
symmetric scorpion=xs16_69bob96=28686300
symmetrical synapse=xs38_69ab8ba96z695d1d596=545
table and dock=xs16_j1u0uiz11=3512546
table and long hook eating tub=xp3_025qzraaq1=54
table and two tails=xs14_178bq23=29102
table on table=xs12_raar=715395174
tail wrap line hook=xs14_2ege1da=20017
teardrop and ship-tie=xs21_699e0okczw653=157842
temporally aligned piston with long beehive=xp2_rhewehewehr=19
test tube baby=xp2_31egge13=102200
test tube baby siamese coil=xp2_0ggoge11egoz346=4
tetraloaf I=xs28_0g8ka9m88gz122dia521=4398609
Thunk's P2=xp2_pl144ozx64207=5
toad=xp2_7e=386458786393
trans beehive and long hook eating tub=xp3_o4o0uh224a4z01=395
trans-anvil and trans-loaf and worm up=xs31_wgw2596zkngf0311d96z1=1
trans-barge line hook=xs13_0ggka52z56=3337
trans-barge with nine=xs12_0ggka52z32=377171
trans-barge with tail=xs10_ggka52z1=18501110
trans-beacon and anvil=xp2_04aab871zc813=49
trans-beacon and cap=xp2_318czw3553=10554
trans-beacon and dock=xp2_03lk453z6401=56293
trans-beacon and table=xp2_wbq23z32=131171
trans-beacon and table siamese loaf and trans-R-bee=xp2_wca9e0eiczc813=232
trans-beacon and table siamese loaf and trans-R-loaf=xp2_wca9e0eik8zc813=62
trans-beacon and very long beehive siamese eater=xp2_0318cz255d553=17
trans-beacon down and buckle=xp2_069ab96zc813=108
trans-beacon down and carrier siamese hook=xp2_039c8a6zc813=67
trans-beacon down and long hook=xp2_w8o0uh3z32=13600
trans-beacon down and long hook eating tub=xp6_w8o0uh224a4z32=10
trans-beacon down and Z siamese coil with hook=xp2_wca9bqiczc813=79
trans-beacon up and long hook=xp2_03lk46z6401=8312
trans-beacon up and long hook eating tub=xp6_wq52z01aq23z32=4
trans-beacon up and long hook on boat=xp2_xohf0318cz253=427
trans-beacon up and para-eater siamese table=xp2_318czc87113=116
trans-beacon up and R-omega=xp2_318czwbd1da=44
trans-beehive and long hook=xs14_g2u0696z11=2402635
trans-bipole and cap=xp2_31agozx6aa6=15
trans-bipole and dock=xp2_31agozwca22ac=169
trans-bipole and shoe=xp2_0iu0oga13z643=11
trans-bipole up and hook=xp2_0g0kc0fhoz32=341
trans-block and alef=xs16_c9b871z33=198070
trans-block and anvil=xs17_4aab871z033=424352
trans-block and buckle=xs17_69ab96z033=116480
trans-block and dock plug=xp2_y1gj1u066z6a88b401z033=9
trans-block and hooked worm=xs17_5b8b96z033=1077683
trans-block and long hook=xs12_330fho=75751413
trans-block and long hook eating tub=xp3_025qzrq221=24833
trans-block and para-eater siamese table=xs14_c88e13z33=700279
trans-block and racetrack=xs16_4aab96z033=872374
trans-block and table siamese coil=xs17_69bo8br=114783
trans-block and trans-table siamese snake=xs14_32132qr=30891
trans-boat and cap=xs13_2560uic=2251240
trans-boat and cis-eater siamese table=xs16_3iaj2acz011=312091
trans-boat and dock=xs15_3lk453z121=17359391
trans-boat and long hook eating tub=xp3_g8o0uh224a4z01=205
trans-boat and shoe=xs16_09v0ca4z321=326830
trans-boat and table=xs11_2560ui=11146248
trans-boat and worm=xs16_69b88czw256=67969
trans-boat down and hook siamese carrier=xs16_39s0ca4z321=637376
trans-boat down and long hook=xs13_0mk453z121=1573521
trans-boat line beehive=xs14_wggm96z652=62620
trans-boat line boat=xs13_0g0s253z321=31724
trans-boat line cis-boat=xs13_0g0s256z321=56968
trans-boat line hook=xs12_g88a53z23=83200
trans-boat line long hook=xs13_8ljgzx256=8956
trans-boat line tail=xs13_0gbaa4z321=241495
trans-boat line trans-barge=xs14_wggka52z652=11551
trans-boat scorpion=xs16_35a8ob96=104797
trans-boat test tube baby=xp2_03544ozca511=632
trans-boat up and long hook=xs13_2560uh3=1017200
trans-boat with inflected tail=xs13_352sga6=67651
trans-boat with leg and cis-block=xs14_0gbb8oz321=354091
trans-boat with long leg and cis-beacon down=xp2_318cz3115ac=220
trans-boat with long leg and cis-beacon up=xp2_c813z3115ac=257
trans-boat with long leg and trans-beacon down=xp2_318czw3115ac=350
trans-boat with long leg and trans-beehive=xs16_0c88a53z2552=50815
trans-boat with long leg and trans-block=xs14_c88a53z33=1498038
trans-boat with nine=xs11_g0s253z11=16029950
trans-boat with tail=xs9_178ko=1762693161
trans-boat with tail on boat=xs14_256o8a53=329030
trans-boat with tail siamese carrier=xs13_35a8og4c=9654
trans-boat with tail siamese eater=xs14_2ego8a53=8491
trans-boat with tail siamese snake=xs13_32132ako=43336
trans-boat with tail siamese trans-eater=xs14_31eozx1256=11878
trans-carrier and table=xs12_4s0c93z11=164534
trans-carrier on eater=xs13_0ggc871z641=534
trans-carrier tie long snake=xs13_3lozx39c=21
trans-eater and dock=xs17_03lk453z643=230558
trans-eater and table=xs13_32arzx123=121931
trans-eater bridge eater=xs14_178c2ego=87869
trans-eater on carrier=xs13_3146o8a6=2480
trans-eater on snake=xs13_jhe8z65=9861
trans-eater siamese carrier=xs11_354c826=2270582
trans-eater siamese eater=xs12_31eozx123=416287
trans-eater siamese hat=xs14_0ggraa4z32=8535
trans-eater siamese hook and beacon=xp2_03lk64koz6401=64
trans-eater siamese hook and block=xs16_gbbo8a6z11=493194
trans-eater siamese hook with tail=xs13_32qkzx346=436557
trans-eater siamese long canoe=xs14_g84213z178c=19370
trans-eater siamese long long snake=xs13_31eozca1=4174
trans-eater siamese long shillelagh=xs14_j96z178c=8074
trans-eater siamese long snake=xs12_03loz643=80002
trans-eater siamese snake=xs11_32132ac=2756413
trans-fuse with long tail and long long tail=xs13_0j5ozbc1=59
trans-fuse with tail and kinked tail=xs13_0g8gka23z23=142
trans-fuse with tail and long long long tail=xs13_32akg8426=153
trans-fuse with tail and long long tail=xs12_32akg84c=19605
trans-fuse with tail and long nine=xs13_0o4871z643=21912
trans-fuse with tail and long nine=xs13_dj8gzx346=4599
trans-fuse with tail and long tail=xs11_3215a8o=62462
trans-fuse with tail and nine=xs12_0g8ge13z23=212227
trans-fuse with two long tails=xs12_g8jdz56=493
trans-fuse with two tails=xs10_ggka23z1=614470
trans-griddle and long hook=xp2_gk2u0uh3zw23=81
trans-hook and R-bee=xs14_39e0eic=57111132
trans-hook and R-loaf=xs15_259e0eio=6072805
trans-hook and R-mango=xs16_0ca952z6513=950399
trans-hook down and worm=xs18_0c88b96z6513=276860
trans-hook up and worm=xs18_c88b96z3156=289521
trans-hook with eater=xs12_178c2ko=253833
trans-inflection=xs14_4a9j08ozx121=71289
trans-loaf and long hook=xs15_0mk453z3421=723920
trans-loaf and long hook eating tub=xp3_w25qzgbai21z121=87
trans-loaf on R-mango=xs16_wg0si96z2543=241920
trans-loaf with nine=xs13_0ggm952z32=3398880
trans-loaf with tail=xs11_ggm952z1=84431799
trans-long barge with long tail=xs13_g8ka52z56=41471
trans-long barge with nine=xs14_wg8ka52z643=9604
trans-long barge with tail=xs12_0g8ka52z23=284240
trans-long boat and dock=xs17_03lk453z2521=175639
trans-long boat and table=xs13_0gbq23z121=178051
trans-long boat down and long hook eating tub=xp3_0g8o0uh224a4z121=15
trans-long boat with nine=xs13_0ggka53z32=533678
trans-long boat with tail=xs11_ggka53z1=12972278
trans-long fuse with tail and nine=xs13_3ia4zw1156=1215
trans-long fuse with two tails=xs11_17842sg=13399
trans-long long boat with tail=xs13_0g8ka53z23=312281
trans-long long fuse with two tails=xs12_178421e8=1038
trans-long long long fuse with two tails=xs13_2eg8421e8=25
trans-long ship and table=xs14_0gbq23z321=28122
trans-long ship down and long hook=xs16_354kmzx1256=54620
trans-long snake and table=xs13_0kc0f9z32=1219
trans-loop siamese eater=xs14_69arzx123=1317637
trans-loop siamese hook=xs15_08u1daz321=107439
trans-loop siamese pond=xs16_8o6p96z1221=164479
trans-mango and table=xs14_4s0ci96z11=37205
trans-mango at mango=xs16_0g8ka952z3421=374695
trans-mango with nine=xs14_69iczx1156=292370
trans-mango with tail=xs12_69iczx113=8101785
trans-mirrored hook=xs14_39e0eio=2548964
trans-mirrored long hook=xs16_g2u0uh3z11=8307
trans-mirrored R-bee=xs14_69e0eic=80717129
trans-mirrored R-loaf=xs16_259e0eik8=582120
trans-mirrored R-mango=xs18_259aczw359a4=315622
trans-mold and cap=xp4_0o4an7zckld=3
trans-mold and dock=xp4_03lk453zsta43=3
trans-pond and long hook=xs16_0mk453z3443=362372
trans-pond and long hook eating tub=xp3_69960u2gg8k8zy21=29
trans-pond on R-mango=xs17_0g8o6996z3421=117166
trans-pulsar on figure 8=xp24_co9nas0san9oczgoldlo0oldlogy0ggz1047210127401y01581qo=9
trans-quadpole and table=xp2_32qbzx1050ko=23
trans-queen bee shuttle=xp30_w33z8kqrqk8zzzx33=157759
trans-R-bee and bi-loaf 1=xs22_wg8kie0e96z2543=141618
trans-R-bee and block and eater=xs18_mm0e96z1226=126470
trans-R-bee and G=xs19_mlhe0e96z1=126847
trans-R-bee and R-loaf=xs15_259e0eic=38333830
trans-R-bee and R-mango=xs16_0ca952z2553=9069312
trans-R-bee and trans-boat with leg=xs16_0c8a53z2553=692161
trans-R-bee down and long worm=xs20_6a88b96z2553=455066
trans-R-bee down and worm=xs18_0c88b96z2553=768573
trans-R-bee up and long worm=xs20_69b88a6z2553=115494
trans-R-bee up and worm=xs18_c88b96z3552=340796
trans-R-loaf and R-mango=xs17_0ca952z6953=847315
trans-R-loaf and very long worm=xs23_0ca96z69d1d96=32932
trans-R-loaf down and long worm=xs19_0c88b96z6953=512431
trans-R-loaf up and worm=xs19_69acz69d113=112785
trans-R-mango down and worm=xs20_259aczw311d96=276992
trans-rotated hook=xs14_08o0e93z321=1226221
trans-rotated long hook=xs16_08o0uh3z643=1308
trans-rotated R-bee=xs14_g8o0e96z121=25648743
trans-rotated R-loaf=xs16_4a970sia4=68815
trans-rotated R-loaf=xs16_69aczx3596=54451
trans-rotated shoe=xs22_08o0u93zoif032=5243673
trans-shillelagh and table=xs14_354260ui=2404
trans-shillelagh siamese shillelagh=xs14_0mp3zc96=26296
trans-ship and cap=xs14_3560uic=422615
trans-ship and dock=xs16_3lk453z321=8276990
trans-ship and table=xs12_3560ui=1783903
trans-ship down and long hook=xs14_0mk453z321=1403883
trans-ship down and long hook eating tub=xp3_g8o0uh224a4z11=44
trans-ship up and long hook=xs14_3560uh3=382355
trans-ship up and long hook eating tub=xp3_3560uh224a4=39
trans-shoe down and R-down anvil and cis-eater=xs32_354mkkmzwra26074zx113=40
trans-snake on eater=xs13_ggc871z65=701
trans-snorkel loop=xs12_31egma=4630391
trans-snorkel loop with cis-boat=xs14_0gba96z123=17206
trans-snorkel loop with hook=xs13_321egma=6136
trans-snorkel loop with trans-boat=xs14_0gba96z321=20580
trans-snorkel loop with tub=xs13_0gba96z121=44035
trans-tub with tail and long tail=xs13_2eg8jdzx1=1351
trans-tub with tails=xs12_178k871=13269
trans-twin bees shuttle=xp46_330279cx1aad3zx4e93x855bcy8cc=137
trans-twin bees shuttle with cis-block=xp46_330279cx1aad3yd66zx4e93x855bcy8cc=1
trans-twin bees shuttle with trans-block=xp46_330279cx1aad3yd33zx4e93x855bcy8cc=1
trash bag=xp2_g88m9b88gz11078mh943=20
trice tongs=xp3_04qi3s4z33w1=33
triloaf 1=xs21_4a9m88gzcia521=100818
tripole=xp2_g0k053z11=553975
tripole on ship=xp2_xg8o653zca02=144
tub=xs4_252=1716787560229
tub bend line boat=xs13_25iczw1256=12473
tub bend line tub=xs12_25iczw1252=9304
tub eater cuphook=xp3_c40v1ooz4a43=9
tub line beehive=xs13_wggm96z252=372424
tub line cis-boat=xs12_0g0s256z121=457250
tub line cis-hook=xs13_03hik8z252=581
tub line cis-loaf=xs14_wgil96z252=83310
tub line claw=xs13_wggm93z252=375552
tub line fuse with tail=xs13_wggka23z252=751
tub line hook=xs11_g88a52z23=59520
tub line long hook=xs12_8ljgzx252=24880
tub line long long hook=xs13_25a88gzwca1=2125
tub line tail=xs12_0gbaa4z121=423113
tub line trans-barge=xs13_wggka52z252=9712
tub line trans-boat=xs12_0g0s252z321=213573
tub line trans-loaf=xs14_wggm952z252=82196
tub line tub=xs11_0g0s252z121=160005
tub long bend line tub=xs13_25a842ak8=55
tub scorpion=xs15_25a8ob96=1933928
tub test tube baby=xp2_25a88gz8ka221=74487
tub with bend tail siamese carrier=xs14_08u15a4z32=11107
tub with cis-nine=xs13_651i4ozw121=78915
tub with inflected tail=xs12_252sga6=448410
tub with inverted nine=xs13_08k8a52z321=14818
tub with kinked nine=xs13_25iczx1156=7176
tub with kinked tail=xs11_25iczx113=137552
tub with leg and cis-hook=xs15_25is0si6=277597
tub with leg and cis-R-bee=xs15_25is0sic=524056
tub with leg and cis-R-loaf=xs16_25is0sia4=87008
tub with leg and cis-snake=xs14_25is0qm=50630
tub with leg and para-hook=xs15_25a8czx6513=209642
tub with leg and trans-boat down=xs14_0c88a52z253=22519
tub with leg and trans-hook=xs15_0c8a52z6513=146183
tub with leg and trans-R-bee=xs15_0c8a52z2553=538674
tub with leg and trans-R-loaf=xs16_0c8a52z6953=121339
tub with leg siamese shillelagh=xs14_0j5s26z121=11437
tub with log leg and trans-beacon down=xp2_318czw3115a4=177
tub with long kinked tail=xs12_17842ak8=5156
tub with long leg and cis-beacon down=xp2_318cz3115a4=296
tub with long leg and cis-beacon up=xp2_c813z3115a4=605
tub with long leg and cis-block=xs13_0gbb8oz121=265188
tub with long leg and cis-boat down=xs14_c88a52z352=109918
tub with long leg and cis-boat down=xs14_gilmz1w252=18293
tub with long leg and trans-beacon up=xp2_25a88czc813=64
tub with long leg and trans-block=xs13_c88a52z33=1187671
tub with long leg and trans-boat up=xs14_25a88cz0253=20182
tub with long leg and trans-snake=xs14_0gbap3z121=129799
tub with long long kinked tail=xs13_1784215a4=153
tub with long long long long long tail=xs13_358gzw8k96=65
tub with long long long long tail=xs12_025iczca1=9996
tub with long long long tail=xs11_25icz65=1886455
tub with long long tail=xs10_25a8426=555025
tub with long tail=xs9_25a84c=36681511
tub with long tail siamese carrier=xs13_ci52z39c=35975
tub with long tail siamese hook=xs14_0j9egoz121=7997
tub with long tail siamese snake=xs13_ci52zbd=3980
tub with long tail siamese trans-eater=xs14_25iczw178c=11852
tub with skew tails=xs12_178ka23=17957
tub with skew-tail and long tail=xs13_178ka246=1671
tub with tail=xs8_178k8=955607877
tub with tail on beehive=xs14_255q8a52=18845
tub with tail on boat=xs13_256o8a52=26620
tub with tail on ship=xs14_25a8o653=30965
tub with tail siamese carrier=xs12_25a8og4c=33959
tub with tail siamese eater=xs13_25a8oge2=89059
tub with tail siamese hat=xs14_4aarzx1252=15221
tub with tail siamese long snake=xs13_25a8og84c=890
tub with tail siamese shillelagh=xs14_3pmzw34a4=9956
tub with tail siamese snake=xs12_25a8og8o=42855
tub with tail siamese trans-eater=xs13_31eozx1252=46086
tub with tail with cis-hook=xs13_4ap3zw1252=3875
tub with trans-tail and long tail=xs13_g8k871z56=1345
tub with trans-tails=xs12_0g8k871z23=14609
tub wrap line boat=xs14_cilmzx252=28171
tub-beehive test tube baby=xp2_252sws2552zy011=39
tub-cis-boat test tube baby=xp2_25a88gz8kq221=169
tub-ortho-loaf test tube baby=xp2_4a4owo4a96zx1221=180
tubs-fumarole=xp5_25a84cgz8ka2461=1
tumbler=xp14_j9d0d9j=53964
twin bees shuttle=xp46_033y133zzzckgsxsgkczz0cc=7
twin hat=xs17_2ege1ege2=184259672
two eaters=xp3_32aczy0354c=109
two pulsar quadrants=xp3_co9na4oggzw12e=29
two tails siamese coil=xs15_178bqic=1112434
two tied paperclips=xp2_6t1e8zw1168bqic=146
two trans griddles with two tubs=xp2_882t2kgz01252=21
uninteresting p24=xp24_co9nas0san9ocy0ssszgoldlo0oldlogy3777z1047210127401=4
unix=xp6_ccb7w66z066=81355
very long beehive and block and cis-beacon up=xp2_62go0u1u066zy21=63
very long beehive and cis-blocks=xs18_g88bbgz011dd=1088456
very long beehive and trans-blocks=xs18_g88bbgz0dd11=196721
very long boat=xs9_25ako=1012532113
very long coil and blocks=xs19_69b8brz033=210850
very long eater and blocks=xs17_6a88brz033=463167
very long eater siamese carrier and block=xs16_6a88brzx32=54635
very long house and beehive=xs18_354m453zw343=741659
very long house and blocks=xs20_39u0mmz321011=125581
very long ship=xs10_35ako=1130750794
very long worm and blocks=xs23_69b8b96z033033=73759
very long worm and cap and long R-bee and cis-R-mango=xs41_69b8b96xgz69f0fhe0e943=1
very very long beehives and blocks=xs40_gbb8bbgz8lllll8z066066=1
very very long coil with claw and beacon=xp2_0mlhikoz346w62go=1
very very long hat and 11-loops siamese tables=xs39_0bqikozraaaaa4z0qb953=4
very very long hat and trans-R-bees=xs29_69e0u1u0e96zx23032=1820
very very very long krake and blocks=xs29_6a88bb88gz6511dd11=552
washing machine=xp2_md321pmz1221321=18
wedding ring with mango=xp2_025t2kgz4a952=80
why bother=xp2_gk2t2kgzw252=3
why not=xp2_4k1u1k4zw121=56
worm and blocks=xs19_gbb8brz123=975111
worm and cis-beacon and block=xp2_c88b96z330318c=361
worm with beehive and trans-block=xs19_69mgmiczw66=111274
Z and block and cis-beacon=xp2_33gv1og26=1973
Z and block and cis-boat=xs16_253gv1oo=68011
Z and block and trans-beacon=xp2_rb88czx318c=175
Z and blocks=xs15_33gv1oo=1065278
Z and cis-boat and cis-beacon=xp2_253gv1og26=134
Z siamese carrier and block=xs14_33gv146=104903
Z siamese carrier and cis-beacon=xp2_62go1vg4c=61
Z siamese carriers=xs13_641vg4c=9468
Z with barge and block and beacon=xp2_g318czdd115ak8=8
Z-buckaroo with integral=xp30_31egoy5g8gzyafn872x33=3
`;
