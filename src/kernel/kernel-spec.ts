import { hasComputedRegister, isRaw } from '../body/registers.js'
import { planWaits, type WaitPlan } from '../body/waits.js'
import type { Body } from '../model/body.js'
import type { Case } from '../model/case.js'
import { homeOf, inputRegisters, outputRegisters } from '../model/registers.js'
import { kindOfResource } from '../model/resources/resource.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { largestWorkgroup, roundUp } from '../model/workgroups.js'
import { type Frame, frameOf, type PlacedDescriptor, type PlacedWord } from './frame.js'
import { inputStripe, OUTPUT_BYTES_PER_LANE, outputStripe, slotLayout, type SlotLayout } from './layout.js'
import { planRegisters, registerSet, type RegisterSet } from './register-plan.js'

/** All that decides a kernel's code. Cases that differ only in modes or in their rows' values share one. */
export interface KernelSpec extends WaitPlan {
  body: Body
  waveSize: WaveSize
  /** In the target's whole blocks, since all that the hardware hands out must start at zero. */
  ldsBytes: number
  layout: SlotLayout
  frame: Frame
}

/** What the template must know of a body. */
interface BodyUse {
  named: RegisterSet
  isOpaque: boolean
  mayUseLds: boolean
}

const INDEXES_REGISTERS = /movrel|swaprel|gpr_idx/
const REACHES_LDS = /\b(ds_|flat_|lds|v_interp)|_lds/

/** Only the disassembly shows such a body's instructions and registers. */
export function needsListing({ trusted, statements }: Body): boolean {
  return trusted || statements.some(({ assembly }) => isRaw(assembly) || hasComputedRegister(assembly))
}

function readUse(body: Body, listed?: string[]): BodyUse {
  const texts = listed ?? (body.trusted ? [] : body.statements.map(({ assembly }) => assembly))
  const isOpaque = needsListing(body) || texts.some((text) => INDEXES_REGISTERS.test(text))
  return { named: registerSet(texts), isOpaque, mayUseLds: isOpaque || texts.some((text) => REACHES_LDS.test(text)) }
}

function descriptorRegisters({ resources }: Case, target: Target): string[] {
  return resources.flatMap((resource) =>
    kindOfResource(resource)
      .words(resource, target)
      .map((_, word) => `s${resource.register + word}`),
  )
}

/** The whole registers behind some columns' words. */
function occupied(registers: string[], waveSize: WaveSize): string[] {
  return registers.flatMap((register) => {
    const home = homeOf(register)
    if (home.kind !== 'lane-bit') return register
    const first = Number(home.mask.slice(1))
    if (Number.isNaN(first)) return [`${home.mask}_lo`, `${home.mask}_hi`].slice(0, waveSize / 32)
    return [`s${first}`, `s${first + 1}`].slice(0, waveSize / 32)
  })
}

