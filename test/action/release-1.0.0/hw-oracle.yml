# Measures labelled pull requests, forks' too, and publishes main's baseline. GitHub runs this file as the default
# branch has it, and nothing is checked out: a pull request's probes are read through the API, as data.
#
# Replace OWNER with the action's owner, and list your runners under `fleet`.
name: hw-oracle

on: # zizmor: ignore[dangerous-triggers] No pull request's code is run, and `plan` checks who asked.
  push:
    branches: [main]
  schedule:
    # Finds drift after a driver update, and renews the baseline before it expires.
    - cron: '17 3 * * 1'
  workflow_run:
    workflows: [hw-oracle request]
    types: [completed]

permissions: {}

# A pull request's new request replaces its last one. Each commit of main has a group to itself, so that no baseline is
# cancelled. Other labels end as "skipped", and so cancel no measurement.
concurrency:
  group: >-
    hw-oracle-${{ github.event_name }}-${{ github.event.workflow_run.conclusion }}-${{
    github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch || github.sha }}
  cancel-in-progress: true

jobs:
  plan:
    name: Plan
    if: github.event_name != 'workflow_run' || github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # to read the manifest
      pull-requests: write # to take the label off, and to answer a broken manifest
      statuses: write # to show on the pull request that it is being measured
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
      statuses: write # to show the verdict on the pull request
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
      statuses: write # to show the verdict on the pull request
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: report
          plan: ${{ needs.plan.outputs.plan }}
          wait-minutes: 0
