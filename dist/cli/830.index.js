export const id = 830;
export const ids = [830,800];
export const modules = {

/***/ 3197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeDevices: () => (/* binding */ describeDevices),
/* harmony export */   listDevices: () => (/* binding */ listDevices)
/* harmony export */ });
/* harmony import */ var _measure_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6391);
/* harmony import */ var _report_text_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2704);
/* harmony import */ var _gpus_physical_gpus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6508);
/* harmony import */ var _gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4009);




async function listDevices(runtime) {
    const runtimes = (0,_gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .gpuRuntimes */ .gR)((0,_measure_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .deviceRequest */ .q)({ runtime }).runtime);
    const [views, system] = await Promise.all([Promise.all(runtimes.map(_gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .viewOf */ .du)), (0,_gpus_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .systemGpus */ .r0)()]);
    const gpus = (0,_gpus_physical_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .physicalGpus */ .x)(views, system);
    return { schema_version: 1, runtime: runtimes[0], gpus, labels: [...new Set(gpus.flatMap(({ labels }) => labels))] };
}
function row(gpu, markDefault) {
    return [
        `${gpu.index ?? '-'}${gpu.default && markDefault ? ' *' : ''}`,
        gpu.name,
        gpu.target ?? gpu.family ?? 'unknown',
        gpu.integrated === null ? '-' : gpu.integrated ? 'integrated' : 'discrete',
        gpu.pci_address ?? '-',
        gpu.runtimes.join(', ') || 'none',
        gpu.labels.join(', ') || '-',
    ];
}
function caveat(gpu, runtime) {
    const { name, runtimes, target } = gpu;
    if (runtimes.length === 0)
        return `No runtime sees ${name}: \`hw-oracle doctor\` says why.`;
    if (gpu.labels.length === 0)
        return `${name} cannot be measured: ${target} is not a supported target.`;
    if (!runtimes.includes(runtime))
        return `Only ${runtimes[0]} sees ${name}: set HW_ORACLE_RUNTIME=${runtimes[0]}.`;
    if (gpu.target_override)
        return `${name} is a ${target} by an override (${gpu.target_override}). Reports say so.`;
    return undefined;
}
function describeDevices({ runtime, gpus, labels }) {
    if (gpus.length === 0)
        return 'No AMD GPU was found. `hw-oracle doctor` says what is missing.';
    const choosable = gpus.filter(({ runtimes }) => runtimes.includes(runtime));
    const reason = new Set(choosable.map(({ integrated }) => integrated)).size > 1 ? 'the first discrete GPU' : 'the first GPU';
    const config = process.platform === 'win32' ? 'config.cmd' : 'config.sh';
    return [
        ...(0,_report_text_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .aligned */ .b6)([
            ['Device', 'Name', 'Target', 'Kind', 'PCI', 'Runtimes', 'Label'],
            ...gpus.map((gpu) => row(gpu, choosable.length > 1)),
        ]),
        '',
        ...(choosable.length > 1 ? [`* The default, as ${reason}. --device or a job's target chooses another.`] : []),
        ...new Set(gpus.flatMap((gpu) => caveat(gpu, runtime) ?? [])),
        ...(labels.length > 0 ? [`Give the runner's ${config}: --labels ${labels.join(',')}`] : []),
    ].join('\n');
}


/***/ }),

/***/ 8563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nb: () => (/* binding */ descriptorOf),
  P$: () => (/* binding */ encodingOf),
  x5: () => (/* binding */ locate),
  b6: () => (/* binding */ textOf),
  xr: () => (/* binding */ withModes)
});

// UNUSED EXPORTS: readCodeObject

// EXTERNAL MODULE: ./src/kernel/descriptor.ts
var kernel_descriptor = __webpack_require__(9300);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/common/package-files.ts + 1 modules
var package_files = __webpack_require__(6426);
// EXTERNAL MODULE: ./src/kernel/layout.ts
var layout = __webpack_require__(923);
;// CONCATENATED MODULE: ./src/kernel/source.ts




