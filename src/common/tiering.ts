import { setFlagsFromString } from 'node:v8'

/** Bytes of bytecode that a function runs between two looks by the optimiser. */
const [USUAL_BUDGET, PATIENT_BUDGET] = [67_584, 1_500_000]

let budget = USUAL_BUDGET

function setBudget(wanted: number): void {
  // Later versions have a cheap tier in between, and no such flag.
  if (wanted !== budget && process.versions.v8.startsWith('11.')) setFlagsFromString(`--interrupt-budget=${wanted}`)
  budget = wanted
}

/**
 * Node 20 optimises whatever runs for each of a few hundred cases, too late to gain by it, on threads that take the
 * cores from us. Only for a process of our own, and one that has many cases ahead.
 */
export function optimiseOnlyHotCode(): void {
  setBudget(PATIENT_BUDGET)
}

/** For saving code, since V8 refuses any that was saved under other flags. */
export function withUsualFlags(step: () => void): void {
  const before = budget
  setBudget(USUAL_BUDGET)
  step()
  setBudget(before)
}
