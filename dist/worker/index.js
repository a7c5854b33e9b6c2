import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ARGUMENT_BYTES,
  DispatchError,
  LABEL_PREFIX,
  MODE_NAMES,
  OUTPUT_BYTES_PER_LANE,
  OracleError,
  STAMP,
  bareTargetName,
  encodeArguments,
  isIntegrated,
  locate,
  messageOf,
  packageFile,
  packageVersion,
  parseTarget,
  readCodeObject,
  renderSource,
  roundUp,
  slotBuffers,
  textOf,
  timedOut,
  withModes
} from "./chunk-BLIDVR6N.js";

// src/measure/worker/main.ts
import { rmSync as rmSync2 } from "node:fs";
import path4 from "node:path";

// src/model/device.ts
var RUNTIMES = {
  hsa: { kind: "hardware", needsLock: true, needsRestart: true },
  hip: { kind: "hardware", needsLock: true, needsRestart: true },
  emulator: { kind: "emulator", needsLock: false, needsRestart: false }
};
var RUNTIME_NAMES = Object.keys(RUNTIMES);
var ASSEMBLER_NAMES = ["comgr", "clang"];
function deviceKey({ target, chipId, name }) {
  const chip = chipId === null ? name.toLowerCase().replace(/[^a-z0-9]+/g, "") : chipId.toString(16).padStart(4, "0");
  return `${target}-${chip}`;
}
function kindOf({ runtime, kind, device }) {
  const declared = RUNTIMES[runtime].kind;
  if (declared !== "hardware") return declared;
  return device.name.includes("Stand-in GPU") ? "stand-in" : kind;
}

// src/backends/choose-gpu.ts
function describe({ index, device, integrated }) {
  return `${index}: ${device.name} (${device.target}${integrated ? ", integrated" : ""})`;
}
function matches({ index, device }, selector) {
  if (/^\d{1,2}$/.test(selector)) return index === Number(selector);
  const wanted = selector.toLowerCase();
  return device.target === wanted || device.name.toLowerCase().includes(wanted);
}
function chooseGpu(gpus, selector, target) {
  const refuse = (reason2) => {
    throw new OracleError([`${reason2}. This machine has:`, ...gpus.map((gpu2) => `  ${describe(gpu2)}`)].join("\n"));
  };
  const selected = selector === void 0 ? gpus : gpus.filter((gpu2) => matches(gpu2, selector));
  if (selected.length === 0) refuse(`No GPU matches the device "${selector}"`);
  const allowed = selected.filter(({ device }) => target === void 0 || device.target === target);
  if (allowed.length === 0)
    refuse(`The target is ${target}, but ${selector === void 0 ? "no GPU here is" : `"${selector}" is not`} one`);
  if (selector !== void 0 && new Set(allowed.map(({ device }) => deviceKey(device))).size > 1) {
    refuse(`The device "${selector}" matches different GPUs: give an index`);
  }
  const gpu = allowed.find(({ integrated }) => !integrated) ?? allowed[0];
  const others = allowed.filter((other) => other !== gpu);
  if (others.length === 0) return { gpu, notes: [] };
  const reason = others.some(({ integrated }) => integrated !== gpu.integrated) ? "the first discrete GPU" : "the first GPU";
  return {
    gpu,
    notes: [`Using ${reason}, ${describe(gpu)}. The device option can choose ${others.map(describe).join(" or ")}.`]
  };
}

// src/backends/discovery.ts
import { existsSync as existsSync4 } from "node:fs";

// src/native/libraries.ts
import { existsSync as existsSync3, readdirSync as readdirSync2 } from "node:fs";
import path from "node:path";

// src/common/system.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
function variable(name) {
  return process.env[name] || void 0;
}
function systemText(file) {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return "";
  }
}

// src/native/koffi.ts
import { existsSync as existsSync2 } from "node:fs";
var loaded;
function koffi() {
  if (loaded) return loaded;
  const platform = `${process.platform}-${process.arch}`;
  const addon = packageFile(`dist/native/${platform}/koffi.node`);
  if (!existsSync2(addon)) throw new OracleError(`AMD's libraries cannot be called on ${platform}`);
  const module = { exports: {} };
  process.dlopen(module, addon);
  loaded = module.exports;
  return loaded;
}

// src/native/libraries.ts
var LIBRARIES = {
  hsa: { override: "HW_ORACLE_HSA", linux: ["libhsa-runtime64.so.1"], windows: [] },
  hip: {
    override: "HW_ORACLE_HIP",
    linux: ["libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5"],
    windows: [/^amdhip64_\d+\.dll$/i, /^amdhip64\.dll$/i]
  },
  comgr: {
    override: "HW_ORACLE_COMGR",
    linux: ["libamd_comgr.so.3", "libamd_comgr.so.2"],
    windows: [/^amd_comgr_\d+\.dll$/i, /^amd_comgr\d+\.dll$/i, /^amd_comgr\.dll$/i]
  }
};
function linuxCandidates(names) {
  const under = (root) => root === void 0 ? [] : names.map((name) => path.join(root, "lib", name)).filter((file) => existsSync3(file));
  return [...under(variable("ROCM_PATH")), ...names, ...under("/opt/rocm")];
}
function newestFirst(a, b) {
  return b.localeCompare(a, "en", { numeric: true });
}
function windowsCandidates(patterns) {
  const sdks = [variable("HIP_PATH"), variable("ROCM_PATH")].flatMap((root) => root ? [path.join(root, "bin")] : []);
  const folders = [path.join(variable("SystemRoot") ?? "C:\\Windows", "System32"), ...sdks];
  return folders.filter((folder2) => existsSync3(folder2)).flatMap((folder2) => {
    const names = readdirSync2(folder2);
    return patterns.flatMap(
      (pattern) => names.filter((name) => pattern.test(name)).sort(newestFirst).map((name) => path.join(folder2, name))
    );
  });
}
function* loadLibraries(name, failures) {
  const { override, linux, windows } = LIBRARIES[name];
  const chosen = variable(override);
  const files = chosen ? [chosen] : process.platform === "win32" ? windowsCandidates(windows) : linuxCandidates(linux);
  if (files.length === 0) failures.push(`no ${name} library is in System32 or under HIP_PATH`);
  for (const file of files) {
    let handle;
    try {
      handle = koffi().load(file);
    } catch (error) {
      const reason = messageOf(error).replace("Failed to load shared library: ", "");
      failures.push(`${chosen ? `${override}: ` : ""}${reason.includes(file) ? reason : `${file}: ${reason}`}`);
      continue;
    }
    yield { file, handle };
  }
}

// src/native/binding.ts
function bind(library, table) {
  const entries = Object.entries(table).map(([name, [result, ...parameters]]) => {
    let call;
    const find = () => library.func(name, result, parameters);
    return [name, (...values) => (call ??= find())(...values)];
  });
  return Object.fromEntries(entries);
}
function checked(functions, describe2) {
  const entries = Object.entries(functions).map(([name, call]) => [
    name,
    (...values) => {
      const status = call(...values);
      if (status !== 0) throw new Error(`${name}: ${describe2(status)}`);
      return status;
    }
  ]);
  return Object.fromEntries(entries);
}
function hasFunction(library, name) {
  try {
    library.symbol(name);
    return true;
  } catch {
    return false;
  }
}
function out64(call) {
  const out = new BigUint64Array(1);
  call(out);
  return out[0];
}
function out32(call) {
  const out = new Uint32Array(1);
  call(out);
  return out[0];
}
function outText(bytes, call) {
  const out = Buffer.alloc(bytes);
  call(out);
  return textAt(out, 0);
}
function textAt(bytes, offset) {
  return bytes.toString("utf8", offset, bytes.indexOf(0, offset));
}
function outTextPointer(call) {
  const address = out64(call);
  return address === 0n ? "" : koffi().decode.string(address);
}
function bytesAt(address, length) {
  return new Uint8Array(koffi().view(address, length));
}
function callback([result, ...parameters], body) {
  return koffi().register(body, koffi().pointer(koffi().proto(result, parameters)));
}

