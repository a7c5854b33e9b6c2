import { expect, test } from 'vitest'
import { BINDINGS, disagreements } from '../support/headers.js'

test.each(Object.keys(BINDINGS))("%s's constants, offsets and signatures are those of Debian's headers", (library) => {
  expect(disagreements(BINDINGS[library], '/usr/include')).toBe('')
})

test('a wrong constant, offset or signature is caught', () => {
  const wrong = {
    headers: BINDINGS.hsa.headers,
    constants: { HSA_PROFILE_FULL: 0 },
    structs: { hsa_queue_t: { size: 8 } },
    functions: { hsa_executable_destroy: ['int', 'uint32_t'] as const },
  }
  expect(disagreements(wrong, '/usr/include').match(/static assertion failed/g)).toHaveLength(3)
})
