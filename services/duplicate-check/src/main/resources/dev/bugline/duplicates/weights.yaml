# Written by `bugline eval duplicates --fit`.
duplicates.weights:
  cosine: 3.188
  distinct: 6.845
  title-covered: 2.77
  covers-title: 1.584
  titles: -0.634
  same-tag: 0.494
  other-tag: -1.219
  other-area: -0.823
  named: 1.056
  crowding: -4.596
  length-gap: 0.484
  same-hour: -1.997
  days: -0.754
  years: -1.227
  chance-base: -2.049
  chance-sum: 0.823
  chance-rivals: -0.623
  chance-cosine: 1.076
  chance-days: -0.06
