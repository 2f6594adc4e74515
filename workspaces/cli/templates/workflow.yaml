name: Standin
on: [push, pull_request]
permissions:
  contents: read

jobs:
  standin:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      - run: npm ci
      # If your harness needs a build or other packages, such as Python's, add those steps here.
      - name: Set up the sandbox
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the cases
        run: >-
          node_modules/.bin/standin run --baseline --reporter github --out "$RUNNER_TEMP/results"
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: standin-traces
          path: ${{ runner.temp }}/results
          overwrite: true
          retention-days: 14