/** A table of offsets into the text. For each kernel: its entry, its body's start, then each statement's end. */
const source_OFFSETS_SECTION = '.hw_oracle_offsets';
let template;
function source_kernelName(index) {
    return `hw_oracle_${index}`;
}
/** Labels cannot go between a trusted body's lines, which may be a macro's, so it counts as one statement. */
function source_markedStatements({ body }) {
    return body.trusted ? 1 : body.statements.length;
}
/** HIP finds kernels by this note. */
function metadata(specs, target) {
    const kernels = specs.map(({ waveSize, ldsBytes }, index) => ({
        '.name': source_kernelName(index),
        '.symbol': `${source_kernelName(index)}.kd`,
        '.args': [{ '.offset': 0, '.size': ARGUMENT_BYTES, '.value_kind': 'by_value' }],
        '.kernarg_segment_size': ARGUMENT_BYTES,
        '.kernarg_segment_align': 16,
        '.group_segment_fixed_size': ldsBytes,
        '.private_segment_fixed_size': 0,
        '.wavefront_size': waveSize,
        '.sgpr_count': 64,
        '.vgpr_count': 128,
        '.max_flat_workgroup_size': largestWorkgroup(waveSize),
    }));
    return JSON.stringify({
        'amdhsa.version': [1, 1],
        'amdhsa.target': `amdgcn-amd-amdhsa--${target.name}`,
        'amdhsa.kernels': kernels,
    });
}
/** One assembly file for kernels of one wave size. */
function renderSource(specs, target) {
    template ??= readFileSync(packageFile('templates/kernel.s'), 'utf8').split(/\r?\n/);
    const lines = [
        `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
        `.set hw_oracle_generation, ${target.generation}`,
        `.set hw_oracle_wave, ${specs[0].waveSize}`,
        `.set hw_oracle_accumulators, ${Number(target.hasAccumulators)}`,
        ...template,
    ];
    const origins = new Map();
    const offsets = [];
    const mark = () => {
        const label = `.Lhw_oracle_mark_${offsets.length}`;
        lines.push(`${label}:`);
        offsets.push(`.long ${label} - .Lhw_oracle_start`);
    };
    specs.forEach(({ body, prelude, ldsBytes }, kernel) => {
        const name = source_kernelName(kernel);
        offsets.push(`.long ${name} - .Lhw_oracle_start`);
        lines.push(`hw_oracle_open ${name}`, ...prelude);
        mark();
        for (const statement of body.statements) {
            lines.push(body.trusted ? statement.assembly : statement.assembly.replaceAll(LABEL_PREFIX, `.Lbody${kernel}_`));
            origins.set(lines.length, { kernel, statement });
            if (!body.trusted)
                mark();
        }
        if (body.trusted)
            mark();
        lines.push(`hw_oracle_close ${name}, ${ldsBytes}`);
    });
    const note = ['.amdgpu_metadata', metadata(specs, target), '.end_amdgpu_metadata'];
    const text = [lines, 'hw_oracle_end', `.section ${source_OFFSETS_SECTION}`, offsets, note, ''].flat().join('\n');
    return { text, origins };
}

// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(4524);
;// CONCATENATED MODULE: ./src/kernel/code-object.ts




function textOf({ bytes, text }) {
    return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
    return bytes.subarray(descriptor, descriptor + kernel_descriptor/* DESCRIPTOR_BYTES */.u);
}
/** Finds the kernels in a linked file, and throws unless it is just what was asked for. */
function readCodeObject(bytes, specs, target) {
    const { machine, sections, symbols, undefinedSymbols } = readElf(bytes);
    if (machine !== ELF_MACHINES[target.name])
        throw new Error(`the assembler built for another target than ${target.name}`);
    if (undefinedSymbols.length > 0)
        throw new Error(`undefined symbol: ${undefinedSymbols.join(', ')}`);
    const [text, table] = [sections.get('.text'), sections.get(OFFSETS_SECTION)];
    if (!text || !table)
        throw new Error('the code object is incomplete');
    const offsets = new Uint32Array(new Uint8Array(bytes.subarray(table.offset, table.offset + table.size)).buffer);
    const object = { bytes, waveSize: specs[0].waveSize, text, kernels: [] };
    let next = 0;
    for (const [index, spec] of specs.entries()) {
        const name = kernelName(index);
        const descriptor = symbols.get(`${name}.kd`);
        if (descriptor === undefined)
            throw new Error('the code object has no kernel descriptor');
        const [entry, ...marks] = offsets.subarray(next, (next += 2 + markedStatements(spec)));
        const kernel = { name, descriptor, entry, marks, ldsBytes: spec.ldsBytes };
        if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
            throw new Error('the kernel has the wrong wave size');
        object.kernels.push(kernel);
    }
    return object;
}
/** A copy in which every kernel starts under these modes. */
function withModes(object, target, modes) {
    const copy = { ...object, bytes: new Uint8Array(object.bytes) };
    for (const kernel of copy.kernels)
        (0,kernel_descriptor/* writeModes */.Ih)(descriptorOf(copy, kernel), target, modes);
    return copy;
}
function encodingOf(object, { marks }) {
    const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
    return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
/** The line of the body that an offset into the text belongs to, or else just the body's file. */
function locate(body, { marks }, offset) {
    const statement = marks.findIndex((end) => offset < end) - 1;
    return statement < 0 || body.trusted
        ? { file: body.file }
        : { file: body.file, line: body.statements[statement].line };
}


/***/ }),

/***/ 9300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ readMode),
/* harmony export */   Ih: () => (/* binding */ writeModes),
/* harmony export */   u: () => (/* binding */ DESCRIPTOR_BYTES)
/* harmony export */ });
/* unused harmony export readWaveSize */
/* harmony import */ var _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9638);

const DESCRIPTOR_BYTES = 64;
const COMPUTE_PGM_RSRC1 = 48;
const KERNEL_CODE_PROPERTIES = 56;
const ENABLE_WAVEFRONT_SIZE32 = (/* unused pure expression or super */ null && (1 << 10));
const MODE_SHIFTS = {
    round32: 12,
    round16: 14,
    denorm32: 16,
    denorm16: 18,
    dx10_clamp: 21,
    ieee: 23,
    fp16_overflow: 26,
};
function view(descriptor) {
    return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES);
}
function writeModes(descriptor, target, modes) {
    let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true);
    for (const name of (0,_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(target.name)) {
        word = (word & ~(_probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_MAXIMUM */ .vu[name] << MODE_SHIFTS[name])) | (modes[name] << MODE_SHIFTS[name]);
    }
    view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readMode(descriptor, name) {
    return (view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name]) & _probe_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_MAXIMUM */ .vu[name];
}
function readWaveSize(descriptor) {
    return view(descriptor).getUint16(KERNEL_CODE_PROPERTIES, true) & ENABLE_WAVEFRONT_SIZE32 ? 32 : 64;
}


/***/ }),

/***/ 923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bq: () => (/* binding */ slotLayout),
/* harmony export */   jB: () => (/* binding */ partition),
/* harmony export */   qx: () => (/* binding */ ARGUMENT_BYTES),
/* harmony export */   yd: () => (/* binding */ roundUp)
/* harmony export */ });
/* unused harmony exports OUTPUT_BYTES_PER_LANE, largestWorkgroup, slotBuffers, STAMP, encodeArguments */
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);

const INPUT_BYTES_PER_LANE = 16;
const OUTPUT_BYTES_PER_LANE = 64;
const ARGUMENT_BYTES = 32;
const GUARD_BYTES = 1024;
const BUFFER_ALIGNMENT = 256;
function roundUp(value, multiple) {
    return Math.ceil(value / multiple) * multiple;
}
/** With 128 vector registers a lane, no more lanes than this fit in a workgroup. */
function largestWorkgroup(waveSize) {
    return waveSize === 32 ? 1024 : 512;
}
function partition(rowCount, waveSize) {
    const paddedRows = roundUp(rowCount, waveSize);
    const largest = largestWorkgroup(waveSize);
    return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) };
}
function slotLayout(testCase) {
    const { capacity } = partition(testCase.rowCount, testCase.waveSize);
    const afterGuard = (end) => roundUp(end + GUARD_BYTES, BUFFER_ALIGNMENT);
    const input = afterGuard(0);
    const extra = input + capacity * INPUT_BYTES_PER_LANE;
    const furtherInputs = extra + roundUp(testCase.extra.length, 4);
    const inputEnd = furtherInputs + ((0,_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .inputWidth */ ["do"])(testCase.inputColumns) - 4) * capacity * 4;
    const output = afterGuard(inputEnd);
    const stamps = afterGuard(output + capacity * OUTPUT_BYTES_PER_LANE);
    return { capacity, input, extra, furtherInputs, inputEnd, output, stamps, stride: afterGuard(stamps + capacity * 4) };
}
/** The bytes that a body may touch, as pairs of start and end. */
function slotBuffers({ input, inputEnd, output, stamps, capacity }) {
    return [
        [input, inputEnd],
        [output, output + capacity * OUTPUT_BYTES_PER_LANE],
        [stamps, stamps + capacity * 4],
    ];
}
/** What each lane stores once its results are stored. */
const STAMP = 0x5704ed00;
/** What the template loads into `s[48:55]`. */
function encodeArguments(firstSlot, layout, lanes, ldsBytes) {
    const { input, output, stamps, stride } = layout;
    const words = Uint32Array.of(0, 0, stride, output - input, stamps - input, STAMP, ldsBytes, lanes);
    new BigUint64Array(words.buffer)[0] = firstSlot + BigInt(input);
    return new Uint8Array(words.buffer);
}


/***/ }),

/***/ 4524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NA: () => (/* binding */ ELF_MACHINES),
/* harmony export */   hu: () => (/* binding */ parseTarget),
/* harmony export */   ji: () => (/* binding */ bareTargetName)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** The targets that the template is written for, with each one's `EF_AMDGPU_MACH` in a code object's ELF header. */
// prettier-ignore
const ELF_MACHINES = {
    gfx900: 0x2c, gfx902: 0x2d, gfx904: 0x2e, gfx906: 0x2f, gfx908: 0x30, gfx909: 0x31, gfx90a: 0x3f, gfx90c: 0x32,
    gfx940: 0x40, gfx941: 0x4b, gfx942: 0x4c, gfx950: 0x4f,
    gfx1010: 0x33, gfx1011: 0x34, gfx1012: 0x35, gfx1013: 0x42,
    gfx1030: 0x36, gfx1031: 0x37, gfx1032: 0x38, gfx1033: 0x39, gfx1034: 0x3e, gfx1035: 0x3d, gfx1036: 0x45,
    gfx1100: 0x41, gfx1101: 0x46, gfx1102: 0x47, gfx1103: 0x44,
    gfx1150: 0x43, gfx1151: 0x4a, gfx1152: 0x55, gfx1153: 0x58,
    gfx1200: 0x48, gfx1201: 0x4e,
};
/** Drops features, as in `gfx90a:xnack-`. */
function bareTargetName(text) {
    return text.toLowerCase().split(':')[0];
}
function parseTarget(text) {
    const name = bareTargetName(text);
    if (!Object.hasOwn(ELF_MACHINES, name)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(`"${text}" is not a supported target. These are: ${Object.keys(ELF_MACHINES).join(', ')}`);
    }
    const generation = Number(name.slice(3, -2));
    return { name, generation, hasAccumulators: /^gfx9(0a|[45].)$/.test(name) };
}


/***/ }),

/***/ 3322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ withLog),
/* harmony export */   p: () => (/* binding */ dispatchFailure)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _kernel_code_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);
/* harmony import */ var _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2536);
/* harmony import */ var _worker_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);




/** The runtimes print a fault and abort. Around the one sentence that matters they dump the process's memory map. */
function reportedFault(log) {
    const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
    return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, '');
}
/** Why a dispatch gave no results. `log` is what the worker's libraries printed meanwhile. */
function dispatchFailure(error, log, { body, location }, kernel) {
    // A runtime can print a fault and then stall instead of aborting, so the log outranks a time-out.
    const fault = reportedFault(log);
    if (fault)
        return { kind: 'fault', ...location, message: fault };
    if (error instanceof _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_2__/* .DispatchError */ .V) {
        const place = (0,_kernel_code_object_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x5)(body, kernel, error.offset ?? -1);
        return { kind: error.kind, ...(place.line === undefined ? location : place), message: error.message };
    }
    const kind = error instanceof _worker_process_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkerLost */ .p && error.overdue ? 'timeout' : 'fault';
    return { kind, ...location, message: withLog((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), log) };
}
function withLog(message, log) {
    return log ? `${message}: ${log}` : message;
}


/***/ }),

/***/ 3268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ workerEnvironment)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/;
const ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/;
/** XNACK would let a kernel reach all of the worker's memory. */
const REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/;
const PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/;
/** All that the worker, and so a pull request's kernel, gets of this process's variables. */
function workerEnvironment(variables = process.env, platform = process.platform) {
    const windows = platform === 'win32';
    const environment = { AMD_COMGR_CACHE: '0' };
    for (const [spelling, value] of Object.entries(variables)) {
        const name = windows ? spelling.toUpperCase() : spelling;
        if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || (windows && ALLOWED_ON_WINDOWS.test(name))))
            continue;
        // The worker has a current folder of its own. A bare library name is left to the system's search.
        const relative = PATH_VALUED.test(name) && (name.endsWith('_PATH') || node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(value) !== value);
        environment[name] = relative ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(value) : value;
    }
    // On Linux HIP indexes the list that ROCr has already filtered. Windows has no ROCr.
    if (windows && environment.ROCR_VISIBLE_DEVICES)
        environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
    return environment;
}


/***/ }),

/***/ 9800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ WorkerLost),
/* harmony export */   q: () => (/* binding */ WorkerProcess),
/* harmony export */   withWorker: () => (/* binding */ withWorker)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1922);
/* harmony import */ var _common_package_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6426);
/* harmony import */ var _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2536);
/* harmony import */ var _worker_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3268);








/** The worker died, or was killed at a call's deadline. */
class WorkerLost extends Error {
    overdue;
    constructor(message, overdue) {
        super(message);
        this.overdue = overdue;
    }
}
/** A process stuck in the GPU's driver can outlast even SIGKILL. */
const EXIT_WAIT_MS = 2000;
const LONGEST_LOG = 1000;
function spawnWorker(folder, log) {
    const fromSource = import.meta.url.endsWith('.ts');
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.fork)((0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_5__/* .packageFile */ .n)(fromSource ? 'src/measure/worker/main.ts' : 'dist/worker/index.js'), [folder], {
        execArgv: fromSource ? ['--import', 'tsx'] : [],
        cwd: fromSource ? (0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_5__/* .packageFile */ .n)('.') : folder,
        env: (0,_worker_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .workerEnvironment */ .C)(),
        serialization: 'advanced',
        // A file, not a pipe: what a library printed is there to read the moment that the process dies.
        stdio: ['ignore', log, log, 'ipc'],
    });
}
/** The process in which every native call happens. It answers calls in turn, and while idle keeps no program alive. */
class WorkerProcess {
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_3___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'hw-oracle-'));
    logFile = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(this.folder, 'log');
    child;
    exited;
    logRead = 0;
    closed = false;
    lost;
    waiting = [];
    timer;
    constructor() {
        const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(this.logFile, 'a');
        this.child = spawnWorker(this.folder, log);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(log);
        this.child.on('message', (reply) => {
            this.waiting.shift()?.settle(reply);
            this.watchDeadline();
        });
        this.exited = new Promise((resolve) => {
            const end = (cause) => {
                this.lose(new WorkerLost(cause, false));
                resolve();
            };
            this.child.on('error', (error) => end(`the worker did not start (${error.message})`));
            // Unlike `exit`, this comes after the last reply, so the oldest call that is still waiting is the one at fault.
            this.child.on('close', (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`));
        });
        this.child.unref();
        this.child.channel?.unref();
    }
    get alive() {
        return this.lost === undefined;
    }
    async call(deadlineMs, operation, ...values) {
        if (this.lost)
            throw this.lost;
        const reply = await new Promise((settle) => {
            if (this.waiting.push({ deadlineMs, settle }) === 1)
                this.watchDeadline();
            // A failed send means that the worker is dying, and its end says why.
            this.child.send({ operation, values }, () => undefined);
        });
        if (reply instanceof WorkerLost)
            throw reply;
        if ('problems' in reply)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .OracleError */ .lF(reply.problems);
        if ('error' in reply)
            throw new Error(reply.error);
        if ('result' in reply)
            return reply.result;
        throw new _runtime_runtime_js__WEBPACK_IMPORTED_MODULE_6__/* .DispatchError */ .V(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset);
    }
    /** The start of what the libraries have printed since this was last asked. */
    readLog() {
        if (this.closed)
            return '';
        const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(this.logFile);
        const text = log.toString('utf8', this.logRead, this.logRead + LONGEST_LOG);
        this.logRead = log.length;
        return text.trim();
    }
    /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
    async close() {
        this.closed = true;
        this.lose(new WorkerLost('the worker was stopped', false));
        let timer;
        await Promise.race([this.exited, new Promise((resolve) => (timer = setTimeout(resolve, EXIT_WAIT_MS)))]);
        clearTimeout(timer);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }
    lose(cause) {
        this.lost ??= cause;
        this.child.kill('SIGKILL');
        for (const { settle } of this.waiting.splice(0))
            settle(this.lost);
        this.watchDeadline();
    }
    /** A call's time starts when it is the oldest. */
    watchDeadline() {
        clearTimeout(this.timer);
        const oldest = this.waiting.at(0);
        if (!oldest)
            return;
        const expire = () => {
            if (this.waiting[0] === oldest)
                this.lose(new WorkerLost(`the worker gave no answer within ${oldest.deadlineMs / 1000} s`, true));
        };
        // After a long stall of this process, a reply that has already come still gets its turn first.
        this.timer = setTimeout(() => setImmediate(expire), oldest.deadlineMs);
    }
}
/** For one job that needs the libraries but no session. */
async function withWorker(use) {
    const worker = new WorkerProcess();
    try {
        return await use(worker);
    }
    finally {
        await worker.close();
    }
}


