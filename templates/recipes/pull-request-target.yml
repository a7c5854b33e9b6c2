# The fleet in one file, for repositories that allow `pull_request_target`; public ones block it by default. GitHub runs
# this file as the default branch has it, and nothing is checked out: a pull request's probes are read through the API.
#
# Replace OWNER with the action's owner, and `main` with your default branch. List your runners in
# .github/hw-oracle-fleet.yml. In a branch rule, require the status `hw-oracle` and not a job: any other label skips the
# jobs, and GitHub takes a skipped job for a passed one. That is why their names say what asked for them.
name: hw-oracle

on: # zizmor: ignore[dangerous-triggers] No pull request's code is run, and `plan` checks who asked.
  push:
    branches: [main]
    # Every file that the manifest names must be covered.
    paths:
      - hw-oracle.yml
      - hw-oracle.expected/**
      - probes/**
      - .github/hw-oracle-fleet.yml
      - .github/workflows/hw-oracle*.yml
  schedule:
    # Finds drift after a driver update, and renews the baseline before it expires.
    - cron: '17 3 * * 1'
  pull_request_target:
    types: [labeled, opened, synchronize]

permissions: {}

jobs:
  plan:
    name: Plan (${{ github.event.label.name || github.event_name }})
    if: github.event.action != 'labeled' || startsWith(github.event.label.name, 'hw-oracle')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read # to read the manifest and the fleet
      actions: read # to choose the baseline
      pull-requests: write # to take the label off, and to answer
      statuses: write # to show on the commit that it is being measured
    outputs:
      approved: ${{ steps.plan.outputs.approved }}
      required: ${{ steps.plan.outputs.required-matrix }}
      optional: ${{ steps.plan.outputs.optional-matrix }}
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - id: plan
        uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
        with:
          mode: plan
          fleet-file: .github/hw-oracle-fleet.yml
          # With `forks`, a push to one of this repository's own pull requests is measured with no label.
          require-label: true
          # The later jobs take their settings from here.
          fail-on: errors, expectations${{ github.event_name == 'schedule' && ', drift' || '' }}

  measure:
    # `report` finds each runner's job by the end of this name.
    name: Measure on ${{ matrix.name }} (${{ matrix.shard }})
    needs: plan
    if: needs.plan.outputs.required != ''
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.required) }}
    runs-on: ${{ matrix.runs-on }}
    timeout-minutes: 30
    # Only an approved request gets this far, and it replaces the pull request's last one for the same runners.
    concurrency:
      group: ${{ matrix.group }}
      cancel-in-progress: true
    permissions: &measuring-permissions
      contents: read # to read a committed baseline
      actions: read # to download the probes and the baseline
    steps: &measuring-steps
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: measure
          plan: ${{ needs.plan.outputs.plan }}
          name: ${{ matrix.name }}
          target: ${{ matrix.target }}
          shard: ${{ matrix.shard }}
          runtime: ${{ matrix.runtime }}
          device: ${{ matrix.device }}

  # The same for optional runners. Only `catch-up` needs it, since a job waits a day for a machine that sleeps.
  optional:
    name: Measure on ${{ matrix.name }} (${{ matrix.shard }})
    needs: plan
    if: needs.plan.outputs.optional != ''
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.optional) }}
    runs-on: ${{ matrix.runs-on }}
    timeout-minutes: 30
    concurrency:
      group: ${{ matrix.group }}
      cancel-in-progress: true
    permissions: *measuring-permissions
    steps: *measuring-steps

  # Watches the measuring jobs, and answers when they have ended or at the deadline.
  report:
    name: Report (${{ github.event.label.name || github.event_name }})
    needs: plan
    if: needs.plan.outputs.approved == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions: &reporting-permissions
      contents: read # to see whether a push has changed the probes
      actions: read # to watch the jobs, and to download the results
      checks: read # to say why a job ended with no results
      pull-requests: write # to comment
      statuses: write # to show the verdict on the commit
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        continue-on-error: true # `conclude` gives the run's verdict
        with:
          mode: report
          plan: ${{ needs.plan.outputs.plan }}
          wait-minutes: 20

  # Takes in a late runner or a job that was re-run. It runs after a cancellation too, so that no status stays pending.
  conclude:
    name: Conclude (${{ github.event.label.name || github.event_name }})
    needs: [plan, measure, report]
    if: always() && needs.plan.outputs.approved == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 80
    permissions: *reporting-permissions
    outputs:
      absent: ${{ steps.conclude.outputs.absent }}
    steps: &concluding-steps
      - id: conclude
        uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] As above.
        with:
          mode: report
          plan: ${{ needs.plan.outputs.plan }}
          wait-minutes: 0
          rate-limit-minutes: 61

  # Adds the results of optional runners that woke up later.
  catch-up:
    name: Catch up (${{ github.event.label.name || github.event_name }})
    needs: [plan, optional, conclude]
    if: ${{ !cancelled() && needs.conclude.outputs.absent > 0 }}
    runs-on: ubuntu-latest
    timeout-minutes: 80
    permissions: *reporting-permissions
    steps: *concluding-steps