// src/backends/hip-api.ts
var UINT = "uint32_t";
var HIP_FUNCTIONS = {
  hipInit: ["int", UINT],
  hipGetErrorName: ["const char *", "int"],
  hipRuntimeGetVersion: ["int", "void *"],
  hipDriverGetVersion: ["int", "void *"],
  hipGetDeviceCount: ["int", "void *"],
  hipGetDeviceProperties: ["int", "void *", "int"],
  hipGetDevicePropertiesR0600: ["int", "void *", "int"],
  hipDeviceGetPCIBusId: ["int", "void *", "int", "int"],
  hipSetDevice: ["int", "int"],
  hipHostMalloc: ["int", "void *", "size_t", UINT],
  hipHostFree: ["int", "void *"],
  hipMalloc: ["int", "void *", "size_t"],
  hipFree: ["int", "void *"],
  hipMemcpy: ["int", "void *", "void *", "size_t", "int"],
  hipModuleLoadData: ["int", "void *", "void *"],
  hipModuleUnload: ["int", "void *"],
  hipModuleGetFunction: ["int", "void *", "void *", "const char *"],
  hipModuleLaunchKernel: ["int", "void *", UINT, UINT, UINT, UINT, UINT, UINT, UINT, "void *", "void *", "void *"],
  hipStreamQuery: ["int", "void *"],
  hipDeviceSynchronize: ["int"]
};
var HIP = {
  hipErrorNotReady: 600,
  hipHostMallocMapped: 2,
  hipHostMallocCoherent: 1073741824,
  hipMemcpyDefault: 4
};
var HIP_STRUCTS = {
  hipDeviceProp_t: { sizeof: 792, name: 0, gcnArchName: 396 },
  hipDeviceProp_tR0600: { sizeof: 1472, name: 0, gcnArchName: 1160 }
};
function bindHip(library) {
  const raw = bind(library, HIP_FUNCTIONS);
  const describe2 = (status) => `${raw.hipGetErrorName(status)} (${status})`;
  return { raw, api: checked(raw, describe2), describe: describe2 };
}

// src/backends/kfd-topology.ts
import { release } from "node:os";
var NODES = "/sys/devices/virtual/kfd/kfd/topology/nodes";
function formatPciAddress(domain, location) {
  const hex = (value, digits) => value.toString(16).padStart(digits, "0");
  return `${hex(domain, 4)}:${hex(location >> 8 & 255, 2)}:${hex(location >> 3 & 31, 2)}.${location & 7}`;
}
function readKfdTopology() {
  const gpus = [];
  for (let node = 0; systemText(`${NODES}/${node}/gpu_id`) !== ""; node++) {
    const text = systemText(`${NODES}/${node}/properties`);
    const property = (name) => Number(new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1] ?? 0);
    const version = property("gfx_target_version");
    if (version === 0) continue;
    gpus.push({
      target: `gfx${Math.floor(version / 1e4)}${(Math.floor(version / 100) % 100).toString(16)}${(version % 100).toString(16)}`,
      chipId: property("device_id"),
      pciAddress: formatPciAddress(property("domain"), property("location_id")),
      renderMinor: property("drm_render_minor")
    });
  }
  return gpus;
}
function linuxDriverVersion() {
  const version = systemText("/sys/module/amdgpu/version");
  return version ? `amdgpu ${version}` : `Linux ${release()}`;
}

// src/backends/hip.ts
var SPIN_MS = process.platform === "win32" ? 5 : 0;
var sleeper = new Int32Array(new SharedArrayBuffer(4));
function describeDevice({ api }, hasNewLayout, index) {
  const layout = hasNewLayout ? HIP_STRUCTS.hipDeviceProp_tR0600 : HIP_STRUCTS.hipDeviceProp_t;
  const properties = Buffer.alloc(layout.sizeof);
  api[hasNewLayout ? "hipGetDevicePropertiesR0600" : "hipGetDeviceProperties"](properties, index);
  const target = bareTargetName(textAt(properties, layout.gcnArchName));
  const pciAddress = outText(32, (out) => api.hipDeviceGetPCIBusId(out, out.length, index)).toLowerCase();
  const chipId = readKfdTopology().find((node) => node.pciAddress === pciAddress)?.chipId ?? null;
  return { name: textAt(properties, layout.name).trim() || target, target, chipId, pciAddress };
}
function wait(hip, timeoutMs) {
  const start = performance.now();
  let status;
  while ((status = hip.raw.hipStreamQuery(null)) === HIP.hipErrorNotReady) {
    const waited = performance.now() - start;
    if (waited > timeoutMs) throw timedOut(timeoutMs);
    if (waited > SPIN_MS) Atomics.wait(sleeper, 0, 0, Math.min(1, Math.max(0.05, waited / 4)));
  }
  status ||= hip.raw.hipDeviceSynchronize();
  if (status !== 0) throw new DispatchError("fault", `the kernel failed with ${hip.describe(status)}`);
}
function openDevice(hip, index) {
  const { api } = hip;
  api.hipSetDevice(index);
  const argumentBytes = new Uint8Array(new ArrayBuffer(ARGUMENT_BYTES));
  const parameters = BigUint64Array.of(koffi().address(argumentBytes));
  return {
    allocate: (memory, bytes) => out64(
      (out) => memory === "fine" ? api.hipHostMalloc(out, bytes, HIP.hipHostMallocMapped | HIP.hipHostMallocCoherent) : api.hipMalloc(out, bytes)
    ),
    free: (memory, address) => memory === "fine" ? api.hipHostFree(address) : api.hipFree(address),
    copy: (to, from, bytes) => api.hipMemcpy(to, from, bytes, HIP.hipMemcpyDefault),
    load({ bytes }) {
      const module = out64((out) => api.hipModuleLoadData(out, bytes));
      return {
        run({ kernel, workgroups, lanes, timeoutMs }, kernelArguments) {
          const entry = out64((out) => api.hipModuleGetFunction(out, module, kernel.name));
          argumentBytes.set(kernelArguments);
          api.hipModuleLaunchKernel(entry, workgroups, 1, 1, lanes, 1, 1, 0, null, parameters, null);
          wait(hip, timeoutMs);
        },
        unload: () => api.hipModuleUnload(module)
      };
    }
  };
}
function formatVersion(packed) {
  return [Math.floor(packed / 1e7), Math.floor(packed / 1e5) % 100, packed % 1e5].join(".");
}
function startHip({ file, handle }) {
  const hip = bindHip(handle);
  const { api } = hip;
  api.hipInit(0);
  const hasNewLayout = hasFunction(handle, "hipGetDevicePropertiesR0600");
  return {
    file,
    version: formatVersion(out32(api.hipRuntimeGetVersion)),
    driverVersion: process.platform === "linux" ? linuxDriverVersion() : formatVersion(out32(api.hipDriverGetVersion)),
    gpus: Array.from({ length: out32(api.hipGetDeviceCount) }, (_, index) => describeDevice(hip, hasNewLayout, index)),
    open: (index) => openDevice(hip, index)
  };
}

