import { type GitHub, statusOf } from './client.js'

/** GitHub's repository roles that can set a label, weakest first. */
export const ROLES = ['triage', 'write', 'maintain', 'admin'] as const
export type Role = (typeof ROLES)[number]

/** A label that asks for a measurement, on every target or on one. */
export interface RequestLabel {
  name: string
  target?: string
}

/** Reads `name` as `label` or `label:gfx1030`. GitHub's labels are blind to case. */
export function parseLabel(name: string, label: string): RequestLabel | undefined {
  if (!name.toLowerCase().startsWith(label.toLowerCase())) return undefined
  const match = /^(?::\s*(gfx[0-9a-f]+))?$/.exec(name.slice(label.length).toLowerCase())
  return match ? { name, target: match[1] } : undefined
}

export async function hasRole({ api, repository }: GitHub, username: string, least: Role): Promise<boolean> {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repository, username })
    // An organisation's own role has a name of its own, and `permission` is what it inherits.
    const rank = Math.max(ROLES.indexOf(data.role_name as Role), ROLES.indexOf(data.permission as Role))
    return rank >= ROLES.indexOf(least)
  } catch (error) {
    if (statusOf(error) === 404) return false
    throw error
  }
}

/** False where the label was already off: of two runs that race for it, only one gets true. */
export async function takeLabel({ api, repository }: GitHub, pull: number, name: string): Promise<boolean> {
  try {
    await api.rest.issues.removeLabel({ ...repository, issue_number: pull, name })
    return true
  } catch (error) {
    if (statusOf(error) === 404) return false
    throw error
  }
}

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
