import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { effectsOf } from '../../src/body/effects.js'
import { packageFile } from '../../src/common/package.js'
import { CENSUS_MANIFEST, instructionOf } from '../../src/jobs/census.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { assembledMnemonics, knownMnemonics } from './opcodes.js'

const cases = await readManifest(packageFile(CENSUS_MANIFEST))

const leftOut = readFileSync(packageFile('docs/census.md'), 'utf8')
  .split('## What it leaves out')[1]
  .match(/(?<=`)[sv]_[\w*]+(?=`)/g)!
  .map((pattern) => new RegExp(`^${pattern.replace('*', '.*')}$`))

test('it asks every ALU opcode that LLVM knows, but for those that the manual lists', () => {
  const excused = new Set<RegExp>()
  for (const target of ['gfx906', 'gfx90a', 'gfx950', 'gfx1012', 'gfx1030', 'gfx1151', 'gfx1201']) {
    const asked = (target.startsWith('gfx9') ? [64] : [32, 64]).flatMap((size) => {
      const lines = cases.filter(({ waveSize }) => waveSize === size).map(instructionOf)
      return assembledMnemonics(target, size, [...new Set(lines)])
    })
    const known = knownMnemonics(target)
    expect(known.size).toBeGreaterThan(600)
    const unasked = [...known].filter((mnemonic) => !asked.includes(mnemonic))
    for (const pattern of leftOut) if (unasked.some((mnemonic) => pattern.test(mnemonic))) excused.add(pattern)
    expect([target, unasked.filter((mnemonic) => !leftOut.some((pattern) => pattern.test(mnemonic)))]).toEqual([
      target,
      [],
    ])
  }
  expect(leftOut.filter((pattern) => !excused.has(pattern))).toEqual([])
})

test('it holds nothing that can hang a GPU', () => {
  const statements = new Set(cases.flatMap(({ body }) => body.statements.map(({ assembly }) => assembly)))
  const risky = [...statements].filter((text) => {
    const { unit, mnemonic } = effectsOf(text, 64)
    return (
      !['vector', 'scalar'].includes(unit) || /branch|pc_|call|barrier|sleep|halt|trap|msg|setreg|^\./.test(mnemonic)
    )
  })
  expect([statements.size > 1000, risky]).toEqual([true, []])
})
