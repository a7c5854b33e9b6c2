/** The events that an owner can allow. All but the last run a workflow as one of the repository's own refs has it. */
export const GUARD_EVENTS = [
  'push',
  'schedule',
  'workflow_run',
  'workflow_dispatch',
  'pull_request_target',
  'pull_request',
] as const

/** What templates/workflows/hw-oracle.yml needs. */
export const DEFAULT_RULE = {
  workflows: ['hw-oracle.yml'],
  branches: ['main'],
  events: ['push', 'schedule', 'workflow_run'],
}
