// What an instruction reads and writes, told from its text alone. Where targets differ, the answer covers them all.

import type { WaveSize } from '../model/settings.js'
import { laneMask, registerNamesIn } from './registers.js'

/** The part of the GPU that executes an instruction. `memory` is the vector unit's: global, buffer, image and so on. */
export type Unit = 'vector' | 'scalar' | 'scalar-memory' | 'memory' | 'lds' | 'export'

/**
 * Registers go by their names, a word each: `v10`, `s8`, `vcc_lo`, `exec_hi`, `m0`, `scc` and `mode`. A register that
 * may keep part of its old value, as under DPP or a 16-bit result, is read as well as written.
 */
export interface Effects {
  text: string
  /** With no suffix for its encoding, such as `_e32`. */
  mnemonic: string
  unit: Unit
  /** Less the modifiers. */
  operands: string[]
  reads: string[]
  writes: string[]
  /** Those of `reads` from which each lane takes only its own bit. EXEC is not listed. */
  readsAsMask: string[]
  /** The operands that hold a bit for each lane, by their positions. */
  maskOperands: number[]
}

const UNITS: [RegExp, Unit][] = [
  [/^v_/, 'vector'],
  [
    /^s_(buffer_|scratch_)?(load|store|atomic)|^s_(dcache|gl1_inv|atc_probe|mem(real)?time|(buffer_)?prefetch)/,
    'scalar-memory',
  ],
  [/^s_/, 'scalar'],
  [/^l?ds_/, 'lds'],
  [/^exp/, 'export'],
]

