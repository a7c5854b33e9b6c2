import { packageVersion } from '../../common/version.js'
import type { Assembler, AssemblerName } from '../../kernel/assembler.js'
import { buildKernels, type Build } from '../../kernel/build.js'
import { textOf, type CodeObject, type Kernel } from '../../kernel/code-object.js'
import type { KernelSpec } from '../../kernel/kernel-spec.js'
import { listBody, type ListedInstruction } from '../../kernel/listing.js'
import { openAssembler } from '../../kernel/open-assembler.js'
import { parseTarget, type Target } from '../../kernel/target.js'
import type { Body } from '../../probe/case.js'
import { chooseGpu } from '../../runtime/choose-gpu.js'
import type { Device, RuntimeName } from '../../runtime/device.js'
import { listGpus, startGpuLibrary, type GpuRuntimeName, type ListedGpu } from '../../runtime/discovery.js'
import { gpuRuntime } from '../../runtime/gpu.js'
import { kindOf, type Setup } from '../outcome.js'
import { Executor, type PieceResult, type SentPiece } from './executor.js'

export interface DeviceRequest {
  runtime: RuntimeName
  assembler?: AssemblerName
  device?: string
  target?: string
}

export interface OpenedDevice {
  setup: Setup
  notes: string[]
  /** Absent for the emulator. */
  pciAddress?: string
}

const EMULATOR_TARGET = 'gfx1030'

let toolchain: { target: Target; assembler: Assembler }
let executor: Executor

function useAssembler(targetName: string, name?: AssemblerName): Setup['assembler'] {
  const target = parseTarget(targetName)
  toolchain = { target, assembler: openAssembler(target, name) }
  return { name: toolchain.assembler.name, version: toolchain.assembler.version }
}

async function openEmulator(request: DeviceRequest): Promise<OpenedDevice> {
  const assembler = useAssembler(request.target ?? EMULATOR_TARGET, request.assembler)
  const { emulatorRuntime } = await import('../../emulator/emulator-runtime.js')
  executor = new Executor(emulatorRuntime(toolchain.target, toolchain.assembler), toolchain.target, 'go on')
  const device: Device = {
    name: 'Emulator',
    target: toolchain.target.name,
    chipId: null,
    runtimeVersion: packageVersion(),
    driverVersion: null,
    targetOverride: null,
  }
  return { setup: { runtime: 'emulator', kind: 'emulator', device, assembler }, notes: [] }
}

function openGpu(runtime: GpuRuntimeName, request: DeviceRequest): OpenedDevice {
  const library = startGpuLibrary(runtime)
  const { gpu, notes } = chooseGpu(listGpus(library), request.device, request.target)
  const { device, pciAddress } = gpu
  const assembler = useAssembler(device.target, request.assembler)
  executor = new Executor(gpuRuntime(library.open(gpu.index)), toolchain.target, 'refuse the rest')
  const setup: Setup = { runtime, kind: 'hardware', device, assembler }
  return { setup: { ...setup, kind: kindOf(setup) }, notes, pciAddress }
}

/** All that the supervisor can ask of the worker. */
export const operations = {
  listGpus(runtime: GpuRuntimeName): { library: string; gpus: ListedGpu[] } {
    const library = startGpuLibrary(runtime)
    return { library: library.file, gpus: listGpus(library) }
  },
  useAssembler,
  /** Also opens the assembler for the device's target. */
  openDevice(request: DeviceRequest): OpenedDevice | Promise<OpenedDevice> {
    return request.runtime === 'emulator' ? openEmulator(request) : openGpu(request.runtime, request)
  },
  build(specs: KernelSpec[]): Build[] {
    return buildKernels(toolchain.assembler, toolchain.target, specs)
  },
  disassemble(object: CodeObject, bodies: { body: Body; kernel: Kernel }[]): ListedInstruction[][] {
    const decode = toolchain.assembler.decoder(textOf(object), object.waveSize)
    return bodies.map(({ body, kernel }) => listBody(body, kernel, decode))
  },
  run(piece: SentPiece): PieceResult {
    return executor.run(piece)
  },
}
