# Copy to .github/workflows/conformance.yml, and set the repository variable OPGOLD_GIT to opgold's git URL and a
# commit, as URL@COMMIT. Record the baseline once, locally:
#   opgold check --backend lib:build/libmine.so --baseline opgold-baseline.yaml --update-baseline
name: conformance
on: [push, pull_request]
permissions:
  contents: read
env:
  OPGOLD_GIT: ${{ vars.OPGOLD_GIT }}

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install "git+$OPGOLD_GIT"
      - run: make build/libmine.so
      - run: >
          opgold check --backend lib:build/libmine.so --baseline opgold-baseline.yaml
          --shard ${{ matrix.shard }}/2 --json shard-${{ matrix.shard }}.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  report:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install "git+$OPGOLD_GIT"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - run: opgold report shard-*.json --html report.html --junit report.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: report.*
