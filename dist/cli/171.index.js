export const id = 171;
export const ids = [171];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 3998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ systemFolder),
/* harmony export */   V: () => (/* binding */ systemText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A system file's text, or none where it is missing or closed to this account. */
function systemText(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').trim();
    }
    catch {
        return '';
    }
}
function systemFolder(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
}


/***/ }),

/***/ 6508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ physicalGpus)
});

// EXTERNAL MODULE: ./src/kernel/target.ts
var kernel_target = __webpack_require__(4524);
// EXTERNAL MODULE: ./src/runtime/choose-gpu.ts
var choose_gpu = __webpack_require__(6940);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/package-files.ts + 1 modules
var package_files = __webpack_require__(6426);
;// CONCATENATED MODULE: ./src/native/koffi.ts



let loaded;
/** koffi's own loader searches node_modules, which an action does not have, so the package carries the addon. */
function koffi_koffi() {
    if (loaded)
        return loaded;
    const platform = `${process.platform}-${process.arch}`;
    const addon = (0,package_files/* packageFile */.n)(`dist/native/${platform}/koffi.node`);
    if (!(0,external_node_fs_.existsSync)(addon))
        throw new errors/* OracleError */.lF(`AMD's libraries cannot be called on ${platform}`);
    const module = { exports: {} };
    process.dlopen(module, addon);
    loaded = module.exports;
    return loaded;
}

;// CONCATENATED MODULE: ./src/native/libraries.ts





/** Each library's override, and its file names from newest to oldest. */
const LIBRARIES = {
    hsa: { override: 'HW_ORACLE_HSA', linux: ['libhsa-runtime64.so.1'], windows: [] },
    hip: {
        override: 'HW_ORACLE_HIP',
        linux: ['libamdhip64.so.7', 'libamdhip64.so.6', 'libamdhip64.so.5'],
        windows: [/^amdhip64_\d+\.dll$/i, /^amdhip64\.dll$/i],
    },
    comgr: {
        override: 'HW_ORACLE_COMGR',
        linux: ['libamd_comgr.so.3', 'libamd_comgr.so.2'],
        windows: [/^amd_comgr_\d+\.dll$/i, /^amd_comgr\d+\.dll$/i, /^amd_comgr\.dll$/i],
    },
};
function linuxCandidates(names) {
    const under = (root) => root === undefined ? [] : names.map((name) => path.join(root, 'lib', name)).filter((file) => existsSync(file));
    return [...under(variable('ROCM_PATH')), ...names, ...under('/opt/rocm')];
}
function newestFirst(a, b) {
    return b.localeCompare(a, 'en', { numeric: true });
}
/** Only full paths: Windows would otherwise search the current folder, which may be a pull request's checkout. */
function windowsCandidates(patterns) {
    const sdks = [variable('HIP_PATH'), variable('ROCM_PATH')].flatMap((root) => (root ? [path.join(root, 'bin')] : []));
    const folders = [path.join(variable('SystemRoot') ?? 'C:\\Windows', 'System32'), ...sdks];
    return folders
        .filter((folder) => existsSync(folder))
        .flatMap((folder) => {
        const names = readdirSync(folder);
        return patterns.flatMap((pattern) => names
            .filter((name) => pattern.test(name))
            .sort(newestFirst)
            .map((name) => path.join(folder, name)));
    });
}
/** Loads a library's installed versions one at a time, best first. Why the others did not load goes into `failures`. */
function* libraries_loadLibraries(name, failures) {
    const { override, linux, windows } = LIBRARIES[name];
    const chosen = variable(override);
    const files = chosen ? [chosen] : process.platform === 'win32' ? windowsCandidates(windows) : linuxCandidates(linux);
    if (files.length === 0)
        failures.push(`no ${name} library is in System32 or under HIP_PATH`);
    for (const file of files) {
        let handle;
        try {
            handle = koffi().load(file);
        }
        catch (error) {
            const reason = messageOf(error).replace('Failed to load shared library: ', '');
            failures.push(`${chosen ? `${override}: ` : ''}${reason.includes(file) ? reason : `${file}: ${reason}`}`);
            continue;
        }
        yield { file, handle };
    }
}

// EXTERNAL MODULE: ./src/kernel/layout.ts
var layout = __webpack_require__(923);
;// CONCATENATED MODULE: ./src/native/binding.ts

