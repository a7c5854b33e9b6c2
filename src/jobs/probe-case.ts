import { measureCases } from '../measure/measure-cases.js'
import { deviceRequest, ownerLimits } from '../measure/settings.js'
import type { Case } from '../model/case.js'
import type { Setup } from '../model/device.js'
import type { Outcome } from '../model/outcome.js'
import type { MeasuringOptions } from './options.js'
import type { SessionLender } from './sessions.js'

export interface ProbeOutcomes {
  setup: Setup
  /** One for each case. */
  outcomes: Outcome[]
}

/** Measures cases whose results stay in memory, and go into no run's folder. */
export function probeCases(cases: Case[], options: MeasuringOptions, lend: SessionLender): Promise<ProbeOutcomes> {
  const [request, limits] = [deviceRequest(options), ownerLimits()]
  const { signal, onNote } = options
  return lend(request, async (session) => {
    const outcomes: Outcome[] = []
    let broken: { error: unknown } | undefined
    for (const note of session.opened.notes) onNote?.(note)
    const listeners = {
      onNote,
      onBroken: (error: unknown) => (broken = { error }),
      onOutcome: (_: Case, outcome: Outcome) => void outcomes.push(outcome),
    }
    await measureCases(session, cases, { limits, signal, ...listeners })
    if (broken) throw broken.error
    return { setup: session.opened.setup, outcomes }
  })
}
