import { registersIn, writtenInstructions } from '../body/registers.js'
import { formatWarnings } from '../body/resource-warnings.js'
import { findWarnings } from '../body/warnings.js'
import { groupBy } from '../common/collections.js'
import { formatProblem, OracleError, type Problem } from '../common/errors.js'
import type { BuiltKernel } from '../kernel/build.js'
import type { Kernel } from '../kernel/code-object.js'
import { needsListing } from '../kernel/kernel-spec.js'
import type { ListedInstruction } from '../kernel/listing.js'
import { prepareCases, type Prepared, type Unmeasured } from '../measure/builder.js'
import { whyNotExhaustible } from '../measure/exhaust/row-access.js'
import { supervise, TOOL_DEADLINE_MS } from '../measure/supervisor.js'
import type { Case } from '../model/case.js'
import { runsOn } from '../model/selection.js'
import { parseTarget, type Target } from '../model/target.js'
import { type CheckFolder, openCheckFolder } from './check-folder.js'
import type { CheckedCase, CheckOptions, CheckSummary } from './check-summary.js'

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

function inspect(testCase: Case, built: Prepared, target: Target, { summary, readings }: CheckProgress): CheckedCase {
  const checked = { name: testCase.name, target: target.name }
  if ('status' in built) return unassembled(testCase, target.name, built)
  const problem = testCase.rows.kind === 'exhaustive' ? whyNotExhaustible(testCase) : undefined
  if (problem) return { ...checked, status: 'failed', problem }
  const instructions = built.listing ?? writtenInstructions(testCase.body)
  for (const warning of [...built.warnings, ...findWarnings(testCase, instructions)]) summary.warnings.push(warning)
  noteRawWords(readings, target.name, built.listing ?? [])
  return { ...checked, status: 'assembled', inserted_waits: built.insertedWaits }
}

/** A case, followed by its `same_as` body as a case of its own. */
function withSecondBody(testCase: Case): Case[] {
  return testCase.sameAs ? [testCase, { ...testCase, body: testCase.sameAs.body, sameAs: undefined }] : [testCase]
}

async function checkTarget(
  cases: Case[],
  target: Target,
  options: CheckOptions,
  progress: CheckProgress,
): Promise<void> {
  const { summary, folder } = progress
  const firstBodies = new Set(cases)
  await supervise(async (supervisor) => {
    summary.targets.push({
      target: target.name,
      assembler: await supervisor.openAssembler(target.name, options.assembler),
    })
    const listings = new WeakMap<Kernel, ListedInstruction[]>()
    const listingOf = async (
      { body }: Case,
      { object, kernel, listing }: BuiltKernel,
    ): Promise<ListedInstruction[]> => {
      const known = listings.get(kernel) ?? (needsListing(body) ? listing : undefined)
      const [listed] = known
        ? [known]
        : await supervisor.call(TOOL_DEADLINE_MS, 'disassemble', object, [{ body, kernel }])
      listings.set(kernel, listed)
      return listed
    }

    // A code object that is kept holds its own case's kernel alone.
    const separately = folder !== undefined
    for await (const batch of prepareCases(cases.flatMap(withSecondBody), target, supervisor, { separately })) {
      for (const [testCase, built] of batch) {
        const checked = inspect(testCase, built, target, progress)
        if (!firstBodies.has(testCase)) {
          if (summary.cases.at(-1)?.status === 'assembled' && checked.problem) summary.cases.splice(-1, 1, checked)
          continue
        }
        summary.cases.push(checked)
        if (folder && !('status' in built)) folder.add(testCase, target, built, await listingOf(testCase, built))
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

  const fromReading = [...new Set(cases.map(({ warnings = [] }) => warnings))].flat()
  const ofFormats = cases.flatMap((testCase) =>
    formatWarnings(
      testCase,
      targets.filter(({ name }) => runsOn(testCase, name)),
    ),
  )
  const warnings = [...fromReading, ...ofFormats, ...summary.warnings, ...ambiguousRawWords(progress.readings)]
  summary.warnings = [...new Map(warnings.map((warning) => [formatProblem(warning), warning])).values()]
  await progress.folder?.finish(summary)
  return summary
}
