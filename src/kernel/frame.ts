import { homeOf, maskOperand } from '../model/registers.js'
import type { WaveSize } from '../model/settings.js'
import { INPUT_BYTES_PER_LANE, LEADING_INPUT_WORDS, OUTPUT_BYTES_PER_LANE, STAMP, type Stripe } from './layout.js'
import type { OwnPairs, RegisterPlan } from './register-plan.js'

/** A row's word: its register as model/registers.ts names it, and its place in memory. */
export interface PlacedWord extends Stripe {
  register: string
}

export interface PlacedDescriptor {
  register: number
  /** Less the address. */
  words: number[]
  /** A sampler has none. */
  address?: { offset: number; shift: number }
}

/**
 * All that decides the code around a body. An input's `start` and every `offset` count from the workgroup's input. A
 * leading output's `start` counts from the outputs, and a further one's from the stamps.
 */
export interface FramePlan {
  waveSize: WaveSize
  registers: RegisterPlan
  clearsLds: boolean
  /** The bits of MODE that an input sets: some of the lowest, and `fp16_overflow`. */
  modeBits: number
  descriptors: PlacedDescriptor[]
  inputs: PlacedWord[]
  outputs: PlacedWord[]
  ldsCopy?: { offset: number; bytes: number }
}

/** The code around a body, in terms of the template's macros. Kernels with one frame share its two routines. */
export interface Frame {
  vectorRegisters: number
  /** The pair through which a kernel calls `start`. */
  link: string
  start: string[]
  /** Between the return from `start` and the body. */
  arrival: string[]
  finish: string[]
}

const WAIT = 'hw_oracle_wait'
const FENCE = 'hw_oracle_fence'
const SCALAR_WAIT = 'hw_oracle_scalar_wait'
const MODE_REGISTER = 1
const FP16_OVERFLOW_BIT = 23

const pair = (first: number): string => `s[${first}:${first + 1}]`
const isExec = ({ register }: PlacedWord): boolean => register.startsWith('exec')

function keptWords({ base, offsets }: OwnPairs): number[] {
  return [base, base + 1, offsets, offsets + 1]
}

/** s[4:7] keep the two addresses, unless an input or a descriptor replaces them. */
function clearScalars({ start, definedScalars }: RegisterPlan): string[] {
  const lines = ['s_mov_b64 vcc, 0', 's_mov_b32 m0, 0']
  for (let first = 0; first < definedScalars; first += 2) {
    if (![4, 6, start.base, start.offsets, start.link].includes(first)) lines.push(`s_mov_b64 ${pair(first)}, 0`)
  }
  return lines
}

function loadDescriptor({ register, words, address }: PlacedDescriptor, base: number): string[] {
  const moves = words.map((word, at) => `s_mov_b32 s${register + at}, ${word}`)
  if (!address) return moves
  const values = [register, base, address.offset, address.shift, words[1]]
  return [`hw_oracle_point_descriptor ${values.join(', ')}`, ...moves.slice(2)]
}

/** A scalar input is the first lane's word. The bits for EXEC are left in the spare pair, and SCC is set last. */
function loadScalars({ inputs, registers, modeBits }: FramePlan): string[] {
  const { base, spare } = registers.start
  const words = new Map(inputs.filter(({ register }) => homeOf(register).kind === 'scalar').map((w) => [w.register, w]))
  const load = (name: string, to = name): string[] => {
    const word = words.get(name)
    return word ? [`s_mov_b32 ${to}, ${word.start}`, SCALAR_WAIT, `s_load_dword ${to}, ${pair(base)}, ${to}`] : []
  }
  const from = `s${spare}`
  const through = (name: string, ...uses: string[]): string[] =>
    words.has(name) ? [...load(name, from), WAIT, ...uses, FENCE] : []
  return [
    ...[...words.keys()].filter((name) => /^s\d/.test(name)).flatMap((name) => load(name)),
    ...through('m0', `s_mov_b32 m0, ${from}`),
    // On gfx9 only a write of all of VCC brings VCCZ up to date.
    ...['vcc_lo', 'vcc_hi'].flatMap((half) =>
      through(half, `s_mov_b32 ${half}, ${from}`, SCALAR_WAIT, 's_mov_b64 vcc, vcc'),
    ),
    // The register's other bits switch on traps, or make vector instructions do nothing.
    ...through(
      'mode',
      `s_setreg_b32 hwreg(${MODE_REGISTER}, 0, ${32 - Math.clz32(modeBits & 0xffff)}), ${from}`,
      `s_lshr_b32 ${from}, ${from}, ${FP16_OVERFLOW_BIT}`,
      FENCE,
      `s_setreg_b32 hwreg(${MODE_REGISTER}, ${FP16_OVERFLOW_BIT}, 1), ${from}`,
    ),
    ...(words.has('scc') ? through('scc', `s_cmp_lg_u32 ${from}, 0`) : ['s_cmp_lg_u32 0, 0']),
    ...(inputs.some(isExec) ? [`s_mov_b64 ${pair(spare)}, 0`] : []),
    ...load('exec_lo', from),
    ...load('exec_hi', `s${spare + 1}`),
  ]
}

