import { readFileSync } from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import type { Event } from './repository.js'
import { ROOT } from './runner.js'

export function readWorkflow(file: string) {
  return { ...(load(readFileSync(file, 'utf8')) as any), file: path.basename(file) }
}

export function readTemplate(file: string) {
  return readWorkflow(path.join(ROOT, 'templates', file))
}

export function usesTheAction(step: any) {
  return /^[\w-]+\/hw-oracle-action@/.test(step.uses ?? '')
}

/** The inputs of a job's step that uses the action, to change as a user would. */
export function inputsOf(workflow: any, job: string) {
  return (workflow.jobs[job].steps.find(usesTheAction).with ??= {})
}

function matchesPath(pattern: string, file: string) {
  const wildcards: Record<string, string> = { '**': '.*', '*': '[^/]*', '.': '\\.' }
  return new RegExp(`^${pattern.replace(/\*\*|[*.]/g, (wildcard) => wildcards[wildcard])}$`).test(file)
}

/** Whether a workflow's `on` takes the event. */
export function isTriggered({ on }: any, { name, payload, head, changed = [] }: Event) {
  if (!(name in on)) return false
  const { types, branches, workflows, paths } = on[name] ?? {}
  const actions = types ?? (name.startsWith('pull_request') ? ['opened', 'synchronize', 'reopened'] : undefined)
  const filters = [
    [actions, payload.action],
    [branches, head.ref],
    [workflows, payload.workflow_run?.name],
  ]
  const touches = !paths || changed.some((file) => paths.some((pattern: string) => matchesPath(pattern, file)))
  return touches && filters.every(([allowed, value]) => !allowed || allowed.includes(value))
}
