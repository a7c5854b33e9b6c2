import { expect, test } from 'vitest'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { metadataNote, metadataOf } from '../../src/kernel/metadata.js'
import { renderSource } from '../../src/kernel/source.js'
import { parseTarget } from '../../src/model/target.js'
import { readElf } from '../../src/toolchain/elf.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { makeCase } from '../support/run-body.js'

/** Between them, these take each size of number that MessagePack has up to 32 bits. */
const KERNELS = [
  { body: 'v_mov_b32 v10, v4', ldsBytes: 0 },
  { body: 'v_mov_b32 v200, v4', ldsBytes: 256 },
  { body: 'v_mov_b32 v255, v4', ldsBytes: 65536 },
]

test.each([
  ['comgr', 'gfx1030', 32, 1],
  ['comgr', 'gfx1030', 64, 15],
  ['comgr', 'gfx906', 64, 128],
  ['clang', 'gfx1030', 32, 16],
  ['clang', 'gfx942', 64, 3],
  ['clang', 'gfx1201', 32, 128],
] as const)(
  '%s makes the same object of .amdgpu_metadata, for %s in wave%i with %i kernels',
  (tool, name, waveSize, count) => {
    const target = parseTarget(name)
    const assembler = openAssembler(target, tool)
    const specs = Array.from({ length: count }, (_, index) => {
      const { body, ldsBytes } = KERNELS[index % KERNELS.length]
      return kernelSpec(makeCase(body, [[0]], { target: name, waveSize, ldsBytes }), target)
    })
    const ours = renderSource(specs, target).text
    const directive = `.amdgpu_metadata\n${JSON.stringify(metadataOf(specs, target))}\n.end_amdgpu_metadata`
    const theirs = ours.replace(metadataNote(specs, target).join('\n'), directive)
    expect(theirs).toContain(directive)

    const [written, made] = [ours, theirs].map((source) => Buffer.from(assembler.assemble(source, waveSize).object!))
    expect(readElf(written).sections.get('.note')!.size).toBeGreaterThan(200 * count)
    expect(written.equals(made)).toBe(true)
  },
)
