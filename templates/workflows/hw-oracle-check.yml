# Validates and assembles a pull request's probes, with no GPU. Its end also has hw-oracle.yml look at the push.
name: hw-oracle check
run-name: 'Probes of #${{ github.event.number }}'

on:
  pull_request:
    # Every file that the manifest names must be covered, here and in hw-oracle.yml.
    paths:
      - hw-oracle.yml
      - hw-oracle.expected/**
      - probes/**
      - .github/hw-oracle-fleet.yml
      - .github/workflows/hw-oracle*.yml

permissions: {}

concurrency:
  group: hw-oracle-check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Assemble the probes
    runs-on: ubuntu-24.04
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
          fleet-file: .github/hw-oracle-fleet.yml
