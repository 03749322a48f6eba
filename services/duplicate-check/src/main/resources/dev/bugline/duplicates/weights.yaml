# Written by `bugline eval duplicates --fit`.
duplicates.weights:
  cosine: 4.785
  distinct: 3.338
  title-covered: 3.112
  covers-title: 1.561
  titles: -1.653
  same-tag: 0.467
  other-tag: -1.376
  other-area: -0.977
  named: 1.082
  crowding: -5.493
  length-gap: 0.545
  same-hour: -2.265
  days: -0.74
  years: -1.256
  chance-base: -1.356
  chance-sum: 0.783
  chance-rivals: -0.478
  chance-cosine: 0.451
  chance-days: -0.005
