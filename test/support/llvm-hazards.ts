// Asks LLVM 22's own hazard passes what they would still insert into finished machine code. The passes read only MIR,
// so the code is disassembled into that. What an opcode reads and writes comes from LLVM, not from src/body/.

import { spawnSync } from 'node:child_process'
import { type CodeObject, textOf } from '../../src/kernel/code-object.js'
import type { Target } from '../../src/model/target.js'

export interface Machine {
  target: string
  waveSize: number
}

interface Decoded {
  offset: number
  end: number
  text: string
  opcode: string
  operands: string[]
}

/** What MIR needs spelt out for an opcode. */
interface Shape {
  definitions: number
  implicit: string[]
}

function llvm(tool: string, { target, waveSize }: Machine, flags: string[], input: string) {
  const features = `-mattr=+wavefrontsize${waveSize}${/^gfx1[12]/.test(target) ? ',+real-true16' : ''}`
  const result = spawnSync(`${tool}-22`, [`-mcpu=${target}`, features, ...flags], {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, LLVM_DISABLE_SYMBOLIZATION: '1' },
  })
  if (result.error) throw result.error
  return result
}

/** The passes know these by the compiler's opcode, which every target shares, and the rest by their flags. */
const KNOWN_BY_OPCODE =
  /^(S_(?!LOAD|BUFFER)|V_(NOP|DIV_FMAS|READ|WRITELANE|PERMLANE|CNDMASK|ADDC_|SUBB|MFMA|SMFMAC|ACCVGPR|CVT_.*[FB]P?[48]|.SH[LR]REV_.64)|DS_(NOP|.*ADDTID|B?PERMUTE)|IMAGE_)/
const TARGET_SUFFIX = /(_(gfx[a-z\d]+|vi|ci|si))+$/

const RENAMED: [RegExp, string][] = [
  [/^V_ADD(_CO_CI|C_CO)_U32/, 'V_ADDC_U32'],
  [/^V_SUB(_CO_CI|B_CO)_U32/, 'V_SUBB_U32'],
  [/^V_SUB(REV_CO_CI|BREV_CO)_U32/, 'V_SUBBREV_U32'],
  [/^(V_READLANE_B32|V_WRITELANE_B32|V_READFIRSTLANE_B32|V_PERMLANE64_B32)_e\d\d/, '$1'],
  [/^(V_(DIV_FMAS_F\d\d|PERMLANEX?16(_VAR)?_B32|.SH[LR]REV_.64))(?=_gfx|_vi)/, '$1_e64'],
]

const unshared = new Set<string>()

function opcodeFor(encoded: string): string {
  const name = RENAMED.reduce((text, [from, to]) => text.replace(from, to), encoded)
  const shared = name.replace(TARGET_SUFFIX, '')
  return KNOWN_BY_OPCODE.test(name) && !unshared.has(shared) ? shared : encoded
}

function operandFor(kind: string, value: string): string {
  if (kind === 'Reg') return value ? `$${value.replace(TARGET_SUFFIX, '').toLowerCase()}` : '$noreg'
  return /^-?\d+$/.test(value) ? value : '0'
}

function disassemble(code: Uint8Array, machine: Machine): Map<number, Decoded> {
  const flags = ['-triple=amdgcn-amd-amdhsa', '--disassemble', '--show-inst', '--show-encoding']
  const { stdout, stderr } = llvm('llvm-mc', machine, flags, code.join(' '))
  if (stderr) throw new Error(`LLVM cannot decode the code: ${stderr.slice(0, 100)}`)
  const decoded = new Map<number, Decoded>()
  let offset = 0
  for (const [, text, bytes, opcode, rest] of stdout.matchAll(
    /^\t(.*?) *; encoding: \[(.*)\]\s+; <MCInst #\d+ (\w+)([^\t]*)/gm,
  )) {
    const operands = [...rest.matchAll(/<MCOperand (\w+):([^>]*)>/g)].map(([, kind, value]) => operandFor(kind, value))
    decoded.set(offset, { offset, end: (offset += bytes.split(',').length), text, opcode, operands })
  }
  if (offset !== code.length) throw new Error(`LLVM decoded ${offset} of ${code.length} bytes`)
  return decoded
}

/** Only a head start, since llc names the implicit operands that are missing one at a time. */
const LIKELY: [RegExp, string][] = [
  [/^V_/, 'implicit $mode, implicit $exec'],
  [/^V_CMP_(?!.*(e64|sdwa))/, 'implicit-def $vcc'],
  [/^V_CMPX_/, 'implicit-def $exec'],
  [/^S_(?!LOAD|BUFFER|STORE)/, 'implicit-def $scc, implicit $scc, implicit-def $mode, implicit $mode'],
  [/^S_.*(SAVE|WR)EXEC/, 'implicit-def $exec, implicit $exec'],
  [/^(T?BUFFER|GLOBAL|FLAT|SCRATCH|IMAGE|DS)_/, 'implicit $exec'],
  [/^(FLAT|SCRATCH)_/, 'implicit $flat_scr'],
]

