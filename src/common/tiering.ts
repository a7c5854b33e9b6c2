import { setFlagsFromString } from 'node:v8'

/** Bytes of bytecode that a function runs between two looks by the optimiser. */
const [USUAL_BUDGET, PATIENT_BUDGET] = [67_584, 500_000]

function setBudget(budget: number): void {
  // Later versions have a cheap tier in between, and no such flag.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString(`--interrupt-budget=${budget}`)
}

/**
 * Node 20 optimises whatever runs for each of a few hundred cases, too late to gain by it, on threads that take the
 * cores from us. Call this once the modules are loaded, and undo it before code is saved: V8 refuses code that was
 * compiled under other flags. Only for a process of our own.
 */
export function optimiseOnlyHotCode(): () => void {
  setBudget(PATIENT_BUDGET)
  return () => setBudget(USUAL_BUDGET)
}