/** Looks each function up when it is first called, so that a table can list some that only newer libraries have. */
function bind(library, table) {
    const entries = Object.entries(table).map(([name, [result, ...parameters]]) => {
        let call;
        const find = () => library.func(name, result, parameters);
        return [name, (...values) => (call ??= find())(...values)];
    });
    return Object.fromEntries(entries);
}
/** The same functions, throwing where they return a status other than 0. */
function checked(functions, describe) {
    const entries = Object.entries(functions).map(([name, call]) => [
        name,
        (...values) => {
            const status = call(...values);
            if (status !== 0)
                throw new Error(`${name}: ${describe(status)}`);
            return status;
        },
    ]);
    return Object.fromEntries(entries);
}
function hasFunction(library, name) {
    try {
        library.symbol(name);
        return true;
    }
    catch {
        return false;
    }
}
/** The value that a call leaves in a 64-bit out-parameter: a handle, a pointer or a size. */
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
/** The text that a call leaves in a `char` array. */
function outText(bytes, call) {
    const out = Buffer.alloc(bytes);
    call(out);
    return textAt(out, 0);
}
function textAt(bytes, offset) {
    return bytes.toString('utf8', offset, bytes.indexOf(0, offset));
}
/** The text whose address a call leaves in a `const char **`. */
function outTextPointer(call) {
    const address = out64(call);
    return address === 0n ? '' : koffi_koffi().decode.string(address);
}
function bytesAt(address, length) {
    return new Uint8Array(koffi_koffi().view(address, length));
}
/** A C function pointer that stays valid until it is given to `koffi().unregister`. */
function callback([result, ...parameters], body) {
    return koffi_koffi().register(body, koffi_koffi().pointer(koffi_koffi().proto(result, parameters)));
}

;// CONCATENATED MODULE: ./src/runtime/hip-api.ts

const UINT = 'uint32_t';
const HIP_FUNCTIONS = {
    hipInit: ['int', UINT],
    hipGetErrorName: ['const char *', 'int'],
    hipRuntimeGetVersion: ['int', 'void *'],
    hipDriverGetVersion: ['int', 'void *'],
    hipGetDeviceCount: ['int', 'void *'],
    hipGetDeviceProperties: ['int', 'void *', 'int'],
    hipGetDevicePropertiesR0600: ['int', 'void *', 'int'],
    hipDeviceGetPCIBusId: ['int', 'void *', 'int', 'int'],
    hipSetDevice: ['int', 'int'],
    hipHostMalloc: ['int', 'void *', 'size_t', UINT],
    hipHostFree: ['int', 'void *'],
    hipMalloc: ['int', 'void *', 'size_t'],
    hipFree: ['int', 'void *'],
    hipMemcpy: ['int', 'void *', 'void *', 'size_t', 'int'],
    hipModuleLoadData: ['int', 'void *', 'void *'],
    hipModuleUnload: ['int', 'void *'],
    hipModuleGetFunction: ['int', 'void *', 'void *', 'const char *'],
    hipModuleLaunchKernel: ['int', 'void *', UINT, UINT, UINT, UINT, UINT, UINT, UINT, 'void *', 'void *', 'void *'],
    hipStreamQuery: ['int', 'void *'],
    hipDeviceSynchronize: ['int'],
};
const HIP = {
    hipErrorNotReady: 600,
    hipHostMallocMapped: 0x2,
    hipHostMallocCoherent: 0x40000000,
    hipMemcpyDefault: 4,
};
/** Each struct's size, and its members' offsets. HIP 6 brought the second layout, with a function of its own. */
const HIP_STRUCTS = {
    hipDeviceProp_t: { sizeof: 792, name: 0, gcnArchName: 396 },
    hipDeviceProp_tR0600: { sizeof: 1472, name: 0, gcnArchName: 1160 },
};
function bindHip(library) {
    const raw = bind(library, HIP_FUNCTIONS);
    const describe = (status) => `${raw.hipGetErrorName(status)} (${status})`;
    return { raw, api: checked(raw, describe), describe };
}

// EXTERNAL MODULE: ./src/runtime/kfd-topology.ts
var kfd_topology = __webpack_require__(5801);
// EXTERNAL MODULE: ./src/runtime/runtime.ts
var runtime = __webpack_require__(2536);
;// CONCATENATED MODULE: ./src/runtime/hip.ts







/**
 * Most kernels end sooner than Windows' shortest sleep. On Linux there is no spinning: ROCm 5's event thread misses a
 * memory fault if it starts to wait while a query is under way.
 */
