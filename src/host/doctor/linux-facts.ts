import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { userInfo } from 'node:os'
import path from 'node:path'
import { linuxDriverVersion, type KfdNode } from '../../backends/kfd-topology.js'
import { systemText } from '../../common/system.js'

/** A device file that a runtime opens, and whether this account can. */
export type DeviceFile =
  | { file: string; state: 'open' | 'missing' }
  | {
      file: string
      state: 'denied'
      /** Absent where no group but root's may use it. */
      group?: { name: string; members: string[] }
    }

export interface LinuxFacts {
  driverVersion: string
  environment: 'native' | 'container' | 'wsl'
  account: string
  /** `/dev/kfd`, then each GPU's render node. */
  deviceFiles: DeviceFile[]
}

const GROUP_READ_WRITE = 0o060

function deviceFile(root: string, file: string): DeviceFile {
  try {
    accessSync(path.join(root, file), constants.R_OK | constants.W_OK)
    return { file, state: 'open' }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { file, state: 'missing' }
  }
  const { gid, mode } = statSync(path.join(root, file))
  if (gid === 0 || (mode & GROUP_READ_WRITE) !== GROUP_READ_WRITE) return { file, state: 'denied' }
  const [, name = String(gid), members = ''] =
    new RegExp(`^([^:\\n]+):[^:\\n]*:${gid}:(.*)`, 'm').exec(systemText(path.join(root, 'etc/group'))) ?? []
  return { file, state: 'denied', group: { name, members: members.split(',') } }
}

/** A container may run under an id that has no name. */
function accountName(): string {
  try {
    return userInfo().username
  } catch {
    return String(process.getuid?.())
  }
}

export function readLinuxFacts(topology: KfdNode[], root = '/'): LinuxFacts {
  const has = (file: string): boolean => existsSync(path.join(root, file))
  const files = ['/dev/kfd', ...topology.map(({ renderMinor }) => `/dev/dri/renderD${renderMinor}`)]
  return {
    driverVersion: linuxDriverVersion(),
    environment: has('/dev/dxg') ? 'wsl' : has('/.dockerenv') || has('/run/.containerenv') ? 'container' : 'native',
    account: accountName(),
    deviceFiles: files.map((file) => deviceFile(root, file)),
  }
}