const BRANCH = /^s_c?branch/
const ENDS_BLOCK = /^s_(c?branch|call|setpc|endpgm)/

const shapes = new Map<string, Shape>()

function mirOf({ opcode: encoded, operands }: Decoded, tag = ''): string {
  const opcode = opcodeFor(encoded)
  const { definitions, implicit } = shapes.get(opcode)!
  // The disassembler leaves out some modifiers that the passes look at.
  const padding = opcode.startsWith('S_') ? [] : ['0', '0', '0', '0']
  const written = operands.slice(0, definitions).join(', ')
  const rest = [...operands.slice(definitions), ...padding, ...implicit, tag].filter(Boolean).join(', ')
  return `${written && `${written} = `}${opcode} ${rest}`
}

/** Only a function that is marked as having failed selection escapes the verifier, whose rules are the compiler's. */
function mirFunction(name: string, lines: string[], verified = false): string {
  const body = lines.map((line) => `  ${line}`)
  return ['---', `name: ${name}`, `failedISel: ${!verified}`, 'body: |', ...body, '...', ''].join('\n')
}

function runPasses(passes: string, machine: Machine, mir: string) {
  return llvm('llc', machine, ['-mtriple=amdgcn-amd-amdhsa', '-x', 'mir', `-run-pass=${passes}`, '-o', '-'], mir)
}

/** Offers llc one bare instruction of each opcode, and takes the opcodes' shapes from its complaints. */
function learnShapes(instructions: Decoded[], machine: Machine): void {
  const unknown = instructions.filter(({ opcode }) => !shapes.has(opcodeFor(opcode)))
  const samples = [...new Map(unknown.map((sample) => [sample.opcode, sample])).values()].map((sample) =>
    BRANCH.test(sample.text) ? { ...sample, operands: ['%bb.0'] } : sample,
  )
  while (samples.length > 0) {
    for (const opcode of samples.map((sample) => opcodeFor(sample.opcode))) {
      const implicit = LIKELY.flatMap(([pattern, operands]) => (pattern.test(opcode) ? [operands] : []))
      if (!shapes.has(opcode)) shapes.set(opcode, { definitions: 0, implicit })
    }
    const lines = samples.flatMap((sample, index) => [`bb.${index}:`, mirOf(sample)])
    const { stderr } = runPasses('none', machine, mirFunction('samples', lines, true))
    const [, name] = /unknown machine instruction name '(\w+)'/.exec(stderr) ?? []
    const [, operand, opcode] = /missing implicit register operand '(.*)'\n\s*(?:.* = )?(\w+)/.exec(stderr) ?? []
    if (name) unshared.add(name)
    else if (operand) shapes.get(opcode)!.implicit.push(operand)
    else {
      if (stderr && !/Found \d+ machine code errors/.test(stderr))
        throw new Error(`llc failed: ${stderr.split('Stack dump')[0].slice(-600)}`)
      const complaint = /Explicit definition marked as use.*\n.*\n.*\n- instruction: (\w+).*\n- operand (\d+)/g
      for (const [, opcode, index] of stderr.matchAll(complaint)) shapes.get(opcode)!.definitions = Number(index) + 1
      return
    }
  }
}

/** Where control can go after each instruction that a kernel reaches. Every `s_setpc` is taken for a return. */
function controlFlow(code: Map<number, Decoded>, entry: number): Map<Decoded, number[]> {
  const flow = new Map<Decoded, number[]>()
  const returns: number[] = []
  for (const queue = [entry]; queue.length > 0;) {
    const instruction = code.get(queue.pop()!)
    if (!instruction) throw new Error('the kernel branches into the middle of an instruction, or past the end')
    if (flow.has(instruction)) continue
    const { text, end, operands } = instruction
    const next = /^s_(branch|call|setpc|endpgm)/.test(text) ? [] : [end]
    if (/^s_(c?branch|call)/.test(text)) next.push(end + 4 * ((Number(operands.at(-1)) << 16) >> 16))
    if (text.startsWith('s_call')) returns.push(end)
    flow.set(instruction, text.startsWith('s_setpc') ? returns : next)
    queue.push(...next, ...returns)
  }
  return flow
}

