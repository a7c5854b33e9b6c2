import { formatProblem, OracleError, type Problem } from '../../common/errors.js'
import { variable } from '../../common/system.js'
import { counted, formatCount } from '../../common/wording.js'
import { canExplain, definitionChanges } from '../../compare/changes.js'
import type { Side } from '../../compare/comparison.js'
import type { Case } from '../../model/case.js'
import { modelSetup } from '../../model/device.js'
import { type Expectation, expectedWord } from '../../model/expectations.js'
import { addMark, type Capture, emptyResults, type Results } from '../../model/results.js'
import { tableOf } from '../../model/rows.js'
import { runsOn } from '../../model/selection.js'
import { isSameTable } from '../../model/table.js'
import { parseTarget } from '../../model/target.js'
import { createReport, type Report } from '../../report/report.js'
import type { Run } from '../../report/run.js'
import { type Grouping, groupingOf, texelsOf } from './protocol.js'

/** The words that a model must match in one case. */
export interface Known {
  report: Report
  grouping: Grouping
  /** For each word, the bits that a pinned value leaves open, as the high half of a 16-bit number. */
  open?: Uint32Array
  warnings: Problem[]
}

/** Why there are none. */
type Unknown = { reason: string }

type Assembled = { encoding: number[]; rowsPerWorkgroup: number } | string

/** A measured run, or a manifest's pinned results. */
export interface Truth {
  side: Side
  of(testCase: Case): Promise<Known | Unknown>
}

const DEFAULT_TARGET = 'gfx1030'

export function expectationOn({ expectations }: Case, target: string): Expectation | undefined {
  return expectations.findLast((expectation) => runsOn(expectation, target))
}

/** The case as a report that claims no device. */
function reportOf(testCase: Case, target: string, results: Results, encoding?: number[]): Report {
  const outcome = { status: 'measured' as const, inputs: tableOf(testCase.rows), results, encoding: [], warnings: [] }
  return { ...createReport(testCase, outcome, modelSetup('model', '', target)), setup: undefined, encoding }
}

function knownFrom(testCase: Case, measured: Report): Known | Unknown {
  const asked = reportOf(testCase, measured.target, emptyResults(0, testCase.outputWords))
  const edits = definitionChanges(measured, asked).filter(
    (edit) => canExplain(edit) || edit.field === 'output_registers',
  )
  const edited = edits.map(({ field }) => field).filter((field) => field !== 'repeat')
  const sameRows = isSameTable(measured.inputs, asked.inputs)
  // The rows' number and place decide what a body sees of its neighbours and of memory.
  if (!sameRows) edited.push('rows')
  if (edited.length > 0) return { reason: `edited since the run (${edited.join(', ')}): measure it again` }

  const { exhausted, inputs } = measured
  const sample =
    exhausted &&
    exhausted.rows > inputs.count &&
    `only the run's sample is compared: ${counted(inputs.count, 'row')} of ${formatCount(exhausted.rows)}. To check every input, export the digests`
  const { inputColumns, outputColumns, rowNames } = asked
  return {
    report: { ...measured, inputColumns, outputColumns, rowNames, exhausted: undefined, sameAs: undefined },
    grouping: groupingOf(testCase, measured.workgroupRows),
    warnings: sample ? [{ ...testCase.location, message: sample }] : [],
  }
}

export function truthOfRun(run: Run, target?: string): Truth {
  const { setup, commit, time, cases } = run.index
  if (setup.kind === 'model')
    throw new OracleError("That run holds a model's answers, which are no truth. To compare two models, use compare")
  if (target !== undefined && parseTarget(target).name !== setup.device.target)
    throw new OracleError(`The run is from ${setup.device.target}, not from ${target}`)
  const entries = new Map(cases.map((entry) => [entry.name, entry]))
  return {
    side: { target: setup.device.target, setup, commit, time },
    async of(testCase) {
      const entry = entries.get(testCase.name)
      if (!entry) return { reason: 'it is not in the run' }
      if (entry.status === 'skipped') return { reason: `the run skipped it: ${entry.reason}` }
      if (entry.status === 'failed') return { reason: `it failed in the run: ${entry.failure.message}` }
      return knownFrom(testCase, await run.report(testCase.name))
    },
  }
}

/** The one that is asked for, or else the only one that the pinned results name. */
function pinnedTarget(cases: Case[], asked = variable('HW_ORACLE_TARGET')): string {
  if (asked !== undefined) return parseTarget(asked).name
  const lists = cases.flatMap(({ expectations, targets }) =>
    expectations.flatMap((expectation) => expectation.targets ?? expectation.measuredOn ?? targets ?? []),
  )
  const named = [...new Set(lists)]
  if (named.length === 0) return DEFAULT_TARGET
  if (named.length === 1 && !named[0].includes('*')) return parseTarget(named[0]).name
  throw new OracleError(`The manifest pins results for ${named.join(', ')}: choose one target with --target`)
}