const SPIN_MS = process.platform === 'win32' ? 5 : 0;
const sleeper = new Int32Array(new SharedArrayBuffer(4));
function describeDevice({ api }, hasNewLayout, index) {
    const layout = hasNewLayout ? HIP_STRUCTS.hipDeviceProp_tR0600 : HIP_STRUCTS.hipDeviceProp_t;
    const properties = Buffer.alloc(layout.sizeof);
    api[hasNewLayout ? 'hipGetDevicePropertiesR0600' : 'hipGetDeviceProperties'](properties, index);
    const target = (0,kernel_target/* bareTargetName */.ji)(textAt(properties, layout.gcnArchName));
    const pciAddress = outText(32, (out) => api.hipDeviceGetPCIBusId(out, out.length, index)).toLowerCase();
    // HIP does not tell the chip id, but on Linux the kernel does.
    const chipId = (0,kfd_topology/* readKfdTopology */.H1)().find((node) => node.pciAddress === pciAddress)?.chipId ?? null;
    return { name: textAt(properties, layout.name).trim() || target, target, chipId, pciAddress };
}
/** HIP's own synchronising calls never time out. */
function wait(hip, timeoutMs) {
    const start = performance.now();
    let status;
    while ((status = hip.raw.hipStreamQuery(null)) === HIP.hipErrorNotReady) {
        const waited = performance.now() - start;
        if (waited > timeoutMs)
            throw (0,runtime/* timedOut */.i)(timeoutMs);
        if (waited > SPIN_MS)
            Atomics.wait(sleeper, 0, 0, Math.min(1, Math.max(0.05, waited / 4)));
    }
    // This is what makes the kernel's stores visible to the host.
    status ||= hip.raw.hipDeviceSynchronize();
    if (status !== 0)
        throw new runtime/* DispatchError */.V('fault', `the kernel failed with ${hip.describe(status)}`);
}
function openDevice(hip, index) {
    const { api } = hip;
    api.hipSetDevice(index);
    const argumentBytes = new Uint8Array(new ArrayBuffer(layout/* ARGUMENT_BYTES */.qx));
    const parameters = BigUint64Array.of(koffi_koffi().address(argumentBytes));
    return {
        allocate: (memory, bytes) => out64((out) => memory === 'fine'
            ? api.hipHostMalloc(out, bytes, HIP.hipHostMallocMapped | HIP.hipHostMallocCoherent)
            : api.hipMalloc(out, bytes)),
        free: (memory, address) => (memory === 'fine' ? api.hipHostFree(address) : api.hipFree(address)),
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
                unload: () => api.hipModuleUnload(module),
            };
        },
    };
}
/** HIP packs its version as major, two digits of minor, and five of patch. */
function formatVersion(packed) {
    return [Math.floor(packed / 1e7), Math.floor(packed / 1e5) % 100, packed % 1e5].join('.');
}
function startHip({ file, handle }) {
    const hip = bindHip(handle);
    const { api } = hip;
    api.hipInit(0);
    const hasNewLayout = hasFunction(handle, 'hipGetDevicePropertiesR0600');
    return {
        file,
        version: formatVersion(out32(api.hipRuntimeGetVersion)),
        driverVersion: process.platform === 'linux' ? (0,kfd_topology/* linuxDriverVersion */.$z)() : formatVersion(out32(api.hipDriverGetVersion)),
        gpus: Array.from({ length: out32(api.hipGetDeviceCount) }, (_, index) => describeDevice(hip, hasNewLayout, index)),
        open: (index) => openDevice(hip, index),
    };
}

;// CONCATENATED MODULE: ./src/runtime/hsa-api.ts

const HSA_FUNCTIONS = {
    hsa_init: ['int'],
    hsa_status_string: ['int', 'int', 'void *'],
    hsa_system_get_info: ['int', 'int', 'void *'],
    hsa_iterate_agents: ['int', 'void *', 'void *'],
    hsa_agent_get_info: ['int', 'uint64_t', 'int', 'void *'],
    hsa_amd_agent_iterate_memory_pools: ['int', 'uint64_t', 'void *', 'void *'],
    hsa_amd_memory_pool_get_info: ['int', 'uint64_t', 'int', 'void *'],
    hsa_amd_memory_pool_allocate: ['int', 'uint64_t', 'size_t', 'uint32_t', 'void *'],
    hsa_amd_memory_pool_free: ['int', 'void *'],
    hsa_amd_agents_allow_access: ['int', 'uint32_t', 'void *', 'void *', 'void *'],
    hsa_memory_copy: ['int', 'void *', 'void *', 'size_t'],
    hsa_code_object_reader_create_from_memory: ['int', 'void *', 'size_t', 'void *'],
    hsa_code_object_reader_destroy: ['int', 'uint64_t'],
    hsa_executable_create_alt: ['int', 'int', 'int', 'void *', 'void *'],
    hsa_executable_load_agent_code_object: ['int', 'uint64_t', 'uint64_t', 'uint64_t', 'void *', 'void *'],
    hsa_executable_freeze: ['int', 'uint64_t', 'void *'],
    hsa_executable_destroy: ['int', 'uint64_t'],
    hsa_executable_get_symbol_by_name: ['int', 'uint64_t', 'const char *', 'void *', 'void *'],
    hsa_executable_symbol_get_info: ['int', 'uint64_t', 'int', 'void *'],
    hsa_queue_create: ['int', 'uint64_t', 'uint32_t', 'uint32_t', 'void *', 'void *', 'uint32_t', 'uint32_t', 'void *'],
    hsa_queue_store_write_index_screlease: ['void', 'void *', 'uint64_t'],
    hsa_signal_create: ['int', 'int64_t', 'uint32_t', 'void *', 'void *'],
    hsa_signal_store_screlease: ['void', 'uint64_t', 'int64_t'],
    hsa_signal_wait_scacquire: ['int64_t', 'uint64_t', 'int', 'int64_t', 'uint64_t', 'int'],
};
const HSA = {
    HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: 3,
    HSA_AMD_SYSTEM_INFO_BUILD_VERSION: 0x200,
    HSA_AGENT_INFO_NAME: 0,
    HSA_AGENT_INFO_QUEUE_MIN_SIZE: 13,
    HSA_AGENT_INFO_DEVICE: 17,
    HSA_AMD_AGENT_INFO_CHIP_ID: 0xa000,
    HSA_AMD_AGENT_INFO_BDFID: 0xa006,
    HSA_AMD_AGENT_INFO_PRODUCT_NAME: 0xa009,
    HSA_AMD_AGENT_INFO_DOMAIN: 0xa00f,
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
    HSA_FENCE_SCOPE_SYSTEM: 2,
};
/** Each struct's size, and its members' offsets. */
const HSA_STRUCTS = {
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
        completion_signal: 56,
    },
};
function bindHsa(library) {
    const raw = bind(library, HSA_FUNCTIONS);
    const describe = (status) => outTextPointer((out) => raw.hsa_status_string(status, out)) || `status 0x${status.toString(16)}`;
    return { raw, api: checked(raw, describe) };
}

