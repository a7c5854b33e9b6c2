import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Case } from '../../src/model/case.js'
import { addMark } from '../../src/model/results.js'
import { DEFAULT_SETTINGS } from '../../src/model/settings.js'
import { bytesOf } from '../../src/model/table.js'
import { readReport, readReportBlocks } from '../../src/report/read-report.js'
import { createReport, type Report } from '../../src/report/report.js'
import { ReportEncoder, reportChunks } from '../../src/report/write-report.js'
import {
  GAME_MODES,
  makeReport,
  makeSetup,
  makeTable,
  markedResults,
  masksOf,
  type ReportParts,
  writeReport,
} from '../support/reports.js'
import { scratch } from '../support/scratch.js'
import { hostileText } from '../views/hostile.js'

const textOf = (report: Report) => Buffer.concat([...reportChunks(report)]).toString()
const jsonOf = (report: Report) => JSON.parse(textOf(report))

const PYTHON_REPORT = {
  schema_version: 1,
  assembly_target: 'gfx1030',
  wave_size: 32,
  floating_point_modes: GAME_MODES,
  lds_bytes: 4096,
  memory: 'fine',
  body: 'v_add_f16 v10, v4, v5\n',
  extra_bytes: 0,
  extra_sha256: 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',
  output_registers: ['v10'],
  rows: [
    { input: [15360, 15360, 0, 0], output: [16384] },
    { input: [32257, 15360, 0, 0], output: [32257] },
  ],
}

function read(text: string | Buffer) {
  const file = scratch()('report.json')
  writeFileSync(file, text)
  return readReport(file)
}

const word = fc.oneof(
  fc.integer({ min: 0, max: 0xffffffff }),
  fc.constantFrom(0, 9, 10, 9999, 10_000, 10_001, 99_999_999, 100_000_000, 100_000_001, 2 ** 31, 4e9, 0xffffffff),
)

const anyReport = fc
  .tuple(fc.integer({ min: 4, max: 16 }), fc.integer({ min: 1, max: 16 }))
  .chain(([inputs, outputs]) => {
    const words = (length: number) => fc.array(word, { minLength: length, maxLength: length })
    const mask = fc.integer({ min: 1, max: 2 ** outputs - 1 })
    const rows = fc.array(fc.tuple(words(inputs), words(outputs), mask, mask), { minLength: 1, maxLength: 8 })
    return fc
      .tuple(rows, hostileText, fc.boolean(), fc.constantFrom('hardware', 'stand-in', 'emulator'))
      .map(([rows, text, marked, kind]) =>
        makeReport({
          description: text,
          setup: makeSetup({ kind }),
          rows: rows.map(([input, output]) => [input, output]),
          approximate: marked ? Uint16Array.from(rows, (row) => row[2]) : undefined,
          unstable: marked ? Uint16Array.from(rows, (row) => row[3]) : undefined,
          descriptors: [{ register: 8, offset: 4, stride: 0, records: 16, format: 22, oob_select: 3, dst_sel: 0xfac }],
          sweep: { modes: text, ieee: 1 },
          repeat: 3,
          inputColumns: [{ name: text, type: 'f64' }],
        }),
      )
  })

