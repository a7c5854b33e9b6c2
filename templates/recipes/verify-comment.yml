# Posts the verdict of verify.yml as a comment. The token that can write stays in this workflow, which GitHub runs as
# the default branch has it: nothing is checked out, and the verdict is read as data. Replace OWNER with the action's owner.
name: hw-oracle verify comment
run-name: ${{ github.event.workflow_run.display_title }}

on: # zizmor: ignore[dangerous-triggers] No pull request's code is run.
  workflow_run:
    workflows: [hw-oracle verify]
    types: [completed]

permissions: {}

jobs:
  comment:
    name: Comment
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read # to download the verdict
      pull-requests: write # to comment
    steps:
      - uses: OWNER/hw-oracle-action@v1 # zizmor: ignore[unpinned-uses] A template cannot know the commit; pin it in your copy.
        with:
          mode: verify-comment
