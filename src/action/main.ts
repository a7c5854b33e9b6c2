import * as core from '@actions/core'
import { OracleError } from '../common/errors.js'
import { explainFailure, statusOf } from '../github/client.js'
import { annotate, log } from '../github/log.js'
import { readInputs, salvageInputs, type ActionInputs } from './inputs/inputs.js'
import { answerCancellation, answerFailure } from './replies.js'
import { ActionStep } from './step.js'

const MODES: Record<ActionInputs['mode'], (step: ActionStep) => Promise<void>> = {
  all: async (step) => (await import('./modes/measure.js')).measure(step),
  plan: async (step) => (await import('./modes/plan.js')).plan(step),
  measure: async (step) => (await import('./modes/measure.js')).measure(step),
  report: async (step) => (await import('./modes/report.js')).report(step),
  check: async (step) => (await import('./modes/check.js')).check(step),
  verify: async (step) => (await import('./modes/verify.js')).verify(step),
  'verify-comment': async (step) => (await import('./modes/verify.js')).commentOnVerdict(step),
}

/** A cancelled job gets SIGINT, then SIGTERM 7.5 s later. */
const CANCEL_GRACE_MS = 5000
const CANCELLED = 'The job was cancelled, so nothing more is published.'

/** Measuring stops by itself on the step's signal. A request to GitHub may not, and is left behind. */
function stopOnSignals(step: ActionStep): void {
  const giveUp = (): void => {
    annotate('error', CANCELLED)
    step.cleanUp()
    process.exit(1)
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGBREAK']) {
    process.on(signal, () => {
      if (step.signal.aborted) return
      step.cancel()
      void answerCancellation(step)
      setTimeout(giveUp, CANCEL_GRACE_MS).unref()
    })
  }
}

function tellFailure(error: unknown): void {
  if (error instanceof OracleError) return error.problems.forEach((problem) => annotate('error', problem))
  annotate('error', explainFailure(error))
  if (error instanceof Error && statusOf(error) === undefined) log(error.stack ?? '')
}

async function run(): Promise<void> {
  let step: ActionStep | undefined
  try {
    step = new ActionStep(readInputs(core.getInput))
    stopOnSignals(step)
    await MODES[step.inputs.mode](step)
  } catch (error) {
    process.exitCode = 1
    if (step?.signal.aborted) return tellFailure(new OracleError(CANCELLED, 'cancelled'))
    tellFailure(error)
    // Whoever asked is owed the reason for a wrong input too.
    const inputs = step ? undefined : salvageInputs(core.getInput)
    if (inputs) step = new ActionStep(inputs)
    if (step) await answerFailure(step, error)
  } finally {
    step?.cleanUp()
  }
}

await run()