// src/backends/hsa-api.ts
var HSA_FUNCTIONS = {
  hsa_init: ["int"],
  hsa_status_string: ["int", "int", "void *"],
  hsa_system_get_info: ["int", "int", "void *"],
  hsa_iterate_agents: ["int", "void *", "void *"],
  hsa_agent_get_info: ["int", "uint64_t", "int", "void *"],
  hsa_amd_agent_iterate_memory_pools: ["int", "uint64_t", "void *", "void *"],
  hsa_amd_memory_pool_get_info: ["int", "uint64_t", "int", "void *"],
  hsa_amd_memory_pool_allocate: ["int", "uint64_t", "size_t", "uint32_t", "void *"],
  hsa_amd_memory_pool_free: ["int", "void *"],
  hsa_amd_agents_allow_access: ["int", "uint32_t", "void *", "void *", "void *"],
  hsa_memory_copy: ["int", "void *", "void *", "size_t"],
  hsa_code_object_reader_create_from_memory: ["int", "void *", "size_t", "void *"],
  hsa_code_object_reader_destroy: ["int", "uint64_t"],
  hsa_executable_create_alt: ["int", "int", "int", "void *", "void *"],
  hsa_executable_load_agent_code_object: ["int", "uint64_t", "uint64_t", "uint64_t", "void *", "void *"],
  hsa_executable_freeze: ["int", "uint64_t", "void *"],
  hsa_executable_destroy: ["int", "uint64_t"],
  hsa_executable_get_symbol_by_name: ["int", "uint64_t", "const char *", "void *", "void *"],
  hsa_executable_symbol_get_info: ["int", "uint64_t", "int", "void *"],
  hsa_queue_create: ["int", "uint64_t", "uint32_t", "uint32_t", "void *", "void *", "uint32_t", "uint32_t", "void *"],
  hsa_queue_store_write_index_screlease: ["void", "void *", "uint64_t"],
  hsa_signal_create: ["int", "int64_t", "uint32_t", "void *", "void *"],
  hsa_signal_store_screlease: ["void", "uint64_t", "int64_t"],
  hsa_signal_wait_scacquire: ["int64_t", "uint64_t", "int", "int64_t", "uint64_t", "int"]
};
var HSA = {
  HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: 3,
  HSA_AMD_SYSTEM_INFO_BUILD_VERSION: 512,
  HSA_AGENT_INFO_NAME: 0,
  HSA_AGENT_INFO_QUEUE_MIN_SIZE: 13,
  HSA_AGENT_INFO_DEVICE: 17,
  HSA_AMD_AGENT_INFO_CHIP_ID: 40960,
  HSA_AMD_AGENT_INFO_BDFID: 40966,
  HSA_AMD_AGENT_INFO_PRODUCT_NAME: 40969,
  HSA_AMD_AGENT_INFO_DOMAIN: 40975,
  HSA_DEVICE_TYPE_CPU: 0,
  HSA_DEVICE_TYPE_GPU: 1,
  HSA_AMD_MEMORY_POOL_INFO_SEGMENT: 0,
  HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: 1,
  HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED: 5,
  HSA_AMD_SEGMENT_GLOBAL: 0,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT: 1,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED: 2,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED: 4,
  HSA_PROFILE_FULL: 1,
  HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT: 0,
  HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT: 22,
  HSA_QUEUE_TYPE_SINGLE: 1,
  HSA_SIGNAL_CONDITION_LT: 2,
  HSA_WAIT_STATE_BLOCKED: 0,
  HSA_PACKET_TYPE_KERNEL_DISPATCH: 2,
  HSA_PACKET_HEADER_BARRIER: 8,
  HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE: 9,
  HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE: 11,
  HSA_FENCE_SCOPE_SYSTEM: 2
};
var HSA_STRUCTS = {
  hsa_queue_t: { sizeof: 40, base_address: 8, doorbell_signal: 16, size: 24 },
  hsa_kernel_dispatch_packet_t: {
    sizeof: 64,
    header: 0,
    setup: 2,
    workgroup_size_x: 4,
    workgroup_size_y: 6,
    workgroup_size_z: 8,
    grid_size_x: 12,
    grid_size_y: 16,
    grid_size_z: 20,
    group_segment_size: 28,
    kernel_object: 32,
    kernarg_address: 40,
    completion_signal: 56
  }
};
function bindHsa(library) {
  const raw = bind(library, HSA_FUNCTIONS);
  const describe2 = (status) => outTextPointer((out) => raw.hsa_status_string(status, out)) || `status 0x${status.toString(16)}`;
  return { raw, api: checked(raw, describe2) };
}

// src/backends/hsa-queue.ts
var QUEUE = HSA_STRUCTS.hsa_queue_t;
var PACKET = HSA_STRUCTS.hsa_kernel_dispatch_packet_t;
var UNKNOWN_SIZE = 4294967295;
var DIMENSIONS = 1;
var HEADER = HSA.HSA_PACKET_TYPE_KERNEL_DISPATCH | 1 << HSA.HSA_PACKET_HEADER_BARRIER | HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE | HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
function createQueue({ api, raw }, agent) {
  const slots = out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_QUEUE_MIN_SIZE, out));
  const queue = out64(
    (out) => api.hsa_queue_create(agent, slots, HSA.HSA_QUEUE_TYPE_SINGLE, null, null, UNKNOWN_SIZE, UNKNOWN_SIZE, out)
  );
  const fields = new DataView(bytesAt(queue, QUEUE.sizeof).buffer);
  const size = fields.getUint32(QUEUE.size, true);
  const doorbell = fields.getBigUint64(QUEUE.doorbell_signal, true);
  const ring = bytesAt(fields.getBigUint64(QUEUE.base_address, true), size * PACKET.sizeof);
  const done = out64((out) => api.hsa_signal_create(1, 0, null, out));
  const ticksPerMs = Number(out64((out) => api.hsa_system_get_info(HSA.HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, out))) / 1e3;
  let index = 0;
  function wait2(timeoutMs) {
    const deadline = performance.now() + timeoutMs;
    for (let left = timeoutMs; left > 0; left = deadline - performance.now()) {
      const ticks = Math.ceil(left * ticksPerMs);
      if (raw.hsa_signal_wait_scacquire(done, HSA.HSA_SIGNAL_CONDITION_LT, 1, ticks, HSA.HSA_WAIT_STATE_BLOCKED) < 1)
        return;
    }
    throw timedOut(timeoutMs);
  }
  return ({ kernel, workgroups, lanes, timeoutMs }, kernelObject, argumentAddress) => {
    const at = index % size * PACKET.sizeof;
    ring.fill(0, at + PACKET.workgroup_size_x, at + PACKET.sizeof);
    const packet = new DataView(ring.buffer, at, PACKET.sizeof);
    packet.setUint16(PACKET.workgroup_size_x, lanes, true);
    packet.setUint16(PACKET.workgroup_size_y, 1, true);
    packet.setUint16(PACKET.workgroup_size_z, 1, true);
    packet.setUint32(PACKET.grid_size_x, lanes * workgroups, true);
    packet.setUint32(PACKET.grid_size_y, 1, true);
    packet.setUint32(PACKET.grid_size_z, 1, true);
    packet.setUint32(PACKET.group_segment_size, kernel.ldsBytes, true);
    packet.setBigUint64(PACKET.kernel_object, kernelObject, true);
    packet.setBigUint64(PACKET.kernarg_address, argumentAddress, true);
    packet.setBigUint64(PACKET.completion_signal, done, true);
    raw.hsa_signal_store_screlease(done, 1);
    Atomics.store(new Uint32Array(ring.buffer, at + PACKET.header, 1), 0, HEADER | DIMENSIONS << PACKET.setup * 8);
    raw.hsa_queue_store_write_index_screlease(queue, index + 1);
    raw.hsa_signal_store_screlease(doorbell, index++);
    wait2(timeoutMs);
  };
}

