# The fleet in one file, for repositories that allow `pull_request_target`; public ones block it by default. GitHub runs
# this file as the default branch has it, and nothing is checked out: a pull request's probes are read through the API.
#
# Replace OWNER with the action's owner, and list your runners under `fleet`.
name: hw-oracle

on: # zizmor: ignore[dangerous-triggers] No pull request's code is run, and `plan` checks who asked.
  push:
    branches: [main]
  schedule:
    # Finds drift after a driver update, and renews the baseline before it expires.
    - cron: '17 3 * * 1'
  pull_request_target:
    types: [labeled]

permissions: {}

# A label that is set again replaces its last run. Each commit of main has a group to itself, so that no baseline is
# cancelled.
concurrency:
  group: hw-oracle-${{ github.event_name }}-${{ github.event.number || github.sha }}-${{ github.event.label.name }}
  cancel-in-progress: true

jobs:
  plan:
    name: Plan
    if: github.event_name != 'pull_request_target' || startsWith(github.event.label.name, 'hw-oracle')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # to read the manifest
      pull-requests: write # to take the label off, and to answer a broken manifest
    outputs:
      approved: ${{ steps.plan.outputs.approved }}
      matrix: ${{ steps.plan.outputs.matrix }}
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - id: plan
        uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
        with:
          mode: plan
          fleet: |
            - target: gfx1030
          # The later jobs take their settings from here.
          fail-on: errors, expectations${{ github.event_name == 'schedule' && ', drift' || '' }}

  measure:
    name: Measure on ${{ matrix.name }} (${{ matrix.shard }})
    needs: plan
    if: needs.plan.outputs.approved == 'true'
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.runs-on }}
    timeout-minutes: 30
    permissions:
      contents: read # to read the manifest
      actions: read # to download the baseline
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: measure
          plan: ${{ needs.plan.outputs.plan }}
          name: ${{ matrix.name }}
          target: ${{ matrix.target }}
          shard: ${{ matrix.shard }}
          runtime: ${{ matrix.runtime }}
          device: ${{ matrix.device }}

  # Does not need `measure`, which an offline desktop would hold up for 24 hours: it answers by the deadline.
  report:
    name: Report
    needs: plan
    if: needs.plan.outputs.approved == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read # to find the baseline's commit
      actions: read # to download the results
      pull-requests: write # to comment
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        continue-on-error: true # `conclude` gives the run's verdict
        with:
          mode: report
          plan: ${{ needs.plan.outputs.plan }}
          wait-minutes: 20

  # Brings the comment up to date once a late runner, or a job that was re-run, has finished.
  conclude:
    name: Conclude
    needs: [plan, measure, report]
    if: ${{ !cancelled() && needs.plan.outputs.approved == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read # to find the baseline's commit
      actions: read # to download the results
      pull-requests: write # to comment
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: report
          plan: ${{ needs.plan.outputs.plan }}
          wait-minutes: 0