/** By case: its instruction words, or why it has none on this target. Empty on a machine with no assembler. */
async function assemble(cases: Case[], target: string, onNote?: (note: string) => void): Promise<Map<Case, Assembled>> {
  const [{ supervise }, { prepareCases }, { encodingOf }] = await Promise.all([
    import('../../measure/supervisor.js'),
    import('../../measure/builder.js'),
    import('../../kernel/code-object.js'),
  ])
  const assembled = new Map<Case, Assembled>()
  await supervise(async (supervisor) => {
    try {
      await supervisor.openAssembler(target)
    } catch (error) {
      if (!(error instanceof OracleError)) throw error
      return onNote?.(
        `No assembler here knows ${target}, so each request's "encoding" is null. hw-oracle doctor says more.`,
      )
    }
    for await (const batch of prepareCases(cases, parseTarget(target), supervisor)) {
      for (const [testCase, built] of batch) {
        if (!('status' in built))
          assembled.set(testCase, {
            encoding: encodingOf(built.object, built.kernel),
            rowsPerWorkgroup: built.kernel.layout.rowsPerWorkgroup,
          })
        else assembled.set(testCase, built.status === 'failed' ? formatProblem(built.failure) : built.reason)
      }
    }
  })
  return assembled
}

/** What a captured space holds before the body, as words. */
function initialWords({ extra, ldsBytes, resources }: Case, space: string, target: string): Uint32Array {
  const image = resources.find(({ register }) => `s${register}` === space)
  const bytes = image ? texelsOf(image, target) : space === 'extra' ? extra : undefined
  const words = new Uint32Array(Math.ceil((bytes?.length ?? ldsBytes) / 4))
  new Uint8Array(words.buffer).set(bytes ?? [])
  return words
}

/** Every word that is not pinned is unknown. */
function pinnedResults(testCase: Case, { rows, captured }: Expectation, target: string, workgroups: number): Results {
  const results = emptyResults(testCase.rows.count, testCase.outputWords)
  const { words, width } = results.outputs
  if (rows) words.set(rows.words)
  for (let at = 0; at < words.length; at++)
    if (!rows || rows.unchecked[at] === 0xffffffff) addMark(results, at, 'unknown')
  for (const row of rows?.unpinned ?? [])
    for (let word = 0; word < width; word++) addMark(results, row * width + word, 'unknown')

  const capturesOf = (space: string): Capture[] => {
    const [pinned, initial] = [captured?.find((one) => one.space === space), initialWords(testCase, space, target)]
    return Array.from({ length: workgroups }, (_, workgroup) => {
      const capture = { space, workgroup, contents: emptyResults(initial.length, 1), initial }
      for (let at = 0; at < initial.length; at++) {
        const word = pinned ? expectedWord(pinned, capture, at) : null
        if (word === null) addMark(capture.contents, at, 'unknown')
        else capture.contents.outputs.words[at] = word
      }
      return capture
    })
  }
  return { ...results, captured: testCase.capture?.flatMap(capturesOf) }
}

export async function truthOfPins(cases: Case[], asked?: string, onNote?: (note: string) => void): Promise<Truth> {
  const target = pinnedTarget(cases, asked)
  const pinned = cases.filter((testCase) => runsOn(testCase, target) && expectationOn(testCase, target))
  if (pinned.length === 0)
    throw new OracleError(
      `The manifest pins no results for ${target}, so there is nothing to check a model against. Name a measured run with --against`,
    )
  const assembled = await assemble(pinned, target, onNote)
  const known = (testCase: Case): Known | Unknown => {
    if (!runsOn(testCase, target)) return { reason: `its targets are ${testCase.targets?.join(', ')}` }
    const [expectation, built] = [expectationOn(testCase, target), assembled.get(testCase)]
    if (!expectation) return { reason: `nothing is pinned for ${target}` }
    if (typeof built === 'string') return { reason: `it cannot run on ${target}: ${built}` }
    const { rows, captured } = expectation
    if (!rows && !captured) return { reason: 'only digests are pinned: export them to check every input' }
    if (rows && rows.count !== testCase.rows.count)
      return {
        reason: `it has ${counted(testCase.rows.count, 'row')}, and results are pinned for ${formatCount(rows.count)}`,
      }
    const grouping = groupingOf(testCase, built?.rowsPerWorkgroup)
    const results = pinnedResults(testCase, expectation, target, grouping.workgroups)
    return {
      report: reportOf(testCase, target, results, built?.encoding),
      grouping,
      open: rows?.unchecked,
      warnings: [],
    }
  }
  return { side: { target, pinned: true }, of: (testCase) => Promise.resolve(known(testCase)) }
}
