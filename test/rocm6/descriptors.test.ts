import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { kindOfResource, type Resource } from '../../src/model/resources/resource.js'
import { parseTarget } from '../../src/model/target.js'
import { buffer, image, sampler } from '../resources/declare.js'

// What HSA's numbers mean, from its specification. A channel order gives the channels in memory, and what each component reads.

const GEOMETRIES = ['1d', '2d', '3d', '1d_array', '2d_array', 'buffer', '2d', '2d_array']
// prettier-ignore
const ORDERS: Record<number, [channels: number, selects: string]> = {
  0: [1, '000x'], 1: [1, 'x001'], 3: [2, 'xy01'], 5: [2, 'x00y'], 6: [3, 'zyx1'], 8: [4, 'xyzw'], 9: [4, 'zyxw'], 10: [4, 'yzwx'],
  14: [4, 'xyzw'], 16: [1, 'xxxx'], 17: [1, 'xxx1'], 18: [1, 'x000'],
}
const SRGBA = 14
// prettier-ignore
const TYPES = [
  '8_SNORM', '16_SNORM', '8_UNORM', '16_UNORM', '', '1_5_5_5_UNORM', '5_6_5_UNORM', '2_10_10_10_UNORM', '8_SINT', '16_SINT', '32_SINT',
  '8_UINT', '16_UINT', '32_UINT', '16_FLOAT', '32_FLOAT',
]
const ADDRESSING = ['wrap', 'last_texel', 'border', 'wrap', 'mirror']

const folder = mkdtempSync(path.join(tmpdir(), 'hw-oracle-descriptors-'))
const program = path.join(folder, 'descriptors')
afterAll(() => rmSync(folder, { recursive: true }))
beforeAll(() => {
  const rocm = process.env.HW_ORACLE_TEST_ROCM6
  expect(rocm, 'HW_ORACLE_TEST_ROCM6 names the prefix').toBeTruthy()
  const flags = [`-I${rocm}/include`, `-L${rocm}/lib`, `-Wl,-rpath,${rocm}/lib`, '-l:libhsa-runtime64.so.1']
  execFileSync('cc', [packageFile('test/rocm6/descriptors.c'), '-o', program, ...flags])
})

function declared({ geometry, order, type, width, height, slices, ...rest }: any, target: string): Resource {
  if (geometry === undefined) {
    const filter = rest.filter ? 'bilinear' : 'point'
    return sampler(0, { filter, clamp: ADDRESSING[rest.addressing], unnormalized: 1 - rest.normalised })
  }
  const [channels, dst_sel] = ORDERS[order]
  const [bits, encoding] = TYPES[type].split('_')
  const format = channels === 3 ? TYPES[type] : `${`${bits}_`.repeat(channels)}${order === SRGBA ? 'SRGB' : encoding}`
  const dim = GEOMETRIES[geometry]
  if (dim === 'buffer') {
    const stride = channels === 3 ? 4 : (channels * Number(bits)) / 8
    // The runtime counts the records in bytes, and puts the texel's size in INDEX_STRIDE, which only a swizzle reads.
    const sizes = { stride, records: width * stride, index_stride: 8 << (stride % 4) }
    return buffer(0, { format, dst_sel, ...sizes, oob_select: target.startsWith('gfx9') ? 1 : 0 })
  }
  const sizes = { [dim === '3d' ? 'depth' : 'layers']: /3d|array/.test(dim) ? slices : 1 }
  return image(0, { format, dst_sel, dim, width, height: dim.startsWith('1d') ? 1 : height, ...sizes })
}

const hex = (words: number[]) => words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(' ')

test.each(['gfx900', 'gfx1010', 'gfx1030', 'gfx1036', 'gfx1100', 'gfx1151', 'gfx1201'])(
  "descriptors and sizes are those of AMD's runtime on %s",
  (name) => {
    const target = parseTarget(name)
    const output = execFileSync(packageFile('scripts/with-stand-in-gpu'), ['--target', name, '--no-execute', program])
    const all = output
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const offered = all.filter(({ refused }) => !refused)
    const differences = offered.flatMap((theirs) => {
      const resource = declared(theirs, name)
      const kind = kindOfResource(resource)
      const [first, second, ...rest] = theirs.words
      const lessAddress = { buffer: [0, second & ~0xffff], image: [0, second & ~0xff], sampler: [first, second] }
      const memory = kind.memory(resource, target)
      const wanted = {
        words: hex([...lessAddress[resource.kind], ...rest]),
        bytes: memory.space === 'own' && theirs.bytes,
      }
      const ours = {
        words: kind.whyUnsupported(resource, target) ?? hex(kind.words(resource, target)),
        bytes: memory.space === 'own' && memory.bytes,
      }
      return ours.words === wanted.words && ours.bytes === wanted.bytes ? [] : [{ ...resource.fields, ours, wanted }]
    })
    expect(differences.slice(0, 3)).toEqual([])
    // On gfx11 it makes no linear 3D image.
    expect(offered).toHaveLength(name.startsWith('gfx11') ? 942 : 1126)
  },
)
