import { expect, test } from 'vitest'
import { chooseGpu } from '../../src/backends/choose-gpu.js'
import { isIntegrated } from '../../src/model/target.js'

const gpus = [
  ['AMD Radeon Graphics', 'gfx1036', 0x164e],
  ['AMD Radeon RX 6700 XT', 'gfx1031', 0x73df],
  ['AMD Radeon RX 7900 XTX', 'gfx1100', 0x744c],
  ['AMD Radeon RX 7900 XTX', 'gfx1100', 0x744c],
].map(([name, target, chipId]: any, index) => ({
  index,
  device: { name, target, chipId, runtimeVersion: '', driverVersion: null, targetOverride: null },
  pciAddress: `0000:0${index}:00.0`,
  integrated: isIntegrated(target),
}))

test.each([
  [undefined, undefined, 1],
  ['0', undefined, 0],
  ['3', 'gfx1100', 3],
  ['GFX1036', undefined, 0],
  ['6700', undefined, 1],
  ['7900 xtx', undefined, 2],
  ['rx', 'gfx1100', 2],
  [undefined, 'gfx1036', 0],
])('device %s and target %s choose GPU %i', (selector, target, index) => {
  expect(chooseGpu(gpus, selector, target).gpu.index).toBe(index)
})

test.each([
  ['7', undefined, /No GPU matches/],
  ['rx', undefined, /matches different GPUs/],
  ['0', 'gfx1100', /target is gfx1100, but "0" is not one/],
  [undefined, 'gfx1010', /no GPU here is one/],
])('device %s and target %s are refused, with the list', (selector, target, message) => {
  expect(() => chooseGpu(gpus, selector, target)).toThrow(message)
  expect(() => chooseGpu(gpus, selector, target)).toThrow('0: AMD Radeon Graphics (gfx1036, integrated)')
})

test('a choice is explained only where there was one to make', () => {
  expect(chooseGpu(gpus, undefined, undefined).notes.join()).toContain('the first discrete GPU, 1:')
  expect(chooseGpu(gpus, '6700', undefined).notes).toEqual([])
})
