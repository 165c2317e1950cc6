version: 2
name: Riverside Mixed Trios
start: 2026-09-03
weeks: 7
split-after: [3]
roll-offs: [7] # the winners of the halves meet
games: 4
baker: { games: [4] }
handicap: { percent: 90, basis: 220 }
averages: { entering-games: 6, official-games: 12 }
points: { game: 2, series: 1, bowler-series: 1 }

awards:
  one-prize: [scratch-game, handicap-game]

dues: # for each bowler and week
  lineage: 14.00
  secretary: 0.50
  prize-fund: 5.50
  payments: payments.csv

prizes:
  champion: 30
  each-team: 15
  places: [25, 15, 10] # in each half
  point-money: yes # whatever is left
  awards: # in each division
    scratch-game: [10]
    handicap-game: [10]
    most-improved: [7.50]
    team-handicap-series: [12]

teams:
  - name: Otters
    bowlers:
      - { name: Ida Marsh, average: 182, division: Women, number: 04100-210 }
      - { name: Tom Reed, average: 151, division: Men, number: 04137-223 }
      - { name: Zoë Adler, average: 139, division: Women, number: 04174-236 }
  - name: Herons
    bowlers:
      - { name: Li Wu, average: 171, division: Women, number: 04211-249 }
      - { name: Max Cole, average: 164, division: Men, number: 04248-262 }
      - { name: Raúl Ortiz, average: 148, division: Men, number: 04285-275 }
  - name: Wrens
    bowlers:
      - { name: Ana Silva, average: 158, division: Women, number: 04322-288 }
      - { name: Ben Okoro, average: 193, division: Men, number: 04359-301 }
      - { name: Cy Nolan, division: Men, number: 04396-314 }
  - name: Voles
    bowlers:
      - { name: Dee Park, average: 145, division: Women, number: 04433-327 }
      - { name: Eli Stone, average: 176, division: Men, number: 04470-340 }
      - { name: Fay Quinn, average: 160, division: Women, number: 04507-353 }
substitutes:
  - { name: Sam Vale, average: 167, division: Men, number: 04544-366 }

scores: scores
