// The stand-in GPU's shader core. It knows a kernel only as the runtime left it in memory, as a real GPU does.
import { readSync, writeSync } from 'node:fs'
import { type Dispatch, EmulationError, type Region } from '../../../src/emulator/dispatch.js'
import { emulate } from '../../../src/emulator/emulate.js'
import { readWaveSize } from '../../../src/kernel/kernel-descriptor.js'
import { TARGETS } from '../../../src/model/target.js'
import type { Assembler } from '../../../src/toolchain/assembler.js'
import { openAssembler } from '../../../src/toolchain/open-assembler.js'

const [CHANNEL, MEMORY] = [3, 4]
const PAGE = 4096
const VERDICTS = { finished: 0, 'memory-fault': 1, 'illegal-instruction': 2, 'endless-loop': 3, 'not-modelled': 4 }

function read(address: number, length: number) {
  const bytes = Buffer.alloc(length)
  readSync(MEMORY, bytes, 0, length, address)
  return bytes
}

const u64 = (bytes: Buffer, at: number) => Number(bytes.readBigInt64LE(at))
const region = (address: number, length: number): Region => ({
  address,
  bytes: read(address, length),
  approximate: new Uint8Array(length / 4),
})

const assemblers = new Map<string, Assembler>()
let latest: { text: Buffer; code: Dispatch['code'] } | undefined

/** The loader maps the whole code object, ELF header included, and the descriptor lies after that header. */
function loadedCode(descriptorAddress: number, descriptor: Buffer) {
  let base = descriptorAddress - (descriptorAddress % PAGE)
  while (read(base, 4).toString('latin1') !== '\x7fELF') base -= PAGE
  const header = read(base, PAGE)
  const target = TARGETS.find(({ elfMachine }) => elfMachine === header[48])!
  const segments = Array.from({ length: header.readUInt16LE(56) }, (_, index) => u64(header, 32) + index * 56)
  const executable = segments.find((at) => header.readUInt32LE(at) === 1 && header.readUInt32LE(at + 4) & 1)!
  const address = base + u64(header, executable + 16)
  const text = read(address, u64(header, executable + 32))
  if (!assemblers.has(target.name)) assemblers.set(target.name, openAssembler(target))
  const same = latest?.text.equals(text)
  const decoderFor = (bytes: Uint8Array) => assemblers.get(target.name)!.decoder(bytes, readWaveSize(descriptor))
  const decode = same ? latest!.code.decode : decoderFor(text)
  if (!same || latest!.code.address !== address) latest = { text, code: { address, bytes: text, decode, decoderFor } }
  return { target, code: latest!.code }
}

function execute(packet: Buffer) {
  const [descriptorAddress, kernargAddress] = [u64(packet, 32), u64(packet, 40)]
  const descriptor = read(descriptorAddress, 64)
  if (packet.readUInt32LE(28) < descriptor.readUInt32LE(0)) throw new Error('the packet asks for too little LDS')
  const { target, code } = loadedCode(descriptorAddress, descriptor)
  const workgroupSize = packet.readUInt16LE(4)
  const workgroups = packet.readUInt32LE(12) / workgroupSize
  const kernargs = region(kernargAddress, descriptor.readUInt32LE(8))
  // A GPU faults by the page, so the canaries around the buffers can be written here, as they can there.
  const [input, stride] = [u64(kernargs.bytes as Buffer, 0), (kernargs.bytes as Buffer).readUInt32LE(8)]
  const memory = region(input - (input % PAGE), workgroups * stride)
  const entry = descriptorAddress + u64(descriptor, 16) - code.address
  const regionsOf = () => [memory, kernargs]
  emulate({ target, code, entry, descriptor, kernargAddress, workgroups, workgroupSize, regionsOf, timeoutMs: 60_000 })
  writeSync(MEMORY, memory.bytes, 0, memory.bytes.length, memory.address)
}

const packet = Buffer.alloc(64)
let verdict = VERDICTS.finished
while (writeSync(CHANNEL, Uint8Array.of(verdict)) && readSync(CHANNEL, packet) === packet.length) {
  try {
    execute(packet)
    verdict = VERDICTS.finished
  } catch (error) {
    if (!(error instanceof EmulationError)) throw error
    if (error.kind === 'not-modelled') writeSync(2, `stand-in GPU: ${error.message}\n`)
    verdict = VERDICTS[error.kind]
  }
}
