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

const MASKS: [RegExp, Form['masks']][] = [
  [/^v_cmp/, 'compare'],
  [/^v_cndmask/, 'select'],
  [/^v_(addc|subb|subbrev)_|^v_\w+_co_ci_/, 'carry-in'],
  [/^v_(\w+_co_|div_scale_|mad_[iu]64_)/, 'carry-out'],
]

const RETURNS = /\b(glc|sc0|th:TH_ATOMIC_\w*(RETURN|RT))\b/i

const SCALAR_WITHOUT_RESULT =
  /^s_(cmpk?_|bitcmp|set|rfe|cbranch|wait|barrier|sleep|alloc|(buffer_|scratch_)?(store|prefetch)|dcache|atc|ttrace)/
const LDS_WITH_RESULT = /^l?ds_(read|load|b?permute|swizzle|append|consume|ordered|param|direct|bvh)|_rtn_/

const KEEPS_PART =
  /mac_|dot\d(c|acc)_|swap|permlanex?16|writelane|accum|mix(lo|hi)|smfmac|swmmac|_d16|_bvh|cvt_(sr|scale|pk_[fb]f?p?8)|^(t?buffer|image|s)_.*atomic|^s_(cmov|bitset|addk|mulk|subvector)/
const NARROW_RESULT = /^v_(?!pk_|cvt_pk|pack_|cmp|sad_)(?:(?!_[bfiu](?:32|64))\w)*_(?:bf|[bfiu])16(_|$)/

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

/** All that follows from the mnemonic. */
interface Form {
  mnemonic: string
  unit: Unit
  /** How many operands, from the first, are results, unless a modifier says otherwise. */
  results: number
  keepsPart: boolean
  masks?: 'compare' | 'select' | 'carry-in' | 'carry-out'
  reads: string[]
  writes: string[]
}

function resultCount(mnemonic: string, unit: Unit): number {
  if (unit === 'memory') return Number(!/_(store|inv|wb)|_load_lds_/.test(mnemonic))
  if (unit === 'lds') return mnemonic.includes('bvh') ? 2 : Number(LDS_WITH_RESULT.test(mnemonic))
  if (unit === 'vector') return /^v_(permlane\d\d_)?swap/.test(mnemonic) ? 2 : Number(!mnemonic.startsWith('v_cmp'))
  return Number(unit !== 'export' && !SCALAR_WITHOUT_RESULT.test(mnemonic))
}

function formOf(written: string, waveSize: WaveSize): Form {
  const mnemonic = written.replace(/^v_dual_/, 'v_').replace(/(_e32|_e64)?(_dpp|_sdwa)?$/, '')
  const unit = UNITS.find(([pattern]) => pattern.test(mnemonic))?.[1] ?? 'memory'
  const rows = IMPLICIT.filter(([pattern]) => pattern.test(mnemonic))
  const width = /exec_b64/.test(mnemonic) ? 64 : waveSize
  const implicit = (column: 1 | 2): string[] =>
    rows
      .flatMap((row) => row[column].split(' '))
      .flatMap((name) => (name === 'vcc' || name === 'exec' ? laneMask(name, width) : name || []))
  return {
    mnemonic,
    unit,
    results: resultCount(mnemonic, unit),
    keepsPart: KEEPS_PART.test(mnemonic) || NARROW_RESULT.test(mnemonic) || /_(sdwa|dpp)$/.test(written),
    masks: MASKS.find(([pattern]) => pattern.test(mnemonic))?.[1],
    reads: implicit(1),
    writes: implicit(2),
  }
}

/** A position among the operands, or `left out` for the VCC that a short form need not spell. */
type MaskPlace = number | 'left out'