;// CONCATENATED MODULE: ./src/runtime/hsa-queue.ts



const QUEUE = HSA_STRUCTS.hsa_queue_t;
const PACKET = HSA_STRUCTS.hsa_kernel_dispatch_packet_t;
const UNKNOWN_SIZE = 0xffffffff;
const DIMENSIONS = 1;
const HEADER = HSA.HSA_PACKET_TYPE_KERNEL_DISPATCH |
    (1 << HSA.HSA_PACKET_HEADER_BARRIER) |
    (HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE) |
    (HSA.HSA_FENCE_SCOPE_SYSTEM << HSA.HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE);
/** A queue with one packet in flight, so that a fault or a hang is always that packet's. */
function createQueue({ api, raw }, agent) {
    const slots = out32((out) => api.hsa_agent_get_info(agent, HSA.HSA_AGENT_INFO_QUEUE_MIN_SIZE, out));
    // With no error callback the runtime prints the fault and aborts, which the supervisor reports.
    const queue = out64((out) => api.hsa_queue_create(agent, slots, HSA.HSA_QUEUE_TYPE_SINGLE, null, null, UNKNOWN_SIZE, UNKNOWN_SIZE, out));
    const fields = new DataView(bytesAt(queue, QUEUE.sizeof).buffer);
    const size = fields.getUint32(QUEUE.size, true);
    const doorbell = fields.getBigUint64(QUEUE.doorbell_signal, true);
    const ring = bytesAt(fields.getBigUint64(QUEUE.base_address, true), size * PACKET.sizeof);
    const done = out64((out) => api.hsa_signal_create(1, 0, null, out));
    const ticksPerMs = Number(out64((out) => api.hsa_system_get_info(HSA.HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, out))) / 1000;
    let index = 0;
    function wait(timeoutMs) {
        const deadline = performance.now() + timeoutMs;
        // A wait may end early.
        for (let left = timeoutMs; left > 0; left = deadline - performance.now()) {
            const ticks = Math.ceil(left * ticksPerMs);
            if (raw.hsa_signal_wait_scacquire(done, HSA.HSA_SIGNAL_CONDITION_LT, 1, ticks, HSA.HSA_WAIT_STATE_BLOCKED) < 1)
                return;
        }
        throw (0,runtime/* timedOut */.i)(timeoutMs);
    }
    return ({ kernel, workgroups, lanes, timeoutMs }, kernelObject, argumentAddress) => {
        const at = (index % size) * PACKET.sizeof;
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
        // The header goes last: it is what hands the packet to the GPU.
        Atomics.store(new Uint32Array(ring.buffer, at + PACKET.header, 1), 0, HEADER | (DIMENSIONS << (PACKET.setup * 8)));
        raw.hsa_queue_store_write_index_screlease(queue, index + 1);
        raw.hsa_signal_store_screlease(doorbell, index++);
        wait(timeoutMs);
    };
}

;// CONCATENATED MODULE: ./src/runtime/hsa.ts







