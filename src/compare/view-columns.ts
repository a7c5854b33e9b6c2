import { guessTypes } from '../body/reading.js'
import { type Column, type ColumnType, TYPE_WORDS } from '../model/columns.js'
import { inputRegisters, vectorNumber } from '../model/registers.js'
import type { Table } from '../model/table.js'
import type { Report } from '../report/report.js'

/** A column as it is shown: declared in the manifest, or else named for its register, with a guessed type. */
export interface ViewColumn extends Column {
  /** Its first word in the row. */
  word: number
  /** One for each of its words. */
  registers: string[]
  declared: boolean
  /** Of memory and digests: it tells where the word lies, or what it held before the body. */
  role?: 'place' | 'initial'
  /** An undeclared input that the body shows no sign of reading. */
  isUnread?: boolean
}

export function allInputColumns({ inputs, inputColumns = [], definition }: Report): ViewColumn[] {
  const registers = inputRegisters(inputColumns, inputs.width)
  const { body } = definition
  const isOpaque = /\.long|v\[|movrel/i.test(body)
  return layOut(registers, byRegister(inputColumns, registers), guessTypes(body).read).map((column) =>
    column.declared || isOpaque || body.toLowerCase().includes(column.registers[0])
      ? column
      : { ...column, isUnread: true },
  )
}

/** Leaves out the words that only pad a row to four. */
export function inputColumnsOf(report: Report): ViewColumn[] {
  return allInputColumns(report).filter((column) => column.declared || !isAllZero(report.inputs, column))
}

/** The columns of a table that holds `registers`, which are all or some of the report's. */
export function outputColumnsOf(report: Report, registers = report.outputRegisters): ViewColumn[] {
  const declared = byRegister(report.outputColumns ?? [], report.outputRegisters)
  return layOut(registers, declared, guessTypes(report.definition.body).written)
}

function byRegister(columns: Column[], registers: string[]): Map<string, Column> {
  const found = new Map<string, Column>()
  let word = 0
  for (const column of columns) {
    found.set(registers[word], column)
    word += TYPE_WORDS[column.type]
  }
  return found
}

function layOut(registers: string[], declared: Map<string, Column>, guessed: Map<number, ColumnType>): ViewColumn[] {
  const columns: ViewColumn[] = []
  for (let word = 0; word < registers.length;) {
    const register = registers[word]
    const column = declared.get(register)
    const number = vectorNumber(register)
    let type = column?.type ?? guessed.get(number) ?? 'b32'
    if (TYPE_WORDS[type] === 2 && (column ? word + 1 === registers.length : registers[word + 1] !== `v${number + 1}`))
      type = 'b32'
    const name = column?.name ?? (TYPE_WORDS[type] === 2 ? `v[${number}:${number + 1}]` : register)
    columns.push({
      name,
      type,
      word,
      registers: registers.slice(word, word + TYPE_WORDS[type]),
      declared: column !== undefined,
    })
    word += TYPE_WORDS[type]
  }
  return columns
}

function isAllZero({ words, width }: Table, { word, type }: ViewColumn): boolean {
  const last = TYPE_WORDS[type] - 1
  for (let at = word; at < words.length; at += width) if (words[at] !== 0 || words[at + last] !== 0) return false
  return true
}
