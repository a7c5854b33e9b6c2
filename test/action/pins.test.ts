import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { patchOf } from '../../src/action/pins.js'
import { ROOT, runStep, scratchFolder } from '../support/stand-in-github/runner.js'
import { deliver } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { ADD, filesOf, manifest, OR, probe, recipeUpTo } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

/** Only a GPU's results are pinned, so this gives the stand-in a name under which it passes for one. */
function disguise() {
  const library = path.join(scratchFolder(), 'name.so')
  const input = 'const char *amdgpu_get_marketing_name(void *device) { return "Test GPU"; }'
  execFileSync('cc', ['-shared', '-fPIC', '-xc', '-', '-o', library], { input })
  // LD_PRELOAD takes no path with a space.
  return ['sh', '-c', 'exec 9<"$0"; LD_PRELOAD=/proc/$$/fd/9:$LD_PRELOAD exec "$@"', library]
}

function checkout(files: Record<string, string>) {
  const cwd = scratchFolder()
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true })
    writeFileSync(path.join(cwd, file), text)
  }
  const run = ([program, ...flags]: string[], input?: Buffer | string) =>
    execFileSync(program, flags, { cwd, input, stdio: 'pipe', encoding: 'utf8' })
  return { run, read: (file: string) => readFileSync(path.join(cwd, file), 'utf8') }
}

test("the comment's command pins the new and changed results, just as `run --update` does on the GPU's own machine", async () => {
  const wrapper = disguise()
  const many = probe('many', 'v_min_f32 v10, v4, v5').replace(
    /rows: .*/,
    'inputs: { a: f32, b: f32 }\n    generate: special',
  )
  const crlf = ({ 'hw-oracle.yml': text }: Record<string, string>) => ({
    'hw-oracle.yml': text.replaceAll('\n', '\r\n'),
  })
  const pinned = `${ADD}    expect:\n      - { measured_on: [gfx1030], rows: [[0x4000], [2]] }\n`
  github.push(crlf(manifest([pinned, OR])))
  const files = crlf(manifest([pinned, OR, many], 0))
  const sameAsBefore = `  plain: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }\r\nprobes:`
  files['hw-oracle.yml'] = files['hw-oracle.yml']
    .replace('probes:', sameAsBefore)
    .replace(/(v_or_b32.*\r\n *modes:) game/, '$1 plain')
  const { workflows } = recipeUpTo(['plan', 'measure', 'report'], [{ target: 'gfx1030' }])
  await deliver(github, workflows, github.label(github.openPull(files)), [
    { labels: ['self-hosted', 'gfx1030'], gpu: 'gfx1030', wrapper },
  ])

  const [, route] = /```sh\ngh api (\S+) \| git apply\n```/.exec(github.answers[0])!
  const answer = await fetch(`${github.url}/${route}`, {
    headers: { authorization: `token ${github.issueToken({ actions: 'read' })}` },
  })
  const patch = Buffer.from(await answer.arrayBuffer())
  const zipped = await filesOf(github.artifacts.find(({ name }) => name === 'hw-oracle.page.report.attempt1')!)
  expect(zipped['pins.patch']).toBe(String(patch))
  const [author, owner] = [checkout(files), checkout(files)]
  author.run(['git', 'apply'], patch)

  const cli = [process.execPath, path.join(ROOT, 'dist/cli/index.js'), 'run', '--out', 'run']
  owner.run([path.join(ROOT, 'scripts/with-stand-in-gpu'), ...wrapper, ...cli, '--update', '--only', 'add-f16,many'])
  for (const file of ['hw-oracle.yml', 'hw-oracle.expected/many.txt']) expect(author.read(file)).toBe(owner.read(file))
  expect(author.read('hw-oracle.yml').match(/measured_on/g)).toHaveLength(2)
  expect(author.read('hw-oracle.yml')).toMatch(/0x00004000[^]*0x00000000/)
  expect(author.run([...cli, '--runtime', 'emulator'])).toMatch(/3 cases emulated/)
})

test("a stand-in's results get no patch", async () => {
  const step = await runStep(github, github.startRun(github.label(github.openPull(manifest([OR]), { fork: false }))), {
    gpu: 'gfx1030',
  })
  expect([step.outputs.new, step.outputs['patch-url'], github.answers[0].includes('git apply')]).toEqual([
    '1',
    undefined,
    false,
  ])
})

const lines = (count: number, word: string) => Array.from({ length: count }, (_, row) => `${word} ${row}`).join('\n')

test.each([
  ['a BOM, and no last line end', '\ufeffa\r\nb', '\ufeffa\r\nb\r\nc\r\n'],
  ['too many changes for a shortest edit', lines(1100, 'old'), `${lines(1100, 'new')}\n`],
])('git applies the patch of a file with %s', (_, before, after) => {
  const { run, read } = checkout({ 'my probes/é.txt': before })
  run(['git', 'apply'], patchOf('my probes/é.txt', before, after) + patchOf('new.txt', undefined, after))
  expect([read('my probes/é.txt'), read('new.txt')]).toEqual([after, after])
})