const NAME_BYTES = 64;
/** The handles that one of HSA's iterating functions visits. */
function collect(iterate) {
    const handles = [];
    const visit = callback(['int', 'uint64_t', 'void *'], (handle) => {
        handles.push(BigInt(handle));
        return 0;
    });
    try {
        iterate(visit);
        return handles;
    }
    finally {
        koffi_koffi().unregister(visit);
    }
}
function describeAgent({ api }, agent) {
    const word = (attribute) => out32((out) => api.hsa_agent_get_info(agent, attribute, out));
    const text = (attribute) => outText(NAME_BYTES + 1, (out) => api.hsa_agent_get_info(agent, attribute, out));
    const target = (0,kernel_target/* bareTargetName */.ji)(text(HSA.HSA_AGENT_INFO_NAME));
    return {
        name: text(HSA.HSA_AMD_AGENT_INFO_PRODUCT_NAME).trim() || target,
        target,
        chipId: word(HSA.HSA_AMD_AGENT_INFO_CHIP_ID),
        pciAddress: (0,kfd_topology/* formatPciAddress */.uh)(word(HSA.HSA_AMD_AGENT_INFO_DOMAIN), word(HSA.HSA_AMD_AGENT_INFO_BDFID)),
    };
}
/** The agents' first pool with a flag; one that is not also for kernel arguments, which are uncached, where there is one. */
function findPool({ api }, agents, flag) {
    const info = (pool, attribute) => out32((out) => api.hsa_amd_memory_pool_get_info(pool, attribute, out));
    const flags = (pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS);
    const pools = agents
        .flatMap((agent) => collect((visit) => api.hsa_amd_agent_iterate_memory_pools(agent, visit, null)))
        .filter((pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_SEGMENT) === HSA.HSA_AMD_SEGMENT_GLOBAL)
        .filter((pool) => info(pool, HSA.HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED) && flags(pool) & flag);
    const pool = pools.find((candidate) => flags(candidate) === flag) ?? pools.at(0);
    if (pool === undefined)
        throw new Error(`HSA has no memory pool with flag ${flag}`);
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
    const argumentAddress = allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT, layout/* ARGUMENT_BYTES */.qx);
    const argumentBytes = bytesAt(argumentAddress, layout/* ARGUMENT_BYTES */.qx);
    const submit = createQueue(hsa, agent);
    return {
        allocate: (memory, bytes) => memory === 'fine'
            ? allocateFrom(cpus, HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED, bytes)
            : allocateFrom([agent], HSA.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED, bytes),
        free: (_, address) => api.hsa_amd_memory_pool_free(address),
        copy: (to, from, bytes) => api.hsa_memory_copy(to, from, bytes),
        load({ bytes }) {
            const reader = out64((out) => api.hsa_code_object_reader_create_from_memory(bytes, bytes.length, out));
            const executable = out64((out) => api.hsa_executable_create_alt(HSA.HSA_PROFILE_FULL, HSA.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, null, out));
            api.hsa_executable_load_agent_code_object(executable, agent, reader, null, null);
            api.hsa_executable_freeze(executable, null);
            return {
                run(launch, kernelArguments) {
                    const name = `${launch.kernel.name}.kd`;
                    const symbol = out64((out) => api.hsa_executable_get_symbol_by_name(executable, name, agentList, out));
                    const kernelObject = out64((out) => api.hsa_executable_symbol_get_info(symbol, HSA.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, out));
                    argumentBytes.set(kernelArguments);
                    submit(launch, kernelObject, argumentAddress);
                },
                unload() {
                    api.hsa_executable_destroy(executable);
                    api.hsa_code_object_reader_destroy(reader);
                },
            };
        },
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
        version: build.replaceAll('"', ''),
        driverVersion: (0,kfd_topology/* linuxDriverVersion */.$z)(),
        gpus: gpus.map((agent) => describeAgent(hsa, agent)),
        open: (index) => openAgent(hsa, gpus[index], ofType(HSA.HSA_DEVICE_TYPE_CPU)),
    };
}

;// CONCATENATED MODULE: ./src/runtime/discovery.ts






const INTEGRATED_TARGETS = /^gfx(902|909|90c|1013|1033|1035|1036|1037|1103|115.)$/;
const STARTERS = { hsa: startHsa, hip: startHip };
const PACKAGES = { hsa: 'libhsa-runtime64-1', hip: 'libamdhip64-5' };
function isIntegrated(target) {
    return INTEGRATED_TARGETS.test(target);
}
function advice(runtime, loaded) {
    if (process.platform === 'win32') {
        return runtime === 'hsa'
            ? 'Windows has no HSA: use the hip runtime.'
            : "Install AMD's current graphics driver, which has HIP.";
    }
    if (!loaded)
        return `Install ROCm, or your distribution's package (Debian, Ubuntu: apt install ${PACKAGES[runtime]}).`;
    if (!existsSync('/dev/kfd'))
        return 'There is no /dev/kfd: this needs an AMD GPU with the amdgpu driver loaded.';
    return 'Check that this account may use /dev/kfd (the render group), and that no *_VISIBLE_DEVICES variable hides the GPU.';
}
/** The newest of a runtime's libraries that sees a GPU: HIP 7 can see none where HIP 6 beside it does. */
function startGpuLibrary(runtime) {
    const failures = [];
    let loaded = false;
    for (const library of loadLibraries(runtime, failures)) {
        loaded = true;
        try {
            const started = STARTERS[runtime](library);
            if (started.gpus.length > 0)
                return started;
            failures.push(`${library.file} sees no GPU`);
        }
        catch (error) {
            failures.push(`${library.file} does not start: ${messageOf(error).split(':').slice(0, 2).join(':')}`);
        }
    }
    throw new OracleError([
        `The ${runtime} runtime found no AMD GPU:`,
        ...failures.map((line) => `  ${line}`),
        advice(runtime, loaded),
        '`hw-oracle doctor` checks each link. To try a probe with no GPU, choose the runtime `emulator`.',
    ].join('\n'));
}
function targetOverride(gpu, silicon) {
    const overrides = Object.entries(process.env).filter(([name, value]) => name.startsWith('HSA_OVERRIDE_GFX_VERSION') && value);
    if (process.platform !== 'linux' || overrides.length === 0)
        return null;
    const settings = overrides
        .map(([name, value]) => `${name}=${value}`)
        .sort()
        .join(' ');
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
            targetOverride: targetOverride(gpu, silicon),
        };
        return { index, device, pciAddress, integrated: isIntegrated(silicon ?? target) };
    });
}

