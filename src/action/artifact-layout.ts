import { deviceKey } from '../model/device.js'
import type { Run } from '../report/run.js'

/** The parts of a measuring job's artifact, beside the page. Each folder is a run. */
export const PARTS = {
  run: 'run',
  /** Only where the job measured the base commit itself. */
  baseline: 'baseline',
  emulator: 'emulator',
  /** The only part, where the job could measure nothing. */
  error: 'error.txt',
}

/** Stands for the device in the name of an artifact that holds only an error. */
export const NO_DEVICE = 'failed'

/** Runs are each other's baselines or shards only if this is the same. */
export function deviceOf({ index: { setup } }: Run): string {
  return `${setup.kind}-${deviceKey(setup.device)}`
}
