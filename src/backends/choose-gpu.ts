import { OracleError } from '../common/errors.js'
import { deviceKey } from '../model/device.js'
import type { ListedGpu } from './discovery.js'
import { type KfdNode, readKfdTopology, whyUnlisted } from './kfd-topology.js'

export interface GpuChoice {
  gpu: ListedGpu
  /** Says why, where there was more than one to choose from. */
  notes: string[]
}

/** No GPU, or more than one kind, is the one that was asked for. */
export class NoSuchGpu extends OracleError {
  readonly present: string[]

  constructor(
    readonly headline: string,
    gpus: ListedGpu[],
    readonly advice?: string,
  ) {
    const present = gpus.map(describe)
    super([headline, ...present.map((line) => `  ${line}`), ...(advice ? [advice] : [])].join('\n'))
    this.present = present
  }
}

/** Says which of several GPUs is used when none is asked for. */
export function defaultRule(gpus: { integrated: boolean | null }[]): string {
  return new Set(gpus.map(({ integrated }) => integrated)).size > 1 ? 'the first discrete GPU' : 'the first GPU'
}

function describe({ index, device, integrated }: ListedGpu): string {
  return `${index}: ${device.name} (${device.target}${integrated ? ', integrated' : ''})`
}

/** One or two digits are an index; more, as in `6700`, are part of a name. */
function matches({ index, device }: ListedGpu, selector: string): boolean {
  if (/^\d{1,2}$/.test(selector)) return index === Number(selector)
  const wanted = selector.toLowerCase()
  return device.target === wanted || device.name.toLowerCase().includes(wanted)
}

/** The GPU that `selector` and `target` allow; of several, the first discrete one. */
export function chooseGpu(gpus: ListedGpu[], selector: string | undefined, target: string | undefined): GpuChoice {
  const refuse = (reason: string): never => {
    const isWanted = (node: KfdNode): boolean => [target, selector?.toLowerCase()].includes(node.target)
    const unlisted = readKfdTopology().filter((node) => !gpus.some(({ pciAddress }) => pciAddress === node.pciAddress))
    throw new NoSuchGpu(`${reason}. This machine has:`, gpus, whyUnlisted(unlisted.filter(isWanted)))
  }
  const selected = selector === undefined ? gpus : gpus.filter((gpu) => matches(gpu, selector))
  if (selected.length === 0) refuse(`No GPU matches the device "${selector}"`)
  const allowed = selected.filter(({ device }) => target === undefined || device.target === target)
  if (allowed.length === 0)
    refuse(`The target is ${target}, but ${selector === undefined ? 'no GPU here is' : `"${selector}" is not`} one`)
  if (selector !== undefined && new Set(allowed.map(({ device }) => deviceKey(device))).size > 1) {
    refuse(`The device "${selector}" matches different GPUs: give an index`)
  }

  const gpu = allowed.find(({ integrated }) => !integrated) ?? allowed[0]
  const others = allowed.filter((other) => other !== gpu)
  if (others.length === 0) return { gpu, notes: [] }
  return {
    gpu,
    notes: [
      `Using ${defaultRule(allowed)}, ${describe(gpu)}. The device option can choose ${others.map(describe).join(' or ')}.`,
    ],
  }
}
