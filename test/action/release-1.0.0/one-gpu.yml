# One job on one GPU, for a private repository or one that takes no forks. It is NOT safe for strangers' pull requests:
# under `pull_request` a fork's own copy of this file is what runs. Replace OWNER with the action's owner.
name: hw-oracle

on:
  push:
    branches: [main]
  pull_request:
    types: [labeled]

permissions: {}

# Each commit of main has a group to itself, so that no baseline is cancelled.
concurrency:
  group: hw-oracle-${{ github.event.pull_request.number || github.sha }}-${{ github.event.label.name }}
  cancel-in-progress: true

jobs:
  oracle:
    name: Measure
    if: github.event_name == 'push' || startsWith(github.event.label.name, 'hw-oracle')
    runs-on: self-hosted # add its target as a second label, if you have other runners
    timeout-minutes: 30
    permissions:
      contents: read # to read the manifest
      actions: read # to download the baseline
      pull-requests: write # to take the label off, and to comment
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
