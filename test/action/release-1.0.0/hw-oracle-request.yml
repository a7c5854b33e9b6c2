# Turns a label into a run, whose end starts hw-oracle.yml. A fork can rewrite this file, so nothing here is trusted:
# hw-oracle.yml checks the label for itself.
name: hw-oracle request

on:
  pull_request:
    types: [labeled]

permissions: {}

jobs:
  request:
    name: Request a measurement
    if: startsWith(github.event.label.name, 'hw-oracle')
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo 'The "hw-oracle" workflow takes it from here.'
