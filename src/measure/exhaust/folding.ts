import { type Column, inputWidth, TYPE_WORDS } from '../../model/columns.js'
import { type Box, boxesOf, HASH, type InputRange, rangeValue, stridesOf } from '../../model/exhaustive.js'
import { isExact, type Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import type { Loop } from './loop.js'

/** What the loop gave for some consecutive rows. */
export interface Fold {
  first: number
  end: number
  sums: [number, number]
  /** False where a word that is not exact went into the sums, or into the count. */
  isExact: { sums: boolean; count: boolean }
  differingRows: number
}

/** Runs the loop's case on some rows of its own, and says how long the device was busy. */
export type RunLoop = (rows: Table) => Promise<{ results: Results; milliseconds: number }>

/** One row of the loop's case. */
interface Tile {
  fold?: Fold
  words: number[]
}

/** Longer would freeze a desktop, or trip its watchdog. */
const DISPATCH_MS = 100
const FIRST_ROWS = 4096
/** What the last dispatch showed is trusted only this far. */
const MOST_GROWTH = 4
/** Enough to keep the largest GPU busy. */
const MOST_WAVES = 1024

/** Shares rows out among lanes, in dispatches that grow until they take about `DISPATCH_MS`. */
export class RowFolder {
  private rowsPerDispatch = FIRST_ROWS
  private readonly strides: number[]

  constructor(
    private readonly loop: Loop,
    private readonly columns: Column[],
    private readonly ranges: InputRange[],
    private readonly run: RunLoop,
  ) {
    this.strides = stridesOf(ranges)
  }

  /** The rows from `first` up to `end`, in parts of `partRows`. `onRows` is told of each dispatch. */
  async fold(first: number, end: number, partRows: number, onRows?: (rows: number) => void): Promise<Fold[]> {
    const folds = Array.from({ length: Math.ceil((end - first) / partRows) }, (_, part): Fold => {
      const start = first + part * partRows
      return {
        first: start,
        end: Math.min(end, start + partRows),
        sums: [0, 0],
        isExact: { sums: true, count: true },
        differingRows: 0,
      }
    })
    for (let at = first; at < end;) {
      const until = Math.min(end, at + this.rowsPerDispatch)
      const touched = folds.slice(Math.floor((at - first) / partRows), Math.ceil((until - first) / partRows))
      const milliseconds = await this.dispatch(this.tiles(touched, at, until))
      // A short last dispatch says little about a full one.
      if (until - at === this.rowsPerDispatch || milliseconds > DISPATCH_MS) {
        const growth = 2 ** Math.round(Math.log2(Math.min(MOST_GROWTH, DISPATCH_MS / milliseconds)))
        this.rowsPerDispatch = Math.max(this.loop.rowsPerWave, this.rowsPerDispatch * growth)
      }
      onRows?.(until - at)
      at = until
    }
    return folds
  }

  /** The lanes of a wave loop together, so tiles of one shape share waves, and the last is filled up with repeats. */
  private tiles(folds: Fold[], first: number, end: number): Tile[] {
    const { rowsPerWave } = this.loop
    // Lanes cost the host time, and too few leave the GPU idle, so their number and their depth grow together.
    const square = 2 ** Math.floor(Math.log2(this.rowsPerDispatch) / 2)
    const lanes = Math.min(Math.max(square, rowsPerWave), MOST_WAVES * rowsPerWave)
    const byShape = new Map<string, Tile[]>()
    for (const fold of folds) {
      for (const box of boxesOf(this.ranges, Math.max(first, fold.first), Math.min(end, fold.end))) {
        for (const { starts, counts } of this.split(box, this.rowsPerDispatch / lanes)) {
          const shape = this.loop.looped.map((column) => counts[column])
          const [key, tile] = [shape.join(), { fold, words: this.firstWords(starts, fold).concat(shape) }]
          if (!byShape.get(key)?.push(tile)) byShape.set(key, [tile])
        }
      }
    }
    return [...byShape.values()].flatMap((tiles) => {
      const repeats = (rowsPerWave - (tiles.length % rowsPerWave)) % rowsPerWave
      return tiles.concat(Array<Tile>(repeats).fill({ words: tiles[0].words }))
    })
  }

  /** Into boxes of at most `depth` rows, as long as can be in the innermost loop. */
  private split(box: Box, depth: number): Box[] {
    let boxes = [box]
    let room = depth
    for (const column of this.loop.looped) {
      const [start, count] = [box.starts[column], box.counts[column]]
      const length = Math.min(count, room)
      room = Math.floor(room / length)
      boxes = boxes.flatMap(({ starts, counts }) =>
        Array.from({ length: Math.ceil(count / length) }, (_, piece) => ({
          starts: starts.with(column, start + piece * length),
          counts: counts.with(column, Math.min(length, count - piece * length)),
        })),
      )
    }
    return boxes
  }

  /** A box's first inputs, and the hash's key for that row. */
  private firstWords(starts: number[], { first }: Fold): number[] {
    const words: number[] = []
    let index = 0
    for (const [column, { type }] of this.columns.entries()) {
      const value = rangeValue(this.ranges[column], starts[column], type)
      words.push(Number(value & 0xffffffffn))
      if (TYPE_WORDS[type] === 2) words.push(Number(value >> 32n))
      index += starts[column] * this.strides[column]
    }
    words.push(Math.imul(index - first + 1, HASH.keyStep))
    return words
  }

  private async dispatch(tiles: Tile[]): Promise<number> {
    const width = inputWidth(this.loop.testCase.inputColumns)
    const rows = { count: tiles.length, width, words: new Uint32Array(tiles.length * width) }
    tiles.forEach(({ words }, row) => rows.words.set(words, row * width))
    const { results, milliseconds } = await this.run(rows)
    const { outputs } = results
    tiles.forEach(({ fold }, row) => {
      if (!fold) return
      const at = row * outputs.width
      for (const half of [0, 1]) fold.sums[half] = (fold.sums[half] + outputs.words[at + half]) >>> 0
      fold.isExact.sums &&= isExact(results, at, 2)
      if (outputs.width === 2) return
      fold.differingRows += outputs.words[at + 2]
      fold.isExact.count &&= isExact(results, at + 2)
    })
    return milliseconds
  }
}
