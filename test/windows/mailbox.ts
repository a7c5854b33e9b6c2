// The Linux half of the stand-in DLLs: see driver/mailbox.h.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { EmulationError } from '../../src/emulator/dispatch.js'
import { emulate } from '../../src/emulator/emulate.js'
import { readWaveSize } from '../../src/kernel/kernel-descriptor.js'
import { bareTargetName, parseTarget } from '../../src/model/target.js'
import type { Assembler } from '../../src/toolchain/assembler.js'
import { readElf } from '../../src/toolchain/elf.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'

type Reply = [status: number, bytes: Uint8Array]

const STATUSES = { 'memory-fault': 1, 'illegal-instruction': 2, 'not-modelled': 2, 'endless-loop': 3 }
const ARGUMENT_ADDRESS = 0x7e80_0000_0000

const assemblers = new Map<string, Assembler>()
function assemblerFor(target: string) {
  if (!assemblers.has(target)) assemblers.set(target, openAssembler(parseTarget(target), 'comgr'))
  return assemblers.get(target)!
}

function assemble([isa, options, source]: Buffer[]): Reply {
  const waveSize = options.includes('-mwavefrontsize64') ? 64 : 32
  const { object, log } = assemblerFor(String(isa).split('--')[1]).assemble(String(source), waveSize)
  return object ? [0, object] : [1, Buffer.from(log)]
}

function launch([gpu, image, name, kernelArguments, workgroups, lanes, address, memory]: Buffer[]): Reply {
  const target = parseTarget(bareTargetName(String(gpu)))
  const { machine, sections, symbols } = readElf(image)
  if (machine !== target.elfMachine) throw new Error(`this code object is not for ${target.name}`)
  const descriptorAt = symbols.get(`${name}.kd`)!
  const descriptor = image.subarray(descriptorAt, descriptorAt + 64)
  const { offset, size } = sections.get('.text')!
  const text = image.subarray(offset, offset + size)
  const decoderFor = (bytes: Uint8Array) => assemblerFor(target.name).decoder(bytes, readWaveSize(descriptor))
  const region = (at: number, bytes: Buffer) => ({
    address: at,
    bytes: new Uint8Array(bytes),
    approximate: new Uint8Array(bytes.length / 4),
  })
  const regions = [region(Number(address.readBigUInt64LE()), memory), region(ARGUMENT_ADDRESS, kernelArguments)]
  try {
    emulate({
      target,
      code: { address: 0, bytes: text, decode: decoderFor(text), decoderFor },
      entry: symbols.get(String(name))! - offset,
      descriptor,
      kernargAddress: ARGUMENT_ADDRESS,
      workgroups: workgroups.readUInt32LE(),
      workgroupSize: lanes.readUInt32LE(),
      regionsOf: () => regions,
      timeoutMs: 60_000,
    })
  } catch (error) {
    if (error instanceof EmulationError) return [STATUSES[error.kind], new Uint8Array()]
    throw error
  }
  return [0, regions[0].bytes]
}

function partsOf(request: Buffer) {
  const parts: Buffer[] = []
  for (let at = 0; at < request.length; at += 4 + parts.at(-1)!.length)
    parts.push(request.subarray(at + 4, at + 4 + request.readUInt32LE(at)))
  return parts
}

export function answerRequests(folder: string) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.request'))) {
    const request = path.join(folder, name)
    const [kind, ...parts] = partsOf(readFileSync(request))
    rmSync(request)
    const [status, bytes] = String(kind) === 'assemble' ? assemble(parts) : launch(parts)
    writeFileSync(path.join(folder, 'answer'), Buffer.concat([Uint8Array.of(status), bytes]))
    renameSync(path.join(folder, 'answer'), request.replace(/request$/, 'reply'))
  }
}
