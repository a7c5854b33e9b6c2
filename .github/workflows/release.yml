# Releases the version that package.json names.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  ci:
    name: Check dist/ and test
    if: github.ref_name == github.event.repository.default_branch
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  release:
    name: Tag
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # to push the tags and publish the release
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: true # the tags are pushed with them
      - name: Tag the version, and move its major tag
        run: |
          tag=$(scripts/tag-release)
          gh release create "$tag" --verify-tag --generate-notes "$(npm pack --silent)"
        env:
          GH_TOKEN: ${{ github.token }}
