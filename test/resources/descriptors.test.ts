import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type DescriptorStyle, styleOf } from '../../src/model/resources/descriptor-fields.js'
import { BUFFER_FORMATS, formatFields } from '../../src/model/resources/formats.js'
import { layOutImage, texelBytesOf } from '../../src/model/resources/image-layout.js'
import { type ImageResource, shapeOf } from '../../src/model/resources/image.js'
import {
  comparableFields,
  isVersion1Record,
  kindOfResource,
  type Resource,
  shownFields,
} from '../../src/model/resources/resource.js'
import { parseTarget } from '../../src/model/target.js'
import { resourceRecord } from '../../src/report/definition.js'
import { buffer, image, sampler } from './declare.js'

// test/rocm6/descriptors.test.ts compares what AMD's runtime can build. These are the rest.

const hexOf = (resource: Resource, target: string) =>
  kindOfResource(resource)
    .words(resource, parseTarget(target))
    .map((word) => word.toString(16).padStart(8, '0'))
    .join(' ')
const recordOf = (resource: Resource, target: string) => resourceRecord(resource, parseTarget(target))

test.each(['gfx900', 'gfx1010', 'gfx1030', 'gfx1100', 'gfx1201'])(
  "buffer formats have LLVM's numbers on %s",
  (name) => {
    const target = parseTarget(name)
    const assemble = (formats: string[]) => {
      const input = formats.map((format) => `tbuffer_load_format_x v1, off, s[8:11], s0 format:${format}\n`).join('')
      const { stdout, stderr } = spawnSync('llvm-mc-22', ['-triple=amdgcn', `-mcpu=${name}`, '-show-encoding'], {
        input,
      })
      const refused = [...stderr.toString().matchAll(/^<stdin>:(\d+):\d+: error/gm)].map(([, line]) => Number(line) - 1)
      const encodings = stdout.toString().match(/encoding: .*/g)!
      return formats.map((_, index) => (refused.includes(index) ? 'refused' : encodings.shift()))
    }
    const spelt = (format: string) =>
      styleOf(target) === 'gfx9'
        ? format.replace(
            /^(.*?)(?:_([A-Z]+))?$/,
            (_, data, number = 'UNORM') => `[BUF_DATA_FORMAT_${data},BUF_NUM_FORMAT_${number}]`,
          )
        : `[BUF_FMT_${format}]`
    const numbered = (format: string) => {
      const fields = formatFields(format, target)
      return fields ? `${fields.FORMAT ?? fields.DATA_FORMAT | (fields.NUM_FORMAT << 4)}` : 'none'
    }
    const theirs = assemble(BUFFER_FORMATS.map(spelt))
    expect(theirs.filter((encoding) => encoding !== 'refused')).toHaveLength(/gfx1[12]/.test(name) ? 64 : 78)
    expect(assemble(BUFFER_FORMATS.map(numbered))).toEqual(theirs)
  },
)

const SWIZZLED = { stride: 16, records: 4, format: '32_FLOAT', oob_select: 2, swizzle: 4, index_stride: 32, add_tid: 1 }
const CHAIN = { format: '32_FLOAT', width: 64, height: 64, levels: 7, dst_sel: 'xyzw' }
const LODS = {
  min_lod: 1.5,
  max_lod: 2,
  lod_bias: -0.25,
  mip_filter: 'linear',
  compare: 'greater',
  border: 'opaque_white',
  PERF_MIP: 7,
}

