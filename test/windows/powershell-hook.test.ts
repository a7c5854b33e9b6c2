// Wine has no PowerShell, so the Windows hook runs on Linux's.
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { ALLOWED_JOB } from '../host/fake-runner.js'
import { FORK_JOB, guardedRunner, testHook } from '../host/hook-tests.js'

const PWSH = process.env.HW_ORACLE_TEST_PWSH || packageFile('.cache/powershell/bin/pwsh')

const NO_NETWORK = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', DOTNET_CLI_TELEMETRY_OPTOUT: '1' }

/** Sends PowerShell 7 down the path that the hook has for 5.1, which finds a parent through CIM. */
const AS_VERSION_5 = `
  $PSVersionTable.PSVersion = [version]'5.1'
  function Get-CimInstance($ClassName, $Filter) {
    Write-Host 'asked CIM'
    @{ ParentProcessId = (Get-Process -Id ($Filter -replace '^ProcessId = ')).Parent.Id }
  }`

const command = (guard: string, prelude = '') => [PWSH, '-command', `${prelude}\n. '${guard}/job-started.ps1'`]

testHook(command, NO_NETWORK)

test("finds the worker in version 5.1's way", () => {
  const runner = guardedRunner()
  const variables = { ...NO_NETWORK, ...ALLOWED_JOB, ...FORK_JOB }
  const { killed, stdout } = runner.underWorker(command(runner.guard, AS_VERSION_5), variables)
  expect([killed, stdout]).toEqual([['Runner.Worker'], expect.stringContaining('asked CIM')])
})