/** A word with its brackets and bars. The assembler needs no commas, so an operator is what joins two words. */
const OPERAND =
  /(?:[^\s,([]|[([](?:[^()[\]]|[([][^()[\]]*[)\]])*[)\]]|[([]|(?<=[-+*/%&^~!<>:])\s|\s(?=[-+*/%&^<>]+\s|[:([]))+/g
const MODIFIER =
  /^(\w+ ?:|(no)?(glc|slc|dlc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high|row_(half_)?mirror)$)/

/** Where each operand starts and ends in an instruction's text. */
export function operandSpans(text: string): { start: number; text: string }[] {
  const after = text.indexOf(' ')
  if (after < 0) return []
  return [...text.slice(after + 1).matchAll(OPERAND)]
    .map((found) => ({ start: after + 1 + found.index, text: found[0] }))
    .filter((operand) => !MODIFIER.test(operand.text))
}

const DPP = /^v_.*(_dpp |[ ,](quad_perm|row_\w+|wave_(shl|shr|rol|ror)|dpp8)\b)/

export function usesDpp(text: string): boolean {
  return DPP.test(text)
}

export function isAtomic(mnemonic: string): boolean {
  return mnemonic.includes('_atomic_')
}

const CARRY_IN = /^v_(addc|subb|subbrev)_|^v_\w+_co_ci_/
const CARRY_OUT = /^v_(\w+_co_|div_scale_|mad_[iu]64_)/
const RETURNS = /\b(glc|sc0|th:TH_ATOMIC_\w*(RETURN|RT))\b/i

const SCALAR_WITHOUT_RESULT =
  /^s_(cmpk?_|bitcmp|set|rfe|cbranch|wait|barrier|sleep|alloc|(buffer_|scratch_)?(store|prefetch)|dcache|atc|ttrace)/
const LDS_WITH_RESULT = /^l?ds_(read|load|b?permute|swizzle|append|consume|ordered|param|direct|bvh)|_rtn_/

/** How many operands, from the first, are results. */
function resultCount({ text, mnemonic, unit }: Effects): number {
  if (isAtomic(mnemonic)) return Number(RETURNS.test(text))
  if (unit === 'memory') return Number(!/_(store|inv|wb)|_load_lds_/.test(mnemonic) && !/ lds\b/.test(text))
  if (unit === 'lds') return mnemonic.includes('bvh') ? 2 : Number(LDS_WITH_RESULT.test(mnemonic))
  if (unit === 'vector') return /^v_(permlane\d\d_)?swap/.test(mnemonic) ? 2 : 1
  return Number(unit !== 'export' && !SCALAR_WITHOUT_RESULT.test(mnemonic))
}

const KEEPS_PART =
  /mac_|dot\d(c|acc)_|swap|permlanex?16|writelane|accum|mix(lo|hi)|smfmac|swmmac|_d16|_bvh|cvt_(sr|scale|pk_[fb]f?p?8)|^(t?buffer|image|s)_.*atomic|^s_(cmov|bitset|addk|mulk|subvector)/
const NARROW_RESULT = /^v_(?!pk_|cvt_pk|pack_|cmp|sad_)(?:(?!_[bfiu](?:32|64))\w)*_(?:bf|[bfiu])16(_|$)/

function keepsPart({ text, mnemonic }: Effects): boolean {
  return (
    KEEPS_PART.test(mnemonic) ||
    NARROW_RESULT.test(mnemonic) ||
    /_sdwa |\b(dst_sel|tfe|d16)\b/.test(text) ||
    usesDpp(text)
  )
}

/** By mnemonic: what is read, and what is written, with no operand to show it. */
const IMPLICIT: [RegExp, string, string][] = [
  [/^v_(?!readlane|writelane|s_)|^(?![sv]_)|^s_cbranch_exec/, 'exec', ''],
  [/^v_cmpx_/, '', 'exec'],
  [/^s_\w+_(save|wr)exec|^s_subvector/, 'exec', 'exec scc'],
  [/^v_div_fmas_|^s_cbranch_vcc/, 'vcc', ''],
  [/^[sv]_\w+_b?f(16|32|64)|^s_getreg/, 'mode', ''],
  [/^s_(setreg|round_mode|denorm_mode|setvskip)/, 'mode', 'mode'],
  [/^s_set_gpr_idx/, 'mode m0', 'mode m0'],
  [
    /^[sv]_(movrel|swaprel|interp|sendmsg|ttracedata$)|addtid|_load_lds_|^l?ds_(gws|append|consume|ordered|param|direct)/,
    'm0',
    '',
  ],
  [/^s_(cselect|cmov|cbranch_scc|addc|subb|\w+_co_ci)/, 'scc', ''],
  [
    /^s_(cmpk?|bitcmp[01]|n?and|[xn]?or|xnor|(and|or)n[12]|not|wqm|quadmask|bcnt[01]|[la]sh[lr]\d?|bfe|abs|absdiff)_/,
    '',
    'scc',
  ],
  [/^s_((add|sub)[ckb]?(_co|_co_ci)?|min|max)_[iu]32|^s_barrier_(signal_isfirst|leave)|^s_alloc/, '', 'scc'],
]

const implicitByMnemonic = new Map<string, { reads: string[]; writes: string[] }>()

function implicitRegisters(mnemonic: string, waveSize: WaveSize): { reads: string[]; writes: string[] } {
  const key = mnemonic + waveSize
  let found = implicitByMnemonic.get(key)
  if (!found) {
    const rows = IMPLICIT.filter(([pattern]) => pattern.test(mnemonic))
    const width = /exec_b64/.test(mnemonic) ? 64 : waveSize
    const column = (index: 1 | 2): string[] =>
      rows
        .flatMap((row) => row[index].split(' '))
        .flatMap((name) => (name === 'vcc' || name === 'exec' ? laneMask(name, width) : name || []))
    implicitByMnemonic.set(key, (found = { reads: column(1), writes: column(2) }))
  }
  return found
}

/** Where a vector instruction's masks stand, or `left out` for the VCC that a short form need not spell. */
function masksOf({
  mnemonic,
  operands: { length },
}: Effects): Record<'result' | 'source', number | 'left out' | undefined> {
  if (mnemonic.startsWith('v_cmp')) {
    const result = length > 2 ? 0 : mnemonic.startsWith('v_cmpx') ? undefined : 'left out'
    return { result, source: undefined }
  }
  if (mnemonic.startsWith('v_cndmask')) return { result: undefined, source: length > 3 ? 3 : 'left out' }
  if (CARRY_IN.test(mnemonic)) return length > 3 ? { result: 1, source: 4 } : { result: 'left out', source: 'left out' }
  return { result: !CARRY_OUT.test(mnemonic) ? undefined : length > 3 ? 1 : 'left out', source: undefined }
}

/** In wave64, a mask's low half stands for both. */
export function asPair(mask: string): string {
  return mask
    .replace(/^(vcc|exec)_lo$/, '$1')
    .replace(/^s\[?(\d+)\]?$/, (_, low: string) => `s[${low}:${Number(low) + 1}]`)
}

function singleEffects(text: string, waveSize: WaveSize): Effects {
  const mnemonic = text
    .split(' ', 1)[0]
    .replace(/^v_dual_/, 'v_')
    .replace(/(_e32|_e64)?(_dpp|_sdwa)?$/, '')
  const unit = UNITS.find(([pattern]) => pattern.test(mnemonic))?.[1] ?? 'memory'
  const operands = operandSpans(text).map((operand) => operand.text)
  const implicit = implicitRegisters(mnemonic, waveSize)
  const [reads, writes] = [[...implicit.reads], [...implicit.writes]]
  const effects: Effects = { text, mnemonic, unit, operands, reads, writes, readsAsMask: [], maskOperands: [] }

  const { result, source } = masksOf(effects)
  const results = mnemonic.startsWith('v_cmp') ? 0 : resultCount(effects)
  const keeps = results > 0 && keepsPart(effects)
  for (const [position, operand] of operands.entries()) {
    const isMask = position === source || position === result
    const registers = registerNamesIn(isMask && waveSize === 64 ? asPair(operand) : operand)
    if (position < results || position === result) writes.push(...registers)
    if (position !== result && (position >= results || keeps)) reads.push(...registers)
    if (position === source) effects.readsAsMask = registers
    if (isMask) effects.maskOperands.push(position)
  }
  if (result === 'left out') writes.push(...laneMask('vcc', waveSize))
  if (source === 'left out') reads.push(...laneMask('vcc', waveSize))
  if (source === 'left out' || mnemonic.startsWith('v_div_fmas')) effects.readsAsMask = laneMask('vcc', waveSize)
  if (/ (gds|lds)\b/.test(text)) reads.push('m0')
  return effects
}

function pairEffects(text: string, waveSize: WaveSize): Effects {
  const [first, second] = text.split('::').map((half) => singleEffects(half.trim(), waveSize))
  const both = (key: 'reads' | 'writes' | 'readsAsMask'): string[] => [...first[key], ...second[key]]
  return { ...first, text, reads: both('reads'), writes: both('writes'), readsAsMask: both('readsAsMask') }
}

/** Every reader of a body asks about the same instructions. The longest body fits. */
const MOST_REMEMBERED = 50_000
const remembered = { 32: new Map<string, Effects>(), 64: new Map<string, Effects>() }

/** `text` is one instruction, with no label or comment, as the grammar or a disassembler writes it. */
export function effectsOf(text: string, waveSize: WaveSize): Effects {
  const known = remembered[waveSize]
  let effects = known.get(text)
  if (!effects) {
    if (known.size >= MOST_REMEMBERED) known.clear()
    known.set(text, (effects = text.includes('::') ? pairEffects(text, waveSize) : singleEffects(text, waveSize)))
  }
  return effects
}
