# The action, used on its own examples. It runs on the emulator, so a hosted runner will do.
name: hw-oracle

on:
  push:
    branches: [main]
  pull_request:
    types: [labeled]

permissions: {}

jobs:
  measure:
    name: Measure the examples
    if: github.event_name == 'push' || github.event.label.name == 'hw-oracle'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      actions: read # to download the baseline
      pull-requests: write # to comment, and to take the label off
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/set-up demo
      - uses: ./
        with:
          manifest: examples/hw-oracle.yml
          runtime: emulator
