import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { commandsIn } from '../support/stand-in-github/runner.js'

const PIECES = [
  '::',
  ':',
  '##[',
  '#',
  '[',
  ']',
  'add-mask',
  'error',
  '\n',
  '\r',
  ' ',
  '\t',
  '\u200b',
  '\u0085',
  '%0A',
  ',',
]
const hostile = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 25, size: 'max' })
const SEEDED = { seed: 3, numRuns: 2000 }

function printed(write: () => void) {
  const spy = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  write()
  const text = spy.mock.calls.map(([chunk]) => chunk).join('')
  spy.mockRestore()
  return text
}

async function freshLog() {
  vi.resetModules()
  return import('../../src/github/log.js')
}

test('the texts tried would issue commands if they were printed as they are', () => {
  expect(fc.sample(hostile, SEEDED).filter((text) => commandsIn(text).length > 0).length).toBeGreaterThan(100)
})

test('no logged text issues a command', async () => {
  const { log } = await freshLog()
  fc.assert(
    fc.property(hostile, (text) => void expect(commandsIn(printed(() => log(text)))).toEqual([])),
    SEEDED,
  )
})

test('an annotation is one command with its own properties, whatever its file and message hold', async () => {
  const property = fc.asyncProperty(hostile, hostile, async (name, message) => {
    const { annotate } = await freshLog()
    const commands = commandsIn(printed(() => annotate('error', { file: `a${name}`, line: 7, message })))
    expect(commands).toMatchObject([{ name: 'error', properties: { line: '7' } }])
    expect(Object.keys(commands[0].properties)).toEqual(['title', 'file', 'line'])
  })
  await fc.assert(property, { ...SEEDED, numRuns: 200 })
})

test('problems past the tenth still reach the log', async () => {
  const { annotate } = await freshLog()
  const text = printed(() => Array.from({ length: 12 }, (_, i) => annotate('error', `problem ${i + 1}`)))
  expect(commandsIn(text)).toHaveLength(10)
  expect(text).toContain('error: problem 12')
})
