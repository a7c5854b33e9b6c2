import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Problems } from '../../src/common/mistakes.js'
import { foldRuns } from '../../src/manifest/yaml/folding.js'
import { itemsOf, type YamlNode, YamlTree } from '../../src/manifest/yaml/tree.js'
import { entry, HEAD, loadText, refusal, SEEDED } from './manifests.js'

/** Makes a text long enough to be folded. */
const PADDING = `\n#${'é'.repeat(128 * 1024)}\n`

function outline(node: YamlNode): unknown {
  const { value, start, end, style, entries } = node
  return [value, start, end, style, itemsOf(node).map(outline), [...(entries?.values() ?? [])].map(outline)]
}

test('a folded text has the same values at the same places', () => {
  const word = fc.constantFrom('1', '-0.5', '0x3c00', '1 2 3', '1:2', '"a, b, c"', "'[1, 2]'", 'é', '&a 1', '[]', '{}')
  const gap = fc.constantFrom(',', ', ', ' , ', ',\n    ', ', # x, [y], z\n    ')
  const { item } = fc.letrec<{ item: string }>((tie) => ({
    item: fc.oneof(
      { maxDepth: 3 },
      word,
      fc
        .tuple(fc.array(tie('item'), { minLength: 1, maxLength: 4 }), gap, fc.constantFrom('', ',', ' '))
        .map(([items, between, last]) => `[${items.join(between)}${last}]`),
      tie('item').map((inner) => `{ from: ${inner}, to: 2 }`),
    ),
  }))
  const same = fc.property(fc.array(item, { minLength: 8 }), (items) => {
    const text = `body: v_add v1, v[2:3], v4, v5\ntext: |\n  [1, 2], 3,\nrows:\n${items.map((one) => `  - ${one}\n`).join('')}all: [${items.join(', ')}]`
    const [plain, folded] = [text, text + PADDING].map((one) => outline(new YamlTree(one, 'f', new Problems()).root))
    expect(folded).toEqual(plain)
  })
  fc.assert(same, { ...SEEDED, numRuns: 80 })
})

test('a long table is hidden from the parser, and its mistakes keep their lines', async () => {
  const rows = `${'[1, 2, 3, 4], '.repeat(1000)}\n`.repeat(10)
  const text = HEAD + entry({ rows: `[${rows}[1, 2, 3], ${rows}[1, 2, 3, x]]` })
  expect(foldRuns(text).text.match(/\[/g)!.length).toBeLessThan(100)
  expect(await refusal(loadText(text))).toEqual([
    'm.yml:15: this row has 3 words, but needs 4',
    expect.stringContaining('m.yml:25: "x" is not a whole number'),
  ])
})
