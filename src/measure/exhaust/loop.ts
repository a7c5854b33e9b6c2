import { registersOf, type RegisterUse } from '../../body/analysis.js'
import { type Body, LABEL_PREFIX, type Statement } from '../../model/body.js'
import { type Case, createCase } from '../../model/case.js'
import { type Column, type ColumnType, TYPE_WORDS, wordsOf } from '../../model/columns.js'
import { blockRowsFor, HASH, type InputRange, rowsIn, stridesOf } from '../../model/exhaustive.js'
import { hasScalarInput, homeOf, maskOperand, registersBehind } from '../../model/registers.js'
import { bitsOf } from '../../model/values.js'
import { bodiesOf, clear, inputsOf, outputsOf, putIn, SpareRegisters, takeOut } from './row-access.js'
import { comparedFields, type FloatField } from './same-as.js'

/**
 * A case whose body is another's inside loops. Each of its rows is a box of the other's rows: the first value of each
 * column, the hash's first key, and how many values each loop takes, which is the same throughout a wave. Its outputs
 * are the box's two sums, and with a second body, how many rows differed.
 */
export interface Loop {
  testCase: Omit<Case, 'rows'>
  /** The columns that have a loop, innermost first. */
  looped: number[]
  /** How many rows share a wave. */
  rowsPerWave: number
}

const MODE = 'hwreg(HW_REG_MODE)'

const hex = (value: number | bigint): string => `0x${BigInt.asUintN(32, BigInt(value)).toString(16)}`

/** The longest loop goes innermost, where it makes the others' instructions rare. */
function loopedColumns(ranges: InputRange[]): number[] {
  const [blockRows, strides] = [blockRowsFor(rowsIn(ranges)), stridesOf(ranges)]
  const extent = (column: number): number => Math.min(ranges[column].count, blockRows / strides[column])
  const varying = [...ranges.keys()].filter((column) => ranges[column].count > 1)
  return varying.length > 0 ? varying.sort((a, b) => extent(b) - extent(a)) : [0]
}

/** Uses only instructions that every architecture spells alike, and never VCC, which a body may need. */
class LoopWriter {
  readonly statements: Statement[] = []
  readonly spare: SpareRegisters
  private readonly uses: RegisterUse[]
  /** What has to be put back before a body that needs it. The loops themselves change SCC. */
  private readonly spoilt: Set<string>
  private readonly constants = new Map<string, string>()
  private readonly opening: string[] = []
  private readonly carry: string
  private readonly scalar: string
  private readonly saved: { exec: string; mode: string }
  /** For each input word, the vector register that holds its value for the row in hand. */
  readonly current: string[]

  constructor(private readonly testCase: Case) {
    const { waveSize } = testCase
    this.uses = bodiesOf(testCase).map((body) => registersOf(body, waveSize))
    this.spoilt = new Set(['scc', ...this.uses.flatMap(({ writes }) => [...writes])])
    const columns = registersBehind([...inputsOf(testCase), ...outputsOf(testCase)], waveSize)
    this.spare = new SpareRegisters(new Set([...columns, ...this.uses.flatMap(({ named }) => [...named])]), waveSize)
    ;[this.carry, this.scalar] = [this.spare.mask(), this.spare.scalar()]
    this.saved = { exec: this.spare.mask(), mode: this.spare.scalar() }
    if (this.spoilt.has('exec_lo')) this.opening.push(this.moveMask(this.saved.exec, maskOperand('exec', waveSize)))
    if (this.spoilt.has('mode')) this.opening.push(`s_getreg_b32 ${this.saved.mode}, ${MODE}`)
    this.current = inputsOf(testCase).map((register) =>
      homeOf(register).kind === 'vector' && !this.spoilt.has(register) ? register : this.spare.vector(),
    )
  }

  emit(...lines: string[]): void {
    this.statements.push(...this.asStatements(lines))
  }

  finish(): Body {
    const statements = [...this.asStatements(this.opening), ...this.statements]
    const text = statements.map(({ assembly }) => `${assembly.replaceAll(LABEL_PREFIX, '')}\n`).join('')
    return { ...this.testCase.body, text, statements }
  }

  /** gfx9 allows a three-operand instruction no literal. */
  constant(value: number | bigint): string {
    const text = hex(value)
    if (!this.constants.has(text)) {
      this.constants.set(text, this.spare.scalar())
      this.opening.push(`s_mov_b32 ${this.constants.get(text)}, ${text}`)
    }
    return this.constants.get(text) as string
  }

