import type { Assembly } from './assembler.js'
import { type ElfSection, readElf } from './elf.js'

/** Only a single body's file is likely to come again. */
const LARGEST_BYTES = 32 << 10
const MOST_REMEMBERED = 64

export type Linker = (relocatable: Uint8Array) => Assembly

function contentsOf(file: Uint8Array, { offset, size }: ElfSection): Buffer {
  return Buffer.from(file.buffer, file.byteOffset + offset, size)
}

/**
 * A linker copies code that has no relocations as it is. So a file that differs from an earlier one only in such code
 * needs no linker: its code goes into a copy of the earlier result. That is most of a script's calls.
 */
export function rememberingLinks(link: Linker): Linker {
  const known = new Map<string, { object: Uint8Array; text: ElfSection }>()
  return (relocatable) => {
    if (relocatable.length > LARGEST_BYTES) return link(relocatable)
    const { sections } = readElf(relocatable)
    const own = sections.get('.text')
    if (!own || sections.has('.rela.text') || sections.has('.rel.text')) return link(relocatable)
    const code = contentsOf(relocatable, own)
    const key = Buffer.from(relocatable)
      .fill(0, own.offset, own.offset + own.size)
      .toString('latin1')
    const earlier = known.get(key)
    if (earlier) {
      const object = new Uint8Array(earlier.object)
      object.set(code, earlier.text.offset)
      return { object, log: '' }
    }

    const linked = link(relocatable)
    const text = linked.object && readElf(linked.object).sections.get('.text')
    if (linked.object && text && contentsOf(linked.object, text).equals(code)) {
      if (known.size === MOST_REMEMBERED) known.clear()
      known.set(key, { object: new Uint8Array(linked.object), text })
    }
    return linked
  }
}
