import { statusOf, type GitHub } from './client.js'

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
