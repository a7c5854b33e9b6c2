import { expect, test } from 'vitest'
import { writtenInstructions } from '../../src/body/registers.js'
import { formatWarnings, resourceWarnings } from '../../src/body/resource-warnings.js'
import { formatProblem } from '../../src/common/errors.js'
import type { ImageResource } from '../../src/model/resources/image.js'
import { parseTarget } from '../../src/model/target.js'
import { loadProbe, refusal } from '../manifest/manifests.js'
import { manifestOf, workspace } from '../support/command-line.js'

const BUFFER = 'stride: 4, records: 8, format: 32_FLOAT, oob_select: 1'
const WITH_BUFFER = { extra: '{ zeros: 64 }', buffers: `{ s8: { ${BUFFER} } }` }
const anImage = (keys: string, register = 's8') => ({
  images: `{ ${register}: { format: 8_UINT, width: 4, ${keys} } }`,
})
const aSampler = (keys: string) => ({ samplers: `{ s16: { ${keys} } }` })

test('buffers, swept together and singly', async () => {
  const cases = await loadProbe({
    extra: '{ zeros: 64 }',
    buffers: `\ns12: { ${BUFFER}, offset: 16, dst_sel: x001, swizzle: true }\ns0: { stride: 0, records: 0xffffffff, format: 77 }`,
    sweep: '{ s12.stride: [12], oob_select: [0, 3] }',
  })
  expect(cases.map(({ name }) => name)).toEqual(['p.oob_select=0.s12.stride=12', 'p.oob_select=3.s12.stride=12'])
  expect(cases[1].resources).toMatchObject([
    {
      register: 0,
      fields: { offset: 0, stride: 0, records: 0xffffffff, format: 77, oob_select: 3, dst_sel: 'xyzw', swizzle: 0 },
    },
    {
      register: 12,
      fields: { offset: 16, stride: 12, records: 8, format: '32_FLOAT', oob_select: 3, dst_sel: 'x001', swizzle: 4 },
    },
  ])
})

test("a sampler's single keys override its shorthands, and a sweep overrides both", async () => {
  const cases = await loadProbe({
    ...aSampler('clamp_y: mirror, clamp: border, mag_filter: point, unnormalized: true'),
    sweep: '{ TRUNC_COORD: all, lod_bias: [-0.5], filter: [bilinear] }',
  })
  expect(cases[1].name).toBe('p.filter=bilinear.lod_bias=-0.5.TRUNC_COORD=1')
  expect(cases[1].resources[0]).toMatchObject({
    fields: {
      clamp_x: 'border',
      clamp_y: 'mirror',
      mag_filter: 'bilinear',
      min_filter: 'bilinear',
      lod_bias: -0.5,
      unnormalized: 1,
    },
    bitfields: { TRUNC_COORD: 1 },
  })
})

test.each([
  ['', { dim: '1d', height: 1, dst_sel: 'x001' }],
  ['height: 1', { dim: '2d' }],
  ['layers: 2', { dim: '1d_array' }],
  ['height: 2, layers: 2', { dim: '2d_array' }],
  ['depth: 2, levels: 3', { dim: '3d', last_level: 2 }],
  ['dim: cube', { height: 4, layers: 6 }],
])('an image with %j', async (keys, fields) => {
  expect((await loadProbe(anImage(keys)))[0].resources[0].fields).toMatchObject(fields)
})

test('where a sweep changes its size, a smaller image takes the first texels', async () => {
  const cases = await loadProbe({
    ...anImage('texels: { u8: { from: 1, to: 8 } }'),
    sweep: '{ format: [8_UINT, 16_UINT] }',
  })
  expect(cases.map(({ resources }) => (resources[0] as ImageResource).texels!.join(''))).toEqual(['1234', '12345678'])
})

test('a swept key that buffers and images share takes what suits both', async () => {
  const cases = await loadProbe({ ...WITH_BUFFER, ...anImage('', 's16'), sweep: '{ format: all }' })
  expect(cases).toHaveLength(60)
})

test.each<[Record<string, string>, string]>([
  [{ buffers: `{ s8: { ${BUFFER} } }` }, 'but the probe has 0 extra bytes'],
  [{ buffers: `{ s10: { ${BUFFER} } }` }, 'the name "s10" must be the first of four scalar registers'],
  [{ buffers: '{ s8: { stride: 0, records: 1 } }', extra: '{ zeros: 4 }' }, 'the buffer s8 lacks format, oob_select'],
  [{ buffers: '{ s8: { format: BUF_FMT_16_16_FLOAT } }' }, 'or a name such as 16_16_FLOAT, not'],
  [{ buffers: '{ s8: { swizzle: 8 } }' }, 'must be true, false, 4 or 16'],
  [{ ...WITH_BUFFER, ...anImage('', 's4') }, 'the buffer s8 overlaps the image in s[4:11]'],
  [{ images: '{ s8: { format: 8_8_8_8_srgb, width: 1 } }' }, 'such as 8_8_8_8_SRGB, not'],
  [{ images: '{ s8: { format: 56, width: 1 } }' }, 'the name of an image format'],
  [{ images: '{ s8: { height: 1 } }' }, 'the image s8 lacks format, width'],
  [anImage('texels: { u32: [1, 2] }'), 'has 4 texels of 8_UINT, which take 4 bytes, but "texels" has 8 bytes'],
  [anImage('levels: 2, texels: { zeros: 4 }'), 'has 6 texels of 8_UINT in its 2 levels'],
  [anImage('levels: 4'), 'its size allows only 3'],
  [anImage('levels: 2, last_level: 2'), 'last_level is at most 1'],
  [anImage('base_level: 1'), 'past its last level'],
  [anImage('layers: 2, base_layer: 2'), 'base_layer is at most 1'],
  [anImage('dim: 2d, layers: 2'), 'is 2d, and so has no layers'],
  [anImage('dim: cube, height: 2'), 'its height must equal its width'],
  [anImage('dim: cube, layers: 7'), 'multiples of 6'],
  [anImage('height: 16384, layers: 2048'), 'over the limit of 16 MiB'],
  [anImage('SW_MODE: 27'), "could lead the GPU outside the image's memory"],
  [anImage('WIDTH_LO: 1'), 'WIDTH_LO is set by the key "width"'],
  [aSampler('min_lod: 0.1'), 'a multiple of 1/256 from 0 to'],
  [aSampler('unnormalised: true'), 'did you mean "unnormalized"'],
  [aSampler('trunc_coord: 1'), 'did you mean "TRUNC_COORD"'],
  [{ sweep: '{ clamp: all }' }, 'needs a descriptor under "samplers"'],
  [{ ...anImage(''), sweep: '{ s8.SW_MODE: [1] }' }, 'SW_MODE cannot be set'],
])('refuses %j', async (fields, message) => {
  expect(await refusal(loadProbe(fields))).toEqual([expect.stringContaining(message)])
})

