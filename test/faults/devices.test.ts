import { describe, expect, test } from 'vitest'
import { manifestOf, workspace } from '../support/command-line.js'

const files = manifestOf({ sum: 'v_add_nc_u32 v10, v4, v5' })
const TWO = ['--target', 'gfx1035', '--target', 'gfx1030']

describe.each(['hsa', 'hip'])('on %s', (runtime) => {
  const RUN = ['run', '--runtime', runtime, '--out', 'run']

  test('the discrete GPU is chosen over an integrated one listed first, and that is said', async () => {
    const { run, json } = workspace(files)
    const { stderr } = await run(RUN, { standIn: TWO })
    expect(stderr).toMatch(/first discrete GPU, 1: Stand-in GPU \(gfx1030\)/)
    expect(json('run/sum.json')).toMatchObject({ assembly_target: 'gfx1030', runtime, device: { chip_id: 0x1030 } })
  })

  test.each([
    [['--device', '0'], {}],
    [[], { HW_ORACLE_TARGET: 'gfx1035' }],
    [[], { ROCR_VISIBLE_DEVICES: '0' }],
  ])('%j %j chooses the other', async (flags, env) => {
    const { run, json } = workspace(files)
    await run([...RUN, ...flags], { standIn: TWO, env })
    expect(json('run/sum.json')).toMatchObject({ assembly_target: 'gfx1035', rows: [{ output: [7] }] })
  })

  test('a GPU that is not the target measures nothing', async () => {
    const { run, text } = workspace(files)
    const { code, stderr } = await run([...RUN, '--target', 'gfx1100'], { standIn: [] })
    expect(code).toBe(2)
    expect(stderr).toMatch(/target is gfx1100.*\n.*gfx1030/)
    expect(() => text('run/run.json')).toThrow()
  })

  test('an override is recorded with the true target', async () => {
    const { run, json } = workspace(files)
    await run(RUN, { standIn: ['--target', 'gfx1031'], env: { HSA_OVERRIDE_GFX_VERSION: '10.3.0' } })
    expect(json('run/sum.json')).toMatchObject({
      assembly_target: 'gfx1030',
      device: { chip_id: 0x1031, target_override: 'HSA_OVERRIDE_GFX_VERSION=10.3.0 on gfx1031' },
    })
  })
})
