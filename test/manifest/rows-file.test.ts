import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseRowsFile } from '../../src/manifest/rows/rows-file.js'
import type { Column } from '../../src/model/columns.js'
import { LIMITS } from '../../src/model/limits.js'
import { refusal, rowsOf, SEEDED } from './manifests.js'

const parse = (text: string | Buffer, columns?: Column[]) => rowsOf(parseRowsFile(Buffer.from(text), 'r.txt', columns))
const TYPED: Column[] = [
  { name: 'a', type: 'f16' },
  { name: 'b', type: 'i64' },
]

test.each([
  ['clean', '0x3c00 8 0 4294967295\n1 2 3 4\n'],
  ['no last line break', '0x3c00 8 0 4294967295\n1 2 3 4'],
  ['BOM and CRLF', '\uFEFF0x3c00 8 0 4294967295\r\n1 2 3 4\r\n'],
  ['CR', '0x3c00 8 0 4294967295\r1 2 3 4\r'],
  ['comments', '# 1 2 3 4\n; note\n\n0x3c00 8 0 4294967295 # x, y; z\n  \n// 5 6 7 8\n1 2 3 4 // w\n'],
  ['comments as in assembly', '; 2 rows follow\n0x3c00 8 0 4294967295 ; one; two\n1 2 3 4 ;\n'],
  ['case and zeros', '0X3C00 08 00 0x00FFFFFFFF\n1 2 3 4\n'],
  ['tabs and padding', '\t0x3c00\t8\t0\t4294967295\t\n   1   2\u00a03 4  \n'],
  ['commas', 'v4,v5,v6,v7\n0x3c00,8,0,4294967295\n,,,\n1, 2, 3, 4,\n'],
  ['semicolons', 'sep=;\nInputs for test 2;;;\na;b;c;d\n0x3c00;8;0;4294967295\n;;;\n1; 2; 3; 4\n'],
  ['quotes', '"first word","b","c","d"\n"0x3c00","8","0","4294967295"\n"1","2","3","4"\n'],
  ['titles', 'Table 1\nRows for test 2\nExported 2026-01-01 12:00\n\n0x3c00 8 0 4294967295\n1 2 3 4\n'],
])('%s', (_, text) => {
  expect(parse(text)).toEqual([
    [0x3c00, 8, 0, 0xffffffff],
    [1, 2, 3, 4],
  ])
})

test('an empty file has no rows', () => {
  expect([parse(''), parse('\uFEFF\r\n# none\n')]).toEqual([[], []])
})

test('typed columns fill words in order', () => {
  expect(parse('a b\n1 -2\n0x1 5\ninf 0x100000002\n', TYPED)).toEqual([
    [0x3c00, 0xfffffffe, 0xffffffff, 0],
    [1, 5, 0, 0],
    [0x7c00, 2, 1, 0],
  ])
})

test.each<[string, string, Column[]?]>([
  ['1 2 3 4\n1 2 3\n', 'r.txt:2: this row has 3 words, but needs 4'],
  ['1 2 3 4 5\n', 'r.txt:1: this row has 5 words'],
  ['deadbeef cafebabe ffffffff abcdef01\n1 2 3 4\n', 'r.txt:1: "deadbeef" looks like hexadecimal'],
  ['ff ff ab cd\n1 2 3 4\n', 'r.txt:1: "ff" looks like hexadecimal'],
  ['x3c00 0 0 0\n1 2 3 4\n', 'r.txt:1: "x3c00" is not a whole number'],
  ['one 2 3 4\n1 2 3 4\n', 'r.txt:1: "one" is not a whole number'],
  ['1 2 3 4\na b c d\n', 'r.txt:2: "a" looks like hexadecimal'],
  ['1 2 3 1.5\n', 'r.txt:1: "1.5" is a float in an untyped column'],
  ['1,5 2 3\n', 'no decimal comma'],
  ['1,5;2;3;4\n', '"1,5" has a decimal comma'],
  ['"1,5",2,3,4\n', '"1,5" has a decimal comma'],
  ['#N/A,2,3,4\n1,2,3,4\n', 'r.txt:1: "#N/A" is not a whole number'],
  ['about 1,2,3,4\n1,2,3,4\n', 'r.txt:1: this row has 2 words'],
  ['1;2\n;-2\n', 'r.txt:2: a value is missing', TYPED],
  ['1,,3,4\n', 'a value is missing'],
  ['1\t\t3\t4\n', 'this row has 3 words'],
  ['0x100000000 0 0 0\n', 'does not fit in 32 bits'],
  ['hello\n', 'r.txt:1: this file has text but no rows'],
  ['b a\n1 2\n', 'must have the columns in their order: a b', TYPED],
  ['0x10000 1\n', 'does not fit in 16 bits', TYPED],
  ['1,5\t2\n', 'decimal comma', TYPED],
  ['nna 1\n1 2\n', 'r.txt:1: "nna" is not a value', TYPED],
  ['snna inff\n1 2\n', 'r.txt:1: "snna" is not a value', TYPED],
])('refuses %j', async (text, message, columns) => {
  expect(await refusal(() => parse(text, columns))).toEqual([expect.stringContaining(message)])
})

