// What assembles, runs, and then gives words that mean something other than what their author thinks.

import type { Problem } from '../common/errors.js'
import { formatCount } from '../common/wording.js'
import type { Body } from '../model/body.js'
import type { Case } from '../model/case.js'
import { USUAL_OUTPUT_WORDS } from '../model/columns.js'
import { hasScalarInput, homeOf, inputRegisters, outputRegisters } from '../model/registers.js'
import { MEMORY_ATOMIC, registersAmong } from './analysis.js'
import { effectsOf } from './effects.js'
import { findUnwaitedLoads } from './load-waits.js'
import { visibleStore } from './padding.js'
import { isInstruction } from './parse.js'
import { isRaw, type PlacedText, writtenInstructions } from './registers.js'
import { resourceWarnings } from './resource-warnings.js'

const FLOAT_LITERAL = /(?<![\w.])(\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)(?![\w.])/g
const INLINE_INVERSE_TWO_PI = 0.15915494309189532

/** LLVM warns of these too, but up to version 19 with no line, and so with no way to tell whose body it means. */
function truncatedLiterals(body: Body): Problem[] {
  return writtenInstructions(body).flatMap(({ text = '', location }) => {
    const literals = /^v_\w+_f64(_e\d\d)? /.test(text) ? (text.match(FLOAT_LITERAL) ?? []) : []
    return literals.flatMap((literal) => {
      const value = Float64Array.of(Number(literal))
      if (value[0] === INLINE_INVERSE_TWO_PI) return []
      new Uint32Array(value.buffer)[0] = 0
      const message = `an f64 literal keeps only its high 32 bits, so ${literal} becomes ${value[0]}`
      return value[0] === Number(literal) ? [] : [{ ...location, message }]
    })
  })
}

/** After raw words, an instruction in a comment says what they are. */
function hiddenInstructions({ text, file, statements }: Body): Problem[] {
  if (!text.includes(';')) return []
  const lines = text.split('\n')
  return statements.flatMap(({ assembly, line, textLine }) => {
    const [, code = '', comment = ''] = /^([^;#]*);([^;#]*)/.exec(lines[textLine - 1].split('//')[0]) ?? []
    if (!/\w\s*$|[\])|]\s*$/.test(code) || assembly.endsWith(':') || isRaw(assembly) || !isInstruction(comment))
      return []
    const message = `";" starts a comment, so "${comment.trim()}" does not run: give it a line of its own`
    return [{ file, line, message }]
  })
}

/** Those that need only the body's text. */
export function textWarnings(body: Body): Problem[] {
  return [...truncatedLiterals(body), ...hiddenInstructions(body)]
}

/** Fine memory is the host's, and PCIe carries only integer add, swap and compare-and-swap. */
function fineAtomics({ memory }: Case, instructions: PlacedText[]): Problem[] {
  if (memory !== 'fine') return []
  return instructions.flatMap(({ text = '', location }) => {
    if (!MEMORY_ATOMIC.test(text)) return []
    const message = `${text.split(' ')[0]} may do nothing, or the wrong thing, in fine memory: set memory to coarse (for probe, --coarse)`
    return [{ ...location, message }]
  })
}

function paddingStores(testCase: Case, instructions: PlacedText[]): Problem[] {
  const { padding, rows, waveSize, inputColumns, capture = [] } = testCase
  const inputs = inputRegisters(inputColumns)
  const lanes = hasScalarInput(inputColumns) ? waveSize - 1 : (waveSize - (rows.count % waveSize)) % waveSize
  if (padding !== 'zeros' || lanes === 0 || inputs.some((register) => register.startsWith('exec'))) return []
  const store = visibleStore(instructions, waveSize, { inputs, capture })
  if (!store?.text) return []
  const who = lanes === 1 ? '1 padding lane runs' : `${formatCount(lanes)} padding lanes run`
  const fix = 'set padding to inactive in a manifest, or fill the wave with rows'
  const message = `${who} this ${store.text.split(' ')[0]} too, on inputs of zero, and can change the results: ${fix}`
  return [{ ...store.location, message }]
}

/** The input registers whose words are not the same in every row. */
function varyingInputs({ rows, inputColumns }: Case): string[] {
  const registers = inputRegisters(inputColumns)
  if (rows.kind !== 'table') return rows.count > 1 ? registers : []
  const { width, words } = rows.table
  return registers.filter((_, word) => words.some((value, at) => at % width === word && value !== words[word]))
}

function firstLaneOnly(testCase: Case, instructions: PlacedText[]): Problem[] {
  const has = (pattern: RegExp): boolean => instructions.some(({ text = '' }) => pattern.test(text))
  if (!has(/^v_readfirstlane/) || hasScalarInput(testCase.inputColumns)) return []
  // A loop that narrows EXEC takes each lane in turn.
  if (has(/^s_cbranch/) && registersAmong(instructions, testCase.waveSize).writes.has('exec_lo')) return []
  const varying = new Set(varyingInputs(testCase))
  const taken = new Map<string, PlacedText>()
  for (const instruction of instructions) {
    if (!instruction.text) continue
    const { mnemonic, unit, reads, writes } = effectsOf(instruction.text, testCase.waveSize)
    const source = unit.startsWith('scalar') && reads.map((register) => taken.get(register)).find(Boolean)
    if (source) {
      const fix =
        'to ask a scalar instruction about each row, declare the input in a scalar register, as in "u32 in s8"'
      const message = `v_readfirstlane_b32 passes on only each wave's first row, but the rows differ: ${fix}`
      return [{ ...source.location, message }]
    }
    const varies = reads.some((register) => varying.has(register))
    for (const register of writes) {
      taken.delete(register)
      if (varies && mnemonic === 'v_readfirstlane_b32') taken.set(register, instruction)
      else if (varies) varying.add(register)
      else varying.delete(register)
    }
  }
  return []
}

/** A register as `Effects` names it, from the name that a column gives it. */
function wordOf(register: string): string {
  const home = homeOf(register)
  return home.kind === 'lane-bit' ? home.mask.replace(/^(vcc|exec)$/, '$1_lo') : register
}

function unwrittenOutputs(testCase: Case, instructions: PlacedText[]): Problem[] {
  const { outputWords, outputColumns, inputColumns, waveSize, location } = testCase
  const { writes, complete } = registersAmong(instructions, waveSize)
  if (!complete) return []
  // What starts with a value of its own may well be asked whether it keeps it.
  const given = new Set([...inputRegisters(inputColumns).map(wordOf), 'exec_lo', 'exec_hi', 'mode'])
  if (waveSize === 32 && writes.has('vcc_lo')) given.add('vcc_hi')
  const outputs = outputRegisters(outputWords, outputColumns).map(wordOf)
  const unwritten = outputs.filter((register) => !writes.has(register) && !given.has(register))
  // Asking for every output is how one says "whatever there is".
  if (unwritten.length === 0 || (outputWords === USUAL_OUTPUT_WORDS && unwritten.length < outputWords)) return []
  return [{ ...location, message: `the body never writes the output ${unwritten.join(', ')}` }]
}

/** `instructions` are the body's, as written or as disassembled. */
export function findWarnings(testCase: Case, instructions: PlacedText[]): Problem[] {
  return [
    ...fineAtomics(testCase, instructions),
    ...paddingStores(testCase, instructions),
    ...firstLaneOnly(testCase, instructions),
    ...findUnwaitedLoads(instructions),
    ...unwrittenOutputs(testCase, instructions),
    ...resourceWarnings(testCase, instructions),
  ]
}