const SAMPLE = 'image_sample_lz v10, v[4:5], s[8:15], s[16:19] dmask:1 dim:SQ_RSRC_IMG_2D'
const LOAD = 'buffer_load_dword v10, off, s[8:11], 0'
const [FLAT, SAMPLER] = [anImage('height: 2'), aSampler('filter: point')]

test.each<[Record<string, string>, ...string[]]>([
  [{ body: SAMPLE, ...FLAT, ...SAMPLER }],
  [
    { body: SAMPLE },
    'm.yml:5: image_sample_lz takes an image descriptor from s[8:15], which the body does not build',
    'declare s16 under "samplers"',
  ],
  [{ body: SAMPLE, ...anImage(''), ...SAMPLER }, 'says that the image s8 is 2d, but it is 1d'],
  [{ body: SAMPLE.replace('SQ_RSRC_IMG_2D', '2D'), ...anImage('depth: 2'), ...SAMPLER }, 'write dim:SQ_RSRC_IMG_3D'],
  [{ body: SAMPLE, ...WITH_BUFFER, ...SAMPLER }, 'but the probe declares a buffer at s8'],
  [{ body: SAMPLE, ...anImage('', 's4'), ...SAMPLER }, 'but the probe declares an image at s4'],
  [{ body: LOAD }, 'declare s8 under "buffers"'],
  [{ body: `|\ns_mov_b64 s[8:9], s[4:5]\n${LOAD}` }, 'declare s8 under "buffers"'],
  [{ body: `|\ns_load_dwordx4 s[8:11], s[4:5], 0\n${LOAD}` }],
  [{ body: `|\n.long 0xbe8b0380\n${LOAD}` }],
  [{ body: LOAD, inputs: '{ flags: u32 in s11 }', rows: '[[1]]' }],
  [{ body: 's_buffer_load_dwordx4 s[20:23], s[8:11], 0', ...WITH_BUFFER }],
  [{ body: 'buffer_gl0_inv' }],
  [{ body: LOAD, ...WITH_BUFFER, extra: '{ zeros: 28 }' }, 'end past the 28 extra bytes: the rest of it holds zeros'],
  [{ body: LOAD, ...WITH_BUFFER, sweep: '{ records: [0xffffffff] }' }, 'can fault the GPU'],
])('warnings for %j', async (fields, ...messages) => {
  const [testCase] = await loadProbe(fields)
  const warnings = resourceWarnings(testCase, writtenInstructions(testCase.body)).map(formatProblem)
  expect(warnings).toEqual(messages.map((message) => expect.stringContaining(message)))
})

test.each<[Record<string, string>, string, ...string[]]>([
  [
    { sweep: '{ format: [51] }' },
    'gfx1030 gfx1036 gfx1100',
    'format 51 is 2_10_10_10_SNORM on gfx1030 and 16_16_16_16_UNORM on gfx1100',
  ],
  [{ sweep: '{ format: [51] }' }, 'gfx1100 gfx1201'],
  [{ sweep: '{ format: [22] }' }, 'gfx900 gfx1030 gfx1100'],
  [
    { body: 'tbuffer_load_format_x v10, off, s[8:11], 0 format:0x38' },
    'gfx1030 gfx1100',
    'm.yml:5: format 56 is 8_8_8_8_UNORM on',
  ],
])('format numbers in %j on %s', async (fields, targets, ...messages) => {
  const [testCase] = await loadProbe({ ...fields, ...WITH_BUFFER })
  const warnings = formatWarnings(testCase, targets.split(' ').map(parseTarget)).map(formatProblem)
  expect(warnings).toEqual(messages.map((message) => expect.stringContaining(message)))
})

test('the check command warns of descriptors and of format numbers', async () => {
  const numbered = {
    body: LOAD,
    extra: { zeros: 4 },
    buffers: { s8: { stride: 0, records: 4, format: 51, oob_select: 3 } },
  }
  const folder = workspace(manifestOf({ undeclared: SAMPLE, numbered }))
  const { stderr, stdout } = await folder.run(['check', '--target', 'gfx1030', '--target', 'gfx1100'])
  expect(stderr + stdout).toContain('declare s8 under "images"')
  expect(stderr + stdout).toContain('format 51 is 2_10_10_10_SNORM on gfx1030')
})
