# One job on one GPU, for a private repository or one that takes no forks. It is NOT safe for strangers' pull requests:
# under `pull_request` a fork's own copy of this file is what runs.
#
# Replace OWNER with the action's owner, and `main` with your default branch. In a branch rule, require the status
# `hw-oracle` and not the job: any other label skips the job, and GitHub takes a skipped job for a passed one.
name: hw-oracle

on:
  push:
    branches: [main]
  pull_request:
    types: [labeled, synchronize] # a push only marks the comment as outdated
  issue_comment:
    types: [created]

permissions: {}

jobs:
  oracle:
    name: Measure (${{ github.event.label.name || github.event_name }})
    if: >-
      github.event_name == 'push' || github.event.action == 'synchronize'
      || startsWith(github.event.label.name, 'hw-oracle') || startsWith(github.event.comment.body, '/hw-oracle')
    runs-on: self-hosted # add its target as a second label, if you have other runners
    timeout-minutes: 30
    permissions:
      contents: read # to read the manifest
      actions: read # to download the baseline
      pull-requests: write # to take the label off, and to comment
      statuses: write # to show the verdict on the commit
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