// Packed by hand from Mesa's register descriptions.
test.each<[Resource, string, string]>([
  [buffer(8, SWIZZLED), 'gfx900', '00000000 80100000 00000004 00c07fac'],
  [buffer(8, SWIZZLED), 'gfx1030', '00000000 80100000 00000004 21c16fac'],
  [buffer(8, { ...SWIZZLED, swizzle: 16, LLC_NOALLOC: 1 }), 'gfx1100', '00000000 c0100000 00000004 24c16fac'],
  [buffer(8, { ...SWIZZLED, STRIDE_SCALE: 3 }), 'gfx1201', '00000000 40100000 00000004 20cd6fac'],
  [image(8, CHAIN), 'gfx900', '00000000 1c400000 000fc03f 90060fac 000fc000 60000000 00000000 00000000'],
  [image(8, CHAIN), 'gfx1030', '00000000 c1600000 800fc00f 90060fac 00000000 00000060 00000000 00000000'],
  [
    image(8, { ...CHAIN, base_level: 2, MIN_LOD: 0x121 }),
    'gfx1100',
    '00000000 c1660000 000fc00f 90062fac 00000000 08000000 00000009 00000000',
  ],
  [
    image(8, { ...CHAIN, base_level: 2 }),
    'gfx1201',
    '00000000 c42c6000 000fc00f 90030fac 00000000 00000000 00000000 00000000',
  ],
  [
    image(8, { ...CHAIN, dim: 'cube', levels: 1, layers: 12, base_layer: 6 }),
    'gfx1100',
    '00000000 c1600000 000fc00f b0000fac 0006000b 00000000 00000000 00000000',
  ],
  [sampler(8, LODS), 'gfx1030', '00004000 07200180 08003fc0 80000000'],
  [sampler(8, LODS), 'gfx1201', '00004000 00400180 c8003fc0 80000001'],
])('descriptor %#', (resource, target, words) => {
  expect(hexOf(resource, target)).toBe(words)
})

// From AMD's addrlib, as Mesa 25.0 has it: each level's offset and pitch, and then the bytes of a slice.
test.each<[DescriptorStyle, number[], string]>([
  ['gfx9', [129, 33, 5], '0/768 25344/768 38400/768 45312/768 49152/768 51456'],
  ['gfx9', [300, 1, 4], '0/1280 1280/1280 2560/1280 3840/1280 5120'],
  ['gfx10', [129, 33, 5], '13056/768 4352/512 2048/256 768/256 0/256 38400'],
  ['gfx11', [37, 21, 4], '5120/256 2304/256 768/256 0/256 10496'],
  ['gfx12', [37, 21, 4], '5120/256 2304/128 768/128 0/128 10496'],
  ['gfx12', [300, 1, 4], '1536/1280 768/640 256/384 0/256 2816'],
  ['gfx12', [70, 9, 1], '0/384 4608'],
])('the levels on %s of %j', (style, [width, height, levels], expected) => {
  const layout = layOutImage({ texelBytes: 4, width, height, levels, slices: 3, isVolume: false }, style)
  expect([...layout.levels.map(({ offset, pitch }) => `${offset}/${pitch}`), layout.sliceBytes].join(' ')).toBe(
    expected,
  )
})

test('any image comes back from its memory as it was written', () => {
  const size = fc.integer({ min: 4, max: 70 })
  const shapes = fc.record({
    format: fc.constantFrom('8_UNORM', '5_6_5_UNORM', '32_32_32_32_UINT'),
    width: size,
    height: fc.integer({ min: 1, max: 9 }),
    levels: fc.integer({ min: 1, max: 3 }),
  })
  const slices = fc.constantFrom({}, { depth: 5 }, { layers: 3 })
  const targets = fc.constantFrom('gfx900', 'gfx1010', 'gfx1100', 'gfx1201')
  const property = fc.property(shapes, slices, targets, (shape, more, target) => {
    const { fields } = image(0, { ...shape, ...more }) as ImageResource
    const texels = Buffer.from(Uint8Array.from({ length: texelBytesOf(shapeOf(fields)) }, (_, at) => 1 + (at % 251)))
    const declared = image(0, { ...shape, ...more }, texels)
    const memory = kindOfResource(declared).memory(declared, parseTarget(target))
    return memory.space === 'own' && texels.equals(memory.unpad(memory.contents()))
  })
  fc.assert(property, { seed: 15, numRuns: 100 })
})

const RAW = { stride: 0, records: 16, format: '32_UINT', oob_select: 3 }