// src/backends/hsa.ts
var NAME_BYTES = 64;
function collect(iterate) {
  const handles = [];
  const visit = callback(["int", "uint64_t", "void *"], (handle) => {
    handles.push(BigInt(handle));
    return 0;
  });
  try {
    iterate(visit);
    return handles;
  } finally {
    koffi().unregister(visit);
  }
}
function describeAgent({ api }, agent) {
  const word = (attribute) => out32((out) => api.hsa_agent_get_info(agent, attribute, out));
  const text = (attribute) => outText(NAME_BYTES + 1, (out) => api.hsa_agent_get_info(agent, attribute, out));
  const target = bareTargetName(text(HSA.HSA_AGENT_INFO_NAME));
  return {
    name: text(HSA.HSA_AMD_AGENT_INFO_PRODUCT_NAME).trim() || target,
    target,
    chipId: word(HSA.HSA_AMD_AGENT_INFO_CHIP_ID),
    pciAddress: formatPciAddress(word(HSA.HSA_AMD_AGENT_INFO_DOMAIN), word(HSA.HSA_AMD_AGENT_INFO_BDFID))
  };
}
function findPool({ api }, agents, flag) {
  const info = (pool2, attribute) => out32((out) => api.hsa_amd_memory_pool_get_info(pool2, attribute, out));
  const flags = (pool2) => info(pool2, HSA.HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS);
  const pools = agents.flatMap((agent) => collect((visit) => api.hsa_amd_agent_iterate_memory_pools(agent, visit, null))).filter((pool2) => info(pool2, HSA.HSA_AMD_MEMORY_POOL_INFO_SEGMENT) === HSA.HSA_AMD_SEGMENT_GLOBAL).filter((pool2) => info(pool2, HSA.HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED) && flags(pool2) & flag);
  const pool = pools.find((candidate) => flags(candidate) === flag) ?? pools.at(0);
  if (pool === void 0) throw new Error(`HSA has no memory pool with flag ${flag}`);
  return pool;
}
function openAgent(hsa, agent, cpus) {
  const { api } = hsa;
  const agentList = BigUint64Array.of(agent);
  const allocateFrom = (owners, flag, bytes) => {
    const address = out64((out) => api.hsa_amd_memory_pool_allocate(findPool(hsa, owners, flag), bytes, 0, out));
    api.hsa_amd_agents_allow_access(1, agentList, null, address);
    return address;
  };
  const argumentAddress = allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT, ARGUMENT_BYTES);
  const argumentBytes = bytesAt(argumentAddress, ARGUMENT_BYTES);
  const submit = createQueue(hsa, agent);
  return {
    allocate: (memory, bytes) => memory === "fine" ? allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED, bytes) : allocateFrom([agent], HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED, bytes),
    free: (_, address) => api.hsa_amd_memory_pool_free(address),
    copy: (to, from, bytes) => api.hsa_memory_copy(to, from, bytes),
    load({ bytes }) {
      const reader = out64((out) => api.hsa_code_object_reader_create_from_memory(bytes, bytes.length, out));
      const executable = out64(
        (out) => api.hsa_executable_create_alt(HSA.HSA_PROFILE_FULL, HSA.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, null, out)
      );
      api.hsa_executable_load_agent_code_object(executable, agent, reader, null, null);
      api.hsa_executable_freeze(executable, null);
      return {
        run(launch, kernelArguments) {
          const name = `${launch.kernel.name}.kd`;
          const symbol = out64((out) => api.hsa_executable_get_symbol_by_name(executable, name, agentList, out));
          const kernelObject = out64(
            (out) => api.hsa_executable_symbol_get_info(symbol, HSA.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, out)
          );
          argumentBytes.set(kernelArguments);
          submit(launch, kernelObject, argumentAddress);
        },
        unload() {
          api.hsa_executable_destroy(executable);
          api.hsa_code_object_reader_destroy(reader);
        }
      };
    }
  };
}
function startHsa({ file, handle }) {
  const hsa = bindHsa(handle);
  const { api } = hsa;
  api.hsa_init();
  const agents = collect((visit) => api.hsa_iterate_agents(visit, null));
  const ofType = (type) => agents.filter((agent) => out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_DEVICE, out)) === type);
  const gpus = ofType(HSA.HSA_DEVICE_TYPE_GPU);
  const build = outTextPointer((out) => api.hsa_system_get_info(HSA.HSA_AMD_SYSTEM_INFO_BUILD_VERSION, out));
  return {
    file,
    version: build.replaceAll('"', ""),
    driverVersion: linuxDriverVersion(),
    gpus: gpus.map((agent) => describeAgent(hsa, agent)),
    open: (index) => openAgent(hsa, gpus[index], ofType(HSA.HSA_DEVICE_TYPE_CPU))
  };
}

// src/backends/discovery.ts
var STARTERS = { hsa: startHsa, hip: startHip };
var PACKAGES = { hsa: "libhsa-runtime64-1", hip: "libamdhip64-5" };
function advice(runtime, loaded2) {
  if (process.platform === "win32") {
    return runtime === "hsa" ? "Windows has no HSA: use the hip runtime." : "Install AMD's current graphics driver, which has HIP.";
  }
  if (!loaded2) return `Install ROCm, or your distribution's package (Debian, Ubuntu: apt install ${PACKAGES[runtime]}).`;
  if (!existsSync4("/dev/kfd")) return "There is no /dev/kfd: this needs an AMD GPU with the amdgpu driver loaded.";
  return "Check that this account may use /dev/kfd (the render group), and that no *_VISIBLE_DEVICES variable hides the GPU.";
}
function startGpuLibrary(runtime) {
  const failures = [];
  let loaded2 = false;
  for (const library of loadLibraries(runtime, failures)) {
    loaded2 = true;
    try {
      const started = STARTERS[runtime](library);
      if (started.gpus.length > 0) return started;
      failures.push(`${library.file} sees no GPU`);
    } catch (error) {
      failures.push(`${library.file} does not start: ${messageOf(error).split(":").slice(0, 2).join(":")}`);
    }
  }
  throw new OracleError(
    [
      `The ${runtime} runtime found no AMD GPU:`,
      ...failures.map((line) => `  ${line}`),
      advice(runtime, loaded2),
      "`hw-oracle doctor` checks each link. To try a probe with no GPU, choose the runtime `emulator`."
    ].join("\n")
  );
}
function targetOverride(gpu, silicon) {
  const overrides = Object.entries(process.env).filter(
    ([name, value]) => name.startsWith("HSA_OVERRIDE_GFX_VERSION") && value
  );
  if (process.platform !== "linux" || overrides.length === 0) return null;
  const settings = overrides.map(([name, value]) => `${name}=${value}`).sort().join(" ");
  return silicon && silicon !== gpu.target ? `${settings} on ${silicon}` : settings;
}
function listGpus({ gpus, version, driverVersion }) {
  const topology = readKfdTopology();
  return gpus.map((gpu, index) => {
    const { name, target, chipId, pciAddress } = gpu;
    const silicon = topology.find((node) => node.pciAddress === pciAddress)?.target;
    const device = {
      name,
      target,
      chipId,
      runtimeVersion: version,
      driverVersion,
      targetOverride: targetOverride(gpu, silicon)
    };
    return { index, device, pciAddress, integrated: isIntegrated(silicon ?? target) };
  });
}

// src/backends/gpu.ts
var ALLOCATION_STEP = 1 << 20;
function reusedMemory(gpu, memory) {
  let [address, size] = [0n, 0];
  return (bytes) => {
    if (bytes <= size) return address;
    if (size > 0) gpu.free(memory, address);
    size = 0;
    address = gpu.allocate(memory, roundUp(bytes, ALLOCATION_STEP));
    size = roundUp(bytes, ALLOCATION_STEP);
    return address;
  };
}
function gpuBackend(gpu) {
  const [fine, coarse] = [reusedMemory(gpu, "fine"), reusedMemory(gpu, "coarse")];
  return {
    stage: (bytes) => bytesAt(fine(bytes), bytes),
    load(object) {
      const module = gpu.load(object);
      return {
        dispatch(launch) {
          const bytes = launch.workgroups * launch.layout.stride;
          const staged = fine(bytes);
          const address = launch.memory === "fine" ? staged : coarse(bytes);
          if (address !== staged) gpu.copy(address, staged, bytes);
          module.run(launch, encodeArguments(address, launch.layout, launch.lanes, launch.kernel.ldsBytes));
          if (address !== staged) gpu.copy(staged, address, bytes);
          return void 0;
        },
        unload: () => module.unload()
      };
    }
  };
}

