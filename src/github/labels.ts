import { unlessMissing, type GitHub } from './client.js'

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

export function requestLabelsAmong(labels: { name: string }[], label: string): RequestLabel[] {
  return labels.flatMap(({ name }) => parseLabel(name, label) ?? [])
}

export async function hasRole({ api, repository }: GitHub, username: string, least: Role): Promise<boolean> {
  const answer = await api.rest.repos.getCollaboratorPermissionLevel({ ...repository, username }).catch(unlessMissing)
  // An organisation's own role has a name of its own, and `permission` is what it inherits.
  const roles = [answer?.data.role_name, answer?.data.permission]
  return roles.some((role) => ROLES.indexOf(role as Role) >= ROLES.indexOf(least))
}

/** False where the label was already off: of two runs that race for it, only one gets true. */
export async function takeLabel({ api, repository }: GitHub, pull: number, name: string): Promise<boolean> {
  const answer = await api.rest.issues.removeLabel({ ...repository, issue_number: pull, name }).catch(unlessMissing)
  return answer !== undefined
}

/** A review has `user` and `submitted_at` in place of the usual two, and a commit has neither. */
interface TimelineEntry {
  event?: string
  actor?: { id: number } | null
  user?: { id: number } | null
  created_at?: string
  submitted_at?: string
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

function timeOf(entry: TimelineEntry): number {
  return Date.parse(entry.created_at ?? entry.submitted_at ?? '')
}

function isBy(entry: TimelineEntry, run: RequestingRun): boolean {
  return (entry.actor ?? entry.user)?.id === run.actor.id
}

/** Whether something other than the label set at `since` could have started the run, or changed its commit. */
function isDisturbed(entries: TimelineEntry[], run: RequestingRun, since: number): boolean {
  return entries.some((entry) => {
    if (timeOf(entry) > timeOf(run)) return false
    if (entry.event === 'head_ref_force_pushed') return timeOf(entry) >= since
    return isBy(entry, run) && timeOf(entry) > since + SKEW_MS
  })
}

/**
 * Sorts the request labels that are on a pull request. Those `behind` a run were set by its actor just before it was
 * created: the run alone proves nothing, since a fork can make its workflow fire on whatever a maintainer does. The
 * `stale` ones will be taken by no run. The rest may have a run of their own on its way.
 */
export async function labelsOfRun(
  { api, repository }: GitHub,
  pull: number,
  run: RequestingRun,
  label: string,
): Promise<Record<'behind' | 'stale', RequestLabel[]>> {
  const query = { ...repository, issue_number: pull, per_page: 100 }
  const entries = (await api.paginate(api.rest.issues.listEventsForTimeline, query)) as TimelineEntry[]
  const lastChange = new Map(entries.flatMap((entry) => (entry.label ? [[entry.label.name, entry] as const] : [])))
  const others = entries.filter((entry) => entry.event !== 'labeled' || !parseLabel(entry.label?.name ?? '', label))
  const sorted = { behind: [] as RequestLabel[], stale: [] as RequestLabel[] }
  for (const [name, entry] of lastChange) {
    const asked = entry.event === 'labeled' && parseLabel(name, label)
    const delay = timeOf(run) - timeOf(entry)
    if (!asked || !(delay >= -SKEW_MS)) continue
    if (delay > MAX_DELAY_MS) sorted.stale.push(asked)
    else if (isBy(entry, run)) sorted[isDisturbed(others, run, timeOf(entry)) ? 'stale' : 'behind'].push(asked)
  }
  return sorted
}
