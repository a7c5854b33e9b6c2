import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { parseYaml } from '../../src/manifest/yaml/checked.js'
import { withKey } from '../../src/manifest/yaml/edit.js'

const edited = (text: string, value: { name: string; on: string[] }[]) =>
  withKey(parseYaml(text, 'f.yml', z.unknown(), 'the file').tree, 'allow', value)

test('an empty list is filled, lengthened and changed, and comments stay', () => {
  const [a, b] = ['a/x', 'b/y'].map((name) => ({ name, on: ['push'] }))
  const one = edited('# top\nallow: [] # why\nlast: 1\n', [a])
  expect(one).toBe('# top\nallow: # why\n  - name: a/x\n    on: [push]\nlast: 1\n')
  const two = edited(one.replace('a/x', 'a/x # mine'), [a, b])
  expect(edited(two, [{ ...a, on: ['push', 'pull'] }, b])).toBe(
    '# top\nallow: # why\n  - name: a/x # mine\n    on: [push, pull]\n  - name: b/y\n    on: [push]\nlast: 1\n',
  )
})
