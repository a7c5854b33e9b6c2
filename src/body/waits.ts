// Finds where code needs a wait that the hardware does not supply, by the rules in hazards.ts.

import type { Problem } from '../common/errors.js'
import { type Body, LABEL_PREFIX } from '../model/body.js'
import type { Case } from '../model/case.js'
import type { InsertedWait } from '../model/outcome.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { type Effects, effectsOf } from './effects.js'
import { FENCES, type Hazard, type HazardContext, HAZARDS } from './hazards.js'
import { hasComputedRegister, isRaw, type PlacedText, withoutLabels, writtenInstructions } from './registers.js'

const LONGEST_NOP = 8
const MOST_WARNINGS = 20
const JUMP = /^s_(c?branch|call|setpc|swappc|subvector)/
const PLAIN_DESTINATION = new RegExp(`^[^@+-]*${LABEL_PREFIX}[\\w.]+$`)

/** What one rule has at risk, as the code is read from top to bottom. */
class Risks {
  /** Counts what the rule counts: wait states or vector instructions. */
  private clock = 0
  private readonly ends = new Map<string, number>()
  /** The most that is left of each risk at any branch. A destination is taken to be that of every branch. */
  private readonly leftAtBranches = new Map<string, number>()
  private readonly context: HazardContext

  constructor(
    readonly hazard: Hazard,
    isReadAsMask: HazardContext['isReadAsMask'],
  ) {
    this.context = { isReadAsMask, isAtRisk: (key) => this.left(key) > 0 }
  }

  /** How much longer an instruction has to wait. */
  delayOf(instruction: Effects): number {
    if (this.ends.size === 0) return 0
    return this.hazard.touches(instruction).reduce((most, key) => Math.max(most, this.left(key)), 0)
  }

  pass(instruction: Effects): void {
    const { waitStates, vectorInstructions } = this.hazard
    if (this.ends.size > 0) {
      if (this.hazard.endedBy?.(instruction)) this.ends.clear()
      this.clock += waitStates ? waitStatesOf(instruction) : Number(instruction.unit === 'vector')
    }
    const end = this.clock + (waitStates ?? vectorInstructions ?? Infinity)
    for (const key of this.hazard.endangers(instruction, this.context)) this.ends.set(key, end)
  }

  leave(): void {
    for (const key of this.ends.keys()) {
      if (this.left(key) === 0) this.ends.delete(key)
      else this.leftAtBranches.set(key, Math.max(this.left(key), this.leftAtBranches.get(key) ?? 0))
    }
  }

  arrive(): void {
    for (const [key, left] of this.leftAtBranches) this.ends.set(key, this.clock + Math.max(left, this.left(key)))
  }

  restart(): void {
    this.ends.clear()
  }

  private left(key: string): number {
    return Math.max(0, (this.ends.get(key) ?? 0) - this.clock)
  }
}

function waitStatesOf({ mnemonic, operands }: Effects): number {
  return mnemonic === 's_nop' ? ((Number(operands[0]) || 0) % LONGEST_NOP) + 1 : 1
}

interface NeededWait {
  /** Of the instruction that it goes before. */
  index: number
  text: string
  between: string
}

type Instructions = Omit<PlacedText, 'location'>[]

function neededWaits(instructions: Instructions, target: Target, waveSize: WaveSize): NeededWait[] {
  const hazards = HAZARDS.filter(({ on, onlyIn = waveSize }) => on.includes(target.architecture) && onlyIn === waveSize)
  const code = instructions.map(({ text }) => (text ? effectsOf(text, waveSize) : undefined))
  const distinct = [...new Set(code)].filter((instruction) => instruction !== undefined)
  const masks = new Set(distinct.flatMap(({ readsAsMask }) => readsAsMask))
  const risks = hazards
    .filter((hazard) => distinct.some((instruction) => hazard.touches(instruction).length > 0))
    .map((hazard) => new Risks(hazard, (register) => masks.has(register)))
  if (risks.length === 0) return []
  const waits: NeededWait[] = []

  const execute = (instruction: Effects, index: number, waiting: boolean): void => {
    while (waiting) {
      const delays = risks.map((risk) => risk.delayOf(instruction))
      const delay = Math.max(...delays)
      if (delay === 0) break
      const { hazard } = risks[delays.indexOf(delay)]
      const text = hazard.wait?.(instruction) ?? `s_nop ${Math.min(delay, LONGEST_NOP) - 1}`
      execute(effectsOf(text, waveSize), index, true)
      waits.push({ index, text, between: hazard.between })
    }
    for (const risk of risks) risk.pass(instruction)
  }

  // A branch may lead backwards, so a first reading, with no waits, learns what is at risk at each branch.
  for (const waiting of distinct.some(({ mnemonic }) => JUMP.test(mnemonic)) ? [false, true] : [true]) {
    for (const risk of risks) risk.restart()
    for (const [index, instruction] of code.entries()) {
      if (instructions[index].isDestination) for (const risk of risks) risk.arrive()
      if (instruction) execute(instruction, index, waiting)
      if (!waiting && instruction && JUMP.test(instruction.mnemonic)) for (const risk of risks) risk.leave()
    }
  }
  return waits
}

