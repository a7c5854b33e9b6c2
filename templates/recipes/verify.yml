# Builds each pull request's own emulator, and checks it against the hardware results that the default branch has
# published. It needs no label, no GPU and no token that can write. verify-comment.yml turns its verdict into a comment.
#
# Replace OWNER with the action's owner, `main` with your default branch, and the build and the command with your own.
name: hw-oracle verify

on:
  pull_request:
  # Records what the default branch's model matches, to tell what a pull request fixes and breaks.
  push:
    branches: [main]

permissions: {}

concurrency:
  group: hw-oracle-verify-${{ github.event.number || github.sha }}
  cancel-in-progress: true

jobs:
  verify:
    name: Verify the model
    runs-on: ubuntu-latest # never a self-hosted runner: this job runs a stranger's code
    timeout-minutes: 30
    permissions:
      contents: read # to check out
      actions: read # to download the hardware's results
    steps:
      - uses: actions/checkout@v5 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
        with:
          persist-credentials: false
      - name: Build the model
        run: cmake -S . -B build && cmake --build build --target model
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: verify
          command: build/model
