/** Where a section lies in the file, and where in the loaded image. */
export interface ElfSection {
  offset: number
  address: number
  size: number
}

export interface Elf {
  /** `EF_AMDGPU_MACH`. */
  machine: number
  sections: Map<string, ElfSection>
  /** The file offset of each exported symbol's bytes. */
  symbols: Map<string, number>
  undefinedSymbols: string[]
}

const SECTION_HEADER_BYTES = 64
const SYMBOL_BYTES = 24

export function isElf(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString('latin1') === '\x7fELF'
}

/** Reads the little that is needed of a 64-bit ELF file that our own linker made. */
export function readElf(object: Uint8Array): Elf {
  const file = Buffer.from(object.buffer, object.byteOffset, object.length)
  const u64 = (at: number): number => Number(file.readBigUInt64LE(at))
  const text = (at: number): string => file.toString('latin1', at, file.indexOf(0, at))
  const headers = Array.from({ length: file.readUInt16LE(60) }, (_, index) => {
    const at = u64(40) + index * SECTION_HEADER_BYTES
    return { name: file.readUInt32LE(at), address: u64(at + 16), offset: u64(at + 24), size: u64(at + 32) }
  })
  const names = headers[file.readUInt16LE(62)].offset
  const sections = new Map(headers.map(({ name, ...section }) => [text(names + name), section]))
  const elf: Elf = { machine: file.readUInt8(48), sections, symbols: new Map(), undefinedSymbols: [] }

  const [table, strings] = [sections.get('.dynsym'), sections.get('.dynstr')]
  if (!table || !strings) return elf
  for (let at = table.offset + SYMBOL_BYTES; at < table.offset + table.size; at += SYMBOL_BYTES) {
    const name = text(strings.offset + file.readUInt32LE(at))
    const index = file.readUInt16LE(at + 6)
    if (index === 0) elf.undefinedSymbols.push(name)
    else if (index < headers.length) elf.symbols.set(name, headers[index].offset + u64(at + 8) - headers[index].address)
  }
  return elf
}
