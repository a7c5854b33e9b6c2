import { chooseGpu } from '../../backends/choose-gpu.js'
import { type GpuRuntimeName, type ListedGpu, listGpus, startGpuLibrary } from '../../backends/discovery.js'
import { gpuBackend } from '../../backends/gpu.js'
import { packageVersion } from '../../common/package.js'
import { optimiseOnlyHotCode } from '../../common/tiering.js'
import { type Build, buildKernels } from '../../kernel/build.js'
import { type CodeObject, type Kernel, textOf } from '../../kernel/code-object.js'
import type { KernelSpec } from '../../kernel/kernel-spec.js'
import { listBody, type ListedInstruction } from '../../kernel/listing.js'
import type { Body } from '../../model/body.js'
import { type AssemblerName, type Device, kindOf, type RuntimeName, RUNTIMES, type Setup } from '../../model/device.js'
import type { Resource } from '../../model/resources/resource.js'
import type { Table } from '../../model/table.js'
import { parseTarget, type Target } from '../../model/target.js'
import type { Assembler } from '../../toolchain/assembler.js'
import { openAssembler } from '../../toolchain/open-assembler.js'
import { Executor, type Piece, type TimedResults } from './executor.js'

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

interface FoundDevice {
  target: string
  open(): OpenedDevice | Promise<OpenedDevice>
}

const EMULATOR_TARGET = 'gfx1030'
const MANY_KERNELS = 32

let found: FoundDevice
let toolchain: { target: Target; assembler: Assembler }
let executor: Executor
/** The emulator needs its loops optimised soon, however many cases there are. */
let isOnGpu = false
let kernelsBuilt = 0

function useAssembler(targetName: string, name?: AssemblerName): Setup['assembler'] {
  const target = parseTarget(targetName)
  toolchain = { target, assembler: openAssembler(target, name) }
  return { name: toolchain.assembler.name, version: toolchain.assembler.version }
}

async function openEmulator(target: string, assemblerName?: AssemblerName): Promise<OpenedDevice> {
  const assembler = useAssembler(target, assemblerName)
  const { emulatorBackend } = await import('../../emulator/emulator-backend.js')
  executor = new Executor(emulatorBackend(toolchain.target, toolchain.assembler), toolchain.target, RUNTIMES.emulator)
  const device: Device = {
    name: 'Emulator',
    target: toolchain.target.name,
    chipId: null,
    runtimeVersion: packageVersion(),
    driverVersion: null,
    targetOverride: null,
  }
  return { setup: { runtime: 'emulator', kind: RUNTIMES.emulator.kind, device, assembler }, notes: [] }
}

function findGpu(runtime: GpuRuntimeName, request: DeviceRequest): FoundDevice {
  const library = startGpuLibrary(runtime)
  const { gpu, notes } = chooseGpu(listGpus(library), request.device, request.target)
  const { device, pciAddress } = gpu
  function open(): OpenedDevice {
    const assembler = useAssembler(device.target, request.assembler)
    executor = new Executor(gpuBackend(library.open(gpu.index)), toolchain.target, RUNTIMES[runtime])
    isOnGpu = true
    const setup: Setup = { runtime, kind: RUNTIMES[runtime].kind, device, assembler }
    return { setup: { ...setup, kind: kindOf(setup) }, notes, pciAddress }
  }
  return { target: device.target, open }
}

/** All that the supervisor can ask of the worker. */
export const operations = {
  listGpus(runtime: GpuRuntimeName): { library: string; gpus: ListedGpu[] } {
    const library = startGpuLibrary(runtime)
    return { library: library.file, gpus: listGpus(library) }
  },
  useAssembler,
  /** Gives its target, for which the supervisor can plan kernels while the device opens. */
  findDevice(request: DeviceRequest): string {
    const { runtime, target = EMULATOR_TARGET, assembler } = request
    found = runtime === 'emulator' ? { target, open: () => openEmulator(target, assembler) } : findGpu(runtime, request)
    return found.target
  },
  /** The one that was found, and the assembler for its target. */
  openDevice(): OpenedDevice | Promise<OpenedDevice> {
    return found.open()
  },
  build(specs: KernelSpec[]): Build[] {
    if (isOnGpu && (kernelsBuilt += specs.length) >= MANY_KERNELS) optimiseOnlyHotCode()
    return buildKernels(toolchain.assembler, toolchain.target, specs)
  },
  disassemble(object: CodeObject, bodies: { body: Body; kernel: Kernel }[]): ListedInstruction[][] {
    const decode = toolchain.assembler.decoder(textOf(object), object.waveSize)
    return bodies.map(({ body, kernel }) => listBody(body, kernel, decode))
  },
  run(piece: Piece, object: CodeObject, rows: Table, extra: Uint8Array, resources: Resource[]): TimedResults {
    return executor.run(piece, object, rows, extra, resources)
  },
}
