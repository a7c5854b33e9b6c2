import type { SystemGpu } from '../gpus/system-gpus.js'
import type { LinkCheck } from './diagnosis.js'
import type { Distribution } from './distribution.js'
import type { DeviceFile, LinuxFacts } from './linux-facts.js'

const CONTAINER_FIX =
  'start the container with --device /dev/kfd --device /dev/dri --group-add "$(stat -c %g /dev/kfd)"'

function named(gpus: SystemGpu[]): string {
  const describe = ({ name, target, family }: SystemGpu): string =>
    target ? `${name} (${target})` : family ? `${name}, by its name ${family}` : name
  return gpus.map(describe).join('; ')
}

function unboundFix({ driver }: SystemGpu, { environment }: LinuxFacts, distribution: Distribution): string {
  if (driver === 'amdgpu' && environment === 'container') return CONTAINER_FIX
  if (driver === 'radeon') return 'this GPU is too old: hw-oracle needs Vega (gfx900) or newer'
  if (driver === 'amdgpu')
    return 'its compute part (KFD) did not take this GPU: `sudo dmesg | grep -i kfd` says why; a newer kernel may help'
  if (driver) return `unbind it from ${driver}, so that amdgpu can take it`
  return `${distribution.firmware}; take any nomodeset off the kernel's command line, and restart`
}

function linuxDriver(gpus: SystemGpu[], facts: LinuxFacts, distribution: Distribution): LinkCheck[] {
  if (gpus.length === 0) {
    const fix =
      facts.environment === 'wsl'
        ? 'this is WSL, which has no /dev/kfd: run hw-oracle on Windows itself'
        : 'use a machine with an AMD GPU, or try probes with --runtime emulator'
    return [{ link: 'driver', status: 'failed', summary: 'this machine has no AMD GPU', fix }]
  }
  const ready = gpus.filter(({ target }) => target)
  const unbound = gpus
    .filter(({ target }) => !target)
    .map((gpu): LinkCheck => {
      const state = gpu.driver ? `on ${gpu.driver}, with no compute driver` : 'no driver has it'
      const isWithheld = gpu.driver === 'amdgpu' && facts.environment === 'container'
      const summary = `${named([gpu])}: ${isWithheld ? 'this container was not given it' : state}`
      return { link: 'driver', status: 'failed', summary, fix: unboundFix(gpu, facts, distribution) }
    })
  if (ready.length === 0) return unbound
  return [{ link: 'driver', status: 'ok', summary: `${facts.driverVersion}: ${named(ready)}` }, ...unbound]
}

function accessFix(device: DeviceFile, { environment, account }: LinuxFacts): string {
  const group = device.state === 'denied' ? device.group : undefined
  if (environment === 'container') return CONTAINER_FIX
  if (device.state === 'missing') return 'a sandbox may hide it, such as PrivateDevices= in a systemd service'
  if (!group) {
    const rule = 'KERNEL=="kfd|renderD*", GROUP="render", MODE="0660"'
    return `echo '${rule}' | sudo tee /etc/udev/rules.d/70-amdgpu.rules; sudo usermod -aG render ${account}; then restart`
  }
  const again = "log in again, or restart the runner's service"
  return group.members.includes(account)
    ? `${account} joined ${group.name} after this session began: ${again}`
    : `sudo usermod -aG ${group.name} ${account}; then ${again}`
}

function access(facts: LinuxFacts): LinkCheck {
  const { account, deviceFiles } = facts
  const closed = deviceFiles.find(({ state }) => state !== 'open')
  if (!closed)
    return {
      link: 'access',
      status: 'ok',
      summary: `${account} may use ${deviceFiles.map(({ file }) => file).join(', ')}`,
    }
  const summary = closed.state === 'missing' ? `there is no ${closed.file}` : `${account} may not use ${closed.file}`
  return { link: 'access', status: 'failed', summary, fix: accessFix(closed, facts) }
}

export function linuxChecks(gpus: SystemGpu[], facts: LinuxFacts, distribution: Distribution): LinkCheck[] {
  const skipped: LinkCheck = { link: 'access', status: 'skipped', summary: 'needs the driver' }
  return [...linuxDriver(gpus, facts, distribution), gpus.some(({ target }) => target) ? access(facts) : skipped]
}

export function windowsChecks(gpus: SystemGpu[], distribution: Distribution): LinkCheck[] {
  if (gpus.length === 0)
    return [
      { link: 'driver', status: 'failed', summary: "no display adapter has AMD's driver", fix: distribution.firmware },
    ]
  const versions = [...new Set(gpus.flatMap(({ driver }) => driver ?? []))]
  return [{ link: 'driver', status: 'ok', summary: `${['AMD', ...versions].join(' ')}: ${named(gpus)}` }]
}
