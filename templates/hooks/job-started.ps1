# A runner's job-started hook, installed by `hw-oracle guard install`. The jobs that it allows are in guard.yml.
#
# A hook that only fails still lets `if: always()` steps and actions' `pre` steps run. So on anything but a clear yes
# this one kills the job's Runner.Worker. It keeps to what Windows PowerShell 5.1 has.
$ErrorActionPreference = 'Stop'

function Get-ParentProcess($Process) {
    if ($PSVersionTable.PSVersion.Major -ge 6) { return $Process.Parent }
    $entry = Get-CimInstance -ClassName Win32_Process -Filter "ProcessId = $($Process.Id)"
    $parent = Get-Process -Id $entry.ParentProcessId -ErrorAction SilentlyContinue
    # Windows gives an ended parent's id to later processes.
    if ($parent -and $parent.StartTime -le $Process.StartTime) { return $parent }
}

function Stop-RunnerWorker {
    $process = Get-Process -Id $PID
    while ($process = Get-ParentProcess $process) {
        if ($process.ProcessName -ceq 'Runner.Worker') {
            Stop-Process -InputObject $process -Force
            return
        }
    }
    Write-Host 'hw-oracle guard: no Runner.Worker started this hook, so nothing was ended'
}

# The runner replaces its own Node as it updates, so the newest is looked for each time.
function Find-Node($Runner) {
    $node = Get-ChildItem -LiteralPath (Join-Path $Runner 'externals') -ErrorAction SilentlyContinue |
        Where-Object { $_.Name -match '^node[2-9]\d$' } |
        Sort-Object Name |
        ForEach-Object { Join-Path (Join-Path $_.FullName 'bin') 'node.exe' } |
        Where-Object { Test-Path -LiteralPath $_ } |
        Select-Object -Last 1
    if (-not $node) { throw "there is no Node 20 or newer in $(Join-Path $Runner 'externals')" }
    return $node
}

$allowed = $false
$verdict = 'refused: the hook was interrupted'
$runner = $null
try {
    Set-Location -LiteralPath $PSScriptRoot
    $runner = Get-Content -LiteralPath 'runner-folder.txt' -Encoding UTF8 -TotalCount 1
    $node = Find-Node $runner
    Get-ChildItem Env: | Where-Object { $_.Name -match '^(NODE|OPENSSL)_' } | Remove-Item
    $answer = [string](& $node 'dist/cli/index.js' guard check 'guard.yml')
    $allowed = $LASTEXITCODE -eq 0 -and $answer -clike 'allowed: *'
    if (-not $allowed -and $answer -cnotlike 'refused: *') { throw "the guard gave no verdict (exit code $LASTEXITCODE)" }
    $verdict = $answer
} catch {
    $verdict = "refused: $($_.Exception.Message)"
} finally {
    try {
        Write-Host "hw-oracle guard: $verdict"
        # A killed worker uploads no log, so the reason is kept here.
        if (-not $allowed -and $runner) {
            $log = Join-Path (Join-Path $runner '_diag') 'hw-oracle-guard.log'
            Add-Content -LiteralPath $log -Value "run ${env:GITHUB_RUN_ID}: $verdict"
        }
    } finally {
        if (-not $allowed) { Stop-RunnerWorker }
    }
}
if (-not $allowed) { exit 1 }