// src/kernel/listing.ts
var LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`);
function withoutLabels(assembly) {
  return assembly.replace(LABELS, "");
}
function isRaw(assembly) {
  return withoutLabels(assembly).startsWith(".long");
}
function listBody(body, kernel, decode) {
  const { marks } = kernel;
  const listing2 = [];
  const rawAt = (statement2) => !body.trusted && isRaw(body.statements[statement2].assembly);
  let statement = 0;
  for (let offset = marks[0]; offset < marks[marks.length - 1]; ) {
    while (marks[statement + 1] <= offset) statement++;
    const instruction = decode(offset) ?? { bytes: 4 };
    listing2.push({ ...instruction, offset, location: locate(body, kernel, offset), raw: rawAt(statement) });
    offset += instruction.bytes;
    while (instruction.text === void 0 && statement < marks.length - 1 && rawAt(statement))
      offset = marks[++statement];
  }
  return listing2;
}

// src/kernel/register-bounds.ts
var LAST_REGISTER = { v: 127, s: 47, a: -1, acc: -1 };
var REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
var COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
function registersIn(text) {
  return [...text.matchAll(REGISTER)].map(([, kind, single, first = single, last = first]) => ({
    kind,
    first: Number(first),
    last: Number(last)
  }));
}
function hasComputedRegister(text) {
  return COMPUTED_REGISTER.test(text);
}
function excess(text) {
  const register = registersIn(text).find(({ kind, last }) => last > LAST_REGISTER[kind]);
  return register && `${register.kind}${register.last} does not exist: a body has v0 to v127 and s0 to s47`;
}
function checkRegisters(body, kernel, decoder2) {
  if (!body.trusted) {
    for (const { assembly, line } of body.statements) {
      const message = excess(assembly);
      if (message) return { file: body.file, line, message };
    }
    if (!body.statements.some(({ assembly }) => isRaw(assembly) || hasComputedRegister(assembly))) return void 0;
  }
  for (const { text, location, offset, bytes } of listBody(body, kernel, decoder2())) {
    const overruns = offset + bytes > kernel.marks[kernel.marks.length - 1];
    const message = overruns ? "the last instruction lacks a word" : excess(text ?? "");
    if (message) return { ...location, message: overruns ? message : `${message} (this decodes as ${text})` };
  }
  return void 0;
}

// src/body/warnings.ts
var FLOAT_LITERAL = /(?<![\w.])(\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)(?![\w.])/g;
var INLINE_INVERSE_TWO_PI = 0.15915494309189532;
function writtenInstructions({ statements, file, trusted }) {
  if (trusted) return [{ location: { file } }];
  return statements.map(({ assembly, line }) => ({
    text: isRaw(assembly) || hasComputedRegister(assembly) ? void 0 : withoutLabels(assembly).toLowerCase(),
    location: { file, line }
  }));
}
function truncatedLiterals(body) {
  return writtenInstructions(body).flatMap(({ text = "", location }) => {
    const literals = /^v_\w+_f64(_e\d\d)? /.test(text) ? text.match(FLOAT_LITERAL) ?? [] : [];
    return literals.flatMap((literal) => {
      const value = Float64Array.of(Number(literal));
      if (value[0] === INLINE_INVERSE_TWO_PI) return [];
      new Uint32Array(value.buffer)[0] = 0;
      const message = `an f64 literal keeps only its high 32 bits, so ${literal} becomes ${value[0]}`;
      return value[0] === Number(literal) ? [] : [{ ...location, message }];
    });
  });
}

// src/toolchain/assembler.ts
var SOURCE_NAME = "k.s";
function assemblerFlags(waveSize) {
  return ["-mcode-object-version=4", ...waveSize === 64 ? ["-mwavefrontsize64"] : []];
}

// src/kernel/build.ts
var LONGEST_LOG = 2e3;
function diagnostics(log, { origins }, specs) {
  const pattern = new RegExp(`${SOURCE_NAME}:(\\d+):\\d+: (error|warning|note): (.*)`, "g");
  const inMacro = /<instantiation>:\d+:\d+: error: (.*)/.exec(log)?.[1];
  return [...log.matchAll(pattern)].flatMap(([, line, severity, text]) => {
    const origin = origins.get(Number(line));
    const cause = severity === "note" ? inMacro : text;
    if (!origin || cause === void 0) return [];
    const message = `${cause.trim()}: ${origin.statement.assembly.replaceAll(LABEL_PREFIX, "").trim()}`;
    const problem = { file: specs[origin.kernel].body.file, line: origin.statement.line, message };
    return [{ kernel: origin.kernel, isError: severity !== "warning", problem }];
  });
}
function finish(assembler, object, specs, found) {
  let decode;
  const decoder2 = () => decode ??= assembler.decoder(textOf(object), object.waveSize);
  return object.kernels.map((kernel, index) => {
    const error = checkRegisters(specs[index].body, kernel, decoder2);
    const warnings = found.filter((diagnostic) => diagnostic.kernel === index).map(({ problem }) => problem);
    return error ? { error } : { object, kernel, warnings: [...warnings, ...truncatedLiterals(specs[index].body)] };
  });
}
function buildKernels(assembler, target, specs) {
  if (specs.length === 0) return [];
  const source = renderSource(specs, target);
  const assembly = assembler.assemble(source.text, specs[0].waveSize);
  const found = diagnostics(assembly.log, source, specs);
  let cause = assembly.log.trim().slice(0, LONGEST_LOG);
  if (assembly.object) {
    try {
      return finish(assembler, readCodeObject(assembly.object, specs, target), specs, found);
    } catch (error) {
      if (error instanceof OracleError) throw error;
      cause = messageOf(error);
    }
  }
  const errors = specs.map((_, index) => found.find(({ kernel, isError }) => isError && kernel === index)?.problem);
  if (errors.some(Boolean)) {
    const rest = buildKernels(
      assembler,
      target,
      specs.filter((_, index) => !errors[index])
    );
    let next = 0;
    return errors.map((error) => error ? { error } : rest[next++]);
  }
  if (specs.length === 1) return [{ error: { file: specs[0].body.file, message: cause } }];
  const half = specs.length >> 1;
  return [specs.slice(0, half), specs.slice(half)].flatMap((part) => buildKernels(assembler, target, part));
}

// src/toolchain/clang.ts
import { mkdtempSync, readFileSync as readFileSync2, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path3 from "node:path";

// src/toolchain/llvm-tools.ts
import { spawnSync } from "node:child_process";
import { existsSync as existsSync5, readdirSync as readdirSync3 } from "node:fs";
import path2 from "node:path";
var EXTENSION = process.platform === "win32" ? ".exe" : "";
function toolFolders() {
  const under = (root) => root === void 0 ? [] : ["llvm/bin", "lib/llvm/bin", "bin"].map((folder2) => path2.join(root, folder2));
  const onPath = (variable("PATH") ?? "").split(path2.delimiter);
  const folders = [...under(variable("ROCM_PATH")), ...under(variable("HIP_PATH")), ...onPath, ...under("/opt/rocm")];
  return [...new Set(folders)].filter((folder2) => path2.isAbsolute(folder2) && existsSync5(folder2));
}
function* findTools(name) {
  const pattern = new RegExp(`^${name.replace(".", "\\.")}(?:-(\\d+))?${EXTENSION}$`);
  const version = (file) => Number(pattern.exec(file)?.[1] ?? Number.MAX_SAFE_INTEGER);
  for (const folder2 of toolFolders()) {
    const files = readdirSync3(folder2).filter((file) => pattern.test(file));
    for (const file of files.sort((a, b) => version(b) - version(a))) yield path2.join(folder2, file);
  }
}
function companionTool(clang, major, name) {
  const beside = path2.join(path2.dirname(clang), path2.basename(clang).replace("clang", name));
  if (existsSync5(beside)) return beside;
  const all = [...findTools(name)];
  return all.find((file) => file.endsWith(`-${major}${EXTENSION}`)) ?? all.at(0);
}
function runTool(file, flags, folder2) {
  const { status, signal, stdout, stderr, error } = spawnSync(file, flags, {
    cwd: folder2,
    encoding: "utf8",
    maxBuffer: 256 * 1024 * 1024,
    windowsHide: true
  });
  if (error) return { succeeded: false, output: "", log: `error: ${error.message}` };
  const log = signal ? `error: ${path2.basename(file)} crashed with ${signal}` : stderr;
  return { succeeded: status === 0, output: stdout, log };
}

// src/toolchain/clang.ts
function withObject({ file, target }, source, waveSize, next) {
  const folder2 = mkdtempSync(path3.join(tmpdir(), "hw-oracle-"));
  try {
    writeFileSync(path3.join(folder2, SOURCE_NAME), source);
    const flags = ["-target", "amdgcn-amd-amdhsa", `-mcpu=${target.name}`, ...assemblerFlags(waveSize)];
    return next(runTool(file, [...flags, "-fno-crash-diagnostics", "-c", SOURCE_NAME, "-o", "k.o"], folder2), folder2);
  } finally {
    rmSync(folder2, { recursive: true, force: true });
  }
}
function assemble(clang, linker, source, waveSize) {
  return withObject(clang, source, waveSize, (assembled, folder2) => {
    if (!assembled.succeeded) return { log: assembled.log };
    const linked = runTool(linker, ["-m", "elf64_amdgpu", "-shared", "k.o", "-o", "k.hsaco"], folder2);
    const log = `${assembled.log}