/** Also gives every other vector register its value. */
function loadVectors({ inputs, registers, waveSize }: FramePlan): string[] {
  const { base, spare, vectors } = registers.start
  const [lane, address] = vectors
  const leading = inputs.slice(0, LEADING_INPUT_WORDS)
  const isUsual = leading.every(({ register }, word) => register === `v${4 + word}`) && leading.length === 4
  const others = inputs.slice(isUsual ? LEADING_INPUT_WORDS : 0)
  const loads = others.flatMap(({ register, start, step }) => {
    const home = homeOf(register)
    if (home.kind === 'scalar') return []
    const load = (to: number): string[] => [
      `hw_oracle_address ${address}, ${lane}, ${Math.log2(step)}, ${start}`,
      `global_load_dword v${to}, v${address}, ${pair(base)}`,
    ]
    if (home.kind === 'vector') return load(home.number)
    const mask = maskOperand(home.mask === 'exec' ? `s${spare}` : home.mask, waveSize)
    return [...load(address), WAIT, FENCE, `v_cmp_ne_u32_e64 ${mask}, 0, v${address}`]
  })
  const loaded = new Set(inputs.map(({ register }) => register))
  const cleared = Array.from({ length: registers.definedVectors }, (_, number) => `v${number}`).slice(3)
  return [
    `v_lshlrev_b32 v1, ${Math.log2(INPUT_BYTES_PER_LANE)}, v0`,
    `v_lshlrev_b32 v2, ${Math.log2(OUTPUT_BYTES_PER_LANE)}, v0`,
    ...(isUsual ? [`global_load_dwordx4 v[4:7], v1, ${pair(base)}`] : []),
    ...(loads.length > 0 ? [`v_mov_b32 v${lane}, v0`, ...loads] : []),
    WAIT,
    ...cleared.filter((name) => !loaded.has(name)).map((name) => `v_mov_b32 ${name}, 0`),
  ]
}

function startRoutine(plan: FramePlan): string[] {
  const { start, spill, definedScalars } = plan.registers
  const { base, offsets, spare, link } = start
  const setsExec = plan.inputs.some(isExec)
  const leftovers = [spare, ...(spill === undefined ? [] : [base, offsets])].filter((first) => first < definedScalars)
  return [
    `hw_oracle_locate ${base}, ${offsets}`,
    ...(plan.clearsLds ? ['hw_oracle_clear_lds'] : []),
    ...clearScalars(plan.registers),
    ...plan.descriptors.flatMap((descriptor) => loadDescriptor(descriptor, base)),
    ...loadScalars(plan),
    ...loadVectors(plan),
    ...(spill === undefined ? [] : keptWords(start).map((word, at) => `v_writelane_b32 v${spill}, s${word}, ${at}`)),
    // No body starts while another wave still clears the LDS or reads its row.
    'hw_oracle_barrier',
    ...(setsExec ? [FENCE, `hw_oracle_set_exec ${maskOperand(`s${spare}`, plan.waveSize)}`] : []),
    ...leftovers.map((first) => `s_mov_b64 ${pair(first)}, 0`),
    SCALAR_WAIT,
    `s_setpc_b64 ${pair(link)}`,
  ]
}

/** Puts a word that is in no vector register into one. The body's EXEC is in the spare pair. */
function toVector(register: string, to: string, { registers, waveSize }: FramePlan): string[] {
  const { spare } = registers.finish
  const home = homeOf(register)
  if (home.kind === 'lane-bit')
    return [`v_cndmask_b32_e64 ${to}, 0, 1, ${maskOperand(home.mask === 'exec' ? `s${spare}` : home.mask, waveSize)}`]
  const read = {
    scc: `s_cselect_b32 s${spare}, 1, 0`,
    mode: `s_getreg_b32 s${spare}, hwreg(${MODE_REGISTER}, 0, 32)`,
  }[register]
  if (read) return [FENCE, read, FENCE, `v_mov_b32 ${to}, s${spare}`]
  return [`v_mov_b32 ${to}, ${{ exec_lo: `s${spare}`, exec_hi: `s${spare + 1}` }[register] ?? register}`]
}