  add(to: string, operand: string): void {
    this.emit(`v_add3_u32 ${to}, ${to}, ${operand}, 0`)
  }

  /** Moves a column on to its next value. */
  step([low, high]: string[], { first, step, count }: InputRange, type: ColumnType): void {
    const [lowStep, bits] = [this.constant(step), bitsOf(type)]
    this.add(low, lowStep)
    if (bits < 32 && first + BigInt(count - 1) * step >= 2 ** bits)
      this.emit(`v_and_b32 ${low}, ${hex(2 ** bits - 1)}, ${low}`)
    if (bits <= 32) return
    const carried = this.spare.vector()
    this.emit(
      `v_cmp_lt_u32_e64 ${this.carry}, ${low}, ${lowStep}`,
      `v_cndmask_b32_e64 ${carried}, 0, 1, ${this.carry}`,
      `v_add3_u32 ${high}, ${high}, ${carried}, ${this.constant(step >> 32n)}`,
    )
  }

  /** Runs one of the bodies on the row in hand. Returns the vector registers that then hold its outputs. */
  run(which: number, { keep = false } = {}): string[] {
    const { testCase, spoilt, scalar, saved } = this
    const { waveSize } = testCase
    const outputs = outputsOf(testCase)
    this.restore(this.uses[which], outputs)

    const prefix = `${LABEL_PREFIX}body${which}_`
    const end = `${LABEL_PREFIX}end${which}`
    for (const statement of bodiesOf(testCase)[which].statements) {
      const assembly = statement.assembly.replaceAll(LABEL_PREFIX, prefix).replace(/\bs_endpgm\b.*/, `s_branch ${end}`)
      this.statements.push({ ...statement, assembly })
    }
    this.emit(`${end}:`)

    if (spoilt.has('exec_lo')) this.emit(this.moveMask(maskOperand('exec', waveSize), saved.exec))
    if (spoilt.has('mode')) this.emit(`s_setreg_b32 ${MODE}, ${saved.mode}`)
    return outputs.map((register) => {
      if (homeOf(register).kind === 'vector' && !keep) return register
      const copy = this.spare.vector()
      this.emit(...takeOut(register, copy, scalar, waveSize))
      return copy
    })
  }

  /** Adds a row's hash to the two sums, as `blockDigest` does. */
  hash(key: string, words: string[], sums: string[]): void {
    // A product never overlaps its factors, which gfx11 would get wrong.
    const [products, mixed] = [[this.spare.pair(), this.spare.pair()], this.spare.vector()]
    let [left, right, turn] = [key, words[0], 0]
    for (const [index, word] of words.entries()) {
      if (index > 0) this.emit(`v_xor_b32 ${mixed}, ${mixed}, ${word}`)
      for (let round = 0; round < HASH.rounds; round++) {
        const product = products[turn++ % 2]
        this.emit(
          `v_mad_u64_u32 ${product.both}, ${this.carry}, ${right}, ${this.constant(HASH.multiplier)}, 0`,
          `v_xor_b32 ${mixed}, ${product.high}, ${left}`,
        )
        ;[left, right] = [product.low, mixed]
      }
    }
    this.add(sums[0], left)
    this.add(sums[1], right)
  }

  /** Counts the row if the two bodies' outputs differ, as `judgeRow` decides it. */
  countDifference(first: string[], second: string[], count: string): void {
    const [any, bits, own, other, rest] = Array.from({ length: 5 }, () => this.spare.vector())
    const magnitude = (to: string, words: string[], { word, shift, width, isWide }: FloatField): void => {
      this.emit(`v_bfe_u32 ${to}, ${words[word]}, ${shift}, ${width}`)
      if (isWide) this.emit(`v_min_u32 ${rest}, 1, ${words[word - 1]}`, `v_or_b32 ${to}, ${to}, ${rest}`)
    }
    this.emit(`v_mov_b32 ${any}, 0`)
    for (const { word, mask, float } of comparedFields(this.testCase)) {
      this.emit(`v_xor_b32 ${bits}, ${first[word]}, ${second[word]}`, `v_and_b32 ${bits}, ${hex(mask)}, ${bits}`)
      if (float) {
        magnitude(own, first, float)
        magnitude(other, second, float)
        this.emit(
          `v_min_u32 ${own}, ${own}, ${other}`,
          `v_cmp_gt_u32_e64 ${this.carry}, ${own}, ${this.constant(float.infinity)}`,
          `v_cndmask_b32_e64 ${bits}, ${bits}, 0, ${this.carry}`,
        )
      }
      this.emit(`v_or_b32 ${any}, ${any}, ${bits}`)
    }
    this.emit(`v_min_u32 ${any}, 1, ${any}`)
    this.add(count, any)
  }

