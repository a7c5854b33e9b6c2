import { expect, test } from 'vitest'
import { workspace } from '../support/command-line.js'
import { DEFAULT_MODES } from '../support/run-body.js'

test('each line gets one answer, in turn, and a bad one costs only itself', async () => {
  const { child, finished } = workspace().start(['serve'], { env: { HW_ORACLE_RUNTIME: 'emulator' } })
  const body = 'v_mov_b32 v8, extra_offset\nglobal_load_dword v10, v8, s[4:5]'
  const options = { body, rows: [[0, 0, 0, 0]], modes: DEFAULT_MODES, outputs: 1 }
  const lines = [
    `\uFEFF${JSON.stringify({ id: 'first', method: 'probe', options: { ...options, extra_hex: '01020000' } })}`,
    '',
    '{"method":',
    '[]',
    JSON.stringify({ id: 2, method: 'prob' }),
    JSON.stringify({ method: 'probe', options: { ...options, extra_hex: '0x01' } }),
    JSON.stringify({ method: 'probe' }),
    JSON.stringify({ method: 'device', cwd: 'absent' }),
    JSON.stringify({ method: 'device' }),
  ]
  child.stdin.end(lines.join('\r\n'))
  const { code, stdout } = await finished
  const refusal = (text: string) => ({ error: { code: 'invalid', message: expect.stringContaining(text) } })
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 'first', result: { outputs: [[0x201]], hardwareExecuted: false } },
    refusal('not JSON'),
    refusal('must be an object'),
    { id: 2, ...refusal('did you mean "probe"') },
    refusal('two hex digits'),
    refusal('body'),
    refusal('"cwd" must be a folder'),
    { result: { kind: 'emulator' } },
  ])
  expect(code).toBe(0)
})
