import { ARGUMENT_BYTES } from '../kernel/layout.js'
import { bareTargetName } from '../model/target.js'
import { bytesAt, callback, koffi, out32, out64, outText, outTextPointer } from '../native/binding.js'
import type { Library } from '../native/libraries.js'
import type { FoundGpu, Gpu, GpuLibrary } from './gpu.js'
import { bindHsa, HSA, type Hsa } from './hsa-api.js'
import { createQueue } from './hsa-queue.js'
import { formatPciAddress, linuxDriverVersion } from './kfd-topology.js'

const NAME_BYTES = 64

/** The handles that one of HSA's iterating functions visits. */
function collect(iterate: (visit: bigint) => unknown): bigint[] {
  const handles: bigint[] = []
  const visit = callback(['int', 'uint64_t', 'void *'], (handle: number | bigint) => {
    handles.push(BigInt(handle))
    return 0
  })
  try {
    iterate(visit)
    return handles
  } finally {
    koffi().unregister(visit)
  }
}

function describeAgent({ api }: Hsa, agent: bigint): FoundGpu {
  const word = (attribute: number): number => out32((out) => api.hsa_agent_get_info(agent, attribute, out))
  const text = (attribute: number): string =>
    outText(NAME_BYTES + 1, (out) => api.hsa_agent_get_info(agent, attribute, out))
  const target = bareTargetName(text(HSA.HSA_AGENT_INFO_NAME))
  return {
    name: text(HSA.HSA_AMD_AGENT_INFO_PRODUCT_NAME).trim() || target,
    target,
    chipId: word(HSA.HSA_AMD_AGENT_INFO_CHIP_ID),
    pciAddress: formatPciAddress(word(HSA.HSA_AMD_AGENT_INFO_DOMAIN), word(HSA.HSA_AMD_AGENT_INFO_BDFID)),
  }
}

/** The agents' first pool with a flag; one that is not also for kernel arguments, which are uncached, where there is one. */
function findPool({ api }: Hsa, agents: bigint[], flag: number): bigint {
  const info = (pool: bigint, attribute: number): number =>
    out32((out) => api.hsa_amd_memory_pool_get_info(pool, attribute, out))
  const flags = (pool: bigint): number => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS)
  const pools = agents
    .flatMap((agent) => collect((visit) => api.hsa_amd_agent_iterate_memory_pools(agent, visit, null)))
    .filter((pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_SEGMENT) === HSA.HSA_AMD_SEGMENT_GLOBAL)
    .filter((pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED) && flags(pool) & flag)
  const pool = pools.find((candidate) => flags(candidate) === flag) ?? pools.at(0)
  if (pool === undefined) throw new Error(`HSA has no memory pool with flag ${flag}`)
  return pool
}

function openAgent(hsa: Hsa, agent: bigint, cpus: bigint[]): Gpu {
  const { api } = hsa
  const agentList = BigUint64Array.of(agent)
  const allocateFrom = (owners: bigint[], flag: number, bytes: number): bigint => {
    const address = out64((out) => api.hsa_amd_memory_pool_allocate(findPool(hsa, owners, flag), bytes, 0, out))
    api.hsa_amd_agents_allow_access(1, agentList, null, address)
    return address
  }
  const argumentAddress = allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT, ARGUMENT_BYTES)
  const argumentBytes = bytesAt(argumentAddress, ARGUMENT_BYTES)
  const submit = createQueue(hsa, agent)

  return {
    allocate: (memory, bytes) =>
      memory === 'fine'
        ? allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED, bytes)
        : allocateFrom([agent], HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED, bytes),
    free: (_, address) => api.hsa_amd_memory_pool_free(address),
    copy: (to, from, bytes) => api.hsa_memory_copy(to, from, bytes),
    load({ bytes }) {
      const reader = out64((out) => api.hsa_code_object_reader_create_from_memory(bytes, bytes.length, out))
      const executable = out64((out) =>
        api.hsa_executable_create_alt(HSA.HSA_PROFILE_FULL, HSA.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, null, out),
      )
      api.hsa_executable_load_agent_code_object(executable, agent, reader, null, null)
      api.hsa_executable_freeze(executable, null)
      return {
        run(launch, kernelArguments) {
          const name = `${launch.kernel.name}.kd`
          const symbol = out64((out) => api.hsa_executable_get_symbol_by_name(executable, name, agentList, out))
          const kernelObject = out64((out) =>
            api.hsa_executable_symbol_get_info(symbol, HSA.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, out),
          )
          argumentBytes.set(kernelArguments)
          submit(launch, kernelObject, argumentAddress)
        },
        unload() {
          api.hsa_executable_destroy(executable)
          api.hsa_code_object_reader_destroy(reader)
        },
      }
    },
  }
}

export function startHsa({ file, handle }: Library): GpuLibrary {
  const hsa = bindHsa(handle)
  const { api } = hsa
  api.hsa_init()
  const agents = collect((visit) => api.hsa_iterate_agents(visit, null))
  const ofType = (type: number): bigint[] =>
    agents.filter((agent) => out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_DEVICE, out)) === type)
  const gpus = ofType(HSA.HSA_DEVICE_TYPE_GPU)
  const build = outTextPointer((out) => api.hsa_system_get_info(HSA.HSA_AMD_SYSTEM_INFO_BUILD_VERSION, out))
  return {
    file,
    version: build.replaceAll('"', ''),
    driverVersion: linuxDriverVersion(),
    gpus: gpus.map((agent) => describeAgent(hsa, agent)),
    open: (index) => openAgent(hsa, gpus[index], ofType(HSA.HSA_DEVICE_TYPE_CPU)),
  }
}
