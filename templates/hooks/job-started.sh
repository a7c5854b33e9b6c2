#!/bin/sh
# A runner's job-started hook, installed by `hw-oracle guard install`. The jobs that it allows are in guard.yml.
#
# A hook that only fails still lets `if: always()` steps and actions' `pre` steps run. So on anything but a clear yes
# this one kills the job's Runner.Worker, with the shell's built-in commands alone.
# shellcheck disable=SC2317 # The trap calls the functions.
set +e
verdict='refused: the hook was interrupted'
runner=

end_job() {
  pid=$PPID
  while [ "${pid:-0}" -gt 0 ]; do
    read -r name <"/proc/$pid/comm" || break
    if [ "$name" = Runner.Worker ]; then
      kill -s KILL "$pid"
      return
    fi
    status=/proc/$pid/status pid=
    while read -r key value; do
      [ "$key" = PPid: ] && pid=$value
    done <"$status"
  done
  echo 'hw-oracle guard: no Runner.Worker started this hook, so nothing was ended'
}

refuse() {
  trap '' HUP INT PIPE QUIT TERM
  trap - EXIT
  printf 'hw-oracle guard: %s\n' "$verdict"
  # A killed worker uploads no log, so the reason is kept here.
  [ -n "$runner" ] && printf 'run %s: %s\n' "$GITHUB_RUN_ID" "$verdict" >>"$runner/_diag/hw-oracle-guard.log"
  end_job
  exit 1
}
trap refuse EXIT HUP INT PIPE QUIT TERM

folder=${0%/*}
IFS= read -r runner <"$folder/runner-folder.txt"

# The runner replaces its own Node as it updates, so the newest is looked for each time.
node=
for candidate in "$runner"/externals/node[2-9][0-9]/bin/node; do
  [ -n "$runner" ] && [ -x "$candidate" ] && node=$candidate
done
if [ -z "$node" ]; then
  verdict="refused: there is no Node 20 or newer in $runner/externals"
  exit 1
fi

answer=$(
  cd "$folder" && /usr/bin/env -i \
    GITHUB_REPOSITORY="$GITHUB_REPOSITORY" GITHUB_WORKFLOW_REF="$GITHUB_WORKFLOW_REF" \
    GITHUB_EVENT_NAME="$GITHUB_EVENT_NAME" GITHUB_EVENT_PATH="$GITHUB_EVENT_PATH" \
    "$node" dist/cli/index.js guard check guard.yml
)
code=$?
case $code:$answer in
  '0:allowed: '*)
    printf 'hw-oracle guard: %s\n' "$answer"
    trap - EXIT
    exit 0
    ;;
  [12]':refused: '*) verdict=$answer ;;
  *) verdict="refused: the guard gave no verdict (exit code $code)" ;;
esac
exit 1