${linked.log}`;
    return linked.succeeded ? { object: readFileSync2(path3.join(folder2, "k.hsaco")), log } : { log };
  });
}
function listing(clang, code, waveSize) {
  const objdump = companionTool(clang.file, clang.major, "llvm-objdump");
  if (!objdump) {
    throw new OracleError(
      `llvm-objdump is needed to decode instructions. On Debian or Ubuntu: apt install llvm-${clang.major}`
    );
  }
  return withObject(clang, `.text
.byte ${code.join()}
`, waveSize, (_, folder2) => {
    const wave = waveSize === 64 ? "+wavefrontsize64,-wavefrontsize32" : "+wavefrontsize32,-wavefrontsize64";
    const result = runTool(objdump, ["-d", "-z", `--mcpu=${clang.target.name}`, `--mattr=${wave}`, "k.o"], folder2);
    if (!result.succeeded) throw new Error(`${path3.basename(objdump)} failed: ${result.log.split("\n")[0]}`);
    return result.output;
  });
}
function decoder(clang, code, waveSize) {
  const known = /* @__PURE__ */ new Map();
  return (offset) => {
    if (offset < 0 || offset + 4 > code.length) return void 0;
    if (known.has(offset)) return known.get(offset);
    const start = known.size === 0 ? 0 : offset;
    for (const from of /* @__PURE__ */ new Set([start, offset])) {
      const lines = listing(clang, code.subarray(from), waveSize).matchAll(
        /^\t(.*?)\s*\/\/ (\w+):((?: [0-9A-F]{8})+)/gm
      );
      for (const [, text, address, words] of lines) {
        known.set(
          from + parseInt(address, 16),
          text.startsWith(".") ? { bytes: 4 } : { text, bytes: words.length / 9 * 4 }
        );
      }
      if (known.has(offset)) break;
    }
    return known.get(offset) ?? { bytes: 4 };
  };
}
function knowsTarget(clang) {
  const source = `.amdgcn_target "amdgcn-amd-amdhsa--${clang.target.name}"
`;
  return withObject(clang, source, 64, ({ succeeded, log }) => succeeded && !/not a recognized processor/.test(log));
}
function openClang(target, failures) {
  const tried = /* @__PURE__ */ new Set();
  for (const file of findTools("clang")) {
    const [, version, major] = /clang version ((\d+)\S*)/.exec(runTool(file, ["--version"]).output) ?? [];
    if (!version || tried.has(version)) continue;
    tried.add(version);
    const clang = { file, major, target };
    const linker = companionTool(file, major, "ld.lld");
    if (!knowsTarget(clang)) failures.push(`clang ${version} (${file}) does not know ${target.name}`);
    else if (!linker) failures.push(`clang ${version} (${file}) has no ld.lld`);
    else {
      return {
        name: "clang",
        version,
        assemble: (source, waveSize) => assemble(clang, linker, source, waveSize),
        decoder: (code, waveSize) => decoder(clang, code, waveSize)
      };
    }
  }
  if (tried.size === 0) failures.push("no clang is on PATH or under ROCM_PATH");
  return void 0;
}

// src/toolchain/comgr-api.ts
var COMGR_FUNCTIONS = {
  amd_comgr_get_version: ["void", "void *", "void *"],
  amd_comgr_status_string: ["int", "int", "void *"],
  amd_comgr_get_isa_count: ["int", "void *"],
  amd_comgr_get_isa_name: ["int", "size_t", "void *"],
  amd_comgr_create_data: ["int", "int", "void *"],
  amd_comgr_release_data: ["int", "uint64_t"],
  amd_comgr_set_data: ["int", "uint64_t", "size_t", "void *"],
  amd_comgr_set_data_name: ["int", "uint64_t", "const char *"],
  amd_comgr_get_data: ["int", "uint64_t", "void *", "void *"],
  amd_comgr_create_data_set: ["int", "void *"],
  amd_comgr_destroy_data_set: ["int", "uint64_t"],
  amd_comgr_data_set_add: ["int", "uint64_t", "uint64_t"],
  amd_comgr_action_data_count: ["int", "uint64_t", "int", "void *"],
  amd_comgr_action_data_get_data: ["int", "uint64_t", "int", "size_t", "void *"],
  amd_comgr_create_action_info: ["int", "void *"],
  amd_comgr_destroy_action_info: ["int", "uint64_t"],
  amd_comgr_action_info_set_isa_name: ["int", "uint64_t", "const char *"],
  amd_comgr_action_info_set_option_list: ["int", "uint64_t", "const char **", "size_t"],
  amd_comgr_action_info_set_logging: ["int", "uint64_t", "bool"],
  amd_comgr_do_action: ["int", "int", "uint64_t", "uint64_t", "uint64_t"],
  amd_comgr_create_disassembly_info: ["int", "const char *", "void *", "void *", "void *", "void *"],
  amd_comgr_disassemble_instruction: ["int", "uint64_t", "uint64_t", "void *", "void *"]
};
var COMGR = {
  AMD_COMGR_DATA_KIND_SOURCE: 1,
  AMD_COMGR_DATA_KIND_LOG: 5,
  AMD_COMGR_DATA_KIND_RELOCATABLE: 7,
  AMD_COMGR_DATA_KIND_EXECUTABLE: 8
};
var COMGR_ACTIONS_TO_2_8 = {
  AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 10,
  AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 9
};
var COMGR_ACTIONS_FROM_2_9 = {
  AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 8,
  AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 7
};
function bindComgr(library) {
  const raw = bind(library, COMGR_FUNCTIONS);
  return { raw, api: checked(raw, (status) => outTextPointer((out) => raw.amd_comgr_status_string(status, out))) };
}

// src/toolchain/comgr.ts
function contents({ api }, set, kind) {
  const count = Number(out64((out) => api.amd_comgr_action_data_count(set, kind, out)));
  return Array.from({ length: count }, (_, index) => {
    const data = out64((out) => api.amd_comgr_action_data_get_data(set, kind, index, out));
    const size = BigUint64Array.of(out64((out) => api.amd_comgr_get_data(data, out, null)));
    const bytes = Buffer.alloc(Number(size[0]));
    if (bytes.length > 0) api.amd_comgr_get_data(data, size, bytes);
    api.amd_comgr_release_data(data);
    return bytes;
  });
}
function perform(comgr, isa, { action, options, input, outputKind }) {
  const { api, raw } = comgr;
  const data = out64((out) => api.amd_comgr_create_data(input.kind, out));
  const [inputs, results] = [out64(api.amd_comgr_create_data_set), out64(api.amd_comgr_create_data_set)];
  const info = out64(api.amd_comgr_create_action_info);
  try {
    api.amd_comgr_set_data(data, input.bytes.length, input.bytes);
    api.amd_comgr_set_data_name(data, input.name);
    api.amd_comgr_data_set_add(inputs, data);
    api.amd_comgr_action_info_set_isa_name(info, isa);
    if (options.length > 0) api.amd_comgr_action_info_set_option_list(info, options, options.length);
    api.amd_comgr_action_info_set_logging(info, true);
    const status = raw.amd_comgr_do_action(action, info, inputs, results);
    const outputs = contents(comgr, results, outputKind);
    const log = contents(comgr, results, COMGR.AMD_COMGR_DATA_KIND_LOG).join("\n");
    if (status === 0 && outputs.length === 1) return { object: outputs[0], log };
    return { log: `comgr action 0x${action.toString(16)} gave status ${status} and ${outputs.length} outputs