;// CONCATENATED MODULE: ./src/host/gpus/physical-gpus.ts



function fromRuntime({ index, device, pciAddress, integrated }) {
    return {
        index,
        name: device.name,
        target: device.target,
        family: null,
        target_override: device.targetOverride,
        chip_id: device.chipId,
        pci_address: pciAddress,
        integrated,
        default: false,
        runtimes: [],
        // A fleet's jobs run on [self-hosted, TARGET], and every runner has the first of those.
        labels: (0,kernel_target/* isSupported */.TT)(device.target) ? [device.target] : [],
    };
}
function fromSystem({ name, target, family, chipId, pciAddress }) {
    return {
        index: null,
        name,
        target: target ?? null,
        family: family ?? null,
        target_override: null,
        chip_id: chipId ?? null,
        pci_address: pciAddress ?? null,
        integrated: target === undefined ? null : isIntegrated(target),
        default: false,
        runtimes: [],
        labels: [],
    };
}
/** The system's GPUs that no runtime lists. */
function unlisted(system, listed) {
    const rest = [...system];
    for (const { name, pci_address } of listed) {
        const at = rest.findIndex((gpu) => (gpu.pciAddress ? gpu.pciAddress === pci_address : gpu.name === name));
        if (at >= 0)
            rest.splice(at, 1);
        // Windows' adapters pair by name alone. Where one does not pair, any of them may be this GPU over again.
        else if (rest.some((gpu) => gpu.pciAddress === undefined))
            return [];
    }
    return rest;
}
/** `views` starts with the runtime that a run would use. */
function physicalGpus(views, system) {
    const byAddress = new Map();
    for (const [position, { runtime, gpus }] of views.entries()) {
        const chosen = position === 0 && gpus.length > 0 ? (0,choose_gpu/* chooseGpu */.Y)(gpus, undefined, undefined).gpu : undefined;
        for (const gpu of gpus) {
            const physical = byAddress.get(gpu.pciAddress) ?? { ...fromRuntime(gpu), default: gpu === chosen };
            byAddress.set(gpu.pciAddress, { ...physical, runtimes: [...new Set([...physical.runtimes, runtime])] });
        }
    }
    const listed = [...byAddress.values()];
    return [...listed, ...unlisted(system, listed).map(fromSystem)];
}


/***/ }),

/***/ 4009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qw: () => (/* binding */ attemptsIn),
  gR: () => (/* binding */ gpuRuntimes),
  r0: () => (/* binding */ systemGpus),
  du: () => (/* binding */ viewOf)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/measure/failure.ts
var measure_failure = __webpack_require__(3322);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/runtime/kfd-topology.ts
var kfd_topology = __webpack_require__(5801);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/system-files.ts
var system_files = __webpack_require__(3998);
;// CONCATENATED MODULE: ./src/host/gpus/system-gpu.ts
const FAMILIES = [
    [/\bRX 9\d{3}|\bPRO R9\d{3}/i, 'RDNA4 (gfx120x)'],
    [/\b8[4-9]0M\b|\b80\d0S\b/i, 'RDNA3.5 (gfx115x)'],
    [/\bRX 7\d{3}|\bPRO W7[5-9]00|\b7[4-8]0M\b/i, 'RDNA3 (gfx110x)'],
    [/\bRX 6\d{3}|\bPRO W6\d{3}|\b6[1-8]0M\b/i, 'RDNA2 (gfx103x)'],
    [/\bRX 5\d{3}|\bPRO W5[3-7]00/i, 'RDNA1 (gfx101x)'],
    [/\bVega\b(?! M\b)|\bVII\b/i, 'Vega (gfx90x)'],
    [/\bRX [45]\d0(?!\d)/i, 'Polaris (gfx803), which is too old'],
];
/** A marketing name never gives the exact target: an RX 6700 XT is a gfx1031, and an RX 6700S a gfx1032. */
function familyOf(name) {
    return FAMILIES.find(([pattern]) => pattern.test(name))?.[1];
}

;// CONCATENATED MODULE: ./src/host/gpus/linux-gpus.ts



