import type { Assembly } from './assembler.js'
import { isElf, readElf } from './elf.js'

const MOST_KEPT = 32
const LARGEST_KEPT = 64 << 10

/**
 * Linking is a third of a small build, and only copies code that needs no relocation. So an object that differs from an
 * earlier one in nothing but its code gets that one's link, with the code replaced: the same bytes as a new link gives.
 */
export class LinkCache {
  private readonly kept = new Map<string, Uint8Array>()

  link(relocatable: Uint8Array, link: () => Assembly): Assembly {
    // What is not an object at all is for the linker to complain of.
    if (!isElf(relocatable)) return link()
    const { sections } = readElf(relocatable)
    const text = sections.get('.text')
    if (!text || sections.has('.rela.text') || relocatable.length > LARGEST_KEPT) return link()
    const end = text.offset + text.size
    const key = Buffer.concat([relocatable.subarray(0, text.offset), relocatable.subarray(end)]).toString('latin1')

    const earlier = this.kept.get(key)
    const place = earlier && readElf(earlier).sections.get('.text')
    if (earlier && place?.size === text.size) {
      const object = new Uint8Array(earlier)
      object.set(relocatable.subarray(text.offset, end), place.offset)
      return { object, log: '' }
    }
    const linked = link()
    if (this.kept.size >= MOST_KEPT) this.kept.clear()
    if (linked.object) this.kept.set(key, new Uint8Array(linked.object))
    return linked
  }
}