/** Whether the first four are leading outputs in an even-numbered vector register and the next three. */
function isQuad(words: PlacedWord[]): boolean {
  const home = homeOf(words[0].register)
  if (home.kind !== 'vector' || home.number % 2 !== 0 || words[0].start % 16 !== 0 || words.length < 4) return false
  return words.every(({ register, step }, at) => register === `v${home.number + at}` && step === OUTPUT_BYTES_PER_LANE)
}

function storeOutputs(plan: FramePlan): string[] {
  const { base, vectors } = plan.registers.finish
  const [, output, stamp, address, word] = vectors
  const store = (instruction: string, from: string, { start, step }: PlacedWord): string[] =>
    step === OUTPUT_BYTES_PER_LANE
      ? [`${instruction} v${output}, ${from}, ${pair(base)} offset:${start}`]
      : [`hw_oracle_address ${address}, ${stamp}, 0, ${start}`, `${instruction} v${address}, ${from}, ${pair(base)}`]
  // EXEC goes first, since SCC and MODE pass through the pair that holds it.
  const outputs = [...plan.outputs.filter(isExec), ...plan.outputs.filter((placed) => !isExec(placed))]
  const lines: string[] = []
  for (let at = 0; at < outputs.length; at++) {
    const placed = outputs[at]
    const home = homeOf(placed.register)
    const four = outputs.slice(at, at + 4)
    if (home.kind !== 'vector')
      lines.push(...toVector(placed.register, `v${word}`, plan), ...store('global_store_dword', `v${word}`, placed))
    else if (isQuad(four) && four[3].start === placed.start + 12) {
      lines.push(...store('global_store_dwordx4', `v[${home.number}:${home.number + 3}]`, placed))
      at += 3
    } else lines.push(...store('global_store_dword', placed.register, placed))
  }
  return lines
}

/** Until the outputs are stored, nothing here changes SCC or a register that holds one. */
function finishRoutine(plan: FramePlan): string[] {
  const { registers, waveSize, ldsCopy } = plan
  const { finish, spill } = registers
  const { base, offsets, spare } = finish
  const [lane, output, stamp, address, word] = finish.vectors
  const turns = Math.ceil((ldsCopy?.bytes ?? 0) / (4 * waveSize))
  return [
    FENCE,
    WAIT,
    ...(spill === undefined ? [] : keptWords(finish).map((to, at) => `v_readlane_b32 s${to}, v${spill}, ${at}`)),
    ...(plan.outputs.some(isExec) ? [`s_mov_b64 ${pair(spare)}, exec`, FENCE] : []),
    'hw_oracle_set_exec -1',
    FENCE,
    `v_mbcnt_lo_u32_b32 v${lane}, -1, 0`,
    ...(waveSize === 64 ? [`v_mbcnt_hi_u32_b32 v${lane}, -1, v${lane}`] : []),
    `v_lshl_add_u32 v${output}, v${lane}, ${Math.log2(OUTPUT_BYTES_PER_LANE)}, s${offsets}`,
    `v_lshl_add_u32 v${stamp}, v${lane}, 2, s${offsets + 1}`,
    ...storeOutputs(plan),
    ...(turns > 0
      ? [WAIT, `hw_oracle_copy_lds ${[base, ldsCopy?.offset, turns, spare, lane, address, word].join(', ')}`]
      : []),
    // Any word is a valid result, so a separate stamp shows that the lane stored.
    `v_mov_b32 v${word}, ${STAMP}`,
    `global_store_dword v${stamp}, v${word}, ${pair(base)}`,
    WAIT,
    's_endpgm',
  ]
}

export function frameOf(plan: FramePlan): Frame {
  const { vectorRegisters, start, showsLink } = plan.registers
  const link = pair(start.link)
  const arrival = [...(showsLink ? [`s_mov_b64 ${link}, 0`] : []), FENCE]
  return { vectorRegisters, link, start: startRoutine(plan), arrival, finish: finishRoutine(plan) }
}
