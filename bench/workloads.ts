import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'

/** A manifest in a folder of its own, with the shape of its cases. */
export interface Workload {
  title: string
  folder: string
  cases: number
  rows: number
  extraBytes: number
}

const HEADER = `version: 1
modes:
  game: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
probes:
`

function writeRandomRows(file: string, count: number): void {
  let state = 1
  const word = (): string =>
    `0x${(state = (Math.imul(state, 1664525) + 1013904223) >>> 0).toString(16).padStart(8, '0')}`
  for (let left = count; left > 0; left -= 65536) {
    appendFileSync(
      file,
      Array.from({ length: Math.min(left, 65536) }, () => `${word()} ${word()} ${word()} ${word()}\n`).join(''),
    )
  }
}

interface Shape {
  bodies?: number
  rows: number
  extraBytes?: number
  sweep?: boolean
}

export function createWorkload(
  root: string,
  title: string,
  { bodies = 1, rows, extraBytes = 0, sweep = false }: Shape,
): Workload {
  const folder = path.join(root, title.replace(/\W+/g, '-'))
  mkdirSync(folder)
  writeRandomRows(path.join(folder, 'rows.txt'), rows)
  writeFileSync(path.join(folder, 'extra.bin'), Buffer.alloc(extraBytes, 1))
  const probes = Array.from({ length: bodies }, (_, index) =>
    [
      `  - id: probe-${index}`,
      `body: v_add_f32 v10, ${index}.25, v4`,
      'modes: game',
      'outputs: 1',
      'rows_file: rows.txt',
      ...(extraBytes > 0 ? ['extra_file: extra.bin'] : []),
      ...(sweep ? ['sweep: { denorm32: [0, 1, 2, 3], round32: [0, 1, 2, 3] }'] : []),
    ].join('\n    '),
  )
  writeFileSync(path.join(folder, 'hw-oracle.yml'), `${HEADER}${probes.join('\n')}\n`)
  return { title, folder, cases: bodies * (sweep ? 16 : 1), rows, extraBytes }
}

/** Each of its rows is a wave of its own. */
export function scalarManifest(root: string): string {
  const file = path.join(root, 'scalar.yml')
  const probe = [
    '  - id: scalar',
    'body: s_add_u32 s10, s8, s9',
    'modes: game',
    'inputs: { a: u32 in s8, b: u32 in s9 }',
    'outputs: { sum: u32 in s10, carry: bit in scc }',
    'generate: { random: 65536 }',
  ]
  writeFileSync(file, `${HEADER}${probe.join('\n    ')}\n`)
  return file
}

/** A million rows each. The second body gives 0 where `x` is at least 2^31 and `y` is negative. */
export function differingManifests(root: string): string[] {
  const zeroed = ['v_and_b32 v8, v4, v5', 'v_ashrrev_i32 v8, 31, v8', 'v_bfi_b32 v10, v8, 0, v4']
  return [['v_mov_b32 v10, v4'], zeroed].map((body, side) => {
    const file = path.join(root, `side-${side}.yml`)
    const probe = [
      '  - id: differing',
      `body: ${JSON.stringify(body.join('\n'))}`,
      'modes: game',
      'inputs: { x: u32, y: i32 }',
      'outputs: 1',
      'generate: { random: 1048576 }',
    ]
    writeFileSync(file, `${HEADER}${probe.join('\n    ')}\n`)
    return file
  })
}