describe('writing', () => {
  test("has all of the Python tool's fields, and a row a line", () => {
    expect(jsonOf(makeReport())).toMatchObject(PYTHON_REPORT)
    expect(textOf(makeReport())).toContain('\n    {"input":[15360,15360,0,0],"output":[16384]},\n')
  })

  test('keeps input at four words, and the rest beside it', () => {
    const { rows } = jsonOf(
      makeReport({
        rows: [
          [
            [1, 2, 3, 4, 5, 6],
            [7, 8],
          ],
        ],
        approximate: Uint16Array.of(2),
      }),
    )
    expect(rows).toEqual([{ input: [1, 2, 3, 4], more_input: [5, 6], output: [7, 8], approximate: [1] }])
  })

  test('reports that share their inputs and an encoder are written as each would be alone', async () => {
    const long = makeReport({ rows: Array.from({ length: 40_000 }, (_, row) => [[row, 2 ** 32 - 1 - row], [row]]) })
    const same = fc.asyncProperty(anyReport, anyReport, fc.nat(3), async (first, other, turns) => {
      const encoder = new ReportEncoder()
      // The first report may come when its inputs' text is only partly made.
      if (turns > 0) void encoder.anticipate(first.inputs)
      for (let turn = 1; turn < turns; turn++) await setImmediate()
      const changed = { ...first, outputs: { ...first.outputs, words: first.outputs.words.map((word) => ~word) } }
      // Version 2 lays the same inputs out in another way.
      const later = { ...first, definition: { ...first.definition, padding: 'inactive' as const } }
      for (const report of [first, changed, first, later, later, other, first])
        expect(Buffer.concat(Array.from(encoder.chunks(report), (chunk) => Buffer.from(chunk))).toString()).toBe(
          textOf(report),
        )
    })
    await fc.assert(same, { seed: 1, numRuns: 60, examples: [[long, long, 3]] })
  })

  test('only a GPU gives hardware_executed', () => {
    const setups = [
      makeSetup(),
      makeSetup({ kind: 'emulator' }),
      makeSetup({ kind: 'stand-in' }),
      makeSetup({ name: 'Stand-in GPU' }),
    ]
    expect(setups.map((setup) => jsonOf(makeReport({ setup })).hardware_executed)).toEqual([true, false, false, false])
  })

  test('gfx12 has no ieee or dx10_clamp', async () => {
    const testCase = {
      ...makeReport().definition,
      name: 'a',
      body: { text: 'v_nop\n' },
      extra: new Uint8Array(),
      resources: [],
      outputWords: 1,
      ...DEFAULT_SETTINGS,
    } as unknown as Case
    const measured = {
      status: 'measured' as const,
      inputs: makeTable([[1]], 4),
      results: { outputs: makeTable([[2]]) },
      encoding: [],
      warnings: [],
    }
    const report = createReport(testCase, measured, makeSetup({ target: 'gfx1201' }))
    expect(Object.keys(jsonOf(report).floating_point_modes)).toEqual([
      'denorm32',
      'denorm16',
      'round32',
      'round16',
      'fp16_overflow',
    ])
    expect(await read(textOf(report))).toEqual(report)
  })

  test('a failed write leaves the earlier file and nothing else', async () => {
    const path = scratch()
    await writeReport(path('a.json'), makeReport())
    const broken = { ...makeReport(), outputs: undefined } as unknown as Report
    await expect(writeReport(path('a.json'), broken)).rejects.toThrow('a.json: cannot write')
    expect(readdirSync(path())).toEqual(['a.json'])
    expect(readFileSync(path('a.json'), 'utf8')).toBe(textOf(makeReport()))
  })
})

