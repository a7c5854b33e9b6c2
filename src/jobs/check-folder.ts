import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { fileError } from '../common/errors.js'
import { writeWhole } from '../common/files.js'
import { textOf, withModes } from '../kernel/code-object.js'
import type { ListedInstruction } from '../kernel/listing.js'
import type { PreparedKernel } from '../measure/builder.js'
import type { Case } from '../model/case.js'
import type { Target } from '../model/target.js'
import type { CheckSummary } from './check-summary.js'

/** Holds `check.json`, and for each case `TARGET/CASE.hsaco` with its body's disassembly in `TARGET/CASE.s`. */
export interface CheckFolder {
  add(testCase: Case, target: Target, built: PreparedKernel, listing: ListedInstruction[]): void
  finish(summary: CheckSummary): Promise<void>
}

function disassembly(
  { name, waveSize }: Case,
  target: string,
  { object, insertedWaits = [] }: PreparedKernel,
  listing: ListedInstruction[],
): string {
  const code = Buffer.from(textOf(object))
  const lines = listing.map(({ text, offset, location }, index) => {
    const end = listing[index + 1]?.offset ?? object.kernels[0].marks.at(-1)
    const words = Buffer.from(code.subarray(offset, end)).swap32().toString('hex').match(/.{8}/g) ?? []
    const assembly = text ?? `.long ${words.map((word) => `0x${word}`).join(', ')}`
    return `${assembly.padEnd(72)} ; ${words.join(' ')}${location.line ? `, line ${location.line}` : ''}`
  })
  const waits = insertedWaits.map(({ line, text }) => `; ${text} is inserted before line ${line} of the body`)
  return [`; ${name}, for ${target} in wave${waveSize}`, ...waits, ...lines, ''].join('\n')
}

export function openCheckFolder(folder: string): CheckFolder {
  const attempt = (write: () => unknown): void => {
    try {
      write()
    } catch (error) {
      throw fileError(folder, 'write', error)
    }
  }
  attempt(() => mkdirSync(folder, { recursive: true }))
  return {
    add: (testCase, target, built, listing) =>
      attempt(() => {
        mkdirSync(path.join(folder, target.name), { recursive: true })
        writeFileSync(
          path.join(folder, target.name, `${testCase.name}.hsaco`),
          withModes(built.object, target, testCase.modes).bytes,
        )
        writeFileSync(
          path.join(folder, target.name, `${testCase.name}.s`),
          disassembly(testCase, target.name, built, listing),
        )
      }),
    finish: (summary) =>
      writeWhole(path.join(folder, 'check.json'), [Buffer.from(`${JSON.stringify(summary, null, 2)}\n`)]),
  }
}
