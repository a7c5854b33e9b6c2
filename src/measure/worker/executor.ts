import { type Backend, DispatchError, type Launch, type LoadedObject, WATCHDOG_MS } from '../../backends/backend.js'
import { clock } from '../../common/system.js'
import { type CodeObject, withModes } from '../../kernel/code-object.js'
import type { RuntimeTraits } from '../../model/device.js'
import { MODE_NAMES, type Modes } from '../../model/modes.js'
import { kindOfResource, type Resource } from '../../model/resources/resource.js'
import type { Results } from '../../model/results.js'
import { sliceTable, type Table } from '../../model/table.js'
import type { Target } from '../../model/target.js'
import { Slots, type SpaceContents } from './slots.js'

/** Some of a case's rows: one dispatch. */
export interface Piece extends Omit<Launch, 'kernel'> {
  /** Its index in the code object. */
  kernel: number
  modes: Modes
  /** Of the case, from 0. */
  firstRow: number
  rowCount: number
  capture?: string[]
}

export interface TimedResults {
  results: Results
  milliseconds: number
}

interface Copy {
  original: CodeObject
  modes: string
  /** The runtimes read these bytes for as long as they are loaded. */
  patched: CodeObject
  loaded: LoadedObject
}

const MOST_LOADED = 32

/** On Windows a dispatch counts as complete even when the GPU was reset under it, so only the stamps tell. */
export function neverStored(
  row: number,
  milliseconds: number,
  { needsRestart }: RuntimeTraits,
  platform = process.platform,
): DispatchError {
  const mayBeReset = needsRestart && platform === 'win32'
  if (mayBeReset && milliseconds > WATCHDOG_MS)
    return new DispatchError('timeout', 'Windows reset the GPU, as it does when a kernel keeps it busy for 2 s')
  const cause = `${mayBeReset ? 'Windows reset the GPU, as it does after a fault, or ' : ''}its wave ended before the body's end`
  return new DispatchError('fault', `row ${row} never stored its results: ${cause}`)
}

/** Runs pieces on a backend. A code object is loaded once for each set of modes, and the oldest makes room. */
export class Executor {
  private readonly copies: Copy[] = []
  private spoilt = false

  constructor(
    private readonly backend: Backend,
    private readonly target: Target,
    private readonly traits: RuntimeTraits,
  ) {}

  /** `table` holds either just the piece's rows, or all of the case's. */
  run(piece: Piece, object: CodeObject, table: Table, extra: Uint8Array, resources: Resource[]): TimedResults {
    // Pieces that were queued behind a failure must not touch a device that needs a restart.
    if (this.spoilt) throw new Error('an earlier dispatch failed')
    this.spoilt = this.traits.needsRestart
    const { workgroups, lanes, timeoutMs } = piece
    const launch = { kernel: object.kernels[piece.kernel], workgroups, lanes, memory: piece.memory, timeoutMs }
    const loaded = this.load(object, piece.modes)
    const memory = this.backend.stage(launch.workgroups * launch.kernel.layout.stride)
    const rows = table.count === piece.rowCount ? table : sliceTable(table, piece.firstRow, piece.rowCount)
    const slots = new Slots(memory, launch, rows, piece.firstRow, this.contents(extra, resources))
    slots.fill()
    const start = clock()
    const flags = loaded.dispatch(launch)
    const milliseconds = clock() - start
    slots.checkCanaries()
    const row = slots.unstampedRow()
    if (row !== undefined) throw neverStored(row, milliseconds, this.traits)
    this.spoilt = false
    return { results: slots.results(flags, piece.capture), milliseconds }
  }

  private contents(extra: Uint8Array, resources: Resource[]): Map<string, SpaceContents> {
    const contents = new Map<string, SpaceContents>([['extra', { bytes: extra, unpad: (bytes) => bytes }]])
    for (const resource of resources) {
      const memory = kindOfResource(resource).memory(resource, this.target)
      if (memory.space === 'own')
        contents.set(`s${resource.register}`, { bytes: memory.contents(), unpad: (bytes) => memory.unpad(bytes) })
    }
    return contents
  }

  private load(original: CodeObject, wanted: Modes): LoadedObject {
    const modes = MODE_NAMES.map((name) => wanted[name]).join('')
    const known = this.copies.find((copy) => copy.original === original && copy.modes === modes)
    if (known) return known.loaded
    if (this.copies.length === MOST_LOADED) this.copies.shift()?.loaded.unload()
    const patched = withModes(original, this.target, wanted)
    const loaded = this.backend.load(patched)
    this.copies.push({ original, modes, patched, loaded })
    return loaded
  }
}
