import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BINDINGS, disagreements } from '../support/headers.js'

test.each([
  ['comgr', 'amd_comgr'],
  ['hsa', 'hsa'],
])("%s's constants, offsets and signatures are those of ROCm 6.3's headers", (library, folder) => {
  const include = `${process.env.HW_ORACLE_TEST_ROCM6}/include`
  // The compiler would fall back on the system's older headers.
  expect(existsSync(`${include}/${folder}`), 'HW_ORACLE_TEST_ROCM6 names the prefix').toBe(true)
  expect(disagreements(BINDINGS[library], library === 'comgr' ? `${include}/${folder}` : include)).toBe('')
})