const AMD = '0x1002';
/** Display controllers, and the accelerators that have no display. */
const GPU_CLASS = /^0x(03|12)/;
/** libdrm's table, which the runtimes also take their names from. The revision tells an RX 6800 from an RX 6900 XT. */
function marketingName(root, chipId, revision) {
    const id = chipId.toString(16).padStart(4, '0');
    const table = (0,system_files/* systemText */.V)(external_node_path_default().join(root, 'usr/share/libdrm/amdgpu.ids'));
    return new RegExp(`^${id},\\s*${revision.slice(2)},\\s*(.+)`, 'im').exec(table)?.[1] ?? `AMD GPU 1002:${id}`;
}
/** The GPUs that the compute driver has, then those on the PCI bus that it has not. */
function linuxGpus(topology, root = '/') {
    const devices = external_node_path_default().join(root, 'sys/bus/pci/devices');
    const attribute = (address, name) => (0,system_files/* systemText */.V)(external_node_path_default().join(devices, address, name));
    const onBus = (0,system_files/* systemFolder */.E)(devices).filter((address) => attribute(address, 'vendor') === AMD && GPU_CLASS.test(attribute(address, 'class')));
    return [...new Set([...topology.map(({ pciAddress }) => pciAddress), ...onBus])].map((pciAddress) => {
        const node = topology.find((candidate) => candidate.pciAddress === pciAddress);
        const chipId = node?.chipId ?? Number(attribute(pciAddress, 'device'));
        const name = marketingName(root, chipId, attribute(pciAddress, 'revision'));
        if (node)
            return { name, target: node.target, chipId, pciAddress, driver: 'amdgpu' };
        const driver = /^DRIVER=(.+)/m.exec(attribute(pciAddress, 'uevent'))?.[1];
        return { name, family: familyOf(name), chipId, pciAddress, driver };
    });
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/common/variables.ts
var variables = __webpack_require__(2860);
;// CONCATENATED MODULE: ./src/host/gpus/windows-gpus.ts




/** Rebuilt at each boot, so unlike the driver class's keys it holds no GPU that has been taken out. */
const CONNECTORS = 'HKLM\\HARDWARE\\DEVICEMAP\\VIDEO';
const QUERY_DEADLINE_MS = 10_000;
function queryRegistry(key) {
    // By its full path: Windows searches the current folder first.
    const reg = external_node_path_default().join((0,variables/* variable */.b)('SystemRoot') ?? 'C:\\Windows', 'System32', 'reg.exe');
    return new Promise((resolve) => {
        (0,external_node_child_process_.execFile)(reg, ['query', key], { timeout: QUERY_DEADLINE_MS, windowsHide: true }, (_, output) => resolve(output));
    });
}
function textValues(output) {
    return new Map([...output.matchAll(/^ {4}(.+?) {4}REG_SZ {4}(.*)/gm)].map(([, name, value]) => [name, value.trim()]));
}
/** Each connector has a numbered key under its adapter's GUID. One key for each GUID is one for each adapter. */
function adapterKeys(connectors) {
    const keys = new Map();
    for (const value of textValues(connectors).values()) {
        const [, key, guid] = /^\\Registry\\Machine\\(.*\\(\{[\w-]+\})\\\d+)$/i.exec(value) ?? [];
        if (guid && !keys.has(guid.toLowerCase()))
            keys.set(guid.toLowerCase(), `HKLM\\${key}`);
    }
    return [...keys.values()];
}
function amdGpu(values) {
    const name = values.get('DriverDesc') ?? '';
    const chip = /VEN_1002&DEV_([\da-f]{4})/i.exec(values.get('MatchingDeviceId') ?? '')?.[1];
    if (chip === undefined && !/\bRadeon\b/i.test(name))
        return [];
    const chipId = chip === undefined ? undefined : parseInt(chip, 16);
    return [{ name, family: familyOf(name), chipId, driver: values.get('DriverVersion') }];
}
/** The display adapters that run on AMD's driver. */
async function windowsGpus(query = queryRegistry) {
    const adapters = await Promise.all(adapterKeys(await query(CONNECTORS)).map((key) => query(key)));
    return adapters.map(textValues).flatMap(amdGpu);
}

;// CONCATENATED MODULE: ./src/host/gpus/survey.ts






const LIST_DEADLINE_MS = 20_000;
/** The chosen one first. Windows has no HSA. */
function gpuRuntimes(chosen) {
    if (process.platform === 'win32')
        return chosen === 'hsa' ? ['hsa', 'hip'] : ['hip'];
    return chosen === 'hip' ? ['hip', 'hsa'] : ['hsa', 'hip'];
}
/** A set-up error lists each attempt, indented, between its headline and its general advice. */
function attemptsIn(error) {
    const lines = (0,errors/* messageOf */.bD)(error).split('\n');
    const attempts = lines.filter((line) => line.startsWith('  ')).map((line) => line.trim());
    return attempts.length > 0 ? attempts : lines;
}
/** In a worker of its own, so that one runtime's crash hides nothing of the other. */
function viewOf(runtime) {
    return (0,worker_process.withWorker)(async (worker) => {
        try {
            return { runtime, ...(await worker.call(LIST_DEADLINE_MS, 'listGpus', runtime)) };
        }
        catch (error) {
            if (!(error instanceof errors/* OracleError */.lF)) {
                const details = (0,measure_failure/* withLog */.X)((0,errors/* messageOf */.bD)(error), worker.readLog()).split('\n');
                return { runtime, gpus: [], failure: { stage: 'crash', details } };
            }
            const attempts = attemptsIn(error);
            const loaded = attempts.filter((line) => / (sees no GPU|does not start)/.test(line));
            const failure = loaded.length > 0 ? { stage: 'start', details: loaded } : { stage: 'load', details: attempts };
            return { runtime, gpus: [], failure };
        }
    });
}
async function systemGpus() {
    return process.platform === 'win32' ? windowsGpus() : linuxGpus((0,kfd_topology/* readKfdTopology */.H1)());
}


/***/ }),