test.each(['\uFEFF1 2 3 4\r\n', '1 2 3 4\r\n'])('says how to fix UTF-16', async (text) => {
  expect(await refusal(() => parse(Buffer.from(text, 'utf16le')))).toEqual([
    expect.stringMatching(/^r.txt: .*UTF-16.*Out-File/),
  ])
})

test('stops after a hundred errors', async () => {
  const lines = await refusal(() => parse('1 2 3\n'.repeat(500)))
  expect([lines.length, lines.at(-1)]).toEqual([101, 'stopped after 100 errors'])
})

test('takes the most rows, and refuses one more', async () => {
  const bytes = Buffer.alloc(2 * (LIMITS.rowsPerCase + 1), '7\n')
  const columns: Column[] = [{ name: 'x', type: 'u32' }]
  const { count, words } = parseRowsFile(bytes.subarray(2), 'r.txt', columns)
  expect([count, words.at(-4)]).toEqual([LIMITS.rowsPerCase, 7])
  expect(await refusal(() => parseRowsFile(bytes, 'r.txt', columns))).toEqual([
    'r.txt: this file is over the limit of 16,777,216 rows',
  ])
})

test('any tidy or untidy spelling gives the same words', () => {
  const word = fc.tuple(fc.integer({ min: 0, max: 0xffffffff }), fc.nat(2))
  const spell = ([value, style]: [number, number]) =>
    [`${value}`, `0x${value.toString(16)}`, `0X${value.toString(16).toUpperCase().padStart(8, '0')}`][style]
  const rows = fc.array(fc.tuple(word, word, word, word))
  const separator = fc.constantFrom(' ', '\t', ',', ', ', ' ; ', '   ')
  const lineEnd = fc.constantFrom('\n', '\r\n', '\n\n', ' # c\n', ' \r\n')
  const same = fc.property(rows, separator, lineEnd, fc.constantFrom('', '\uFEFF'), (table, between, end, start) => {
    const text = start + table.map((row) => row.map(spell).join(between) + end).join('')
    expect(parse(text)).toEqual(table.map((row) => row.map(([value]) => value)))
  })
  fc.assert(same, SEEDED)
})

test('the fast reader and the general one agree on any line', () => {
  const cell = fc.constantFrom(...'0 7 007 00004000 32768 65536 4294967296 0x 0xF 0x12345 0x123456789 1e3 x'.split(' '))
  const gap = fc.constantFrom(' ', '\t', ',', ', ', ' ,', ';', ',\t', '')
  const type = fc.constantFrom('b32', 'u16', 'i16', 'u64', 'f16', 'f64', 'u16x2')
  const agree = fc.property(fc.array(fc.tuple(cell, gap, type), { minLength: 1, maxLength: 3 }), (parts) => {
    const columns = parts.map(([, , each], index) => ({ name: `c${index}`, type: each }))
    const line = parts.map(([text, after], index) => text + (index < parts.length - 1 ? after : '')).join('')
    // A comment sends a line to the general reader.
    const [fast, general] = ['\n', '#\n'].map((end) => {
      try {
        return parse(line + end, columns)
      } catch (error) {
        return String(error)
      }
    })
    expect(fast).toEqual(general)
  })
  fc.assert(agree, { ...SEEDED, numRuns: 5000 })
})
