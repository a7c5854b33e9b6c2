import { clock } from '../common/system.js'
import { ARGUMENT_BYTES } from '../kernel/layout.js'
import { bareTargetName } from '../model/target.js'
import { hasFunction, koffi, out32, out64, outText, textAt } from '../native/binding.js'
import type { Library } from '../native/libraries.js'
import { DispatchError, timedOut } from './backend.js'
import type { FoundGpu, Gpu, GpuLibrary } from './gpu.js'
import { bindHip, HIP, type Hip, HIP_STRUCTS } from './hip-api.js'
import { linuxDriverVersion, readKfdTopology } from './kfd-topology.js'

/**
 * Most kernels end sooner than Windows' shortest sleep. On Linux there is no spinning: ROCm 5's event thread misses a
 * memory fault if it starts to wait while a query is under way.
 */
const SPIN_MS = process.platform === 'win32' ? 5 : 0
const WINDOWS_RESET_MS = 2000
const sleeper = new Int32Array(new SharedArrayBuffer(4))

function describeDevice({ api }: Hip, hasNewLayout: boolean, index: number): FoundGpu {
  const layout = hasNewLayout ? HIP_STRUCTS.hipDeviceProp_tR0600 : HIP_STRUCTS.hipDeviceProp_t
  const properties = Buffer.alloc(layout.sizeof)
  api[hasNewLayout ? 'hipGetDevicePropertiesR0600' : 'hipGetDeviceProperties'](properties, index)
  const target = bareTargetName(textAt(properties, layout.gcnArchName))
  const pciAddress = outText(32, (out) => api.hipDeviceGetPCIBusId(out, out.length, index)).toLowerCase()
  // HIP does not tell the chip id, but on Linux the kernel does.
  const chipId = readKfdTopology().find((node) => node.pciAddress === pciAddress)?.chipId ?? null
  return { name: textAt(properties, layout.name).trim() || target, target, chipId, pciAddress }
}

/** HIP's own synchronising calls never time out. */
function wait(hip: Hip, timeoutMs: number): void {
  const start = clock()
  let status: number
  while ((status = hip.raw.hipStreamQuery(null)) === HIP.hipErrorNotReady) {
    const waited = clock() - start
    if (waited > timeoutMs) throw timedOut(timeoutMs)
    if (waited > SPIN_MS) Atomics.wait(sleeper, 0, 0, Math.min(1, Math.max(0.05, waited / 4)))
  }
  // This is what makes the kernel's stores visible to the host.
  status ||= hip.raw.hipDeviceSynchronize()
  if (status === 0) return
  const wasReset = process.platform === 'win32' && clock() - start >= WINDOWS_RESET_MS
  const likely = wasReset ? `; Windows resets a GPU that is busy for ${WINDOWS_RESET_MS / 1000} s` : ''
  throw new DispatchError('fault', `the kernel failed with ${hip.describe(status)}${likely}`)
}

function openDevice(hip: Hip, index: number): Gpu {
  const { api } = hip
  api.hipSetDevice(index)
  const argumentBytes = new Uint8Array(new ArrayBuffer(ARGUMENT_BYTES))
  const parameters = BigUint64Array.of(koffi().address(argumentBytes))
  return {
    allocate: (memory, bytes) =>
      out64((out) =>
        memory === 'fine'
          ? api.hipHostMalloc(out, bytes, HIP.hipHostMallocMapped | HIP.hipHostMallocCoherent)
          : api.hipMalloc(out, bytes),
      ),
    free: (memory, address) => (memory === 'fine' ? api.hipHostFree(address) : api.hipFree(address)),
    copy: (to, from, bytes) => api.hipMemcpy(to, from, bytes, HIP.hipMemcpyDefault),
    load({ bytes }) {
      const module = out64((out) => api.hipModuleLoadData(out, bytes))
      return {
        run({ kernel, workgroups, lanes, timeoutMs }, kernelArguments) {
          const entry = out64((out) => api.hipModuleGetFunction(out, module, kernel.name))
          argumentBytes.set(kernelArguments)
          api.hipModuleLaunchKernel(entry, workgroups, 1, 1, lanes, 1, 1, 0, null, parameters, null)
          wait(hip, timeoutMs)
        },
        unload: () => api.hipModuleUnload(module),
      }
    },
  }
}

/** HIP packs its version as major, two digits of minor, and five of patch. */
function formatVersion(packed: number): string {
  return [Math.floor(packed / 1e7), Math.floor(packed / 1e5) % 100, packed % 1e5].join('.')
}

export function startHip({ file, handle }: Library): GpuLibrary {
  const hip = bindHip(handle)
  const { api } = hip
  api.hipInit(0)
  const hasNewLayout = hasFunction(handle, 'hipGetDevicePropertiesR0600')
  return {
    file,
    version: formatVersion(out32(api.hipRuntimeGetVersion)),
    // hipDriverGetVersion tells only HIP's own version again. Windows' is read for each GPU, from the registry.
    driverVersion: process.platform === 'linux' ? linuxDriverVersion() : null,
    gpus: Array.from({ length: out32(api.hipGetDeviceCount) }, (_, index) => describeDevice(hip, hasNewLayout, index)),
    open: (index) => openDevice(hip, index),
  }
}
