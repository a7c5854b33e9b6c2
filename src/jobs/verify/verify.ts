import { existsSync } from 'node:fs'
import path from 'node:path'
import { OracleError } from '../../common/errors.js'
import { refuseToOverwrite } from '../../common/files.js'
import { quote } from '../../common/mistakes.js'
import { ModelComparer } from '../../compare/compare-model.js'
import type { Comparison } from '../../compare/comparison.js'
import { readManifest } from '../../manifest/manifest.js'
import type { Case } from '../../model/case.js'
import { modelSetup } from '../../model/device.js'
import type { Failure } from '../../model/outcome.js'
import type { Results } from '../../model/results.js'
import { selectCases } from '../../model/selection.js'
import { readRun, runFolderAt } from '../../report/read-run.js'
import { type CaseEntry, INDEX_FILE, type Run } from '../../report/run.js'
import { createRunWriter } from '../../report/write-run.js'
import type { ModelOptions } from '../options.js'
import { ModelFailure, ModelProcess } from './model-process.js'
import { portionsOf, questionOf, readAnswer, requestOf, unanswered } from './protocol.js'
import { expectationOn, type Known, type Truth, truthOfPins, truthOfRun } from './truth.js'

export interface VerifyOptions extends ModelOptions {
  /** By default the cases' pinned results are the truth. */
  against?: Run
  /** No view will show more rows of a table. */
  wantedRows?: number
  onNote?: (note: string) => void
}

const DEFAULT_TIMEOUT_SECONDS = 60

/** A model that is silent this often before its first answer does not flush, or does not speak the protocol at all. */
const MOST_SILENCES = 3

/** Asks one model case after case, and starts it again after each failure. */
class Questioner {
  private model?: ModelProcess
  private silences = 0
  private hasAnswered = false

  constructor(private readonly options: VerifyOptions) {}

  /** The model's words, or why it gave none. */
  async ask(testCase: Case, known: Known): Promise<Results | Failure> {
    const model = (this.model ??= await ModelProcess.start(this.options))
    this.options.signal?.throwIfAborted()
    refuseSurplus(model)
    try {
      return await this.converse(model, testCase, known)
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error
      await this.kill()
      this.options.signal?.throwIfAborted()
      if (error.kind === 'timeout' && !this.hasAnswered && ++this.silences === MOST_SILENCES)
        throw new OracleError(`Stopped, since ${MOST_SILENCES} times in a row ${error.message}`)
      const { lastStderr } = model
      const message = [error.message + (lastStderr.length > 0 ? '. Its stderr ended:' : ''), ...lastStderr].join('\n')
      return { kind: error.kind, ...testCase.location, message }
    }
  }

  async close(): Promise<void> {
    await this.model?.close()
    if (this.model) refuseSurplus(this.model)
  }

  async kill(): Promise<void> {
    const { model } = this
    this.model = undefined
    await model?.kill()
  }

  private async converse(
    model: ModelProcess,
    testCase: Case,
    { report: truth, grouping }: Known,
  ): Promise<Results | Failure> {
    const [question, results] = [questionOf(testCase, truth, grouping), unanswered(truth)]
    for (const portion of portionsOf(truth.inputs.count, grouping)) {
      const line = await model.ask(
        requestOf(question, truth, portion),
        this.options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
      )
      this.hasAnswered = true
      const declined = readAnswer(line, testCase.name, portion, results)
      if (model.surplus.length > 0)
        throw new ModelFailure(
          `the model wrote ${quote(model.surplus[0])} after its answer. All else must go to stderr`,
        )
      if (declined !== undefined) return { kind: 'unsupported', ...testCase.location, message: declined.slice(0, 1000) }
    }
    return results
  }
}

/** An answer too many may mean that each earlier one was taken for the next case's. */
function refuseSurplus({ surplus }: ModelProcess): void {
  if (surplus.some((line) => line.startsWith('{')))
    throw new OracleError(
      'The model gave more answers than it was asked for, so it is unclear which case each belongs to',
    )
}

function checkOptions({ command, timeoutSeconds = 1, ulps = 0 }: VerifyOptions): void {
  if (!Array.isArray(command) || !command[0] || command.some((part) => typeof part !== 'string'))
    throw new OracleError("The model's command must be a list of a program and its arguments")
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 86_400))
    throw new OracleError('The timeout must be above 0 and at most 86,400 seconds')
  if (!Number.isInteger(ulps) || ulps < 0) throw new OracleError('ulps must be a whole number from 0 up')
}

