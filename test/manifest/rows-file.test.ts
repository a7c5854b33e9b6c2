import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatProblem } from '../../src/common/errors.js'
import { parseRowsFile } from '../../src/manifest/rows/rows-file.js'
import type { Column } from '../../src/model/columns.js'
import { checkExpectations } from '../../src/model/expectations.js'
import { LIMITS } from '../../src/model/limits.js'
import { tableOf } from '../../src/model/rows.js'
import { UNTYPED_INPUTS } from '../../src/model/values.js'
import { exportTables } from '../../src/views/export/export-tables.js'
import { EXPORT_FORMATS } from '../../src/views/export/languages.js'
import { GAME_MODES, makeReport } from '../support/reports.js'
import { entry, HEAD, loadProbe, loadText, refusal, rowsOf, SEEDED } from './manifests.js'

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
  ['C++', 'const Row rows[] = {\n  {0x3c00u, 8U, 0, 4294967295u},  // first\n  /* second */ { 1, 2, 3, 4 }\n};\n'],
  ['C with names', '{.v5 = 8, .v4 = 0x3c00, .v6 = 0, .v7 = 0xffffffff},\n{.v4=1, .v5=2, .v6=3, .v7=4}};\n'],
  [
    'Rust',
    '[\n  [0x3c00_u32, 0o10, 0b0, 0xffff_ffff],\n  Row { in_v4: 1, in_v5: 2, in_v6: 3, in_v7: 4, out_v10: 5 },\n];\n',
  ],
  ['Python', 'ROWS = [\n    (0x3c00, 0b1000, 0, 4_294_967_295),  # first\n    (1, 2, 3, 4,),\n]\n'],
  ['numpy', '[[15360     8     0 4294967295]\n [1 2 3 4]]\n'],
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

const FLOATS = ['a', 'b', 'c'].map((name): Column => ({ name, type: 'f32' }))
const [ONE, TWO, THREE] = [0x3f800000, 0x40000000, 0x40400000]

function read(text: string, columns = FLOATS) {
  const table = parseRowsFile(Buffer.from(text), 'r.txt', columns)
  return { rows: rowsOf(table).map((row) => row.slice(0, columns.length)), warnings: table.warnings.map(formatProblem) }
}

test.each([
  'a b c\n1 2 3',
  '\uFEFF"A","B","C"\r\n1,2,3',
  'in_c,in_b,in_a\n3,2,1',
  'c\ta\tb\n3\t1\t2',
  'b a c\n0x40000000 0x3f800000 0x40400000',
  ',a,b,c\n7,1,2,3',
  '"","a","b","c"\n"first, of all",1,2,3',
  ';a;b;c\n7;1;2;3',
  '\ta\tb\tc\n7\t1\t2\t3',
  'Unnamed: 0,a,b,c\n7,1,2,3',
  'out_y in_a in_b in_c\n9 1 2 3',
  '# a b c\n########\n#4,5,6\n## Part 2\n#TODO more rows\n1 2 3# note',
])('%j is read with no remark', (text) => {
  expect(read(`${text}\n`)).toEqual({ rows: [[ONE, TWO, THREE]], warnings: [] })
})

test.each([
  ['x y z\n1 2 3', 'r.txt:1: "x y z" is neither a row nor the header "a b c"'],
  ['# note\nValues of a b and c\n1 2 3', 'r.txt:2: "Values of a b and c" is neither a row'],
  ['a b c\nf32 f32 f32\n1 2 3', 'r.txt:2: "f32 f32 f32" is neither'],
  ['a,note,b,c,more\n1,"row #1, at last",2,3,', 'r.txt:1: the probe has no column "note", "more"'],
  ['# c b a\n1 2 3', 'r.txt:1: the rows are read as a b c, though this comment has another order'],
  ['\ta\tb\tc\n1 2 3', 'r.txt:2: the header has 4 cells, but this row only 3'],
  ['inf_case nan_case x\n1 2 3 ; none', 'r.txt:1: "inf_case nan_case x" is neither'],
  ['1,2,3#5', 'r.txt:1: "#5" is read as a comment'],
  ['1 2 3\n#OLD 5 6', 'r.txt:2: this line is passed over as a comment'],
])('%j is read with a warning', (text, warning) => {
  expect(read(`${text}\n`)).toEqual({ rows: [[ONE, TWO, THREE]], warnings: [expect.stringContaining(warning)] })
})

