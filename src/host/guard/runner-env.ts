import { closeSync, constants, existsSync, ftruncateSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { refuseUtf16 } from '../../common/decode-text.js'
import { fileError } from '../../common/errors.js'

const BYTE_ORDER_MARK = '\xef\xbb\xbf'

/** A runner's `.env`: lines of NAME=value, with no quoting, where the last one counts. Other lines keep their bytes. */
export class RunnerEnv {
  /** A character for each byte. */
  private text = ''

  constructor(readonly file: string) {
    if (!existsSync(file)) return
    try {
      const bytes = readFileSync(file)
      refuseUtf16(bytes, file)
      this.text = bytes.toString('latin1')
    } catch (error) {
      throw fileError(file, 'read', error)
    }
  }

  get(name: string): string | undefined {
    const value = [...this.text.matchAll(linesOf(name))].at(-1)?.[1]
    return value ? Buffer.from(value, 'latin1').toString() : undefined
  }

  set(name: string, value: string): void {
    const line = Buffer.from(`${name}=${value}`).toString('latin1')
    if (linesOf(name).test(this.text)) {
      this.text = this.text.replace(linesOf(name), () => line)
      return
    }
    const lineEnd = this.text.includes('\r\n') ? '\r\n' : '\n'
    this.text += `${/[^\r\n]$/.test(this.text) ? lineEnd : ''}${line}${lineEnd}`
  }

  /** In place, and with nothing cut off first: the file may hold a proxy's password, so its owner and rights must stay. */
  save(): void {
    try {
      const descriptor = openSync(this.file, constants.O_WRONLY | constants.O_CREAT)
      writeFileSync(descriptor, this.text, 'latin1')
      ftruncateSync(descriptor, this.text.length)
      closeSync(descriptor)
    } catch (error) {
      throw fileError(this.file, 'write', error)
    }
  }
}

function linesOf(name: string): RegExp {
  return new RegExp(`(?<=^|^${BYTE_ORDER_MARK})${name}=(.*)`, process.platform === 'win32' ? 'gmi' : 'gm')
}
