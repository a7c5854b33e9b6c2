/**
 * The events that an owner can allow. Most run a workflow as one of the repository's own branches has it. The last two
 * run it with a pull request's changes: one that a writer has put in the merge queue, or one from a writer's own branch.
 */
export const GUARD_EVENTS = [
  'push',
  'schedule',
  'workflow_run',
  'issue_comment',
  'workflow_dispatch',
  'pull_request_target',
  'merge_group',
  'pull_request',
] as const

/** What templates/workflows/hw-oracle.yml needs. */
export const DEFAULT_RULE = {
  workflows: ['hw-oracle.yml'],
  branches: ['main'],
  events: ['push', 'schedule', 'workflow_run', 'issue_comment', 'workflow_dispatch'],
}
