# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 1
profile: standard
rounding: double
dialect: tflite
runs:
- revision: 1
  selection: {}
known:
  GATHER:
    wrong:
    - reason: off by one
      cases:
      - GATHER-75755712aa4a
      - GATHER-e4a21e933320
  SPLIT:
    unsupported:
    - reason: no kernel
      cases:
      - SPLIT-676e6ef5aa45
      - SPLIT-7d4feb1a0459
      - SPLIT-9f8af06c1f1e
      - SPLIT-da99927156c9
