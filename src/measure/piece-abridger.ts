import type { CodeObject } from '../kernel/code-object.js'
import type { WaveSize } from '../model/settings.js'
import type { Table } from '../model/table.js'
import type { Piece, SentPiece } from './worker/executor.js'

function sameRows({ words, width }: Table, other: Table | undefined): boolean {
  const { buffer, byteOffset, length } = words
  return (
    buffer === other?.words.buffer &&
    byteOffset === other.words.byteOffset &&
    length === other.words.length &&
    width === other.width
  )
}

/** Leaves out of each piece what one worker already has, such as a sweep's rows. */
export function pieceAbridger(): (piece: Piece) => SentPiece {
  const objects = new Map<WaveSize, CodeObject>()
  let previous: Piece | undefined
  return (piece) => {
    const { object, rows, extra, ...rest } = piece
    const sent = {
      ...rest,
      object: objects.get(piece.waveSize) === object ? undefined : object,
      rows: sameRows(rows, previous?.rows) ? undefined : rows,
      extra: extra === previous?.extra ? undefined : extra,
    }
    objects.set(piece.waveSize, object)
    previous = piece
    return sent
  }
}
