import { chooseGpu, type GpuChoice, NoSuchGpu } from '../../backends/choose-gpu.js'
import type { ListedGpu } from '../../backends/discovery.js'
import { messageOf, OracleError } from '../../common/errors.js'
import type { Unlock } from '../../measure/gpu-lock.js'
import { Session } from '../../measure/session.js'
import { supervise } from '../../measure/supervisor.js'
import type { DeviceRequest } from '../../measure/worker/operations.js'
import type { Setup } from '../../model/device.js'
import { isSupported } from '../../model/target.js'
import { asWarning, type LinkCheck } from './diagnosis.js'
import type { Distribution } from './distribution.js'

const KERNEL_FIX =
  'restart the machine and update the driver; if it fails again, report it with `hw-oracle doctor --json`'

/** What was tried, without the general advice that the check's own fix replaces. */
function detailsOf(error: unknown): string[] {
  const attempts = error instanceof OracleError ? error.attempts : []
  return attempts.length > 0 ? attempts.map(({ message }) => message) : messageOf(error).split('\n')
}

function assemblerFound(target: string, { name, version }: Setup['assembler']): LinkCheck {
  return { link: 'assembler', status: 'ok', summary: `${name} ${version} knows ${target}` }
}

/** Needs no GPU. */
export async function assemblerCheck(
  target: string,
  request: DeviceRequest,
  distribution: Distribution,
): Promise<LinkCheck> {
  if (!isSupported(target)) {
    const fix = 'use a GPU from Vega (gfx900) to RDNA4 (gfx1201); for a later one, update hw-oracle'
    return { link: 'assembler', status: 'failed', summary: `${target} is not a supported target`, fix }
  }
  try {
    const found = await supervise((supervisor) => supervisor.openAssembler(target, request.assembler))
    return assemblerFound(target, found)
  } catch (error) {
    const fix = request.assembler === 'comgr' ? 'install a newer comgr, or drop --assembler' : distribution.assembler
    return { link: 'assembler', status: 'failed', summary: `none knows ${target}`, details: detailsOf(error), fix }
  }
}

async function knownAnswer(session: Session): Promise<LinkCheck> {
  const { setup } = session.opened
  const where = `${setup.device.name} (${setup.device.target})`
  const busy = new AbortController()
  let unlock: Unlock | undefined
  try {
    unlock = await session.lock(() => busy.abort(), busy.signal)
  } catch (error) {
    if (!busy.signal.aborted) return { link: 'kernel', status: 'failed', summary: messageOf(error) }
    return {
      link: 'kernel',
      status: 'warning',
      summary: `not run: another job is using ${where}`,
      fix: 'try again later',
    }
  }
  const trouble = await session.checkHealth().finally(unlock)
  if (trouble) return { link: 'kernel', status: 'failed', summary: `on ${where}: ${trouble}`, fix: KERNEL_FIX }
  return {
    link: 'kernel',
    status: 'ok',
    summary: `the known answer is right on ${where}${setup.kind === 'hardware' ? '' : ', which is not hardware'}`,
  }
}

/** Opens a device as a run would. Only where that fails is the assembler tried apart, to place the blame. */
export async function sessionChecks(
  target: string,
  request: DeviceRequest,
  distribution: Distribution,
): Promise<LinkCheck[]> {
  let session: Session
  try {
    session = await Session.open(request)
  } catch (error) {
    const assembler = await assemblerCheck(target, request, distribution)
    if (assembler.status === 'failed')
      return [assembler, { link: 'kernel', status: 'skipped', summary: 'needs an assembler' }]
    const summary = `the ${target} does not open`
    return [assembler, { link: 'kernel', status: 'failed', summary, details: detailsOf(error), fix: KERNEL_FIX }]
  }
  return [
    assemblerFound(target, session.opened.setup.assembler),
    await knownAnswer(session).finally(() => session.close()),
  ]
}

function choiceCheck({ index, device }: ListedGpu, notes: string[]): LinkCheck {
  const summary = notes[0] ?? `${index}: ${device.name} (${device.target})`
  if (!device.targetOverride) return { link: 'device', status: 'ok', summary }
  const details = [`the target is overridden: ${device.targetOverride}`]
  return {
    link: 'device',
    status: 'warning',
    summary,
    details,
    fix: 'unset it, or reports and comments will be flagged',
  }
}

/** The GPU that a run would choose. With no device or target asked for, the others too, since jobs can ask for them. */
export async function gpuChecks(
  gpus: ListedGpu[],
  request: DeviceRequest,
  distribution: Distribution,
): Promise<LinkCheck[]> {
  let choice: GpuChoice
  try {
    choice = chooseGpu(gpus, request.device, request.target)
  } catch (error) {
    if (!(error instanceof NoSuchGpu)) throw error
    const fix = error.advice ?? 'correct --device, --target or HW_ORACLE_TARGET'
    return [{ link: 'device', status: 'failed', summary: error.headline, details: error.present, fix }]
  }
  const others = (request.device ?? request.target) ? [] : gpus.filter((gpu) => gpu !== choice.gpu)
  const [own, ...rest] = await Promise.all(
    [choice.gpu, ...others].map(({ index, device }) =>
      sessionChecks(device.target, { ...request, device: String(index) }, distribution),
    ),
  )
  return [choiceCheck(choice.gpu, choice.notes), ...own, ...rest.flat().map(asWarning)]
}
