# Written by `bugline eval duplicates --fit`.
duplicates.weights:
  cosine: 3.196
  distinct: 6.847
  title-covered: 2.762
  covers-title: 1.579
  titles: -0.633
  same-tag: 0.496
  other-tag: -1.216
  other-area: -0.822
  named: 1.056
  crowding: -4.603
  length-gap: 0.486
  same-hour: -2.0
  days: -0.754
  years: -1.227
  chance-base: -2.052
  chance-sum: 0.822
  chance-rivals: -0.621
  chance-cosine: 1.073
  chance-days: -0.059
