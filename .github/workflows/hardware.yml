# Runs the GPU suite on a real GPU. Only a maintainer can start it, since it runs this repository's code on the runner.
# The runner's guard must allow it: add `--workflow hardware.yml --event workflow_dispatch` for this repository.
name: Hardware suite

on:
  workflow_dispatch:
    inputs:
      target:
        description: The label of the runner's GPU
        default: gfx1030
      runtime:
        description: The runtime
        type: choice
        options: [hsa, hip]

permissions: {}

jobs:
  hardware:
    name: ${{ inputs.target }} on ${{ inputs.runtime }}
    runs-on: [self-hosted, '${{ inputs.target }}']
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      HW_ORACLE_TARGET: ${{ inputs.target }}
      HW_ORACLE_RUNTIME: ${{ inputs.runtime }}
      HW_ORACLE_TEST_RUNTIME: ${{ inputs.runtime }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: node dist/cli/index.js doctor
      - run: npm ci --ignore-scripts
      - run: npm run test:gpu
