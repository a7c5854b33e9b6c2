name: hw-oracle
description: Run small kernels on AMD GPUs, and compare the bit-exact results with main in one pull request comment.
branding:
  icon: cpu
  color: red

inputs:
  mode:
    description: '`all` measures, uploads, compares and comments. `plan`, `measure` and `report` are its parts, for a fleet. `check` only assembles. `verify` checks your own model, and `verify-comment` posts its verdict.'
    default: all
  manifest:
    description: The manifest's path from the repository's root.
    default: hw-oracle.yml
  source:
    description: 'Where the manifest and its files are read: `commit` (through the API), `workspace` (a checkout) or `auto`.'
    default: auto
  label:
    description: The label that asks for a measurement. With a target, as in `hw-oracle:gfx1030`, it asks that target only. It also names the command, as in `/hw-oracle`.
    default: hw-oracle
  label-role:
    description: 'The least role whose request counts: `triage`, `write`, `maintain` or `admin`.'
    default: write
  require-label:
    description: 'Which pull requests need the label: `true` (all), `forks` or `false` (none).'
    default: 'true'
  pull-request:
    description: For a manual start, the pull request to measure. If empty, the branch that the run is on.
  commit:
    description: For a manual start, which commit of that pull request.
  only-targets:
    description: For a manual start, the targets to measure on. If empty, all.
  fleet:
    description: For `plan`, the runners, as a YAML list. Each has a `target`, and may have `name`, `runs-on`, `shards`, `optional`, `runtime` and `device`.
  fleet-file:
    description: A file that holds the fleet, in place of `fleet`. `check` and `verify` take their targets from it.
  plan:
    description: For `measure` and `report`, the `plan` output of the planning job.
  name:
    description: This runner's name in the artifact's name and the comment. It tells identical GPUs apart.
  runtime:
    description: '`hsa`, `hip` or `emulator`. If empty, `HW_ORACLE_RUNTIME`, or else `hip` on Windows and `hsa` elsewhere.'
  assembler:
    description: '`comgr` or `clang`. If empty, the first that knows the target.'
  device:
    description: Which GPU, by index, target or part of its name.
  target:
    description: The target that the GPU must have, or that the emulator takes. For `check` and `verify`, a list of targets.
  shard:
    description: Measure only one part of the cases, such as `1/2`.
  command:
    description: For `verify`, your model's program and its arguments, parted by spaces or as a JSON list. No shell reads it.
  baseline:
    description: 'What to compare with: `auto` (the published results, or else `measure`), `measure` (the base commit, there and then), `none`, or a folder of committed runs.'
    default: auto
  baseline-workflow:
    description: The file name of the workflow that publishes baselines, if it is not this one. For `verify` the default is `hw-oracle.yml`.
  compare-emulator:
    description: Also run the emulator, and list the cases where the GPU gives other results.
    default: 'false'
  fail-on:
    description: 'What fails the job: any of `errors`, `expectations`, `drift`, `changes` and `mismatches`, or `none`.'
    default: errors, expectations
  comment:
    description: '`true`, `false`, or `on-change` to start no comment while everything is the same.'
    default: 'true'
  key:
    description: Names the comment, the commit status and the artifacts. Give each manifest its own.
    default: hw-oracle
  upload:
    description: Upload the reports as an artifact.
    default: 'true'
  retention-days:
    description: How long artifacts are kept. If empty, as the repository's settings say.
  wait-minutes:
    description: For `report`, how long to wait for the planned runners.
    default: '20'
  rate-limit-minutes:
    description: How long to wait for GitHub's rate limit to lift, up to 61.
    default: '5'
  max-artifact-size:
    description: The most that a downloaded artifact may hold once unpacked, in MiB.
    default: '8192'
  token:
    description: The token for GitHub's API.
    default: ${{ github.token }}

outputs:
  approved:
    description: '`true` if the event may be measured, else `false`.'
  commit:
    description: The commit that is measured.
  pull-request:
    description: Its pull request's number, if it has one.
  matrix:
    description: From `plan`, the measuring job's `strategy.matrix`, as JSON.
  required-matrix:
    description: The same without the optional runners. Empty if there are no others.
  optional-matrix:
    description: The same with only the optional runners. Empty if there are none.
  plan:
    description: From `plan`, the `plan` input of the later jobs.
  changed:
    description: How many cases changed, drifted ones included.
  drifted:
    description: How many cases gave other results though their definition is the same.
  new:
    description: How many cases the baseline lacks.
  removed:
    description: How many cases only the baseline has.
  failed:
    description: How many cases failed.
  skipped:
    description: How many cases were skipped.
  same:
    description: How many cases are the same.
  unmet:
    description: How many cases miss their pinned results.
  disagreements:
    description: On how many cases the GPUs disagree with each other.
  missing:
    description: How many runners or shards gave no results, not counting optional ones.
  absent:
    description: How many optional runners gave no results.
  fixed:
    description: From `verify`, how many cases the model matches that the base's model did not.
  broken:
    description: From `verify`, how many cases the base's model matched that this one does not.
  hardware-executed:
    description: '`true` only if every result came from a GPU.'
  run-folder:
    description: The folder of reports. From `report`, it holds a folder for each artifact; from `check`, `check.json` and the code objects.
  artifact-name:
    description: The name of the artifact that this step uploaded.
  artifact-id:
    description: That artifact's id.
  artifact-url:
    description: That artifact's address.
  page-url:
    description: The address of the page of results, which opens with no unzipping.
  patch-url:
    description: The address of the patch that pins new hardware results, if there is one.
  comment-url:
    description: The comment's address.

runs:
  using: node24
  main: dist/action/index.js
