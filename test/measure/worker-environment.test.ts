import path from 'node:path'
import { expect, test } from 'vitest'
import { workerEnvironment } from '../../src/measure/start-worker.js'

test('the worker gets what the libraries need, and no secret', () => {
  const kept = {
    PATH: '/bin',
    LD_LIBRARY_PATH: '/lib',
    HSA_ENABLE_SDMA: '0',
    ROCR_VISIBLE_DEVICES: '1',
    HW_ORACLE_HIP: 'libamdhip64.so.6',
  }
  const dropped = {
    GITHUB_TOKEN: 'x',
    INPUT_TOKEN: 'x',
    HW_ORACLE_TOKEN: 'x',
    NODE_OPTIONS: 'x',
    HSA_XNACK: '1',
    HOME: '/home',
    ROCM_PATH: '',
  }
  expect(workerEnvironment({ ...kept, ...dropped }, 'linux')).toEqual({ ...kept, AMD_COMGR_CACHE: '0' })
})

test('relative paths keep their meaning in the worker', () => {
  const environment = workerEnvironment({ HW_ORACLE_COMGR: './libamd_comgr.so', ROCM_PATH: 'rocm' }, 'linux')
  expect(environment).toMatchObject({
    HW_ORACLE_COMGR: path.resolve('libamd_comgr.so'),
    ROCM_PATH: path.resolve('rocm'),
  })
})

test('only on Windows does ROCR_VISIBLE_DEVICES stand in for an unset HIP_VISIBLE_DEVICES', () => {
  const variables = { ROCR_VISIBLE_DEVICES: '1', SystemRoot: 'C:\\Windows' }
  expect(workerEnvironment(variables, 'win32')).toMatchObject({ HIP_VISIBLE_DEVICES: '1', SYSTEMROOT: 'C:\\Windows' })
  expect(workerEnvironment({ ...variables, HIP_VISIBLE_DEVICES: '0' }, 'win32').HIP_VISIBLE_DEVICES).toBe('0')
  expect(workerEnvironment(variables, 'linux').HIP_VISIBLE_DEVICES).toBeUndefined()
})
