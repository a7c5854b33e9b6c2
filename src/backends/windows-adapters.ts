import path from 'node:path'
import { childProcesses, variable } from '../common/system.js'

/** A display adapter that runs on AMD's driver, as Windows' registry lists it. */
export interface WindowsAdapter {
  name: string
  chipId?: number
  /** Such as `32.0.12033.1030`. */
  driver?: string
}

/** Rebuilt at each boot, so unlike the driver class's keys it holds no GPU that has been taken out. */
const CONNECTORS = 'HKLM\\HARDWARE\\DEVICEMAP\\VIDEO'
const QUERY_DEADLINE_MS = 10_000

/** The output of `reg query KEY`; empty where there is no such key. */
type RegistryQuery = (key: string) => string

function queryRegistry(key: string): string {
  // By its full path: Windows searches the current folder first.
  const reg = path.join(variable('SystemRoot') ?? 'C:\\Windows', 'System32', 'reg.exe')
  const { error, stdout } = childProcesses().spawnSync(reg, ['query', key], {
    encoding: 'utf8',
    timeout: QUERY_DEADLINE_MS,
    windowsHide: true,
  })
  return error ? '' : stdout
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

function amdGpu(values: Map<string, string>): WindowsAdapter[] {
  const name = values.get('DriverDesc') ?? ''
  const chip = /VEN_1002&DEV_([\da-f]{4})/i.exec(values.get('MatchingDeviceId') ?? '')?.[1]
  if (chip === undefined && !/\bRadeon\b/i.test(name)) return []
  const chipId = chip === undefined ? undefined : parseInt(chip, 16)
  return [{ name, chipId, driver: values.get('DriverVersion') }]
}

export function windowsAdapters(query: RegistryQuery = queryRegistry): WindowsAdapter[] {
  return adapterKeys(query(CONNECTORS)).flatMap((key) => amdGpu(textValues(query(key))))
}

/** HIP and the registry share only a GPU's name. Null where that leaves more than one version to choose from. */
export function windowsDriverVersion(adapters: WindowsAdapter[], name: string): string | null {
  const named = adapters.filter((adapter) => adapter.name === name)
  const versions = [...new Set((named.length > 0 ? named : adapters).flatMap(({ driver }) => driver ?? []))]
  return versions.length === 1 ? versions[0] : null
}
