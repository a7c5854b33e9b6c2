import type { Backend, Launch, Program } from '../../backends/backend.js'
import { type CodeObject, withModes } from '../../kernel/code-object.js'
import { MODE_NAMES, type Modes } from '../../model/modes.js'
import type { Results } from '../../model/results.js'
import type { WaveSize } from '../../model/settings.js'
import type { Table } from '../../model/table.js'
import type { Target } from '../../model/target.js'
import { checkSlots, fillSlots, readResults } from './slots.js'

/** Some of a case's rows: one dispatch. */
export interface Piece {
  object: CodeObject
  launch: Launch
  waveSize: WaveSize
  modes: Modes
  /** Of the case, from 0. */
  firstRow: number
  rows: Table
  extra: Uint8Array
  outputWords: number
}

/** A piece as it travels: its bulky parts are left out where they are the same as before. */
export type SentPiece = Omit<Piece, Bulky> & Partial<Pick<Piece, Bulky>>
type Bulky = 'object' | 'rows' | 'extra'

export interface TimedResults {
  results: Results
  milliseconds: number
}

interface Loaded {
  object: CodeObject
  /** By modes, oldest first. Each holds its bytes, which the runtimes read for as long as it is loaded. */
  programs: Map<string, { program: Program; patched: CodeObject }>
}

const MOST_PROGRAMS = 32

/** Runs pieces on a runtime. It holds one code object for each wave size, loaded once for each set of modes. */
export class Executor {
  private readonly loaded = new Map<WaveSize, Loaded>()
  private rows: Table = { count: 0, width: 4, words: new Uint32Array() }
  private extra: Uint8Array = new Uint8Array()
  private spoilt = false

  /** After a failure on a GPU, the pieces that are already queued must not touch it. */
  constructor(
    private readonly runtime: Backend,
    private readonly target: Target,
    private readonly onFailure: 'go on' | 'refuse the rest',
  ) {}

  run(piece: SentPiece): TimedResults {
    if (this.spoilt) throw new Error('an earlier dispatch failed')
    try {
      this.rows = piece.rows ?? this.rows
      this.extra = piece.extra ?? this.extra
      if (piece.object) this.use(piece.object)
      return this.dispatch(piece)
    } catch (error) {
      this.spoilt = this.onFailure === 'refuse the rest'
      throw error
    }
  }

  private use(object: CodeObject): void {
    for (const { program } of this.loaded.get(object.waveSize)?.programs.values() ?? []) program.unload()
    this.loaded.set(object.waveSize, { object, programs: new Map() })
  }

  private dispatch({ launch, waveSize, modes, firstRow, outputWords }: SentPiece): TimedResults {
    const { rows, extra } = this
    const program = this.program(waveSize, modes)
    const memory = this.runtime.stage(launch.workgroups * launch.layout.stride)
    fillSlots(memory, launch, rows, extra)
    const start = performance.now()
    const flags = program.dispatch(launch)
    const milliseconds = performance.now() - start
    checkSlots(memory, launch, firstRow)
    return { results: readResults(memory, flags, launch, rows.count, outputWords), milliseconds }
  }

  private program(waveSize: WaveSize, modes: Modes): Program {
    const { object, programs } = this.loaded.get(waveSize) as Loaded
    const key = MODE_NAMES.map((name) => modes[name]).join('')
    const known = programs.get(key)
    if (known) return known.program
    if (programs.size === MOST_PROGRAMS) {
      const [[oldest, { program }]] = programs
      program.unload()
      programs.delete(oldest)
    }
    const patched = withModes(object, this.target, modes)
    const program = this.runtime.load(patched)
    programs.set(key, { program, patched })
    return program
  }
}
