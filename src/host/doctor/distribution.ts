import { release } from 'node:os'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { systemText } from '../../common/system.js'

type Part = 'firmware' | 'hsa' | 'hip' | 'assembler'

/** The operating system, and what to do there to get each part. */
export interface Distribution extends Record<Part, string> {
  name: string
}

const APT = {
  hsa: 'sudo apt install libhsa-runtime64-1',
  // The library's own package changes its name with each major version.
  hip: 'sudo apt install libamdhip64-dev',
  assembler: 'sudo apt install clang-19 lld-19 llvm-19',
}

const DNF = {
  hsa: 'sudo dnf install rocm-runtime',
  hip: 'sudo dnf install rocm-hip',
  assembler: 'sudo dnf install clang lld llvm',
}

const ELSEWHERE: Record<Part, string> = {
  firmware: "install your distribution's amdgpu firmware",
  hsa: "install ROCm's HSA runtime (ROCr), and set ROCM_PATH unless it is in /opt/rocm or a system folder",
  hip: "install ROCm's HIP runtime, and set ROCM_PATH unless it is in /opt/rocm or a system folder",
  assembler: 'install clang and lld from LLVM 19 or newer, on PATH',
}

/** By the ids of os-release. */
const ADVICE: Record<string, Partial<Record<Part, string>>> = {
  debian: { ...APT, firmware: 'sudo apt install firmware-amd-graphics (from non-free-firmware)' },
  ubuntu: { ...APT, firmware: 'sudo apt install linux-firmware' },
  fedora: { ...DNF, firmware: 'sudo dnf install amd-gpu-firmware' },
  rhel: {
    ...DNF,
    hsa: `${DNF.hsa} (from EPEL)`,
    hip: `${DNF.hip} (from EPEL)`,
    firmware: 'sudo dnf install linux-firmware',
  },
  arch: {
    firmware: 'sudo pacman -S linux-firmware',
    hsa: 'sudo pacman -S hsa-rocr',
    hip: 'sudo pacman -S hip-runtime-amd',
    assembler: 'sudo pacman -S clang lld llvm',
  },
  suse: {
    firmware: 'sudo zypper install kernel-firmware-amdgpu',
    hsa: "sudo zypper install hsa-rocr (from AMD's ROCm repository)",
    hip: "sudo zypper install rocm-hip-runtime (from AMD's ROCm repository)",
    assembler: 'sudo zypper install clang lld llvm',
  },
}

const WINDOWS_DRIVER = "install AMD's current graphics driver (Adrenalin or PRO) from amd.com, and restart"

export function linuxDistribution(root = '/'): Distribution {
  const fields = parseEnv(systemText(path.join(root, 'etc/os-release'))) as Record<string, string | undefined>
  const id = `${fields.ID} ${fields.ID_LIKE}`.split(' ').find((candidate) => Object.hasOwn(ADVICE, candidate))
  return { name: fields.PRETTY_NAME ?? 'Linux', ...ELSEWHERE, ...(id && ADVICE[id]) }
}

export function windowsDistribution(): Distribution {
  return {
    name: `Windows ${release()}`,
    firmware: WINDOWS_DRIVER,
    hsa: 'Windows has no HSA: use the hip runtime',
    hip: WINDOWS_DRIVER,
    assembler: `${WINDOWS_DRIVER}; or put LLVM's clang and ld.lld on PATH`,
  }
}
