import fc from 'fast-check'
import { expect, test } from 'vitest'
import { framed, messageReader } from '../../src/measure/channel.js'

const message = fc.record({
  text: fc.string(),
  words: fc.oneof(
    fc.uint32Array(),
    fc.nat(5000).map((length) => Uint32Array.from({ length }, (_, at) => at)),
  ),
})

test('messages arrive whole and in order, wherever the pipe cuts them', () => {
  const cuts = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 30_000 })), { minLength: 1 })
  const arrive = fc.property(fc.array(message, { maxLength: 4 }), cuts, (messages, lengths) => {
    const bytes = Buffer.concat(messages.flatMap(framed))
    const read = messageReader()
    const arrived: unknown[] = []
    for (let at = 0, turn = 0; at < bytes.length; turn++)
      arrived.push(...read(Buffer.from(bytes.subarray(at, (at += lengths[turn % lengths.length])))))
    expect(arrived).toEqual(messages)
  })
  fc.assert(arrive, { seed: 1, numRuns: 100 })
})
