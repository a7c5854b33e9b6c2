import { clock } from '../common/system.js'
import { bytesAt, out32, out64 } from '../native/binding.js'
import { type Launch, timedOut } from './backend.js'
import { HSA, type Hsa, HSA_STRUCTS } from './hsa-api.js'

const QUEUE = HSA_STRUCTS.hsa_queue_t
const PACKET = HSA_STRUCTS.hsa_kernel_dispatch_packet_t
const UNKNOWN_SIZE = 0xffffffff
const DIMENSIONS = 1

const HEADER =
  HSA.HSA_PACKET_TYPE_KERNEL_DISPATCH |
  (1 << HSA.HSA_PACKET_HEADER_BARRIER) |
  (HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE) |
  (HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE)

/** Runs a kernel to its end, or throws at the deadline. */
export type Submit = (launch: Launch, kernelObject: bigint, argumentAddress: bigint) => void

/** A queue with one packet in flight, so that a fault or a hang is always that packet's. */
export function createQueue({ api, raw }: Hsa, agent: bigint): Submit {
  const slots = out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_QUEUE_MIN_SIZE, out))
  // With no error callback the runtime prints the fault and aborts, which the supervisor reports.
  const queue = out64((out) =>
    api.hsa_queue_create(agent, slots, HSA.HSA_QUEUE_TYPE_SINGLE, null, null, UNKNOWN_SIZE, UNKNOWN_SIZE, out),
  )
  const fields = new DataView(bytesAt(queue, QUEUE.sizeof).buffer)
  const size = fields.getUint32(QUEUE.size, true)
  const doorbell = fields.getBigUint64(QUEUE.doorbell_signal, true)
  const ring = bytesAt(fields.getBigUint64(QUEUE.base_address, true), size * PACKET.sizeof)
  const done = out64((out) => api.hsa_signal_create(1, 0, null, out))
  const ticksPerMs =
    Number(out64((out) => api.hsa_system_get_info(HSA.HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, out))) / 1000
  let index = 0

  function wait(timeoutMs: number): void {
    const deadline = clock() + timeoutMs
    // A wait may end early.
    for (let left = timeoutMs; left > 0; left = deadline - clock()) {
      const ticks = Math.ceil(left * ticksPerMs)
      if (raw.hsa_signal_wait_scacquire(done, HSA.HSA_SIGNAL_CONDITION_LT, 1, ticks, HSA.HSA_WAIT_STATE_BLOCKED) < 1)
        return
    }
    throw timedOut(timeoutMs)
  }

  return ({ kernel, workgroups, lanes, timeoutMs }, kernelObject, argumentAddress) => {
    const at = (index % size) * PACKET.sizeof
    ring.fill(0, at + PACKET.workgroup_size_x, at + PACKET.sizeof)
    const packet = new DataView(ring.buffer, at, PACKET.sizeof)
    packet.setUint16(PACKET.workgroup_size_x, lanes, true)
    packet.setUint16(PACKET.workgroup_size_y, 1, true)
    packet.setUint16(PACKET.workgroup_size_z, 1, true)
    packet.setUint32(PACKET.grid_size_x, lanes * workgroups, true)
    packet.setUint32(PACKET.grid_size_y, 1, true)
    packet.setUint32(PACKET.grid_size_z, 1, true)
    packet.setUint32(PACKET.group_segment_size, kernel.ldsBytes, true)
    packet.setBigUint64(PACKET.kernel_object, kernelObject, true)
    packet.setBigUint64(PACKET.kernarg_address, argumentAddress, true)
    packet.setBigUint64(PACKET.completion_signal, done, true)
    raw.hsa_signal_store_screlease(done, 1)
    // The header goes last: it is what hands the packet to the GPU.
    Atomics.store(new Uint32Array(ring.buffer, at + PACKET.header, 1), 0, HEADER | (DIMENSIONS << (PACKET.setup * 8)))
    raw.hsa_queue_store_write_index_screlease(queue, index + 1)
    raw.hsa_signal_store_screlease(doorbell, index++)
    wait(timeoutMs)
  }
}
