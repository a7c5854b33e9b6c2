import { DispatchError, type Backend } from '../backends/backend.js'
import { descriptorOf, textOf } from '../kernel/code-object.js'
import { encodeArguments } from '../kernel/layout.js'
import type { Target } from '../model/target.js'
import type { Assembler, Decoder } from '../toolchain/assembler.js'
import { EmulationError, type Region } from './dispatch.js'
import { emulate } from './emulate.js'

// Far apart and above 4 GiB, as on a GPU, so that a body that drops an address's high word faults here too.
const CODE_ADDRESS = 0x7e00_0000_0000
const ARGUMENT_ADDRESS = 0x7e80_0000_0000
const MEMORY_ADDRESS = 0x7f00_0000_0000

const FAILURE_KINDS = {
  'not-modelled': 'unsupported',
  'memory-fault': 'fault',
  'illegal-instruction': 'fault',
  'endless-loop': 'timeout',
} as const

/** A body may touch its own workgroup's buffers and nothing else. */
export function emulatorBackend(target: Target, assembler: Assembler): Backend {
  let memory = new Uint8Array()
  return {
    stage(bytes) {
      if (memory.length < bytes) memory = new Uint8Array(bytes)
      return memory.subarray(0, bytes)
    },
    load(object) {
      const text = textOf(object)
      const decoderFor = (bytes: Uint8Array): Decoder => assembler.decoder(bytes, object.waveSize)
      const code = { address: CODE_ADDRESS, bytes: text, decode: decoderFor(text), decoderFor }
      return {
        dispatch({ kernel, workgroups, lanes, timeoutMs }) {
          const { layout } = kernel
          const approximate = new Uint8Array((workgroups * layout.stride) / 4)
          const bytes = encodeArguments(BigInt(MEMORY_ADDRESS), layout, lanes, kernel.ldsBytes)
          const kernelArguments = { address: ARGUMENT_ADDRESS, bytes, approximate: new Uint8Array(bytes.length / 4) }
          const region = (start: number, end: number): Region => ({
            address: MEMORY_ADDRESS + start,
            bytes: memory.subarray(start, end),
            approximate: approximate.subarray(start / 4, end / 4),
          })
          const regionsOf = (workgroup: number): Region[] => {
            const slot = workgroup * layout.stride
            return [...layout.buffers.map(([start, end]) => region(slot + start, slot + end)), kernelArguments]
          }
          try {
            emulate({
              target,
              code,
              entry: kernel.entry,
              descriptor: descriptorOf(object, kernel),
              kernargAddress: ARGUMENT_ADDRESS,
              workgroups,
              workgroupSize: lanes,
              regionsOf,
              timeoutMs,
            })
          } catch (error) {
            if (error instanceof EmulationError)
              throw new DispatchError(FAILURE_KINDS[error.kind], error.message, error.offset)
            throw error
          }
          return approximate.includes(1) ? approximate : undefined
        },
        unload: () => undefined,
      }
    },
  }
}
