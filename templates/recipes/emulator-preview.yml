# Emulates every pull request's probes on a hosted runner, with no label and no GPU, and marks the results as emulated.
# A fork's token cannot comment, so its results are in the job summary. Replace OWNER with the action's owner.
name: hw-oracle preview

on:
  pull_request:

permissions: {}

concurrency:
  group: hw-oracle-preview-${{ github.ref }}
  cancel-in-progress: true

jobs:
  preview:
    name: Emulate
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read # to read the manifest
      pull-requests: write # to comment
    steps:
      - name: Install an assembler
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends clang-19 lld-19 llvm-19
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
        with:
          runtime: emulator
          key: hw-oracle-preview
          require-label: false
          baseline: measure
          comment: on-change
          fail-on: expectations