/** Why no instruction of a body may move, if none may. */
export function whyRigid({ statements, trusted }: Body): string | undefined {
  if (trusted) return 'is trusted'
  for (const { assembly } of statements) {
    const text = withoutLabels(assembly)
    if (isRaw(text)) return 'has raw words'
    if (hasComputedRegister(text)) return "computes a register's number"
    if (/^s_((get|set|swap)pc|call)/.test(text)) return 'computes addresses in its own code'
    const usesLabel = text.includes(LABEL_PREFIX)
    if (JUMP.test(text) ? !PLAIN_DESTINATION.test(text) : usesLabel)
      return usesLabel ? 'computes with a label' : 'branches by a number'
  }
  return undefined
}

function missing({ text, between }: NeededWait, { location }: PlacedText, target: Target, reason: string): Problem {
  const need = `${target.name} needs "${text}" before this, between ${between}`
  return { ...location, message: `${need}. It is not inserted, since ${reason}` }
}

/** For a body that has to stay as it is: a warning for each wait that it lacks. */
export function missingWaits(
  instructions: PlacedText[],
  target: Target,
  waveSize: WaveSize,
  reason: string,
): Problem[] {
  const waits = neededWaits(instructions, target, waveSize)
  const warnings = waits.slice(0, MOST_WARNINGS).map((wait) => missing(wait, instructions[wait.index], target, reason))
  const unknown =
    instructions.length > 1 && fenceOf(target).length > 0 && instructions.find(({ text }) => text === undefined)
  const message = `this does not decode, so ${target.name} may need a wait around it that is not inserted`
  return unknown ? [...warnings, { ...unknown.location, message }] : warnings
}

export interface WaitPlan {
  /** Each goes after its statement's label and before its instruction. `statement` is an index into the body's, or one past the last. */
  waits: (InsertedWait & { statement: number })[]
  warnings: Problem[]
}

/** The statements that an `s_clause` covers. */
function inClauses(instructions: PlacedText[]): Set<number> {
  const covered = new Set<number>()
  let left = 0
  for (const [index, { text }] of instructions.entries()) {
    if (!text) continue
    if (left-- > 0) covered.add(index)
    if (text.startsWith('s_clause ')) left = (Number.isNaN(Number(text.slice(9))) ? 63 : Number(text.slice(9)) & 63) + 1
  }
  return covered
}

/**
 * The waits that a body needs between its own statements. A rigid body gets neither waits nor warnings here: its text
 * does not show enough, so the build looks at its disassembly.
 */
export function planWaits(
  { body, waveSize, hazards }: Pick<Case, 'body' | 'waveSize' | 'hazards'>,
  target: Target,
): WaitPlan {
  const plan: WaitPlan = { waits: [], warnings: [] }
  if (body.statements.length < 2 || whyRigid(body)) return plan
  const instructions = writtenInstructions(body)
  const clauses = inClauses(instructions)
  // A wait that belongs straight after an instruction shows only when something follows.
  for (const wait of neededWaits([...instructions, { text: 's_nop 0' }], target, waveSize)) {
    const { index, text } = wait
    if (index === instructions.length) {
      if (hazards === 'wait') plan.waits.push({ statement: index, line: body.text.split('\n').length, text })
      continue
    }
    const reason = hazards === 'keep' ? 'hazards is set to keep' : clauses.has(index) && 'it would break a clause'
    if (!reason) plan.waits.push({ statement: index, line: body.statements[index].textLine, text })
    else if (plan.warnings.length < MOST_WARNINGS)
      plan.warnings.push(missing(wait, instructions[index], target, reason))
  }
  return plan
}

/** Goes on each side of a body, so that no hazard crosses into it or out of it. */
export function fenceOf(target: Target): string[] {
  return FENCES[target.architecture]
}