function masksOf({ masks, mnemonic }: Form, operands: number): { result?: MaskPlace; source?: MaskPlace } {
  const isLong = operands > (masks === 'compare' ? 2 : 3)
  if (masks === 'compare') return isLong ? { result: 0 } : mnemonic.startsWith('v_cmpx') ? {} : { result: 'left out' }
  if (masks === 'select') return { source: isLong ? 3 : 'left out' }
  if (masks === 'carry-in') return isLong ? { result: 1, source: 4 } : { result: 'left out', source: 'left out' }
  return masks ? { result: isLong ? 1 : 'left out' } : {}
}

/** In wave64, a mask's low half stands for both. */
export function asPair(mask: string): string {
  return mask
    .replace(/^(vcc|exec)_lo$/, '$1')
    .replace(/^s\[?(\d+)\]?$/, (_, low: string) => `s[${low}:${Number(low) + 1}]`)
}

/** Every reader of a body asks about the same texts. The longest body's fit. */
const MOST_REMEMBERED = 50_000

function remembering<Value>(compute: (text: string, waveSize: WaveSize) => Value): typeof compute {
  const remembered = { 32: new Map<string, Value>(), 64: new Map<string, Value>() }
  return (text, waveSize) => {
    const known = remembered[waveSize]
    let value = known.get(text)
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear()
      known.set(text, (value = compute(text, waveSize)))
    }
    return value
  }
}

const knownForm = remembering(formOf)
const knownRegisters = remembering(registerNamesIn)

/** Only registers and numbers, with commas between: most instructions, and much quicker to read. */
const PLAIN = /^\w+ (?:(?:[vs]?\d[\w.]*|[vs]\[\d+:\d+\]|vcc(?:_lo)?)(?:, |$))+$/

function singleEffects(text: string, waveSize: WaveSize): Effects {
  const [written] = text.split(' ', 1)
  const form = knownForm(written, waveSize)
  const { mnemonic, unit } = form
  const isPlain = PLAIN.test(text)
  const operands = isPlain ? text.slice(written.length + 1).split(', ') : operandSpans(text).map((span) => span.text)
  const [reads, writes] = [form.reads.slice(), form.writes.slice()]
  const effects: Effects = { text, mnemonic, unit, operands, reads, writes, readsAsMask: [], maskOperands: [] }

  const toLds = !isPlain && unit === 'memory' && / lds\b/.test(text)
  const results = isAtomic(mnemonic) ? Number(RETURNS.test(text)) : toLds ? 0 : form.results
  const keeps = form.keepsPart || (!isPlain && (/\b(dst_sel|tfe|d16)\b/.test(text) || usesDpp(text)))
  const { result, source } = masksOf(form, operands.length)
  operands.forEach((operand, position) => {
    const isMask = position === source || position === result
    const registers = knownRegisters(isMask && waveSize === 64 ? asPair(operand) : operand, waveSize)
    if (position < results || position === result) writes.push(...registers)
    if (position !== result && (position >= results || keeps)) reads.push(...registers)
    if (position === source) effects.readsAsMask = registers
    if (isMask) effects.maskOperands.push(position)
  })
  if (result === 'left out') writes.push(...laneMask('vcc', waveSize))
  if (source === 'left out') reads.push(...laneMask('vcc', waveSize))
  if (source === 'left out' || mnemonic.startsWith('v_div_fmas')) effects.readsAsMask = laneMask('vcc', waveSize)
  if (toLds || text.endsWith(' gds')) reads.push('m0')
  return effects
}

function pairEffects(text: string, waveSize: WaveSize): Effects {
  const [first, second] = text.split('::').map((half) => singleEffects(half.trim(), waveSize))
  const both = (key: 'reads' | 'writes' | 'readsAsMask'): string[] => [...first[key], ...second[key]]
  return { ...first, text, reads: both('reads'), writes: both('writes'), readsAsMask: both('readsAsMask') }
}

/** The text is one instruction, with no label or comment, as the grammar or a disassembler writes it. */
export const effectsOf = remembering((text, waveSize) =>
  (text.includes('::') ? pairEffects : singleEffects)(text, waveSize),
)
