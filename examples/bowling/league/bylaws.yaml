# Copy this folder, change the names and settings, and put each week's scores in scores/.
# Then run: parlour bowling league bylaws.yaml
version: 1
name: Tuesday Trios
rules: tenpin
games: 3 # a night
lineup: 3 # bowlers a team
legal-lineup: 1 # with fewer, a team forfeits the game

start: 2026-09-01
weeks: 12
skip: [2026-10-27] # no bowling
first-lane: 5
position-rounds: [6, 12]
split-after: [6] # points start again in week 7

handicap:
  percent: 90
  basis: 220
averages:
  entering-games: 9 # last season's average holds for this many games
absent:
  less: 10 # the average less 10 pins
vacancy: 120

points:
  game: 2
  series: 1
bye: earn # against the team's own averages, less 10 a bowler

teams:
  - name: Night Owls
    bowlers:
      Ann Lee: 171 # the entering average
      Ben Okafor: 158
      Cy Dubois: 143
  - name: Split Ends
    bowlers:
      Dina Rossi: 186
      Eli Stone: 149
      Fay Nakamura: # a newcomer: the first night sets the average
  - name: Pin Pals
    bowlers:
      Gus Moreno: 164
      Hana Novak: 177
      Ivo Petrov: 132
  - name: Alley Cats
    bowlers:
      José Álvarez: 192
      Kit Walsh: 140
      Lena Berg: 155
  - name: Spare Parts # a bowler short, so the third place is a vacancy
    bowlers:
      Mo Haddad: 168
      Nell Price: 151

substitutes:
  Olu Bello: 160
  Pia Kranz:

scores: scores # every file in this folder