${log}` };
  } finally {
    api.amd_comgr_destroy_action_info(info);
    api.amd_comgr_destroy_data_set(results);
    api.amd_comgr_destroy_data_set(inputs);
    api.amd_comgr_release_data(data);
  }
}
function assembleAndLink(comgr, isa, actions, source, options) {
  const assembled = perform(comgr, isa, {
    action: actions.AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE,
    options,
    input: { kind: COMGR.AMD_COMGR_DATA_KIND_SOURCE, name: SOURCE_NAME, bytes: Buffer.from(source) },
    outputKind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE
  });
  if (!assembled.object) return assembled;
  const linked = perform(comgr, isa, {
    action: actions.AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE,
    options: [],
    input: { kind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE, name: "k.o", bytes: assembled.object },
    outputKind: COMGR.AMD_COMGR_DATA_KIND_EXECUTABLE
  });
  return { object: linked.object, log: `${assembled.log}
${linked.log}` };
}
function knows({ api }, isa) {
  const length = Number(out64(api.amd_comgr_get_isa_count));
  return Array.from({ length }, (_, index) => outTextPointer((out) => api.amd_comgr_get_isa_name(index, out))).includes(
    isa
  );
}
function openComgr(target, failures) {
  const loadFailures = [];
  const library = loadLibraries("comgr", loadFailures).next().value;
  if (!library) return void failures.push(...loadFailures);
  const comgr = bindComgr(library.handle);
  const [major, minor] = [new BigUint64Array(1), new BigUint64Array(1)];
  comgr.raw.amd_comgr_get_version(major, minor);
  const version = `${major[0]}.${minor[0]}`;
  const isa = `amdgcn-amd-amdhsa--${target.name}`;
  if (!knows(comgr, isa)) return void failures.push(`comgr ${version} (${library.file}) does not know ${target.name}`);
  let numberings = [COMGR_ACTIONS_TO_2_8, COMGR_ACTIONS_FROM_2_9];
  if (major[0] > 2n || minor[0] >= 9n) numberings.reverse();
  let disassembler;
  return {
    name: "comgr",
    version,
    assemble(source, waveSize) {
      const logs = [];
      for (const actions of numberings) {
        const assembly = assembleAndLink(comgr, isa, actions, source, assemblerFlags(waveSize));
        if (assembly.object || assembly.log.includes(`${SOURCE_NAME}:`)) {
          numberings = [actions];
          return assembly;
        }
        logs.push(assembly.log);
      }
      return { log: logs.join("\n") };
    },
    decoder: (code) => (disassembler ??= comgrDisassembler(comgr, isa))(code)
  };
}
function comgrDisassembler({ api, raw }, isa) {
  let current = new Uint8Array();
  let printed = "";
  const read = callback(
    ["uint64_t", "uint64_t", "void *", "uint64_t", "void *"],
    (from, to, size2) => {
      const bytes = current.subarray(from, from + size2);
      if (bytes.length > 0) bytesAt(to, bytes.length).set(bytes);
      return bytes.length;
    }
  );
  const print = callback(["void", "const char *", "void *"], (text) => void (printed = text));
  const annotate = callback(["void", "uint64_t", "void *"], () => void 0);
  const info = out64((out) => api.amd_comgr_create_disassembly_info(isa, read, print, annotate, out));
  const size = new BigUint64Array(1);
  return (code) => (offset) => {
    if (offset < 0 || offset + 4 > code.length) return void 0;
    current = code;
    if (raw.amd_comgr_disassemble_instruction(info, offset, null, size) !== 0) return { bytes: 4 };
    return { text: printed.split(/\/\/|;/)[0].trim(), bytes: Number(size[0]) };
  };
}

// src/toolchain/open-assembler.ts
var OPENERS = { comgr: openComgr, clang: openClang };
var ADVICE = process.platform === "win32" ? "Install AMD's current graphics driver, which has comgr, or put LLVM's clang and ld.lld on PATH." : "Install ROCm, or LLVM 19 or newer (Debian, Ubuntu: apt install clang-19 lld-19 llvm-19).";
function openAssembler(target, name) {
  const failures = [];
  for (const candidate of name ? [name] : ASSEMBLER_NAMES) {
    const assembler = OPENERS[candidate](target, failures);
    if (assembler) return assembler;
  }
  throw new OracleError([`No assembler for ${target.name}:`, ...failures.map((line) => `  ${line}`), ADVICE].join("\n"));
}

// src/model/results.ts
var MARK_NAMES = ["approximate", "unstable"];
var BITS = Object.fromEntries(MARK_NAMES.map((name, index) => [name, 1 << index]));
function addMark(results, at, mark) {
  ;
  (results.marks ??= new Uint8Array(results.outputs.words.length))[at] |= BITS[mark];
}

// src/measure/worker/slots.ts
var CANARY = 3397001701;
var WORDS_PER_OUTPUT = OUTPUT_BYTES_PER_LANE / 4;
function wordsOf(memory) {
  return new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4);
}
function guards(layout) {
  const edges = [0, ...slotBuffers(layout).flat(), layout.stride].map((bytes) => bytes / 4);
  return [0, 2, 4, 6].map((at) => [edges[at], edges[at + 1]]);
}
function fillSlots(memory, { layout, workgroups, lanes }, rows, extra) {
  const words = wordsOf(memory.fill(0));
  const { width } = rows;
  for (let workgroup = 0; workgroup < workgroups; workgroup++) {
    const slot = workgroup * layout.stride / 4;
    for (const [start, end] of guards(layout)) words.fill(CANARY, slot + start, slot + end);
    memory.set(extra, slot * 4 + layout.extra);
    const own = rows.words.subarray(workgroup * lanes * width, (workgroup + 1) * lanes * width);
    const [input, further] = [slot + layout.input / 4, slot + layout.furtherInputs / 4];
    if (width === 4) words.set(own, input);
    else {
      own.forEach((value, at) => {
        const [lane, word] = [Math.floor(at / width), at % width];
        words[word < 4 ? input + lane * 4 + word : further + (word - 4) * layout.capacity + lane] = value;
      });
    }
  }
}
function checkGuards(words, layout, slot) {
  for (const [start, end] of guards(layout)) {
    for (let at = start; at < end; at++) {
      if (words[slot + at] === CANARY) continue;
      const [base, offset] = at * 4 < (layout.inputEnd + layout.output) / 2 ? ["s[4:5]", layout.input] : ["s[6:7]", layout.output];
      const distance = at * 4 - offset;
      throw new DispatchError(
        "fault",
        `the body stored outside its buffers, at ${base} ${distance < 0 ? "-" : "+"} ${Math.abs(distance)}`
      );
    }
  }
}
function checkSlots(memory, { layout, workgroups, lanes }, firstRow) {
  const words = wordsOf(memory);
  for (let workgroup = 0; workgroup < workgroups; workgroup++) {
    const slot = workgroup * layout.stride / 4;
    checkGuards(words, layout, slot);
    const stamps = slot + layout.stamps / 4;
    for (let lane = 0; lane < lanes; lane++) {
      if (words[stamps + lane] === STAMP) continue;
      const row = firstRow + workgroup * lanes + lane + 1;
      throw new DispatchError("fault", `row ${row} never stored its results: its wave ended before the body's end`);
    }
  }
}
function gather(source, { layout, lanes }, count, width) {
  const gathered = new Uint32Array(count * width);
  for (let first = 0, to = 0; first < count; first += lanes) {
    let from = (first / lanes * layout.stride + layout.output) / 4;
    for (let left = Math.min(lanes, count - first); left > 0; left--, from += WORDS_PER_OUTPUT) {
      for (let word = 0; word < width; word++) gathered[to++] = source[from + word];
    }
  }
  return gathered;
}
function readResults(memory, approximate, launch, count, width) {
  const results = { outputs: { count, width, words: gather(wordsOf(memory), launch, count, width) } };
  if (approximate)
    gather(approximate, launch, count, width).forEach((flag, at) => flag && addMark(results, at, "approximate"));
  return results;
}

