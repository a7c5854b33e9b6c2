import { withModes, type CodeObject } from '../../kernel/code-object.js'
import type { Target } from '../../kernel/target.js'
import type { Table, WaveSize } from '../../probe/case.js'
import { MODE_NAMES, type Modes } from '../../probe/modes.js'
import type { Launch, Program, Runtime } from '../../runtime/runtime.js'
import { checkSlots, fillSlots, readFlags, readOutputs } from './slots.js'

/** Some of a case's rows: one dispatch. */
export interface Piece {
  launch: Launch
  waveSize: WaveSize
  modes: Modes
  /** Of the case, from 0. */
  firstRow: number
  rows: Table
  extra: Uint8Array
  outputWords: number
}

export interface PieceResult {
  outputs: Uint32Array
  approximate?: Uint16Array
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

  constructor(
    private readonly runtime: Runtime,
    private readonly target: Target,
  ) {}

  use(object: CodeObject): void {
    for (const { program } of this.loaded.get(object.waveSize)?.programs.values() ?? []) program.unload()
    this.loaded.set(object.waveSize, { object, programs: new Map() })
  }

  run({ launch, waveSize, modes, firstRow, rows, extra, outputWords }: Piece): PieceResult {
    const program = this.program(waveSize, modes)
    const memory = this.runtime.stage(launch.workgroups * launch.layout.stride)
    fillSlots(memory, launch, rows, extra)
    const start = performance.now()
    const flags = program.dispatch(launch)
    const milliseconds = performance.now() - start
    checkSlots(memory, launch, firstRow)
    return {
      outputs: readOutputs(memory, launch, rows.count, outputWords),
      approximate: flags && readFlags(flags, launch, rows.count, outputWords),
      milliseconds,
    }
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
