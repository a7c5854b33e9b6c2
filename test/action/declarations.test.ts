import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import { describe, expect, test } from 'vitest'
import { parseFleet } from '../../src/action/inputs/fleet.js'
import { DEFAULTS, INPUT_NAMES, readInputs, SHARED_INPUTS } from '../../src/action/inputs/inputs.js'
import { OUTPUT_NAMES } from '../../src/action/outputs.js'
import { ACTION, ROOT } from '../support/stand-in-github/runner.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'

const manual = ['action', 'action-verify', 'action-reference']
  .map((page) => readFileSync(path.join(ROOT, `docs/${page}.md`), 'utf8'))
  .join('\n')

function tableUnder(heading: string) {
  const lines = manual.split(`\n## ${heading}\n`)[1].split('\n#')[0].split('\n')
  const rows = lines.filter((line) => line.startsWith('| `'))
  return rows.map((row) =>
    row
      .slice(1, -1)
      .split('|')
      .map((cell) => cell.trim()),
  )
}

test("action.yml declares the code's inputs, defaults and outputs", () => {
  const defaults = Object.entries<any>(ACTION.inputs).map(([name, input]) => [name, input.default])
  expect(Object.keys(ACTION.inputs)).toEqual(INPUT_NAMES)
  expect(Object.fromEntries(defaults)).toEqual({ ...DEFAULTS, token: '${{ github.token }}' })
  expect(Object.keys(ACTION.outputs)).toEqual(OUTPUT_NAMES)
})

test("the manual's tables are action.yml's", () => {
  expect(tableUnder('Inputs')).toEqual(
    Object.entries<any>(ACTION.inputs).map(([name, input]) => [
      `\`${name}\`${SHARED_INPUTS.includes(name) ? ' †' : ''}`,
      input.default ? `\`${input.default}\`` : '',
      input.description,
    ]),
  )
  const outputs = Object.entries<any>(ACTION.outputs)
  expect(tableUnder('Outputs')).toEqual(outputs.map(([name, { description }]) => [`\`${name}\``, description]))
})

test("the manual's examples have valid inputs", () => {
  const steps = [...manual.matchAll(/```yaml\n([^]*?)```/g)].flatMap(([, text]) => load(text) as any)
  const ours = steps.filter(({ uses }) => uses?.startsWith('OWNER/'))
  expect(parseFleet(/```yaml\n(# .github\/hw-oracle-fleet[^`]*)/.exec(manual)![1], '')).toHaveLength(3)
  expect(ours.length).toBeGreaterThan(1)
  for (const step of ours) {
    expect(INPUT_NAMES).toEqual(expect.arrayContaining(Object.keys(step.with)))
    expect(() => readInputs((name) => String(step.with[name] ?? ''))).not.toThrow()
  }
})

describe('the default recipe', () => {
  const workflows = readdirSync(path.join(ROOT, 'templates/workflows')).map((file) => readTemplate(`workflows/${file}`))

  test("gives a GPU runner no workflow of a fork's, no checkout and no write token", () => {
    const onGpu = workflows.flatMap(({ on, jobs }) =>
      Object.values<any>(jobs).flatMap((job) => (job['runs-on'].startsWith('ubuntu-') ? [] : { on, ...job })),
    )
    expect(onGpu).toHaveLength(2)
    for (const { on, permissions, steps } of onGpu) {
      expect(Object.keys(on)).toEqual(['push', 'schedule', 'workflow_run', 'issue_comment', 'workflow_dispatch'])
      expect(permissions).toEqual({ contents: 'read', actions: 'read' })
      expect(steps).toMatchObject([{ uses: 'OWNER/hw-oracle-action@v1' }])
    }
  })

  test('has the same jobs after the plan as the pull_request_target recipe, and the same paths as its check', () => {
    const [main, check, target] = [
      'workflows/hw-oracle.yml',
      'workflows/hw-oracle-check.yml',
      'recipes/pull-request-target.yml',
    ].map(readTemplate)
    const afterPlan = ({ jobs }: any) =>
      Object.values<any>(jobs)
        .slice(1)
        .map((job) => ({ ...job, name: undefined }))
    expect(afterPlan(target)).toEqual(afterPlan(main))
    expect(check.on.pull_request.paths).toEqual(main.on.push.paths)
  })
})
