import { bytesAt, callback, out64 } from '../native/binding.js'
import type { Comgr } from './comgr-api.js'
import type { Decoder } from './instruction.js'

/** comgr has no wave-size setting here: it prints wave64 code with wave32's register names. */
export function comgrDisassembler({ api, raw }: Comgr, isa: string): (code: Uint8Array) => Decoder {
  let current: Uint8Array = new Uint8Array()
  let printed = ''
  const read = callback(
    ['uint64_t', 'uint64_t', 'void *', 'uint64_t', 'void *'],
    (from: number, to: bigint, size: number) => {
      const bytes = current.subarray(from, from + size)
      if (bytes.length > 0) bytesAt(to, bytes.length).set(bytes)
      return bytes.length
    },
  )
  const print = callback(['void', 'const char *', 'void *'], (text: string) => void (printed = text))
  const annotate = callback(['void', 'uint64_t', 'void *'], () => undefined)
  const info = out64((out) => api.amd_comgr_create_disassembly_info(isa, read, print, annotate, out))
  const size = new BigUint64Array(1)

  return (code) => (offset) => {
    if (offset < 0 || offset + 4 > code.length) return undefined
    current = code
    if (raw.amd_comgr_disassemble_instruction(info, offset, null, size) !== 0) return { bytes: 4 }
    return { text: printed.split(/\/\/|;/)[0].trim(), bytes: Number(size[0]) }
  }
}
