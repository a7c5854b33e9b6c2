import { parseBody } from '../src/body/parse.js'
import type { Region } from '../src/emulator/dispatch.js'
import { emulate } from '../src/emulator/emulate.js'
import { buildKernels } from '../src/kernel/build.js'
import { descriptorOf, textOf } from '../src/kernel/code-object.js'
import { kernelSpec } from '../src/kernel/kernel-spec.js'
import { encodeArguments, inputStripe } from '../src/kernel/layout.js'
import { loopOver } from '../src/measure/exhaust/loop.js'
import { createCase } from '../src/model/case.js'
import type { ColumnType } from '../src/model/columns.js'
import { exhaustiveRows, tableRows } from '../src/model/rows.js'
import { parseTarget } from '../src/model/target.js'
import type { Decoder } from '../src/toolchain/assembler.js'
import { openAssembler } from '../src/toolchain/open-assembler.js'

const DEPTH = 4096
const MODES = { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
const ADDRESSES = { code: 2 ** 40, arguments: 2 ** 41, slot: 2 ** 42 }

/** The vector instructions that one row of `exhaust` takes, set-up included, as the emulator counts them in one wave. */
export function vectorInstructionsPerRow(body: string, types: ColumnType[]): number {
  const target = parseTarget('gfx1030')
  const columns = types.map((type, at) => ({ name: `in${at}`, type }))
  const ranges = types.map(() => ({ first: 0n, step: 1n, count: DEPTH }))
  const rows = exhaustiveRows(columns, ranges)
  const probe = createCase({
    name: 'loop',
    body: parseBody(body, { file: 'body' }),
    modes: MODES,
    rows,
    inputColumns: columns,
    outputWords: 1,
  })
  const { testCase, looped } = loopOver(probe, columns, ranges)

  // Each column's first value and the key are zero. Only the innermost loop goes round more than once.
  const words = [...types.map(() => 0), 0, ...looped.map((_, level) => (level === 0 ? DEPTH : 1))]
  const assembler = openAssembler(target)
  const oneRow = tableRows({ count: 1, width: words.length, words: Uint32Array.from(words) })
  const [built] = buildKernels(assembler, target, [kernelSpec({ ...testCase, rows: oneRow }, target)])
  if ('error' in built) throw new Error(built.error.message)
  const { object, kernel } = built
  const { layout } = kernel
  const slot = new Uint32Array(layout.stride / 4)
  words.forEach((word, at) => (slot[inputStripe(layout, at).start / 4] = word))

  const region = (address: number, bytes: Uint8Array): Region => ({
    address,
    bytes,
    approximate: new Uint8Array(bytes.length / 4),
  })
  const regions = [
    region(ADDRESSES.slot, new Uint8Array(slot.buffer)),
    region(ADDRESSES.arguments, encodeArguments(BigInt(ADDRESSES.slot), layout, layout.capacity, kernel.ldsBytes)),
  ]
  const decoderFor = (bytes: Uint8Array): Decoder => assembler.decoder(bytes, object.waveSize)
  const code = { address: ADDRESSES.code, bytes: textOf(object), decode: decoderFor(textOf(object)), decoderFor }
  const { vectorInstructions } = emulate({
    target,
    code,
    entry: kernel.entry,
    descriptor: descriptorOf(object, kernel),
    kernargAddress: ADDRESSES.arguments,
    workgroups: 1,
    workgroupSize: layout.capacity,
    regionsOf: () => regions,
    timeoutMs: 60_000,
  })
  return vectorInstructions / DEPTH
}