describe('reading', () => {
  test('whatever is written reads back, in any layout', async () => {
    const layouts = [
      (text: string) => text,
      (text: string) => `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`,
      (text: string) =>
        JSON.stringify(JSON.parse(text), (_, value) =>
          value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
        ),
      // These two take the plain path.
      (text: string) => text.replaceAll('{"input":', '{"note":{"a":["]}\\"\\\\"]},"input":'),
      (text: string) => text.replace(/(?<="output":\[)\d+/g, '$&.0').replaceAll('"input"', '"\\u0069nput"'),
    ]
    const property = fc.asyncProperty(anyReport, async (report) => {
      for (const layout of layouts) expect(await read(layout(textOf(report)))).toEqual(report)
    })
    await fc.assert(property, { seed: 1, numRuns: 40 })
  })

  test('rows that straddle chunks and windows survive', async () => {
    const table = (width: number) => ({
      count: 40_000,
      width,
      words: new Uint32Array(40_000 * width).map((_, i) => Math.imul(i, 0x9e3779b1) >>> (i % 32)),
    })
    const report = makeReport({ inputs: table(5), outputs: table(3) })
    const file = scratch()('large.json')
    await writeReport(file, report)
    const back = await readReport(file)
    expect(readFileSync(file, 'utf8') === textOf(report)).toBe(true)
    expect(
      jsonOf(report)
        .rows.flatMap((row: any) => row.output)
        .join(),
    ).toBe(report.outputs.words.join())
    expect([back.inputs.words.join(), back.outputs.words.join()]).toEqual([
      report.inputs.words.join(),
      report.outputs.words.join(),
    ])
  })

  test('a report with no rows reads back', async () => {
    expect(await read(textOf(makeReport({ rows: [] })))).toEqual(makeReport({ rows: [] }))
  })

  test("the Python tool's report has no set-up, and its body's line ends do not matter", async () => {
    const report = await read(JSON.stringify({ ...PYTHON_REPORT, body: 'v_nop\r\nv_nop' }, null, 2))
    expect([report.setup, report.definition.body, [...report.outputs.words]]).toEqual([
      undefined,
      'v_nop\nv_nop\n',
      [16384, 32257],
    ])
  })

  const valid = JSON.stringify(PYTHON_REPORT, null, 2)
  const edited = (fields: object) => JSON.stringify({ ...PYTHON_REPORT, ...fields })
  const withRow = (row: unknown) => edited({ rows: [PYTHON_REPORT.rows[0], row] })
  const deep = '['.repeat(500_000)

  test.each([
    ['', 'ends too early'],
    ['[]', 'is not a report'],
    ['00004000\n', 'is not valid JSON'],
    [valid.slice(0, -40), 'ends too early'],
    [`${valid}{}`, 'expected the end of the file'],
    [valid.replace('4096', '4096 1'), 'report.json:14: is not valid JSON'],
    [valid.replace('"fine"', '"warm"'), 'report.json:15: memory must be "fine" or "coarse"'],
    [valid.replace('16384', '016384'), 'rows[0] is not valid JSON'],
    [valid.replace('16384', '0x4000'), 'rows[0] is not valid JSON'],
    [valid.replace('"memory"', '"rows": [], "memory"'), 'rows is given twice'],
    [deep, 'nested too deeply'],
    [`{"rows": ${deep}`, 'nested too deeply'],
    [`{"body": ${deep}`, 'body is nested too deeply'],
    [Buffer.from(`\uFEFF${valid}`, 'utf16le'), 'is UTF-16'],
    [edited({ schema_version: 3, rows: [1] }), 'newer release'],
    [edited({ schema_version: true }), 'schema_version must be 1'],
    [edited({ wave_size: undefined }), 'wave_size is missing'],
    [edited({ rows: undefined }), 'rows must be a list'],
    [edited({ floating_point_modes: { ...GAME_MODES, ieee: undefined } }), 'floating_point_modes.ieee is missing'],
    [edited({ floating_point_modes: { ...GAME_MODES, round16: 4 } }), 'floating_point_modes.round16 must be at most 3'],
    [edited({ extra_sha256: 'abc' }), 'extra_sha256 must be 64 hex digits'],
    [edited({ output_registers: ['v10', 'v11'] }), 'rows[0].output has 1 words, but output_registers names 2'],
    [edited({ output_registers: ['v10', 'v10'] }), 'output_registers names a register twice'],
    [edited({ output_columns: [{ name: 'a', type: 'f64' }] }), 'output_columns take more words'],
    [edited({ hardware_executed: true }), 'runtime is missing'],
    [
      textOf(makeReport({ setup: makeSetup({ kind: 'emulator' }) })).replace('false', 'true'),
      'hardware_executed is true',
    ],
    [withRow(null), 'rows[1] must be an object'],
    [withRow({ input: [1, 2, 3], output: [1] }), 'rows[1].input must be a list of 4 words'],
    [withRow({ input: [1, 2, 3, 4], output: [1, 2] }), 'rows[1].output has 2 words'],
    [withRow({ input: [1, 2, 3, 4], more_input: [1], output: [1] }), 'rows[1].more_input must have 0 words'],
    [withRow({ input: [1, 2, 3, 4], output: [1], unstable: [1] }), 'rows[1].unstable[0] must be an index'],
    ...[2 ** 32, 4_999_999_999, 2 ** 33 - 1, 2 ** 40, -1, 1.5, '1', true, null].map((bad) => [
      withRow({ input: [1, 2, 3, 4], output: [bad] }),
      'rows[1].output[0] must be a whole number from 0 to 4294967295',
    ]),
  ] as [string | Buffer, string][])('invalid report %#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message)
    await expect(read(text)).rejects.toThrow('report.json')
  })
})

