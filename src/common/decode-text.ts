import { OracleError } from './errors.js'

const decoder = new TextDecoder()

/** Windows PowerShell's `>` writes UTF-16, which read as UTF-8 would give only a puzzling error. */
export function refuseUtf16(bytes: Uint8Array, file: string): void {
  const [first, second] = bytes
  const marked = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)
  if (marked || (bytes.length > 1 && (first === 0) !== (second === 0))) {
    const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")'
    throw new OracleError({ file, message })
  }
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

/** UTF-8 text with no BOM and with LF line ends. */
export function decodeText(bytes: Uint8Array, file: string): string {
  refuseUtf16(bytes, file)
  return withUnixLineEnds(decoder.decode(bytes))
}