  /** Gives each register whose first value can matter the value that it has in an ordinary row. */
  private restore({ needs, writes }: RegisterUse, outputs: string[]): void {
    const { waveSize } = this.testCase
    const inputs = inputsOf(this.testCase)
    const wanted = new Set([
      ...needs,
      ...registersBehind(outputs, waveSize).filter((register) => !writes.has(register)),
    ])
    const loaded = registersBehind(inputs, waveSize)
    const stale = [...wanted].filter((register) => this.spoilt.has(register) && !loaded.includes(register))
    this.emit(...stale.filter((register) => !/^(exec|mode)/.test(register)).map(clear))
    for (const [word, register] of inputs.entries())
      if (this.current[word] !== register) this.emit(...putIn(register, this.current[word], this.scalar, waveSize))
    // On gfx9 only a write of all of VCC brings VCCZ up to date.
    if ([...stale, ...inputs].some((register) => register.startsWith('vcc_'))) this.emit('s_mov_b64 vcc, vcc')
  }

  private moveMask(to: string, from: string): string {
    return `s_mov_b${this.testCase.waveSize} ${to}, ${from}`
  }

  private asStatements(lines: string[]): Statement[] {
    const line = this.testCase.body.statements[0]?.line ?? 1
    return lines.map((assembly) => ({ line, textLine: 1, assembly }))
  }
}

export function loopOver(testCase: Case, columns: Column[], ranges: InputRange[]): Loop {
  const writer = new LoopWriter(testCase)
  const { spare } = writer
  const [looped, strides] = [loopedColumns(ranges), stridesOf(ranges)]
  const isScalar = hasScalarInput(testCase.inputColumns)
  const current = columns.map(({ type }, column) => {
    const word = wordsOf(columns.slice(0, column))
    return writer.current.slice(word, word + TYPE_WORDS[type])
  })
  const starts = current.map((words, column) => (looped.includes(column) ? words.map(() => spare.vector()) : words))
  const levels = looped.map((column, depth) => ({
    column,
    label: `${LABEL_PREFIX}loop${depth}`,
    key: spare.vector(),
    count: spare.scalar(),
    left: spare.scalar(),
  }))
  // A scalar input gives each row a wave of its own, as the body expects.
  const counts = levels.map(({ count }) => (isScalar ? count : spare.vector()))
  const firstKey = spare.vector()
  const totals = Array.from({ length: testCase.sameAs ? 3 : 2 }, () => spare.vector())

  if (!isScalar) writer.emit(...levels.map(({ count }, depth) => `v_readfirstlane_b32 ${count}, ${counts[depth]}`))
  for (const [depth, { column, label, key, count, left }] of [...levels.entries()].reverse()) {
    writer.emit(
      ...current[column].map((register, word) => `v_mov_b32 ${register}, ${starts[column][word]}`),
      `v_mov_b32 ${key}, ${levels[depth + 1]?.key ?? firstKey}`,
      `s_mov_b32 ${left}, ${count}`,
      `${label}:`,
    )
  }
  const outputs = writer.run(0, { keep: testCase.sameAs !== undefined })
  writer.hash(levels[0].key, outputs, totals)
  if (testCase.sameAs) writer.countDifference(outputs, writer.run(1), totals[2])
  for (const { column, label, key, left } of levels) {
    writer.step(current[column], ranges[column], columns[column].type)
    writer.add(key, writer.constant(Math.imul(strides[column] % 2 ** 32, HASH.keyStep)))
    writer.emit(`s_sub_i32 ${left}, ${left}, 1`, `s_cmp_gt_i32 ${left}, 0`, `s_cbranch_scc1 ${label}`)
  }

  const placed = (registers: string[]): Column[] =>
    registers.map((register) => ({ name: register, type: 'b32', register }))
  const { name, probe, location, modes, waveSize, timeoutSeconds, repeat } = testCase
  return {
    testCase: createCase({
      ...{ name, probe, location, modes, waveSize, timeoutSeconds, repeat },
      body: writer.finish(),
      ldsBytes: 0,
      rows: testCase.rows,
      inputColumns: placed([...starts.flat(), firstKey, ...counts]),
      outputColumns: placed(totals),
      outputWords: totals.length,
    }),
    looped,
    rowsPerWave: isScalar ? 1 : waveSize,
  }
}