// src/measure/worker/executor.ts
var MOST_PROGRAMS = 32;
var Executor = class {
  /** After a failure on a GPU, the pieces that are already queued must not touch it. */
  constructor(runtime, target, onFailure) {
    this.runtime = runtime;
    this.target = target;
    this.onFailure = onFailure;
  }
  runtime;
  target;
  onFailure;
  loaded = /* @__PURE__ */ new Map();
  rows = { count: 0, width: 4, words: new Uint32Array() };
  extra = new Uint8Array();
  spoilt = false;
  run(piece) {
    if (this.spoilt) throw new Error("an earlier dispatch failed");
    try {
      this.rows = piece.rows ?? this.rows;
      this.extra = piece.extra ?? this.extra;
      if (piece.object) this.use(piece.object);
      return this.dispatch(piece);
    } catch (error) {
      this.spoilt = this.onFailure === "refuse the rest";
      throw error;
    }
  }
  use(object) {
    for (const { program } of this.loaded.get(object.waveSize)?.programs.values() ?? []) program.unload();
    this.loaded.set(object.waveSize, { object, programs: /* @__PURE__ */ new Map() });
  }
  dispatch({ launch, waveSize, modes, firstRow, outputWords }) {
    const { rows, extra } = this;
    const program = this.program(waveSize, modes);
    const memory = this.runtime.stage(launch.workgroups * launch.layout.stride);
    fillSlots(memory, launch, rows, extra);
    const start = performance.now();
    const flags = program.dispatch(launch);
    const milliseconds = performance.now() - start;
    checkSlots(memory, launch, firstRow);
    return { results: readResults(memory, flags, launch, rows.count, outputWords), milliseconds };
  }
  program(waveSize, modes) {
    const { object, programs } = this.loaded.get(waveSize);
    const key = MODE_NAMES.map((name) => modes[name]).join("");
    const known = programs.get(key);
    if (known) return known.program;
    if (programs.size === MOST_PROGRAMS) {
      const [[oldest, { program: program2 }]] = programs;
      program2.unload();
      programs.delete(oldest);
    }
    const patched = withModes(object, this.target, modes);
    const program = this.runtime.load(patched);
    programs.set(key, { program, patched });
    return program;
  }
};

// src/measure/worker/operations.ts
var EMULATOR_TARGET = "gfx1030";
var toolchain;
var executor;
function useAssembler(targetName, name) {
  const target = parseTarget(targetName);
  toolchain = { target, assembler: openAssembler(target, name) };
  return { name: toolchain.assembler.name, version: toolchain.assembler.version };
}
async function openEmulator(request) {
  const assembler = useAssembler(request.target ?? EMULATOR_TARGET, request.assembler);
  const { emulatorBackend } = await import("./emulator-backend-C56CPLAB.js");
  executor = new Executor(emulatorBackend(toolchain.target, toolchain.assembler), toolchain.target, "go on");
  const device = {
    name: "Emulator",
    target: toolchain.target.name,
    chipId: null,
    runtimeVersion: packageVersion(),
    driverVersion: null,
    targetOverride: null
  };
  return { setup: { runtime: "emulator", kind: RUNTIMES.emulator.kind, device, assembler }, notes: [] };
}
function openGpu(runtime, request) {
  const library = startGpuLibrary(runtime);
  const { gpu, notes } = chooseGpu(listGpus(library), request.device, request.target);
  const { device, pciAddress } = gpu;
  const assembler = useAssembler(device.target, request.assembler);
  executor = new Executor(gpuBackend(library.open(gpu.index)), toolchain.target, "refuse the rest");
  const setup = { runtime, kind: RUNTIMES[runtime].kind, device, assembler };
  return { setup: { ...setup, kind: kindOf(setup) }, notes, pciAddress };
}
var operations = {
  listGpus(runtime) {
    const library = startGpuLibrary(runtime);
    return { library: library.file, gpus: listGpus(library) };
  },
  useAssembler,
  /** Also opens the assembler for the device's target. */
  openDevice(request) {
    return request.runtime === "emulator" ? openEmulator(request) : openGpu(request.runtime, request);
  },
  build(specs) {
    return buildKernels(toolchain.assembler, toolchain.target, specs);
  },
  disassemble(object, bodies) {
    const decode = toolchain.assembler.decoder(textOf(object), object.waveSize);
    return bodies.map(({ body, kernel }) => listBody(body, kernel, decode));
  },
  run(piece) {
    return executor.run(piece);
  }
};

// src/measure/worker/main.ts
async function answer({ operation, values }) {
  try {
    return { result: await operations[operation](...values) };
  } catch (error) {
    if (error instanceof OracleError)
      return { oracleError: { problems: error.problems, code: error.code, attempts: error.attempts } };
    if (!(error instanceof DispatchError)) return { error: messageOf(error) };
    return { dispatchError: { kind: error.kind, message: error.message, offset: error.offset } };
  }
}
function send(reply) {
  return new Promise(
    (resolve, reject) => process.send?.(reply, (error) => error ? reject(error) : resolve())
  );
}
var folder = process.argv[2];
for (const name of ["TMPDIR", "TMP", "TEMP"]) process.env[name] = folder;
process.chdir(folder);
function leave() {
  try {
    process.chdir(path4.dirname(folder));
    rmSync2(folder, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void 0);
process.on("disconnect", leave);
var turn = Promise.resolve();
process.on("message", (request) => {
  turn = turn.then(() => answer(request)).then(send).catch(leave);
});