function whyRegistersClash(testCase: Case, target: Target): string | undefined {
  const { waveSize, inputColumns, outputColumns, outputWords } = testCase
  const [inputs, outputs] = [inputRegisters(inputColumns), outputRegisters(outputWords, outputColumns)]
  const odd = waveSize === 64 && [...inputs, ...outputs].find((register) => /^s\d*[13579]\[/.test(register))
  if (odd) return `in wave64 a mask starts at an even register, and ${odd.split('[')[0]} is odd`
  const loaded = [...occupied(inputs, waveSize), ...descriptorRegisters(testCase, target)]
  const twice = loaded.find((register, at) => loaded.indexOf(register) < at)
  if (twice) return `${twice} cannot hold two things: move one of the inputs or descriptors that take it`
  const last = Math.max(...registerSet([...loaded, ...occupied(outputs, waveSize)]).scalars)
  if (last < target.scalarRegisters) return undefined
  return `${target.name} has no s${last}: its last scalar register is s${target.scalarRegisters - 1}`
}

/** Why a target cannot run a case at all. */
export function whyUnsupported(testCase: Case, target: Target): string | undefined {
  const { waveSize, resources } = testCase
  if (!target.waveSizes.includes(waveSize))
    return `${target.name} has no wave${waveSize}: set wave to ${target.waveSizes[0]}`
  const lacking = resources.map((resource) => kindOfResource(resource).whyUnsupported(resource, target)).find(Boolean)
  return lacking ?? whyRegistersClash(testCase, target)
}

/** The bits of the MODE register that are the target's float modes. */
export function floatModeBits({ absentModes }: Target): number {
  return absentModes.includes('ieee') ? 0x8000ff : 0x8003ff
}

function placeDescriptors({ resources }: Case, target: Target, layout: SlotLayout): PlacedDescriptor[] {
  return resources.map((resource) => {
    const { register } = resource
    const kind = kindOfResource(resource)
    const [words, memory] = [kind.words(resource, target), kind.memory(resource, target)]
    if (memory.space === 'none') return { register, words }
    const own = layout.spaces.find(({ name }) => name === `s${register}`)?.start ?? 0
    const [start, shift] = memory.space === 'extra' ? [layout.extra + memory.offset, 0] : [own, 8]
    return { register, words, address: { offset: start - layout.input, shift } }
  })
}

/** An input in EXEC says which lanes start active, whatever the padding is. */
function placeInputs(registers: string[], layout: SlotLayout): PlacedWord[] {
  const words = registers.map((register, word) => ({ register, ...inputStripe(layout, word) }))
  if (layout.liveLanes && !registers.some((register) => register.startsWith('exec')))
    words.push({ register: 'exec[lane]', start: layout.liveLanes, step: 4 })
  return words.map((word) => ({ ...word, start: word.start - layout.input }))
}

function placeOutputs(registers: string[], layout: SlotLayout): PlacedWord[] {
  return registers.map((register, word) => {
    const { start, step } = outputStripe(layout, word)
    return { register, start: start - (step === OUTPUT_BYTES_PER_LANE ? layout.output : layout.stamps), step }
  })
}

/**
 * `listed` is the body's disassembly, where it `needsListing` and has been built once. Throws `NoRegistersLeft`. The
 * target must support the case.
 */
export function kernelSpec(testCase: Case, target: Target, listed?: string[]): KernelSpec {
  const { body, waveSize, inputColumns, outputColumns, outputWords } = testCase
  const { named, isOpaque, mayUseLds } = readUse(body, listed)
  const [inputs, outputs] = [inputRegisters(inputColumns), outputRegisters(outputWords, outputColumns)]
  const loaded = registerSet([...occupied(inputs, waveSize), ...descriptorRegisters(testCase, target)])
  const stored = registerSet(occupied(outputs, waveSize))
  const registers = planRegisters({ body: named, isOpaque, loaded, stored }, target)
  const layout = slotLayout(testCase, target, registers.vectorRegisters)
  const lds = layout.spaces.find(({ name }) => name === 'lds')
  const frame = frameOf({
    waveSize,
    registers,
    clearsLds: mayUseLds || lds !== undefined,
    modeBits: floatModeBits(target),
    descriptors: placeDescriptors(testCase, target, layout),
    inputs: placeInputs(inputs, layout),
    outputs: placeOutputs(outputs, layout),
    ldsCopy: lds && { offset: lds.start - layout.input, bytes: lds.bytes },
  })
  const ldsBytes = roundUp(testCase.ldsBytes, target.ldsBlockBytes)
  return { body, waveSize, ldsBytes, layout, frame, ...planWaits(testCase, target) }
}

/** Cases with one body and one key have one kernel. It is much quicker to make than the spec. */
export function kernelKey(testCase: Case, target: Target): string {
  const { waveSize, ldsBytes, hazards, padding, inputColumns, outputColumns, outputWords, capture } = testCase
  const lanes = Math.min(roundUp(testCase.rows.count, waveSize), largestWorkgroup(waveSize))
  const resources = testCase.resources.map((resource) => {
    const kind = kindOfResource(resource)
    return [resource.register, kind.words(resource, target), kind.memory(resource, target)]
  })
  const settings = [waveSize, ldsBytes, hazards, padding, lanes, testCase.extra.length, capture?.includes('lds')]
  return JSON.stringify([settings, inputColumns, outputColumns, outputWords, resources])
}