/***/ 6940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ chooseGpu)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _device_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5276);


function describe({ index, device, integrated }) {
    return `${index}: ${device.name} (${device.target}${integrated ? ', integrated' : ''})`;
}
/** One or two digits are an index; more, as in `6700`, are part of a name. */
function matches({ index, device }, selector) {
    if (/^\d{1,2}$/.test(selector))
        return index === Number(selector);
    const wanted = selector.toLowerCase();
    return device.target === wanted || device.name.toLowerCase().includes(wanted);
}
/** The GPU that `selector` and `target` allow; of several, the first discrete one. */
function chooseGpu(gpus, selector, target) {
    const refuse = (reason) => {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF([`${reason}. This machine has:`, ...gpus.map((gpu) => `  ${describe(gpu)}`)].join('\n'));
    };
    const selected = selector === undefined ? gpus : gpus.filter((gpu) => matches(gpu, selector));
    if (selected.length === 0)
        refuse(`No GPU matches the device "${selector}"`);
    const allowed = selected.filter(({ device }) => target === undefined || device.target === target);
    if (allowed.length === 0)
        refuse(`The target is ${target}, but ${selector === undefined ? 'no GPU here is' : `"${selector}" is not`} one`);
    if (selector !== undefined && new Set(allowed.map(({ device }) => (0,_device_js__WEBPACK_IMPORTED_MODULE_1__/* .deviceKey */ .c)(device))).size > 1) {
        refuse(`The device "${selector}" matches different GPUs: give an index`);
    }
    const gpu = allowed.find(({ integrated }) => !integrated) ?? allowed[0];
    const others = allowed.filter((other) => other !== gpu);
    if (others.length === 0)
        return { gpu, notes: [] };
    const reason = others.some(({ integrated }) => integrated !== gpu.integrated)
        ? 'the first discrete GPU'
        : 'the first GPU';
    return {
        gpu,
        notes: [`Using ${reason}, ${describe(gpu)}. The device option can choose ${others.map(describe).join(' or ')}.`],
    };
}


/***/ }),

/***/ 5801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ linuxDriverVersion),
/* harmony export */   H1: () => (/* binding */ readKfdTopology),
/* harmony export */   uh: () => (/* binding */ formatPciAddress)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3998);


const NODES = '/sys/devices/virtual/kfd/kfd/topology/nodes';
/** `location` packs the bus, five bits of device and three of function. */
function formatPciAddress(domain, location) {
    const hex = (value, digits) => value.toString(16).padStart(digits, '0');
    return `${hex(domain, 4)}:${hex((location >> 8) & 0xff, 2)}:${hex((location >> 3) & 0x1f, 2)}.${location & 7}`;
}
/** Needs no library and no permission. Empty where the driver is not loaded, and on Windows. */
function readKfdTopology() {
    const gpus = [];
    // A container may be refused one GPU's properties and allowed the next one's, so the ids are what is counted.
    for (let node = 0; (0,_common_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .systemText */ .V)(`${NODES}/${node}/gpu_id`) !== ''; node++) {
        const text = (0,_common_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .systemText */ .V)(`${NODES}/${node}/properties`);
        const property = (name) => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0);
        const version = property('gfx_target_version');
        if (version === 0)
            continue;
        gpus.push({
            target: `gfx${Math.floor(version / 1e4)}${(Math.floor(version / 100) % 100).toString(16)}${(version % 100).toString(16)}`,
            chipId: property('device_id'),
            pciAddress: formatPciAddress(property('domain'), property('location_id')),
            renderMinor: property('drm_render_minor'),
        });
    }
    return gpus;
}
/** Only AMD's separately built module has a version of its own. */
function linuxDriverVersion() {
    const version = (0,_common_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .systemText */ .V)('/sys/module/amdgpu/version');
    return version ? `amdgpu ${version}` : `Linux ${(0,node_os__WEBPACK_IMPORTED_MODULE_0__.release)()}`;
}


/***/ })

};
