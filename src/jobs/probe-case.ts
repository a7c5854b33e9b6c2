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
    await measureCases(session, cases, {
      limits,
      signal,
      onNote,
      onBroken: (error) => (broken = { error }),
      onOutcome: (_, outcome) => void outcomes.push(outcome),
    })
    if (broken) throw broken.error
    return { setup: session.opened.setup, outcomes }
  })
}