test.each<[Resource, string, string]>([
  [buffer(8, { ...RAW, format: '10_11_11_UNORM' }), 'gfx1100', 'has no buffer format 10_11_11_UNORM'],
  [buffer(8, { ...RAW, format: 77 }), 'gfx1100', 'has no buffer format 77'],
  [buffer(8, { ...RAW, format: 51 }), 'gfx900', 'has no buffer format 51'],
  [buffer(8, { ...RAW, swizzle: 16 }), 'gfx1030', 'cannot swizzle in elements of 16 bytes'],
  [buffer(8, { ...RAW, oob_select: 0 }), 'gfx900', 'it has only oob_select 3'],
  [buffer(8, { ...RAW, STRIDE_SCALE: 0 }), 'gfx1100', 'has no buffer field STRIDE_SCALE'],
  [image(8, { ...CHAIN, MIN_LOD: 4096 }), 'gfx1100', 'MIN_LOD is at most 4095'],
  [image(8, { ...CHAIN, format: '32_FLOAT_CLAMP' }), 'gfx900', 'has no image format'],
  [sampler(8), 'gfx942', 'has no image instructions'],
])('what a target lacks: %#', (resource, target, reason) => {
  expect(kindOfResource(resource).whyUnsupported(resource, parseTarget(target))).toContain(reason)
})

test.each([
  [{ stride: 0, records: 100, oob_select: 3, offset: 4 }, 104],
  [{ stride: 12, records: 10, oob_select: 0 }, 120],
  [{ stride: 12, records: 10, oob_select: 0, STRIDE_SCALE: 1 }, 480],
  [{ stride: 6, records: 10, oob_select: 0, swizzle: 4 }, 128],
  [{ stride: 0, records: 8, oob_select: 3, swizzle: 4, index_stride: 16 }, 128],
  [{ stride: 0, records: 0xffffffff, oob_select: 3 }, 0],
])('the memory that is kept for %j', (keys, end) => {
  const declared = buffer(8, { ...RAW, ...keys })
  expect(kindOfResource(declared).memory(declared, parseTarget('gfx1201'))).toMatchObject({ end })
})

test('a buffer that release 1.0.0 could declare is recorded as it was then', () => {
  const record = recordOf(buffer(8, RAW), 'gfx1030')
  expect(JSON.stringify(record)).toBe(
    '{"register":8,"offset":0,"stride":0,"records":16,"format":20,"oob_select":3,"dst_sel":4012}',
  )
  expect(isVersion1Record(record)).toBe(true)
  expect(shownFields({ ...record, format: 51 }, 'gfx1100')).toEqual({ ...RAW, format: '16_16_16_16_UNORM' })
  for (const [keys, target] of [
    [{ format: '8_8_8_8_UINT' }, 'gfx1030'],
    [{ add_tid: 1 }, 'gfx1030'],
    [{}, 'gfx900'],
  ] as const)
    expect(isVersion1Record(recordOf(buffer(8, { ...RAW, ...keys }), target))).toBe(false)
})

test('edits are told by field, and a change of target is none', () => {
  const edits = (before: Resource, after: Resource, target = 'gfx1030') => {
    const [first, second] = [recordOf(before, 'gfx1030'), recordOf(after, target)].map((record) =>
      comparableFields(record, target === 'gfx1030'),
    )
    return Object.keys(second)
      .filter((name) => first[name] !== second[name])
      .map((name) => `${name} ${first[name]} ${second[name]}`)
  }
  expect(edits(buffer(8, RAW), buffer(8, { ...RAW, swizzle: 4 }))).toEqual(['s8.swizzle 0 4'])
  expect(edits(sampler(16), sampler(16, { clamp_y: 'mirror', TRUNC_COORD: 1 }))).toEqual([
    's16.TRUNC_COORD null 1',
    's16.clamp_y wrap mirror',
  ])
  const dot = (texel: number) => image(8, { format: '8_UINT', width: 1 }, Uint8Array.of(texel))
  expect(edits(dot(1), dot(2))).toEqual([expect.stringMatching(/^s8.texels_sha256 /)])
  for (const resource of [buffer(8, RAW), image(8, CHAIN), sampler(8, LODS)])
    for (const target of ['gfx900', 'gfx1201']) expect(edits(resource, resource, target)).toEqual([])
})
