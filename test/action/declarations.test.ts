import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { DEFAULTS, INPUT_NAMES, readInputs, SHARED_INPUTS } from '../../src/action/inputs/inputs.js'
import { OUTPUT_NAMES } from '../../src/action/outputs.js'
import { fill } from '../support/stand-in-github/expressions.js'
import { type Event, Repository } from '../support/stand-in-github/repository.js'
import { ACTION, ROOT } from '../support/stand-in-github/runner.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'

const manual = readFileSync(path.join(ROOT, 'docs/action.md'), 'utf8')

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
  const steps = [...manual.matchAll(/```yaml\n([^]*?)```/g)].flatMap(([, text]) => parse(text))
  const ours = steps.filter(({ uses }) => uses?.startsWith('OWNER/'))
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
      Object.values<any>(jobs).flatMap((job) => (job['runs-on'] === 'ubuntu-latest' ? [] : { on, ...job })),
    )
    expect(onGpu).toHaveLength(1)
    expect(Object.keys(onGpu[0].on)).toEqual(['push', 'schedule', 'workflow_run'])
    expect(onGpu[0].permissions).toEqual({ contents: 'read', actions: 'read' })
    expect(onGpu[0].steps).toMatchObject([{ uses: 'OWNER/hw-oracle-action@v1' }])
  })

  test("cancels only the same pull request's earlier measurement", () => {
    const { concurrency } = readTemplate('workflows/hw-oracle.yml')
    const groupOf = ({ name, payload, sha }: Event) =>
      fill(concurrency.group, { github: { event_name: name, event: payload, sha } })
    const repo = new Repository()
    const request = (event: Event, conclusion?: string) =>
      groupOf(repo.complete(repo.startRun(event), undefined, conclusion))
    const [pull, namesake] = [true, false].map((fork) => repo.openPull({}, { fork, branch: 'main' }))

    const first = request(repo.label(pull))
    const others = [request(repo.label(pull, 'bug'), 'skipped'), request(repo.label(namesake))]
    const onMain = [repo.push({}), repo.push({}), repo.schedule()].map(groupOf)
    expect(new Set([first, ...others, ...onMain]).size).toBe(6)
    expect(request(repo.pushTo(pull, {}))).toBe(first)
  })
})
