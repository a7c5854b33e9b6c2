// The pipe between the supervisor and its worker. Each message is its length, and then a structured clone. Node's own
// channel does the same, but only through the worker's event loop, at more than a small case costs.

import { readSync, writeSync } from 'node:fs'
import { deserialize, serialize } from 'node:v8'

/** The pipe's place among the worker's descriptors. */
export const CHANNEL = 3

const LENGTH_BYTES = 4

export function framed(message: unknown): Buffer[] {
  const [length, clone] = [Buffer.allocUnsafe(LENGTH_BYTES), serialize(message)]
  length.writeUInt32LE(clone.length)
  // Copying a short one is quicker than a second write.
  return clone.length < Buffer.poolSize ? [Buffer.concat([length, clone])] : [length, clone]
}

/** The supervisor's end: takes what the pipe gives, and returns the messages that are now whole. */
export function messageReader<Message>(): (chunk: Buffer) => Message[] {
  let [chunks, held, wanted] = [[] as Buffer[], 0, LENGTH_BYTES]
  return (chunk) => {
    chunks.push(chunk)
    if ((held += chunk.length) < wanted) return []
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks)
    const messages: Message[] = []
    for (;;) {
      wanted = LENGTH_BYTES + (rest.length < LENGTH_BYTES ? 0 : rest.readUInt32LE())
      if (rest.length < wanted) break
      messages.push(deserialize(rest.subarray(LENGTH_BYTES, wanted)) as Message)
      rest = rest.subarray(wanted)
    }
    ;[chunks, held] = [rest.length > 0 ? [rest] : [], rest.length]
    return messages
  }
}

function readWhole(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length)
  for (let at = 0; at < length;) {
    const read = readSync(CHANNEL, bytes, at, length - at, null)
    if (read === 0) throw new Error('the supervisor is gone')
    at += read
  }
  return bytes
}

/** The worker's end. It blocks, and throws once the supervisor is gone. */
export function receive(): unknown {
  return deserialize(readWhole(readWhole(LENGTH_BYTES).readUInt32LE()))
}

/** The message has left when this returns. */
export function send(message: unknown): void {
  for (const bytes of framed(message)) for (let at = 0; at < bytes.length;) at += writeSync(CHANNEL, bytes, at)
}