/***/ }),

/***/ 3743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ isFloatName),
/* harmony export */   Ey: () => (/* binding */ FLOAT_FORMATS),
/* harmony export */   LS: () => (/* binding */ signBit),
/* harmony export */   Mw: () => (/* binding */ parseFloatBits),
/* harmony export */   Tn: () => (/* binding */ infinity),
/* harmony export */   YC: () => (/* binding */ roundRatio),
/* harmony export */   rA: () => (/* binding */ exactRatio)
/* harmony export */ });
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8045);

const FLOAT_FORMATS = {
    f16: { exponentBits: 5, fractionBits: 10 },
    bf16: { exponentBits: 8, fractionBits: 7 },
    f32: { exponentBits: 8, fractionBits: 23 },
    f64: { exponentBits: 11, fractionBits: 52 },
};
const DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/;
/** Far outside every format, yet cheap to compute with. */
const WIDEST_EXPONENT = 10_000;
function signBit({ exponentBits, fractionBits }) {
    return 1n << BigInt(exponentBits + fractionBits);
}
function infinity(format) {
    return signBit(format) - (1n << BigInt(format.fractionBits));
}
const quietNan = (format) => infinity(format) | (1n << BigInt(format.fractionBits - 1));
const NAMED = new Map([
    ['inf', infinity],
    ['infinity', infinity],
    ['.inf', infinity],
    ['nan', quietNan],
    ['qnan', quietNan],
    ['.nan', quietNan],
    ['snan', (format) => infinity(format) | 1n],
    ['max', (format) => infinity(format) - 1n],
    ['min_normal', ({ fractionBits }) => 1n << BigInt(fractionBits)],
    ['max_denormal', ({ fractionBits }) => (1n << BigInt(fractionBits)) - 1n],
    ['min_denormal', () => 1n],
]);
function isFloatName(text) {
    return NAMED.has(text.toLowerCase().replace(/^[+-]/, ''));
}
/** The bits of a named, decimal or C-style hexadecimal float, rounded once to nearest even. Undefined for other text. */
function parseFloatBits(text, format) {
    const sign = text.startsWith('-') ? signBit(format) : 0n;
    const magnitude = text.toLowerCase().replace(/^[+-]/, '');
    const named = NAMED.get(magnitude);
    if (named)
        return sign | named(format);
    const ratio = exactRatio(magnitude);
    if (!ratio)
        return undefined;
    if (ratio[0] === 0n)
        return sign;
    const bits = roundRatio(ratio, format);
    if (bits >= infinity(format))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} would round to infinity: write inf or max`);
    if (bits === 0n)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .Mistake */ .Fp(`${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} would round to zero: write 0 or min_denormal`);
    return sign | bits;
}
/** The value of unsigned, lower-case text. */
function exactRatio(text) {
    const decimal = DECIMAL.exec(text);
    const match = decimal ?? HEXADECIMAL.exec(text);
    if (!match)
        return undefined;
    const [, whole, fraction = '', exponent = '0'] = match;
    const digits = BigInt(`${decimal ? '' : '0x'}${whole}${fraction}`);
    if (digits === 0n)
        return [0n, 1n];
    const power = Number(exponent) - fraction.length * (decimal ? 1 : 4);
    const scale = (decimal ? 10n : 2n) ** BigInt(Math.min(Math.abs(power), WIDEST_EXPONENT));
    return power < 0 ? [digits, scale] : [digits * scale, 1n];
}
/** The bits of a positive value, rounded to nearest even. */
function roundRatio(ratio, { exponentBits, fractionBits }) {
    const lowestExponent = 2 - 2 ** (exponentBits - 1);
    const exponent = Math.max(floorLog2(ratio), lowestExponent);
    const [numerator, denominator] = timesPowerOfTwo(ratio, fractionBits - exponent);
    const significand = numerator / denominator;
    const twiceRest = 2n * (numerator % denominator);
    const up = twiceRest > denominator || (twiceRest === denominator && significand % 2n === 1n);
    // The significand's leading bit, and any carry out of it, adds to the exponent field.
    return (BigInt(exponent - lowestExponent) << BigInt(fractionBits)) + significand + (up ? 1n : 0n);
}
function floorLog2(ratio) {
    const estimate = ratio[0].toString(2).length - ratio[1].toString(2).length;
    const [numerator, denominator] = timesPowerOfTwo(ratio, -estimate);
    return numerator >= denominator ? estimate : estimate - 1;
}
function timesPowerOfTwo([numerator, denominator], power) {
    return power < 0 ? [numerator, denominator << BigInt(-power)] : [numerator << BigInt(power), denominator];
}


/***/ }),

/***/ 1044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ HEADINGS),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   WT: () => (/* binding */ causesText),
/* harmony export */   Wl: () => (/* binding */ tallyText),
/* harmony export */   _f: () => (/* binding */ inexactNotes),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2913);

/** The kinds of finding, in the order that views list them, each with its heading. */
const HEADINGS = {
    error: 'Errors in the manifest',
    failed: 'Failed',
    unmet: 'Unmet expectations',
    changed: 'Changed',
    disagreement: 'Where the GPUs disagree',
    new: 'New',
    surprise: 'Where the results surprise the emulator',
    removed: 'Removed',
    warning: 'Warnings',
    remark: 'The same, with remarks',
    skipped: 'Skipped',
};
function finding(kind, about, parts) {
    const cases = about.name === undefined ? [] : [about.name];
    return {
        kind,
        probe: about.probe,
        cases,
        devices: [],
        summary: [],
        notes: [],
        listings: [],
        tables: [],
        digest: '',
        ...parts,
    };
}
function titleOf({ probe, cases }) {
    return cases.length === 1 ? cases[0] : probe;
}
/** What stands between the title and the summary, such as ` (8 cases) on gfx1030: `. */
function scopeOf({ cases, devices }) {
    const count = cases.length > 1 ? ` (${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(cases.length, 'case')})` : '';
    return `${count}${devices.length > 0 ? ` on ${listed(devices, 8)}` : ''}: `;
}
function code(text) {
    return { code: String(text) };
}
function plain(phrase) {
    return phrase.map((part) => (typeof part === 'string' ? part : part.code)).join('');
}
function listed(items, most) {
    const more = items.length > most ? ` and ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(items.length - most)} more` : '';
    return items.slice(0, most).join(', ') + more;
}
function joined(phrases, separator) {
    return phrases.flatMap((phrase, i) => (i === 0 ? phrase : [separator, ...phrase]));
}
const MAX_CAUSES = 6;
/** Such as ` (2 flushed denormals, 1 by 1 ulp)`; empty if no cause is known. */
function causesText({ causes }) {
    if (causes.every(({ cause }) => cause === 'other'))
        return '';
    const texts = causes.map(({ cause, words }) => {
        if (cause.endsWith('ulp'))
            return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(words)} by ${cause}`;
        if (cause === 'sign of zero')
            return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(words, 'sign')} of zero`;
        return cause === 'other' ? `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(words)} other` : (0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(words, cause);
    });
    return ` (${listed(texts, MAX_CAUSES)})`;
}
function shareText({ differing, words }) {
    return `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(differing)} of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(words, 'word')}`;
}
function tallyText(tally) {
    return `${shareText(tally)} ${tally.differing === 1 ? 'differs' : 'differ'}${causesText(tally)}.`;
}
function inexactNotes({ approximate, unstable }) {
    const notes = [];
    if (unstable > 0)
        notes.push([`Unstable between repeats, and never compared: ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(unstable, 'word')}.`]);
    if (approximate > 0)
        notes.push([`Only approximated by the emulator, and never compared: ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .h)(approximate, 'word')}.`]);
    return notes;
}


/***/ }),

/***/ 2129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ briefGridOf),
/* harmony export */   y: () => (/* binding */ gridOf)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _values_cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(246);
/* harmony import */ var _values_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5679);




/** How far to look for a rare cause to show. */
const SPOTS_SEARCHED = 4096;
function gridOf({ excerpt, labels = [] }, limit) {
    const { inputColumns, outputColumns, inputs, rows, sides, total } = excerpt;
    const start = (line) => [
        String(rows[line] + 1),
        ...inputColumns.map(({ type, word }) => (0,_values_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D)(type, inputs.words, line * inputs.width + word)),
    ];
    const headers = ['Row', ...inputColumns.map(({ name }) => name)];
    const cut = (shown, noun) => shown < total ? `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCount */ .B)(shown)} of ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCount */ .B)(total)} ${noun}` : undefined;
    if (!excerpt.causes) {
        const lines = Array.from({ length: Math.min(rows.length, limit) }, (_, line) => [
            ...start(line),
            ...outputColumns.map((column) => resultAt(sides[0], line, column)),
        ]);
        return { headers: [...headers, ...outputColumns.map(({ name }) => name)], lines, cut: cut(lines.length, 'rows') };
    }
    const named = outputColumns.length > 1;
    const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit).map(({ line, column, cause }) => [
        ...start(line),
        ...(named ? [column.name] : []),
        ...sides.map((side) => resultAt(side, line, column)),
        _values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F[cause],
    ]);
    return {
        headers: [...headers, ...(named ? ['Output'] : []), ...labels, 'Cause'],
        lines,
        cut: cut(lines.length, 'differences'),
    };
}
/** Drops the column of causes where it would only say `other`. */
function briefGridOf(table, limit) {
    const grid = gridOf(table, limit);
    if (!table.excerpt.causes || grid.lines.some((line) => line.at(-1) !== 'other'))
        return grid;
    return { ...grid, headers: grid.headers.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) };
}
function resultAt({ outputs, approximate, unstable }, line, { type, word }) {
    const decoded = (0,_values_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D)(type, outputs.words, line * outputs.width + word);
    const bits = (2 ** _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] - 1) << word;
    const mark = (unstable?.[line] ?? 0) & bits ? 'unstable' : (approximate?.[line] ?? 0) & bits ? 'approximate' : '';
    return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded;
}
function spotsOf({ causes = new Uint8Array(), outputColumns, rows }, limit) {
    const spots = [];
    const width = causes.length / rows.length;
    for (let line = 0; line < rows.length && spots.length < limit; line++) {
        for (const column of outputColumns) {
            const at = line * width + column.word;
            const cause = causes[at] || causes[at + _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[column.type] - 1];
            if (cause !== 0)
                spots.push({ line, column, cause });
        }
    }
    return spots;
}
/** Takes from each cause in turn, so that a short table shows them all, and keeps the rows' order. */
function varied(spots, limit) {
    if (spots.length <= limit)
        return spots;
    const seen = new Uint32Array(_values_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSE_NAMES */ .F.length);
    const ranked = spots.map((spot, order) => ({ spot, order, rank: seen[spot.cause]++ }));
    const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit);
    return chosen.sort((a, b) => a.order - b.order).map(({ spot }) => spot);
}


/***/ }),

/***/ 2704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Us: () => (/* binding */ kindLines),
/* harmony export */   b6: () => (/* binding */ aligned),
/* harmony export */   hq: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2913);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1044);
/* harmony import */ var _findings_grid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2129);
/* harmony import */ var _values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(489);




const MAX_LISTING_LINES = 24;
const MAX_MINOR_LINES = 6;
const MAX_TABLES = 3;
function aligned(rows) {
    const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
    return rows.map((row) => row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd());
}
/** A finding as lines of text, with at most `limit` lines in each table. */
function findingLines(one, limit) {
    const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0);
    const details = [
        ...one.notes.map((note) => (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(note))),
        ...one.listings.flatMap(({ text }) => (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLines */ .UV)(text, MAX_LISTING_LINES, 500).map((line) => `| ${line}`)),
        ...tables.slice(0, MAX_TABLES).flatMap((table) => ['', ...tableLines(table, limit)]),
        ...(tables.length > MAX_TABLES ? [`... and ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .h)(tables.length - MAX_TABLES, 'more table')}`] : []),
    ];
    return [(0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(one) + (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(one) + (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(one.summary)), ...details.map((line) => `  ${line}`.trimEnd())];
}
/** Findings of one kind, under their heading. */
function kindLines(findings, limit, most = Infinity) {
    const blocks = findings.slice(0, most).map((one) => findingLines(one, limit));
    return [
        '',
        `== ${_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .HEADINGS */ .Ac[findings[0].kind]} ==`,
        ...blocks.flatMap((lines, i) => (blocks[i - 1]?.length > 1 ? ['', ...lines] : lines)),
        ...(findings.length > most ? [`... and ${findings.length - most} more`] : []),
    ];
}
function tableLines(table, limit) {
    const { headers, lines, cut } = (0,_findings_grid_js__WEBPACK_IMPORTED_MODULE_1__/* .briefGridOf */ .g)(table, table.minor ? Math.min(limit, MAX_MINOR_LINES) : limit);
    const cellText = (cell) => typeof cell === 'string' ? (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(cell, 160) : `${cell.hex} ${cell.value}`.trim();
    return [
        ...(table.caption ? [`${(0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(table.caption)}:`] : []),
        ...aligned([headers, ...lines].map((line) => line.map(cellText))),
        ...(cut ? [`... showing ${cut}`] : []),
    ];
}


/***/ }),

/***/ 246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ CAUSE_NAMES),
/* harmony export */   t: () => (/* binding */ classifierOf)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _float_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3562);


/** Further apart than this, two floats are not a matter of rounding. */
const MAX_ULPS = 16;
const NAMED = ['', 'NaN payload', 'NaN sign', 'quiet bit', 'sign of zero', 'flushed denormal', 'overflow', 'other'];
const [NONE, NAN_PAYLOAD, NAN_SIGN, QUIET_BIT, SIGN_OF_ZERO, FLUSHED_DENORMAL, OVERFLOW, OTHER] = NAMED.keys();
/** By the number that a classifier gives, which fits in a byte. 0 is no difference. */
const CAUSE_NAMES = [...NAMED, ...Array.from({ length: MAX_ULPS }, (_, i) => `${i + 1} ulp`)];
/** Returns the function that tells how the values at `a[at]` and `b[at]` differ. */
function classifierOf(type) {
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    if (_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2) {
        if (layout)
            return (a, b, at) => floatCause(layout, a[at + 1], a[at], b[at + 1], b[at]);
        return (a, b, at) => (a[at] === b[at] && a[at + 1] === b[at + 1] ? NONE : OTHER);
    }
    if (!layout)
        return (a, b, at) => (a[at] === b[at] ? NONE : OTHER);
    if (type === 'f32')
        return (a, b, at) => floatCause(layout, a[at], 0, b[at], 0);
    const packed = type.endsWith('x2');
    return (a, b, at) => {
        const low = floatCause(layout, a[at] & 0xffff, 0, b[at] & 0xffff, 0);
        const high = floatCause(layout, a[at] >>> 16, 0, b[at] >>> 16, 0);
        if (high === NONE)
            return low;
        return packed && (low === NONE || low === high) ? high : OTHER;
    };
}
function floatCause(layout, topA, lowA, topB, lowB) {
    if (topA === topB && lowA === lowB)
        return NONE;
    const a = topA & (layout.sign - 1);
    const b = topB & (layout.sign - 1);
    if ((0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, a, lowA) || (0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, b, lowB)) {
        if (!(0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, a, lowA) || !(0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, b, lowB))
            return OTHER;
        if (lowA !== lowB)
            return NAN_PAYLOAD;
        if (a === b)
            return NAN_SIGN;
        return (topA ^ topB) === layout.smallestNormal / 2 ? QUIET_BIT : NAN_PAYLOAD;
    }
    const zeroA = a === 0 && lowA === 0;
    const zeroB = b === 0 && lowB === 0;
    if (zeroA && zeroB)
        return SIGN_OF_ZERO;
    if (zeroA || zeroB)
        return Math.max(a, b) < layout.smallestNormal ? FLUSHED_DENORMAL : OTHER;
    if (topA >= layout.sign !== topB >= layout.sign)
        return OTHER;
    const ulps = Math.abs((a - b) * layout.step + (lowA - lowB));
    if (a === layout.infinity || b === layout.infinity)
        return ulps === 1 ? OVERFLOW : OTHER;
    return ulps <= MAX_ULPS ? OTHER + ulps : OTHER;
}


/***/ }),

/***/ 5679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   k: () => (/* binding */ hexWord)
/* harmony export */ });
/* harmony import */ var _probe_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49);
/* harmony import */ var _float_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3562);


function hexWord(word) {
    return word.toString(16).padStart(8, '0');
}
/** The value at `words[at]`. A 16-bit value shows its whole word when the high half is not zero. */
function decode(type, words, at) {
    const word = words[at];
    if (_probe_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[type] === 2)
        return { hex: hexWord(words[at + 1]) + hexWord(word), value: wide(type, words[at + 1], word) };
    const hex = hexWord(word);
    if (type.endsWith('x2'))
        return { hex, value: `(${half(type, word & 0xffff)}, ${half(type, word >>> 16)})` };
    if (type.endsWith('16'))
        return { hex: word > 0xffff ? hex : hex.slice(4), value: half(type, word & 0xffff) };
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    if (layout)
        return { hex, value: float(layout, word, 0) };
    return { hex, value: type === 'b32' ? '' : String(type === 'i32' ? word | 0 : word) };
}
function half(type, bits) {
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    return layout ? float(layout, bits, 0) : String(type.startsWith('i') ? (bits << 16) >> 16 : bits);
}
function wide(type, high, low) {
    const layout = _float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .FLOAT_LAYOUTS */ .j[type];
    if (layout)
        return float(layout, high, low);
    const bits = (BigInt(high) << 32n) | BigInt(low);
    return String(type === 'i64' ? BigInt.asIntN(64, bits) : bits);
}
function float(layout, top, low) {
    const sign = top >= layout.sign ? '-' : '';
    const magnitude = top % layout.sign;
    if ((0,_float_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isNan */ .M)(layout, magnitude, low))
        return sign + (magnitude & (layout.smallestNormal / 2) ? 'nan' : 'snan');
    if (magnitude === layout.infinity)
        return `${sign}inf`;
    const exponent = Math.floor(magnitude / layout.smallestNormal);
    const one = layout.smallestNormal * layout.step;
    const fraction = (magnitude % layout.smallestNormal) * layout.step + low;
    const ulp = 2 ** (Math.max(exponent, 1) - layout.bias) / one;
    const value = (exponent > 0 ? one + fraction : fraction) * ulp;
    return sign + (layout.step > 1 ? String(value) : shortest(value, ulp, exponent > 1 && fraction === 0));
}
/** The fewest digits, from two, that still name this float. Below a power of two, the neighbour is half as far. */
function shortest(value, ulp, isPowerOfTwo) {
    if (Number.isInteger(value) && value < 1e10)
        return String(value);
    // With many digits to spare, a short form shows up as trailing zeros.
    for (let digits = value / ulp >= 2 ** 23 ? 6 : 2;; digits++) {
        const near = Number(value.toPrecision(digits));
        if (Math.abs(near - value) >= ulp / (isPowerOfTwo && near < value ? 4 : 2))
            continue;
        return near < 1e-4 || near >= 1e10 ? near.toExponential().replace('+', '') : String(near);
    }
}


/***/ }),

/***/ 3562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isNan),
/* harmony export */   j: () => (/* binding */ FLOAT_LAYOUTS)
/* harmony export */ });
/* harmony import */ var _probe_floats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3743);

function layout({ exponentBits, fractionBits }) {
    const lowBits = fractionBits > 32 ? 32 : 0;
    const smallestNormal = 2 ** (fractionBits - lowBits);
    const sign = smallestNormal * 2 ** exponentBits;
    return {
        sign,
        infinity: sign - smallestNormal,
        smallestNormal,
        bias: 2 ** (exponentBits - 1) - 1,
        step: 2 ** lowBits,
    };
}
const [f16, bf16, f32, f64] = ['f16', 'bf16', 'f32', 'f64'].map((name) => layout(_probe_floats_js__WEBPACK_IMPORTED_MODULE_0__/* .FLOAT_FORMATS */ .Ey[name]));
/** Of a packed type, the layout of each half. */
const FLOAT_LAYOUTS = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 };
function isNan({ infinity }, magnitude, low) {
    return magnitude > infinity || (magnitude === infinity && low !== 0);
}


/***/ }),

/***/ 2536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DispatchError),
/* harmony export */   i: () => (/* binding */ timedOut)
/* harmony export */ });
/** A dispatch gave no usable results, through its body's doing. */
class DispatchError extends Error {
    kind;
    offset;
    constructor(kind, message, 
    /** Of the instruction at fault, into the text, where it is known. */
    offset) {
        super(message);
        this.kind = kind;
        this.offset = offset;
    }
}
function timedOut(timeoutMs) {
    return new DispatchError('timeout', `the kernel did not finish within ${timeoutMs / 1000} s`);
}


/***/ })

};
