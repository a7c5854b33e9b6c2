import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { workspace } from '../support/command-line.js'

// The examples run here since Debian's own ROCm knows no gfx1100.

const FOLDER = packageFile('examples/resources')
const EXAMPLES = readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'))

const CAPTURE = `
  - id: capture
    body: |
      image_store v6, v[4:5], s[0:7] dmask:1 dim:SQ_RSRC_IMG_2D unorm
      image_atomic_add v6, v4, s[8:15] dmask:1 dim:SQ_RSRC_IMG_1D unorm
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    images:
      s0: { format: 8_UINT, width: 3, height: 2, levels: 2, texels: { u8: { from: 1, to: 7 } } }
      s8: { format: 32_UINT, width: 3, texels: { u32: [100, 200, 300] } }
    inputs: { x: u32, y: u32, value: u32 }
    rows: [[2, 0, 0x20], [2, 1, 0x30]]
    padding: inactive
    capture: [s0, s8]
`

const float = (word: number) => new Float32Array(Uint32Array.of(word).buffer)[0]

test('each example has at most 15 lines', () => {
  expect(EXAMPLES.map((text) => text.trimEnd().split('\n').length <= 15)).toEqual(Array(5).fill(true))
})

test.each(['gfx1030', 'gfx1100'])('the examples on the stand-in for %s', async (target) => {
  const probes = EXAMPLES.map((text) => text.replace('version: 1\nprobes:\n', '')).join('')
  const folder = workspace({ 'hw-oracle.yml': `version: 1\nprobes:\n${probes}${CAPTURE}` })
  const rocm = process.env.HW_ORACLE_TEST_ROCM6!
  const env = { ROCM_PATH: rocm, LD_PRELOAD: `${rocm}/lib/libstdc++.so.6` }
  const { code, stdout } = await folder.run(['run', '--out', 'run'], { standIn: ['--target', target], env })
  expect([code, stdout]).toEqual([0, expect.not.stringContaining('Warnings')])
  const report = (name: string) => folder.json(`run/${name}.json`)
  const outputs = (name: string): number[] => report(name).rows.map(({ output }: any) => output[0])
  expect(report('capture')).toMatchObject({ assembly_target: target, hardware_executed: false })

  // 0, 1, -1 and 2; then 0.25, 0.5, -0.5 and 0.75.
  const stored = (format: string) => report(`float-to-normalised.format=${format}`).captured[0].words.slice(0, 4)
  expect(stored('8_8_8_8_UNORM')).toEqual([0xff00ff00, 0, 0xbf008040, 0])
  expect(stored('16_16_16_16_SNORM')).toEqual([0x7fff0000, 0x7fff8001, 0x40002000, 0x5fffc000])

  const weights = outputs('bilinear-weights').map(float)
  expect(weights).toHaveLength(1025)
  expect(weights.filter((weight, step) => Math.abs(weight - step / 1024) > 1 / 512)).toEqual([])

  // Six texels before the image, its four, and six after. 0 is the border.
  const CLAMPED = {
    wrap: '341234 1234 123412',
    mirror: '344321 1234 432112',
    last_texel: '111111 1234 444444',
    mirror_once_last_texel: '444321 1234 444444',
    border: '000000 1234 000000',
    mirror_once_border: '004321 1234 000000',
  }
  for (const [mode, texels] of Object.entries(CLAMPED)) {
    const found = outputs(`clamp-modes.clamp=${mode}`).map((word) => Math.floor(float(word) / 10))
    expect(found.join(''), mode).toBe(texels.replaceAll(' ', ''))
  }

  expect(outputs('fractional-lod.mip_filter=point').map(float).join('')).toBe('000001111222')
  expect(outputs('fractional-lod.mip_filter=none').join('')).toBe('000000000000')

  for (const group of [8, 16, 32, 64]) {
    // The addresses in the order that memory holds them: by group of records, then by word, then by record.
    const order = [...Array(128 / group).keys()].flatMap((outer) =>
      [0, 4, 8, 12].flatMap((offset) => [...Array(group).keys()].map((inner) => `${outer * group + inner} ${offset}`)),
    )
    const name = `swizzled-addresses.index_stride=${group}`
    expect(outputs(name)).toEqual(
      report(name).rows.map(({ input }: any) => 4 * order.indexOf(`${input[0]} ${input[1]}`)),
    )
  }

  expect(report('capture').captured).toMatchObject([
    { space: 's0', words: [0x04200201, 0x073005] },
    { space: 's8', words: [100, 200, 300 + 0x50] },
  ])
})
