import { parseBody } from '../body/parse.js'
import { type Case, createCase } from '../model/case.js'
import { tableRows } from '../model/rows.js'
import type { Table } from '../model/table.js'
import type { Target } from '../model/target.js'

const ROWS = 128
const NAME = 'known-answer'

/** Integer and float arithmetic, and a trip through the LDS, which the template waits for. */
const BODY = `
  v_mul_lo_u32 v10, v4, v5
  v_add_f32 v11, v6, v7
  v_lshlrev_b32 v8, 2, v0
  ds_write_b32 v8, v4
  ds_read_b32 v12, v8
`

function floatBits(value: number): number {
  return new Uint32Array(Float32Array.of(value).buffer)[0]
}

function table(width: number, row: (index: number) => number[]): Table {
  return { count: ROWS, width, words: Uint32Array.from(Array.from({ length: ROWS }, (_, index) => row(index)).flat()) }
}

const factor = (row: number): number => Math.imul(row + 1, 0x9e3779b9)

/** A case whose results are the same on every working GPU. */
export function knownAnswerCase(target: Target): Case {
  return createCase({
    name: NAME,
    body: parseBody(BODY, { file: NAME }),
    modes: { ieee: 0, denorm32: 3, denorm16: 3, dx10_clamp: 0, round32: 0, round16: 0, fp16_overflow: 0 },
    waveSize: target.waveSizes[0],
    ldsBytes: ROWS * 4,
    rows: tableRows(table(4, (row) => [factor(row), row + 3, floatBits(row), floatBits(0.5)])),
    outputWords: 3,
  })
}

export function wrongAnswers({ words }: Table): number {
  const expected = table(3, (row) => [Math.imul(factor(row), row + 3), floatBits(row + 0.5), factor(row)])
  return expected.words.filter((word, at) => word !== words[at]).length
}
