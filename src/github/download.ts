import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import pRetry from 'p-retry'
import { messageOf } from '../common/errors.js'
import { log } from './log.js'
import { sizeCheckFor } from './unpack.js'

const RETRIES = { retries: 3, minTimeout: 250, factor: 4 }

/** The connection failed after the answer had begun. Up to then, the client itself retries. */
class BrokenDownload extends Error {}

async function* chunksOf(body: unknown): AsyncIterable<Uint8Array> {
  try {
    yield* body as AsyncIterable<Uint8Array>
  } catch (error) {
    throw new BrokenDownload(`the download broke off (${messageOf(error)})`)
  }
}

/** Saves what a request's answer holds, starting again where the connection drops. Gives the file's digest. */
export async function download(
  send: (options: { request: { parseSuccessResponseBody: false } }) => Promise<{ data: unknown }>,
  file: string,
  maxBytes: number,
): Promise<string> {
  const checkSize = await sizeCheckFor(file, maxBytes)
  const attempt = async (): Promise<string> => {
    const { data } = await send({ request: { parseSuccessResponseBody: false } })
    const hash = createHash('sha256')
    async function* counted(): AsyncIterable<Uint8Array> {
      let bytes = 0
      for await (const chunk of chunksOf(data)) {
        checkSize((bytes += chunk.length))
        hash.update(chunk)
        yield chunk
      }
    }
    await pipeline(counted, createWriteStream(file))
    return `sha256:${hash.digest('hex')}`
  }
  return pRetry(attempt, {
    ...RETRIES,
    onFailedAttempt(error) {
      if (!(error instanceof BrokenDownload)) throw error
      log(`Attempt ${error.attemptNumber}: ${error.message}.`)
    },
  })
}
