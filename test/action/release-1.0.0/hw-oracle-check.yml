# Validates and assembles every pull request's probes, with no GPU. Replace OWNER with the action's owner.
name: hw-oracle check

on:
  pull_request:

permissions: {}

concurrency:
  group: hw-oracle-check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Assemble the probes
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
        with:
          persist-credentials: false
      - name: Install an assembler
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends clang-19 lld-19 llvm-19
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: check
          target: gfx1030
