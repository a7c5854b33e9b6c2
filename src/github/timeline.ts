import type { GitHub } from './client.js'
import { parseLabel, type RequestLabel } from './labels.js'

interface TimelineEvent {
  event?: string
  actor?: { id: number } | null
  created_at?: string
  label?: { name: string }
}

/** The run that a pull request's own workflow made, of which only these fields are GitHub's word. */
export interface RequestingRun {
  actor: { id: number; login: string }
  created_at: string
}

/** How long GitHub may take to create a run for a label. */
const MAX_DELAY_MS = 60_000
/** The entries of one click, and the run that they start, are stamped this far apart at most. */
const SKEW_MS = 2_000

function timeOf(event: { created_at?: string }): number {
  return Date.parse(event.created_at ?? '')
}

/** Whether something other than the label set at `since` could have started the run, or changed its commit. */
function isDisturbed(events: TimelineEvent[], run: RequestingRun, since: number): boolean {
  return events.some((event) => {
    if (timeOf(event) > timeOf(run)) return false
    if (event.event === 'head_ref_force_pushed') return timeOf(event) >= since
    return event.actor?.id === run.actor.id && timeOf(event) > since + SKEW_MS
  })
}

/**
 * The labels that explain a run: still on the pull request, and set by the run's actor just before it was created.
 * The run alone proves nothing, since a fork can make its workflow fire on whatever a maintainer does.
 */
export async function labelsBehind(
  { api, repository }: GitHub,
  pull: number,
  run: RequestingRun,
  label: string,
): Promise<RequestLabel[]> {
  const query = { ...repository, issue_number: pull, per_page: 100 }
  const events = (await api.paginate(api.rest.issues.listEventsForTimeline, query)) as TimelineEvent[]
  const lastChange = new Map(events.flatMap((event) => (event.label ? [[event.label.name, event] as const] : [])))
  const others = events.filter((event) => event.event !== 'labeled' || !parseLabel(event.label?.name ?? '', label))
  return [...lastChange].flatMap(([name, event]) => {
    const delay = timeOf(run) - timeOf(event)
    const fresh = event.event === 'labeled' && delay >= -SKEW_MS && delay <= MAX_DELAY_MS
    const explains = fresh && event.actor?.id === run.actor.id && !isDisturbed(others, run, timeOf(event))
    return (explains && parseLabel(name, label)) || []
  })
}
