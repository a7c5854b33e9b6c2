import { registersIn } from '../body/registers.js'
import { findWarnings } from '../body/warnings.js'
import { groupBy } from '../common/collections.js'
import { formatProblem, OracleError, type Problem } from '../common/errors.js'
import type { BuiltKernel } from '../kernel/build.js'
import { withModes } from '../kernel/code-object.js'
import type { ListedInstruction } from '../kernel/listing.js'
import { prepareCases, type Unmeasured } from '../measure/builder.js'
import { supervise, Supervisor, TOOL_DEADLINE_MS } from '../measure/supervisor.js'
import type { Case } from '../model/case.js'
import { parseTarget, type Target } from '../model/target.js'
import { type CheckFolder, openCheckFolder } from './check-folder.js'
import type { CheckedCase, CheckOptions, CheckSummary } from './check-summary.js'

interface Assembled {
  testCase: Case
  built: BuiltKernel
  listing: ListedInstruction[]
}

/** What each raw word decodes as on each target, by its place. */
type RawReadings = Map<string, { place: ListedInstruction['location']; texts: Map<string, string> }>

interface CheckProgress {
  summary: CheckSummary
  readings: RawReadings
  folder?: CheckFolder
}

function unassembled({ name }: Case, target: string, outcome: Unmeasured): CheckedCase {
  if (outcome.status === 'skipped') return { name, target, status: 'skipped', problem: { message: outcome.reason } }
  const { file, line, message } = outcome.failure
  return { name, target, status: 'failed', problem: { file, line, message } }
}

function noteRawWords(readings: RawReadings, target: string, listing: ListedInstruction[]): void {
  const raw = listing.filter((instruction) => instruction.raw)
  for (const instructions of groupBy(raw, ({ location }) => location.line)) {
    const key = JSON.stringify(instructions[0].location)
    const reading = readings.get(key) ?? { place: instructions[0].location, texts: new Map<string, string>() }
    reading.texts.set(target, instructions.map(({ text }) => text ?? 'nothing that LLVM knows').join('; '))
    readings.set(key, reading)
  }
}

/** Disassemblers differ in how they spell masks and modifiers, so only the operation and its vectors are compared. */
function ambiguousRawWords(readings: RawReadings): Problem[] {
  const essence = (text: string): string =>
    JSON.stringify([text.match(/(^|; )\w+/g), registersIn(text).filter(({ kind }) => kind === 'v')])
  return [...readings.values()]
    .filter(({ texts }) => new Set([...texts.values()].map(essence)).size > 1)
    .map(({ place, texts }) => ({
      ...place,
      message: `this .long decodes differently: ${[...texts].map(([target, text]) => `on ${target} as ${text}`).join(', ')}`,
    }))
}

function inspect(
  { testCase, built, listing }: Assembled,
  target: Target,
  { summary, readings, folder }: CheckProgress,
): CheckedCase {
  summary.warnings.push(...built.warnings, ...findWarnings(testCase, listing))
  noteRawWords(readings, target.name, listing)
  folder?.add(testCase, target.name, withModes(built.object, target, testCase.modes), listing)
  return { name: testCase.name, target: target.name, status: 'assembled' }
}

async function listAll(
  supervisor: Supervisor,
  pairs: [Case, BuiltKernel][],
): Promise<Map<BuiltKernel, ListedInstruction[]>> {
  const listings = new Map<BuiltKernel, ListedInstruction[]>()
  const bodies = new Map(pairs.map(([{ body }, built]) => [built, body]))
  for (const group of groupBy([...bodies], ([{ object }]) => object)) {
    const kernels = group.map(([{ kernel }, body]) => ({ body, kernel }))
    const listed = await supervisor.call(TOOL_DEADLINE_MS, 'disassemble', group[0][0].object, kernels)
    group.forEach(([built], index) => listings.set(built, listed[index]))
  }
  return listings
}

async function checkTarget(
  cases: Case[],
  target: Target,
  options: CheckOptions,
  progress: CheckProgress,
): Promise<void> {
  await supervise(async (supervisor) => {
    const assembler = await supervisor.openAssembler(target.name, options.assembler)
    progress.summary.targets.push({ target: target.name, assembler })
    // A code object that is kept holds its own case's kernel alone.
    for await (const batch of prepareCases(cases, target, supervisor, { separately: progress.folder !== undefined })) {
      const listings = await listAll(
        supervisor,
        batch.filter((pair): pair is [Case, BuiltKernel] => !('status' in pair[1])),
      )
      for (const [testCase, built] of batch) {
        const checked =
          'status' in built
            ? unassembled(testCase, target.name, built)
            : inspect({ testCase, built, listing: listings.get(built) ?? [] }, target, progress)
        progress.summary.cases.push(checked)
      }
    }
  })
}

/** Assembles every case for each target, and looks for what to warn of. No GPU is touched. */
export async function checkCases(cases: Case[], options: CheckOptions): Promise<CheckSummary> {
  const targets = [...new Set(options.targets.map((text) => parseTarget(text).name))].map(parseTarget)
  if (targets.length === 0) throw new OracleError('Name at least one target to check for, such as gfx1030')
  const summary: CheckSummary = { hardware_executed: false, targets: [], cases: [], warnings: [] }
  const progress: CheckProgress = {
    summary,
    readings: new Map(),
    folder: options.out === undefined ? undefined : openCheckFolder(options.out),
  }
  for (const target of targets) await checkTarget(cases, target, options, progress)

  const warnings = [...summary.warnings, ...ambiguousRawWords(progress.readings)]
  summary.warnings = [...new Map(warnings.map((warning) => [formatProblem(warning), warning])).values()]
  await progress.folder?.finish(summary)
  return summary
}