async function examine(
  cases: Case[],
  truth: Truth,
  questioner: Questioner,
  options: VerifyOptions,
): Promise<Required<Comparison>> {
  const { target } = truth.side
  const setup = modelSetup('model', options.command.join(' ').slice(0, 200), target)
  const comparer = new ModelComparer(truth.side, { target, setup }, options.wantedRows)
  const time = new Date().toISOString()
  const entries: CaseEntry[] = []
  const writer = options.out === undefined ? undefined : await createRunWriter(options.out)

  const examineCase = async (testCase: Case): Promise<Parameters<ModelComparer['add']>> => {
    const { name, probe, location, warnings = [] } = testCase
    const entry = { name, probe, location, warnings }
    const known = await truth.of(testCase)
    if ('reason' in known) return [{ ...entry, status: 'skipped', reason: known.reason }]
    const answer = await questioner.ask(testCase, known)
    if ('kind' in answer) return [{ ...entry, status: 'failed', failure: answer }]
    const model = { ...known.report, marks: undefined, ...answer, setup, insertedWaits: undefined }
    writer?.add(name, model)
    const { words } = known.report.outputs
    known.open?.forEach((bits, at) => (words[at] = (words[at] & ~bits) | (answer.outputs.words[at] & bits)))
    const pinned = expectationOn(testCase, target)?.columns
    const tolerances = (pinned ?? testCase.outputColumns)?.map((_, column) => ({
      mask: pinned?.[column].mask ?? -1n,
      ulps: pinned?.[column].ulps || (options.ulps ?? 0),
    }))
    return [
      { ...entry, status: 'measured', warnings: [...warnings, ...known.warnings] },
      { truth: known.report, model, tolerances },
    ]
  }

  try {
    for (const testCase of cases) {
      options.signal?.throwIfAborted()
      const [entry, pair] = await examineCase(testCase)
      await comparer.add(entry, pair)
      entries.push(entry)
      options.onProgress?.(entries.length, cases.length)
    }
    await questioner.close()
    options.signal?.throwIfAborted()
    await writer?.finish({ setup, time, only: options.only?.length ? options.only : undefined, cases: entries })
    return comparer.finish()
  } finally {
    await writer?.discard()
  }
}

/** Gives each case to a user's model, and compares its words with the truth's. The comparison's `after` is the model. */
export async function verifyCases(all: Case[], options: VerifyOptions): Promise<Required<Comparison>> {
  checkOptions(options)
  const { against, target, signal, onNote } = options
  const cases = selectCases(all, { only: options.only })
  const truth = against ? truthOfRun(against, target) : await truthOfPins(cases, target, onNote)
  const questioner = new Questioner(options)
  const cancel = (): void => void questioner.kill()
  signal?.addEventListener('abort', cancel)
  try {
    return await examine(cases, truth, questioner, options)
  } catch (error) {
    throw signal?.aborted ? new OracleError('Cancelled.', 'cancelled') : error
  } finally {
    signal?.removeEventListener('abort', cancel)
    await questioner.kill()
  }
}

/** A model's answers can be had again at any time. A GPU's may not. */
async function refuseMeasuredRun(out?: string): Promise<void> {
  if (out === undefined || !existsSync(path.join(out, INDEX_FILE)) || (await readRun(out)).index.setup.kind === 'model')
    return
  throw new OracleError({
    file: out,
    message: "holds a measured run, which a model's answers must not replace: choose another --out",
  })
}

/** The same for a manifest and a run on disk. */
export async function verifyManifest(
  manifest: string,
  options: Omit<VerifyOptions, 'against'> & { against?: string; trustBody?: boolean },
): Promise<Required<Comparison>> {
  const folder = options.against === undefined ? undefined : runFolderAt(options.against)
  if (options.against !== undefined && folder === undefined)
    throw new OracleError({
      file: options.against,
      message: "is a file, and a model is checked against a run's folder",
    })
  refuseToOverwrite(options.out, [folder, manifest])
  await refuseMeasuredRun(options.out)
  const cases = await readManifest(manifest, options.trustBody)
  return verifyCases(cases, { ...options, against: folder === undefined ? undefined : await readRun(folder) })
}
