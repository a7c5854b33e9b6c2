import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { renderSource } from '../../src/kernel/source.js'
import { parseTarget } from '../../src/model/target.js'
import { rememberingLinks } from '../../src/toolchain/link-memory.js'
import { workspace } from '../support/command-line.js'
import { makeCase } from '../support/run-body.js'

const target = parseTarget('gfx1030')

test("a remembered link is the linker's own, byte for byte, and is used only where nothing but code differs", () => {
  const { at, write } = workspace()
  const lld = (relocatable: Uint8Array) => {
    write('k.o', relocatable)
    execFileSync('ld.lld-19', ['-shared', at('k.o'), '-o', at('k.hsaco')])
    return { object: readFileSync(at('k.hsaco')), log: '' }
  }
  const spy = vi.fn(lld)
  const link = rememberingLinks(spy)
  const probes = [
    ['v_add_f32 v10, v4, v5', 4096, 1],
    ['v_mul_f32 v10, v5, v6', 4096, 1],
    ['v_mul_f32 v10, v5, v6', 8192, 2],
    ['v_mul_f32 v10, 1.25, v6', 4096, 3],
  ] as const
  for (const [body, ldsBytes, links] of probes) {
    const input = renderSource([kernelSpec(makeCase(body, [[0]], { ldsBytes }), target)], target).text
    const flags = ['-triple=amdgcn-amd-amdhsa', '-mcpu=gfx1030', '--amdhsa-code-object-version=4', '-filetype=obj']
    const relocatable = execFileSync('llvm-mc-19', flags, { input })
    expect(Buffer.from(link(relocatable).object!).equals(lld(relocatable).object)).toBe(true)
    expect(spy).toHaveBeenCalledTimes(links)
  }
})
