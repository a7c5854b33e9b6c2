import type { Column } from './columns.js'
import { hasScalarInput } from './registers.js'
import type { WaveSize } from './settings.js'

/** A lane has this many vector registers, unless its case names one past them. Then it has twice as many. */
export const USUAL_VECTOR_REGISTERS = 128

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple
}

/** How a case's rows are shared among lanes. */
export interface Partition {
  /** All workgroups' lanes. */
  paddedRows: number
  /** The lanes of a full workgroup: all padded rows where one workgroup holds them. */
  capacity: number
  /** Of a full workgroup. Rows fill its lanes from the first. */
  rowsPerWorkgroup: number
  workgroups: number
}

/** The most lanes whose registers fit in one workgroup on every target, so that all targets split rows alike. */
export function largestWorkgroup(waveSize: WaveSize, vectorRegisters = USUAL_VECTOR_REGISTERS): number {
  return ((waveSize === 32 ? 1024 : 512) * USUAL_VECTOR_REGISTERS) / vectorRegisters
}

/** A scalar input makes each row a workgroup of one wave. */
export function partition(
  rowCount: number,
  waveSize: WaveSize,
  { inputColumns, vectorRegisters }: { inputColumns?: Column[]; vectorRegisters?: number } = {},
): Partition {
  if (hasScalarInput(inputColumns))
    return { paddedRows: rowCount * waveSize, capacity: waveSize, rowsPerWorkgroup: 1, workgroups: rowCount }
  const paddedRows = roundUp(rowCount, waveSize)
  const largest = largestWorkgroup(waveSize, vectorRegisters)
  const capacity = Math.min(paddedRows, largest)
  return { paddedRows, capacity, rowsPerWorkgroup: capacity, workgroups: Math.ceil(paddedRows / largest) }
}
