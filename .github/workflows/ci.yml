name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions: {}

jobs:
  ci:
    name: Lint and test
    runs-on: ubuntu-latest
    # Debian 12, whose ROCm packages the tests are written against.
    container: node:20-bookworm # zizmor: ignore[unpinned-images] It follows Debian's security updates, and holds no secret.
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
