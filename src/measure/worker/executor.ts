import type { Backend, Launch, LoadedObject } from '../../backends/backend.js'
import { type CodeObject, withModes } from '../../kernel/code-object.js'
import type { RuntimeTraits } from '../../model/device.js'
import { MODE_NAMES, type Modes } from '../../model/modes.js'
import type { Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import type { Target } from '../../model/target.js'
import { checkSlots, fillSlots, readResults } from './slots.js'

/** Some of a case's rows: one dispatch. */
export interface Piece {
  launch: Launch
  modes: Modes
  /** Of the case, from 0. */
  firstRow: number
  count: number
  outputWords: number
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

/** Runs pieces on a backend. A code object is loaded once for each set of modes, and the oldest makes room. */
export class Executor {
  private readonly copies: Copy[] = []
  private spoilt = false

  constructor(
    private readonly backend: Backend,
    private readonly target: Target,
    private readonly traits: RuntimeTraits,
  ) {}

  run(piece: Piece, object: CodeObject, rows: Table, extra: Uint8Array): TimedResults {
    // Pieces that were queued behind a failure must not touch a device that needs a restart.
    if (this.spoilt) throw new Error('an earlier dispatch failed')
    this.spoilt = this.traits.needsRestart
    const { launch, modes, firstRow, count, outputWords } = piece
    const loaded = this.load(object, modes)
    const memory = this.backend.stage(launch.workgroups * launch.layout.stride)
    fillSlots(memory, launch, rows, extra)
    const start = performance.now()
    const flags = loaded.dispatch(launch)
    const milliseconds = performance.now() - start
    checkSlots(memory, launch, firstRow)
    this.spoilt = false
    return { results: readResults(memory, flags, launch, count, outputWords), milliseconds }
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