function kernelLines(flow: Map<Decoded, number[]>, entry: number): string[] {
  const jumps = [...flow].filter(([{ text }]) => ENDS_BLOCK.test(text))
  const starts = new Set([entry, ...jumps.flatMap(([, next]) => next)])
  const lines = ['bb.0:', `successors: %bb.${entry + 1}`]
  let block: string[] = []
  for (const [instruction, next] of [...flow].sort(([a], [b]) => a.offset - b.offset)) {
    if (block.length === 0) lines.push(`bb.${instruction.offset + 1}:`)
    const { text, offset } = instruction
    const destination = `%bb.${next[next.length - 1] + 1}`
    const operands = BRANCH.test(text) ? [destination] : instruction.operands
    block.push(mirOf({ ...instruction, operands }, `debug-instr-number ${offset + 1}`))
    if (text.startsWith('s_call')) block.push(`S_BRANCH ${destination}`)
    if (!ENDS_BLOCK.test(text) && !starts.has(instruction.end)) continue
    lines.push(`successors: ${[...new Set(next)].map((offset) => `%bb.${offset + 1}`).join(', ')}`, ...block)
    block = []
  }
  return lines
}

/** The bits of `s_waitcnt_depctr` that are all clear where it waits for a counter to reach 0. */
const COUNTERS = { sa_sdst: 0x1, va_vcc: 0x2, vm_vsrc: 0x1c, va_ssrc: 0x100, va_sdst: 0xe00, va_vdst: 0xf000 }

function countersOf(mask: number): string[] {
  return Object.entries(COUNTERS).flatMap(([name, bits]) => (mask & bits ? [] : [name]))
}

const isDepctr = ({ opcode }: Decoded) => opcode.startsWith('S_WAITCNT_DEPCTR')

/**
 * One rule adds its wait after a write without looking for one that is there already, and moves earlier waits down
 * into it. So a counter counts as missing only where the code neither has it there nor had it in a wait that was moved.
 */
function additions(output: string, code: Map<number, Decoded>): string[] {
  const found: string[] = []
  const lines = output.split('\n').filter((line) => /^ {4}(?!successors:|liveins:|S_BRANCH \S+$)\S/.test(line))
  const originals = lines.map((line) => code.get(Number(/debug-instr-number (\d+)/.exec(line)?.[1]) - 1))
  const kept = new Set(originals)
  let moved: string[] = []
  let previous: Decoded | undefined
  const waitsAfter = (instruction?: Decoded): Decoded[] => {
    const next = instruction && code.get(instruction.end)
    return next && isDepctr(next) ? [next, ...waitsAfter(next)] : []
  }
  for (const [index, line] of lines.entries()) {
    const original = originals[index]
    const mask = /S_WAITCNT_DEPCTR (-?\d+)/.exec(line)?.[1]
    if (original && mask === undefined) {
      previous = original
      moved.push(
        ...waitsAfter(original).flatMap((wait) => (kept.has(wait) ? [] : countersOf(Number(wait.operands[0])))),
      )
      continue
    }
    const present = [
      ...moved,
      ...[...waitsAfter(previous), original ?? []].flat().flatMap(({ operands }) => countersOf(Number(operands[0]))),
    ]
    const lacking =
      mask === undefined ? [line.trim()] : countersOf(Number(mask)).filter((name) => !present.includes(name))
    if (!original) moved = []
    const before = originals.slice(index + 1).find(Boolean)
    if (lacking.length > 0) found.push(`${lacking.join(', ')} between ${previous?.text} and ${before?.text}`)
  }
  return found
}

/** For each entry point into the code, what LLVM would insert on the way from there to `s_endpgm`. */
export function waitsLlvmAdds(text: Uint8Array, entries: number[], machine: Machine): string[][] {
  const code = disassemble(text, machine)
  const flows = entries.map((entry) => controlFlow(code, entry))
  learnShapes(
    flows.flatMap((flow) => [...flow.keys()]),
    machine,
  )
  const mir = flows.map((flow, index) => mirFunction(`k${index}`, kernelLines(flow, entries[index]))).join('')
  const { status, stdout, stderr } = runPasses('post-RA-hazard-rec,amdgpu-wait-sgpr-hazards', machine, mir)
  const bodies = stdout.split(/^body: .*/m).slice(1)
  if (status !== 0 || bodies.length !== entries.length) throw new Error(`llc failed: ${stderr.slice(0, 1000)}`)
  return bodies.map((body) => additions(body.split(/^\.\.\./m)[0], code))
}

/** For each of a code object's kernels, template and all. Every list is empty where no wait is missing. */
export function leftoverWaits(object: CodeObject, target: Target): string[][] {
  const entries = object.kernels.map(({ entry }) => entry)
  return waitsLlvmAdds(textOf(object), entries, { target: target.name, waveSize: object.waveSize })
}