test.each([
  ['min_denorm min_denorm min_denorm', '"min_denorm" is not a value'],
  ['min_denorm max_denorm min_norm', '"min_denorm" is not a value'],
  ['-nan(ind) -nan(ind) -nan(ind)', 'does not say which NaN'],
  ['FLT_MAX -FLT_MAX FLT_MIN', '"FLT_MAX" is not a value'],
  ['pi pi pi', '"pi" is not a value'],
  ['\u22121.5 \u22122.5 \u22123', 'starts with a typographic minus'],
  ['\u22121.5 \u22122.5', 'this row has 2 values'],
  ['np.float32(1) np.float32(2) np.float32(3)', 'is not a value'],
  ['1.5,2,1.#INF', "Microsoft's spelling of infinity"],
  ['1.5 2 -1.#IND00', 'does not say which NaN'],
  ['########,2,3', '"########" is what a spreadsheet shows'],
  ['######## 2 3', '"########" is what a spreadsheet shows'],
  ['#NV;#NV;3', '"#NV" is what a spreadsheet shows'],
  ['#N/D\t2\t3', '"#N/D" is what a spreadsheet shows'],
  ['"#NV","2","3"', '"#NV" is not a value'],
  ['1,2,#NV', '"#NV" is no value'],
  [',a,b', 'the header ",a,b" lacks c'],
  [',x,y', 'lacks a, b, c'],
  [';a;b', 'lacks c'],
  ['\ta\tb', 'lacks c'],
  ['   a  b', 'lacks c'],
  ['index,a,b', 'lacks c'],
  ['in_x,in_y,in_z,out_w', 'lacks a, b, c'],
  ['a,b,c,a', 'names "a" twice'],
  ['{010, 2, 3},', 'is octal in C'],
  ['{1, 2, 3}, {4, 5, 6},', 'this row has 6 values'],
  ['Row { a: 1, b: 2, d: 3 },', 'lacks c'],
])('a first line of %j is refused', async (line, message) => {
  const lines = await refusal(() => read(`${line}\n1,2,3\n`))
  expect(lines).toEqual([expect.stringContaining(message)])
  expect(lines[0]).toMatch(/^r.txt:1: /)
})

test("an accountant's brackets are no tuple, and a missing cell is no zero", async () => {
  expect(await refusal(() => read('1\n(1.5)\n', FLOATS.slice(0, 1)))).toEqual([
    expect.stringContaining('r.txt:2: "(1.5)"'),
  ])
  expect(await refusal(() => read(',a,b,c\n0,1,2,\n'))).toEqual(['r.txt:2: a value is missing'])
})

test.each<[string, Column[], string?]>([
  [
    '1 2 3\n40000000 40400000 41200000\n40000000 0 0',
    FLOATS,
    'r.txt:2: "40000000" is read as a decimal number (1 more row like it)',
  ],
  ['1.5 41200000 2', FLOATS, 'write 0x41200000'],
  ['16777216 1 2', FLOATS],
  ['40000000.0 40_000_000 0x40000000', FLOATS],
  ['40000000 40400000 0 0x1', UNTYPED_INPUTS, 'r.txt:1: "40000000" is read as a decimal number'],
  ['0b100101 00000000 00000000 00000000', UNTYPED_INPUTS, 'is read as a binary number'],
  ['12345678 7 0 0', UNTYPED_INPUTS],
  [`${'7\n'.repeat(20)}12345678`, UNTYPED_INPUTS.slice(0, 1)],
])('words that may be hexadecimal: %j', (text, columns, warning) => {
  expect(read(`${text}\n`, columns).warnings).toEqual(warning ? [expect.stringContaining(warning)] : [])
})

