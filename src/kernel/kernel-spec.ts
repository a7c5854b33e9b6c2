import { hasComputedRegister, isRaw } from '../body/registers.js'
import { planWaits, type WaitPlan } from '../body/waits.js'
import type { Body } from '../model/body.js'
import type { SizedCase } from '../model/case.js'
import { inputRegisters, namesRegisters, outputRegisters, registersBehind } from '../model/registers.js'
import { kindOfResource } from '../model/resources/resource.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { largestWorkgroup, roundUp } from '../model/workgroups.js'
import { type Frame, frameOf, type FramePlan, type PlacedDescriptor, type PlacedWord } from './frame.js'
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

function descriptorRegisters({ resources }: SizedCase, target: Target): string[] {
  return resources.flatMap((resource) =>
    kindOfResource(resource)
      .words(resource, target)
      .map((_, word) => `s${resource.register + word}`),
  )
}

function whyRegistersClash(testCase: SizedCase, target: Target): string | undefined {
  const { waveSize, inputColumns, outputColumns, outputWords } = testCase
  if (!namesRegisters(inputColumns) && !namesRegisters(outputColumns) && testCase.resources.length === 0)
    return undefined
  const [inputs, outputs] = [inputRegisters(inputColumns), outputRegisters(outputWords, outputColumns)]
  const odd = waveSize === 64 && [...inputs, ...outputs].find((register) => /^s\d*[13579]\[/.test(register))
  if (odd) return `in wave64 a mask starts at an even register, and ${odd.split('[')[0]} is odd`
  const loaded = [...registersBehind(inputs, waveSize), ...descriptorRegisters(testCase, target)]
  const twice = loaded.find((register, at) => loaded.indexOf(register) < at)
  if (twice) return `${twice} cannot hold two things: move one of the inputs or descriptors that take it`
  const last = Math.max(...registerSet([...loaded, ...registersBehind(outputs, waveSize)]).scalars)
  if (last < target.scalarRegisters) return undefined
  return `${target.name} has no s${last}: its last scalar register is s${target.scalarRegisters - 1}`
}

/** Why a target cannot run a case at all. */
export function whyUnsupported(testCase: SizedCase, target: Target): string | undefined {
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

function placeDescriptors({ resources }: SizedCase, target: Target, layout: SlotLayout): PlacedDescriptor[] {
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

/** Cases with one body and one key have one kernel. */
export function kernelKey(testCase: SizedCase, target: Target): string {
  const { waveSize, ldsBytes, hazards, padding, inputColumns, outputColumns, outputWords, capture } = testCase
  const lanes = Math.min(roundUp(testCase.rows.count, waveSize), largestWorkgroup(waveSize))
  const resources = testCase.resources.map((resource) => {
    const kind = kindOfResource(resource)
    return [resource.register, kind.words(resource, target), kind.memory(resource, target)]
  })
  const settings = [waveSize, ldsBytes, hazards, padding, lanes, testCase.extra.length, capture?.includes('lds')]
  return JSON.stringify([target.name, settings, inputColumns, outputColumns, outputWords, resources])
}

const MOST_REMEMBERED = 256

/** Gives the same object for the same key, unless many other keys came between. */
function memory<Value>(): (key: string, make: () => Value) => Value {
  const values = new Map<string, Value>()
  return (key, make) => {
    const value = values.get(key) ?? make()
    if (values.size === MOST_REMEMBERED && !values.has(key)) values.clear()
    values.set(key, value)
    return value
  }
}

type Surroundings = Pick<KernelSpec, 'layout' | 'frame'>

// A family's bodies mostly name the same registers, and bodies that do not mostly still have equal frames.
const rememberSurroundings = memory<Surroundings>()
const rememberFrame = memory<Frame>()

function surround(testCase: SizedCase, target: Target, { named, isOpaque, mayUseLds }: BodyUse): Surroundings {
  const { waveSize, inputColumns, outputColumns, outputWords } = testCase
  const [inputs, outputs] = [inputRegisters(inputColumns), outputRegisters(outputWords, outputColumns)]
  const loaded = registerSet([...registersBehind(inputs, waveSize), ...descriptorRegisters(testCase, target)])
  const stored = registerSet(registersBehind(outputs, waveSize))
  const registers = planRegisters({ body: named, isOpaque, loaded, stored }, target)
  const layout = slotLayout(testCase, target, registers.vectorRegisters)
  const lds = layout.spaces.find(({ name }) => name === 'lds')
  const plan: FramePlan = {
    waveSize,
    registers,
    clearsLds: mayUseLds || lds !== undefined,
    modeBits: floatModeBits(target),
    descriptors: placeDescriptors(testCase, target, layout),
    inputs: placeInputs(inputs, layout),
    outputs: placeOutputs(outputs, layout),
    ldsCopy: lds && { offset: lds.start - layout.input, bytes: lds.bytes },
  }
  return { layout, frame: rememberFrame(JSON.stringify(plan), () => frameOf(plan)) }
}

/**
 * `listed` is the body's disassembly, where it `needsListing` and has been built once. Throws `NoRegistersLeft`. The
 * target must support the case.
 */
export function kernelSpec(testCase: SizedCase, target: Target, listed?: string[]): KernelSpec {
  const { body, waveSize } = testCase
  const use = readUse(body, listed)
  const { named, isOpaque, mayUseLds } = use
  const key = [kernelKey(testCase, target), [...named.vectors], [...named.scalars], isOpaque, mayUseLds].join(' ')
  const surroundings = rememberSurroundings(key, () => surround(testCase, target, use))
  const ldsBytes = roundUp(testCase.ldsBytes, target.ldsBlockBytes)
  return { body, waveSize, ldsBytes, ...surroundings, ...planWaits(testCase, target) }
}
