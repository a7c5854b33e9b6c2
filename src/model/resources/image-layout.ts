import type { DescriptorStyle } from './descriptor-fields.js'

// Linear images, laid out as AMD's address library (addrlib) does. Each slice holds its whole chain of levels.

export interface ImageShape {
  texelBytes: number
  width: number
  height: number
  /** Layers, faces, or the depth of a 3D image. */
  slices: number
  /** A 3D image has half as many slices in each further level. */
  isVolume: boolean
  levels: number
}

export interface LevelSize {
  width: number
  height: number
  slices: number
}

export interface Level extends LevelSize {
  /** In bytes from the start of a slice. */
  offset: number
  /** Bytes from one row to the next. */
  pitch: number
}

export interface ImageLayout {
  levels: Level[]
  sliceBytes: number
}

const ROW_ALIGNMENT = 256
const GFX12_ROW_ALIGNMENT = 128

const align = (bytes: number, multiple: number): number => Math.ceil(bytes / multiple) * multiple

/** The pitch that every target can give an image's first level. */
export function usualPitch({ width, texelBytes }: ImageShape): number {
  return align(width * texelBytes, ROW_ALIGNMENT)
}

export function levelSizes({ width, height, slices, isVolume, levels }: ImageShape): LevelSize[] {
  return Array.from({ length: levels }, (_, level) => {
    const halved = (size: number): number => Math.max(1, size >> level)
    return { width: halved(width), height: halved(height), slices: isVolume ? halved(slices) : slices }
  })
}

/** `statedPitch` is that of a descriptor which states one, in bytes. */
export function layOutImage(shape: ImageShape, style: DescriptorStyle, statedPitch?: number): ImageLayout {
  const levels = levelSizes(shape).map((size, level) => {
    // A level's room is rounded up, though its size is rounded down.
    const [width, rows] = [shape.width, shape.height].map((whole) => Math.ceil(whole / 2 ** level))
    const ownPitch = align(width * shape.texelBytes, style === 'gfx12' ? GFX12_ROW_ALIGNMENT : ROW_ALIGNMENT)
    const pitch = statedPitch ?? (style === 'gfx9' ? usualPitch(shape) : ownPitch)
    return { ...size, pitch, offset: 0, room: align(pitch, ROW_ALIGNMENT) * rows }
  })
  let sliceBytes = 0
  for (const level of style === 'gfx9' ? levels : levels.toReversed()) {
    level.offset = sliceBytes
    sliceBytes += level.room
  }
  return { levels, sliceBytes }
}

/** With no padding. */
export function texelBytesOf(shape: ImageShape): number {
  return (
    levelSizes(shape).reduce((sum, { width, height, slices }) => sum + width * height * slices, 0) * shape.texelBytes
  )
}

/** Visits the rows in the order that texels are written: level by level, then slice by slice. */
export function forEachRow(
  { levels, sliceBytes }: ImageLayout,
  texelBytes: number,
  visit: (unpadded: number, padded: number, length: number) => void,
): void {
  let unpadded = 0
  for (const { width, height, slices, offset, pitch } of levels) {
    for (let slice = 0; slice < slices; slice++) {
      for (let row = 0; row < height; row++, unpadded += width * texelBytes)
        visit(unpadded, slice * sliceBytes + offset + row * pitch, width * texelBytes)
    }
  }
}
