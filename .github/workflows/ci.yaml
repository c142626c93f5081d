name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The oldest Node that a newcomer may have, and no cache, so that every run proves the first install.
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: shellcheck -x legwork .ci/run scripts/setup.sh scripts/with-tools scripts/check-migrations scripts/package/try-install
      - name: Let bubblewrap make its namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
