import { expect, test } from 'vitest'
import { bindingsFor, disagreements } from '../support/headers.js'

const bindings = bindingsFor(6)

test.each(Object.keys(bindings))(
  "%s's constants, offsets and signatures are those of ROCm 6.3's headers",
  (library) => {
    expect(process.env.HW_ORACLE_TEST_ROCM6, 'HW_ORACLE_TEST_ROCM6 names its prefix').toBeTruthy()
    expect(disagreements(bindings[library], `${process.env.HW_ORACLE_TEST_ROCM6}/include`)).toBe('')
  },
)
