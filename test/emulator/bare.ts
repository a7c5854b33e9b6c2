import type { Dispatch } from '../../src/emulator/dispatch.js'
import { emulate } from '../../src/emulator/emulate.js'
import { parseTarget } from '../../src/model/target.js'

/** Runs code in wave32 with no template, and gives the words of its arguments, which are at s[0:1] and start as zero. */
export function runBare(
  code: Omit<Dispatch['code'], 'address'>,
  { target = 'gfx1030', words = 4, userScalars = 2, workgroups = 1 } = {},
) {
  const descriptor = new Uint32Array(16)
  descriptor.set([4], 0)
  // All 256 registers, and denormals kept.
  descriptor.set([31 | (15 << 16), userScalars << 1, 1 << 10], 12)
  const region = { address: 2 ** 40, bytes: new Uint8Array(4 * words), approximate: new Uint8Array(words) }
  const work = emulate({
    target: parseTarget(target),
    code: { ...code, address: 0 },
    entry: 0,
    descriptor: new Uint8Array(descriptor.buffer),
    kernargAddress: region.address,
    workgroups,
    workgroupSize: 32,
    regionsOf: () => [region],
    timeoutMs: 60_000,
  })
  return { ...work, words: [...new Uint32Array(region.bytes.buffer)], approximate: [...region.approximate] }
}