test('warnings reach the cases of each probe that they concern', async () => {
  const pasted = { id: 'q', rows: '[[1, 2, 3, 4]]', expect: '[40000000]', extra: '{ u32: [80000000] }' }
  const text =
    HEAD + entry({ rows_file: 'r.txt' }) + entry(pasted) + entry({ id: 'r', rows_file: 'r.txt' }) + entry({ id: 's' })
  const cases = await loadText(text, { 'r.txt': 'Title\n1 2 3 4\n' })
  expect(cases.map(({ warnings }) => warnings?.map(({ file, line }) => `${file}:${line}`))).toEqual([
    ['r.txt:1'],
    ['m.yml:13', 'm.yml:12'],
    ['r.txt:1'],
    undefined,
  ])
})

test.each(EXPORT_FORMATS)('an export as %s reads back, as rows and as what each case expects', async (format) => {
  const inputColumns: Column[] = [
    { name: 'A', type: 'f16' },
    { name: 'wide', type: 'i64' },
  ]
  const outputColumns: Column[] = [
    { name: 'y', type: 'f64' },
    { name: 'c', type: 'bit', register: 'vcc' },
  ]
  const inputs = [
    [0x3c00, 1, 0xffffffff, 0],
    [0x7e01, 0, 2, 0],
  ]
  const reports = [-1, 2].flatMap((n) =>
    [0, 1].map((ieee) =>
      makeReport({
        body: `s_nop ${n}\n`,
        family: { template: 's_nop ${n}\n', params: { n: `${n}` } },
        sweep: { n, ieee },
        modes: { ...GAME_MODES, ieee },
        inputColumns,
        outputColumns,
        rowNames: ['one', 'nan'],
        rows: inputs.map((input, row) => [input, [n + 1, ieee, row]]),
        approximate: [0, 0b10],
      }),
    ),
  )
  let exported = ''
  for await (const chunk of exportTables(
    [{ probe: 'p', cases: reports.map((one) => async () => one), remarks: [] }],
    format,
  ))
    exported += Buffer.from(chunk).toString()
  const fields = {
    body: 's_nop ${n}',
    params: '{ n: [2, -1] }',
    sweep: '{ ieee: all }',
    rows_file: 't',
    expect: '{ rows_file: t }',
  }
  const cases = await loadProbe(
    { ...fields, inputs: '{ A: f16, wide: i64 }', outputs: '{ y: f64, c: bit in vcc }' },
    { t: exported },
  )
  expect([rowsOf(tableOf(cases[0].rows)), cases[0].rowNames]).toEqual([inputs, ['one', 'nan']])
  const tallies = cases.map(({ expectations }) =>
    reports
      .map(({ outputs }) => checkExpectations(expectations, 'gfx1030', { outputs })!)
      .map(({ checked, unmet }) => `${unmet}/${checked}`)
      .join(' '),
  )
  expect(tallies).toEqual(['1/3 1/3 0/3 1/3', '1/3 1/3 1/3 0/3', '0/3 1/3 1/3 1/3', '1/3 0/3 1/3 1/3'])
})

test('a file with the shortest rows that there can be loses none of them', () => {
  const digits = fc
    .integer({ min: 1, max: 8 })
    .chain((width) => fc.array(fc.array(fc.nat(9), { minLength: width, maxLength: width }), { minLength: 1 }))
  const spelling = fc.tuple(fc.constantFrom(' ', ',', ';', '\t'), fc.constantFrom('\n', '\r'), fc.boolean())
  const whole = fc.property(digits, spelling, (rows, [separator, lineEnd, isEnded]) => {
    const columns = rows[0].map((_, at): Column => ({ name: `c${at}`, type: 'u32' }))
    const text = rows.map((row) => row.join(separator)).join(lineEnd) + (isEnded ? lineEnd : '')
    expect(parse(text, columns).map((row) => row.slice(0, columns.length))).toEqual(rows)
  })
  fc.assert(whole, SEEDED)
})

test('a file of long lines keeps no more room than its rows need', () => {
  const { words } = parseRowsFile(Buffer.from('0x00000001 0x00000002 0x00000003 0x00000004\n'.repeat(100)), 'r.txt')
  expect(words.buffer.byteLength).toBe(100 * 16)
})