describe('version 2', () => {
  const contents = markedResults(makeTable([[1], [2]]), { unstable: [0, 1] })
  const captured = [0, 1].map((workgroup) => ({ space: 'extra', workgroup, contents, initial: Uint32Array.of(7, 8) }))
  const exhausted = {
    rows: 1025,
    blockRows: 1024,
    ranges: [{ first: 2n ** 63n, step: 2n, count: 1025 }],
    digests: ['0123456789abcdef', null],
  }
  const examples = [{ row: 2, input: [1, 2, 3, 4], output: [5], other: [6] }]
  const sameAs = {
    body: 'v_nop\n',
    masks: [255],
    nansAlike: true,
    rows: 2,
    differingRows: 1,
    undecidedRows: 0,
    examples,
  }

  test.each<[string, number, ReportParts]>([
    [
      'names, params and waits',
      1,
      {
        rowNames: ['a', 'b'],
        family: { template: '${x}', params: { x: '1' } },
        insertedWaits: [{ line: 1, text: 's_nop 0' }],
      },
    ],
    ['inactive padding', 2, { padding: 'inactive' }],
    ['a scalar input', 2, { inputColumns: [{ name: 'a', type: 'u32', register: 's8' }] }],
    ['a bit of a mask', 2, { outputColumns: [{ name: 'a', type: 'bit', register: 'vcc' }] }],
    [
      'marks on a 17th and a 96th word',
      2,
      { rows: [[Array(64).fill(0xffffffff), Array(96).fill(0xffffffff)]], approximate: [2 ** 16], unstable: [2 ** 95] },
    ],
    ['memory and no outputs', 2, { capture: ['extra'], captured, outputs: makeTable([[], []], 0) }],
    ['digests', 2, { inputColumns: [{ name: 'a', type: 'u64' }], exhausted }],
    ['a second body', 2, { sameAs }],
    ["a model's unknown word", 2, { setup: makeSetup({ kind: 'model' }), unknown: [0, 1] }],
    ['an image', 2, { descriptors: [{ register: 8, kind: 'image', format: '8_UNORM', words: [0, 1] }] }],
  ])('a report with %s says %i, and reads back', async (_, version, parts) => {
    const report = makeReport(parts)
    expect(jsonOf(report).schema_version).toBe(version)
    expect(await read(textOf(report))).toEqual(report)
  })
})

test.each([
  ['hip', undefined],
  ['vulkan', 'model'],
])("the Python tool's report with only the runtime %s opens", async (runtime, kind) => {
  expect((await read(JSON.stringify({ ...PYTHON_REPORT, runtime }))).setup?.kind).toBe(kind)
})

test('a large report comes in blocks that together are the whole', async () => {
  const count = 3 * 65_536 + 5
  const table = (width: number) => ({ count, width, words: new Uint32Array(count * width).map((_, at) => 4e9 + at) })
  const report = makeReport({ inputs: table(4), outputs: table(12) })
  addMark(report, (count - 1) * 12, 'unstable')
  const file = scratch()('large.json')
  await writeReport(file, report)
  const blocks: Report[] = []
  for await (const block of readReportBlocks(file)) blocks.push(block)
  expect(blocks.map((block) => [block.outputs.count, masksOf(block, 'unstable')])).toEqual([
    ...Array(3).fill([65_536, undefined]),
    [5, [0, 0, 0, 0, 1]],
  ])
  expect(Buffer.concat(blocks.map(({ outputs }) => bytesOf(outputs))).equals(bytesOf(report.outputs))).toBe(true)
})
