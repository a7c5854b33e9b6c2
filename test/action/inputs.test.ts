import { expect, test } from 'vitest'
import { matrixOf, parseFleet } from '../../src/action/inputs/fleet.js'
import { readInputs } from '../../src/action/inputs/inputs.js'

const read = (inputs: Record<string, string>) => readInputs((name) => inputs[name] ?? '')

const commit = 'a'.repeat(40)
const plan = JSON.stringify({
  subject: { commit, base: { branch: 'main', commit }, order: 1 },
  attempt: 1,
  runners: [],
  inputs: { key: 'images', 'fail-on': 'none' },
})

test.each([
  [{ mode: 'mesure' }, /"mode": must be one of all, plan/],
  [{ shard: '0/2' }, /"shard": counts from 1/],
  [{ shard: '1 of 2' }, /"shard": must be like 1\/2/],
  [{ target: 'rdna2' }, /"target": "rdna2" is not a supported target/],
  [{ target: 'gfx1030 gfx1100' }, /Only "mode: check" and "mode: verify" take several/],
  [{ 'fail-on': 'errors, drfit' }, /"fail-on": must be one of errors, expectations, drift/],
  [{ key: 'a --> b' }, /"key": must be up to 64 letters/],
  [{ manifest: '../hw-oracle.yml' }, /"manifest": must be a path from the repository's root/],
  [{ baseline: 'C:\\runs' }, /"baseline": must be .*path from the repository's root/],
  [
    { upload: 'yes', 'wait-minutes': '20m' },
    /"upload": must be one of true, false\n.*"wait-minutes": must be a number/,
  ],
  [{ mode: 'check' }, /needs the input "target"/],
  [{ mode: 'verify' }, /needs the input "command"/],
  [{ mode: 'verify', command: '["a", 1]' }, /"command": must list only strings/],
  [{ 'pull-request': 'main' }, /"pull-request": must be a number/],
  [{ mode: 'plan' }, /needs the input "fleet"/],
  [{ fleet: '- target: gfx1030' }, /belongs to "mode: plan"/],
  [{ mode: 'report', plan: '{}' }, /^The input "plan" must be the "plan" output of a step with "mode: plan"$/],
  [{ mode: 'report', plan, key: 'other' }, /"key" comes from the plan/],
])('refuses %o', (inputs, message) => {
  expect(() => read(inputs)).toThrow(message)
})

test('takes inputs as people write them', () => {
  const inputs = {
    manifest: '.\\probes\\oracle.yml',
    mode: 'check',
    target: 'GFX1030,\ngfx90a:xnack-',
    baseline: './auto',
  }
  expect(read({ ...inputs, 'fail-on': 'drift changes' })).toMatchObject({
    manifest: 'probes/oracle.yml',
    target: ['gfx1030', 'gfx90a'],
    baseline: { folder: 'auto' },
    failOn: ['drift', 'changes'],
  })
})

test('a later job takes the shared inputs from the plan', () => {
  expect(read({ mode: 'report', plan, key: 'hw-oracle' })).toMatchObject({ key: 'images', failOn: ['none'] })
})

test.each([
  ['gfx1030', /^fleet.yml:1: .*must be a YAML list of runners/],
  ['- target: [gfx1030', /^fleet.yml:1: /],
  ['- target: gfx1030\n- shards: 2', /^fleet.yml:2: "target" is missing/],
  ['- target: rdna2', /^fleet.yml:1: "target" must be a supported target, such as gfx1030, not "rdna2"/],
  ['- target: gfx1030\n  runs_on: a', /^fleet.yml:2: unknown key "runs_on".*runs-on/],
  ['- target: gfx1030\n  optional: yes', /^fleet.yml:2: "optional" must be true or false/],
  ['- target: gfx1030\n- target: gfx1030', /each need their own "name"/],
  ['- { target: gfx1030, shards: 200 }\n- { target: gfx1100, shards: 57 }', /more than 256 jobs/],
])('refuses the fleet %j', (text, message) => {
  expect(() => parseFleet(text, 'fleet.yml')).toThrow(message)
})

test('a fleet becomes a job for each shard', () => {
  const text =
    '- { target: GFX1030, shards: 2 }\n- { target: gfx1030, name: win, runs-on: { group: a }, device: 1, optional: true }'
  const first = {
    name: 'gfx1030',
    target: 'gfx1030',
    'runs-on': ['self-hosted', 'gfx1030'],
    optional: false,
    runtime: '',
    device: '',
  }
  expect(matrixOf(parseFleet(text, 'fleet.yml'), 'g').include).toEqual([
    { ...first, shard: '1/2', group: 'g-gfx1030-1/2' },
    { ...first, shard: '2/2', group: 'g-gfx1030-2/2' },
    { ...first, name: 'win', 'runs-on': { group: 'a' }, device: '1', optional: true, shard: '1/1', group: 'g-win-1/1' },
  ])
})
