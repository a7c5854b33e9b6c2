import { execFile } from 'node:child_process'
import path from 'node:path'
import { variable } from '../../common/system.js'
import { familyOf, type SystemGpu } from './system-gpu.js'

/** Rebuilt at each boot, so unlike the driver class's keys it holds no GPU that has been taken out. */
const CONNECTORS = 'HKLM\\HARDWARE\\DEVICEMAP\\VIDEO'
const QUERY_DEADLINE_MS = 10_000

/** The output of `reg query KEY`; empty where there is no such key. */
type Query = (key: string) => Promise<string>

function queryRegistry(key: string): Promise<string> {
  // By its full path: Windows searches the current folder first.
  const reg = path.join(variable('SystemRoot') ?? 'C:\\Windows', 'System32', 'reg.exe')
  return new Promise((resolve) => {
    execFile(reg, ['query', key], { timeout: QUERY_DEADLINE_MS, windowsHide: true }, (_, output) => resolve(output))
  })
}

function textValues(output: string): Map<string, string> {
  return new Map([...output.matchAll(/^ {4}(.+?) {4}REG_SZ {4}(.*)/gm)].map(([, name, value]) => [name, value.trim()]))
}

/** Each connector has a numbered key under its adapter's GUID. One key for each GUID is one for each adapter. */
function adapterKeys(connectors: string): string[] {
  const keys = new Map<string, string>()
  for (const value of textValues(connectors).values()) {
    const [, key, guid] = /^\\Registry\\Machine\\(.*\\(\{[\w-]+\})\\\d+)$/i.exec(value) ?? []
    if (guid && !keys.has(guid.toLowerCase())) keys.set(guid.toLowerCase(), `HKLM\\${key}`)
  }
  return [...keys.values()]
}

function amdGpu(values: Map<string, string>): SystemGpu[] {
  const name = values.get('DriverDesc') ?? ''
  const chip = /VEN_1002&DEV_([\da-f]{4})/i.exec(values.get('MatchingDeviceId') ?? '')?.[1]
  if (chip === undefined && !/\bRadeon\b/i.test(name)) return []
  const chipId = chip === undefined ? undefined : parseInt(chip, 16)
  return [{ name, family: familyOf(name), chipId, driver: values.get('DriverVersion') }]
}

/** The display adapters that run on AMD's driver. */
export async function windowsGpus(query: Query = queryRegistry): Promise<SystemGpu[]> {
  const adapters = await Promise.all(adapterKeys(await query(CONNECTORS)).map((key) => query(key)))
  return adapters.map(textValues).flatMap(amdGpu)
}
