export const id = 736;
export const ids = [736,396];
export const modules = {

/***/ 8736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/version.ts
var version = __webpack_require__(9521);
// EXTERNAL MODULE: ./src/measure/settings.ts
var settings = __webpack_require__(6391);
// EXTERNAL MODULE: ./src/measure/worker-environment.ts
var worker_environment = __webpack_require__(3268);
// EXTERNAL MODULE: ./src/runtime/kfd-topology.ts
var kfd_topology = __webpack_require__(5801);
// EXTERNAL MODULE: ./src/host/gpus/physical-gpus.ts + 9 modules
var physical_gpus = __webpack_require__(6508);
// EXTERNAL MODULE: ./src/host/gpus/survey.ts + 3 modules
var survey = __webpack_require__(4009);
;// CONCATENATED MODULE: ./src/host/doctor/check.ts
/** For a link that the run in question does not depend on. */
function asWarning(check) {
    return check.status === 'failed' ? { ...check, status: 'warning' } : check;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/host/system-files.ts
var system_files = __webpack_require__(1967);
;// CONCATENATED MODULE: ./src/host/doctor/distribution.ts




const APT = {
    hsa: 'sudo apt install libhsa-runtime64-1',
    // The library's own package changes its name with each major version.
    hip: 'sudo apt install libamdhip64-dev',
    assembler: 'sudo apt install clang-19 lld-19 llvm-19',
};
const DNF = {
    hsa: 'sudo dnf install rocm-runtime',
    hip: 'sudo dnf install rocm-hip',
    assembler: 'sudo dnf install clang lld llvm',
};
const ELSEWHERE = {
    firmware: "install your distribution's amdgpu firmware",
    hsa: "install ROCm's HSA runtime (ROCr), and set ROCM_PATH unless it is in /opt/rocm or a system folder",
    hip: "install ROCm's HIP runtime, and set ROCM_PATH unless it is in /opt/rocm or a system folder",
    assembler: 'install clang and lld from LLVM 19 or newer, on PATH',
};
/** By the ids of os-release. */
const ADVICE = {
    debian: { ...APT, firmware: 'sudo apt install firmware-amd-graphics (from non-free-firmware)' },
    ubuntu: { ...APT, firmware: 'sudo apt install linux-firmware' },
    fedora: { ...DNF, firmware: 'sudo dnf install amd-gpu-firmware' },
    rhel: {
        ...DNF,
        hsa: `${DNF.hsa} (from EPEL)`,
        hip: `${DNF.hip} (from EPEL)`,
        firmware: 'sudo dnf install linux-firmware',
    },
    arch: {
        firmware: 'sudo pacman -S linux-firmware',
        hsa: 'sudo pacman -S hsa-rocr',
        hip: 'sudo pacman -S hip-runtime-amd',
        assembler: 'sudo pacman -S clang lld llvm',
    },
    suse: {
        firmware: 'sudo zypper install kernel-firmware-amdgpu',
        hsa: "sudo zypper install hsa-rocr (from AMD's ROCm repository)",
        hip: "sudo zypper install rocm-hip-runtime (from AMD's ROCm repository)",
        assembler: 'sudo zypper install clang lld llvm',
    },
};
const WINDOWS_DRIVER = "install AMD's current graphics driver (Adrenalin or PRO) from amd.com, and restart";
function linuxDistribution(root = '/') {
    const fields = (0,external_node_util_.parseEnv)((0,system_files/* systemText */.V)(external_node_path_default().join(root, 'etc/os-release')));
    const id = `${fields.ID} ${fields.ID_LIKE}`.split(' ').find((candidate) => Object.hasOwn(ADVICE, candidate));
    return { name: fields.PRETTY_NAME ?? 'Linux', ...ELSEWHERE, ...(id && ADVICE[id]) };
}
function windowsDistribution() {
    return {
        name: `Windows ${(0,external_node_os_.release)()}`,
        firmware: WINDOWS_DRIVER,
        hsa: 'Windows has no HSA: use the hip runtime',
        hip: WINDOWS_DRIVER,
        assembler: `${WINDOWS_DRIVER}; or put LLVM's clang and ld.lld on PATH`,
    };
}

// EXTERNAL MODULE: ./src/measure/gpu-lock.ts
var gpu_lock = __webpack_require__(4396);
// EXTERNAL MODULE: ./src/measure/session.ts + 2 modules
var measure_session = __webpack_require__(624);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
// EXTERNAL MODULE: ./src/runtime/choose-gpu.ts
var choose_gpu = __webpack_require__(6940);
;// CONCATENATED MODULE: ./src/host/doctor/gpu-checks.ts








const ASSEMBLER_DEADLINE_MS = 20_000;
const KERNEL_FIX = 'restart the machine and update the driver; if it fails again, report it with `hw-oracle doctor --json`';
function assemblerFound(target, { name, version }) {
    return { link: 'assembler', status: 'ok', summary: `${name} ${version} knows ${target}` };
}
/** Needs no GPU. */
async function assemblerCheck(target, request, distribution) {
    if (!(0,physical_gpus/* isSupported */.T)(target)) {
        const fix = 'use a GPU from Vega (gfx900) to RDNA4 (gfx1201); for a later one, update hw-oracle';
        return { link: 'assembler', status: 'failed', summary: `${target} is not a supported target`, fix };
    }
    try {
        const found = await (0,worker_process.withWorker)((worker) => worker.call(ASSEMBLER_DEADLINE_MS, 'useAssembler', target, request.assembler));
        return assemblerFound(target, found);
    }
    catch (error) {
        const fix = request.assembler === 'comgr' ? 'install a newer comgr, or drop --assembler' : distribution.assembler;
        return { link: 'assembler', status: 'failed', summary: `none knows ${target}`, details: (0,survey/* attemptsIn */.qw)(error), fix };
    }
}
async function knownAnswer(session) {
    const { setup, pciAddress } = session.opened;
    const where = `${setup.device.name} (${setup.device.target})`;
    const busy = new AbortController();
    let unlock;
    try {
        if (pciAddress !== undefined)
            unlock = await (0,gpu_lock.lockGpu)(pciAddress, () => busy.abort(), busy.signal);
    }
    catch (error) {
        if (!busy.signal.aborted)
            return { link: 'kernel', status: 'failed', summary: (0,errors/* messageOf */.bD)(error) };
        return {
            link: 'kernel',
            status: 'warning',
            summary: `not run: another job is using ${where}`,
            fix: 'try again later',
        };
    }
    const trouble = await session.checkHealth().finally(unlock);
    if (trouble)
        return { link: 'kernel', status: 'failed', summary: `on ${where}: ${trouble}`, fix: KERNEL_FIX };
    return {
        link: 'kernel',
        status: 'ok',
        summary: `the known answer is right on ${where}${setup.kind === 'hardware' ? '' : ', which is not hardware'}`,
    };
}
/** Opens a device as a run would. Only where that fails is the assembler tried apart, to place the blame. */
async function sessionChecks(target, request, distribution) {
    let session;
    try {
        session = await measure_session/* Session */.N.open(request);
    }
    catch (error) {
        const assembler = await assemblerCheck(target, request, distribution);
        if (assembler.status === 'failed')
            return [assembler, { link: 'kernel', status: 'skipped', summary: 'needs an assembler' }];
        const summary = `the ${target} does not open`;
        return [assembler, { link: 'kernel', status: 'failed', summary, details: (0,survey/* attemptsIn */.qw)(error), fix: KERNEL_FIX }];
    }
    return [
        assemblerFound(target, session.opened.setup.assembler),
        await knownAnswer(session).finally(() => session.close()),
    ];
}
function choiceCheck({ index, device }, notes) {
    const summary = notes[0] ?? `${index}: ${device.name} (${device.target})`;
    if (!device.targetOverride)
        return { link: 'device', status: 'ok', summary };
    const details = [`the target is overridden: ${device.targetOverride}`];
    return {
        link: 'device',
        status: 'warning',
        summary,
        details,
        fix: 'unset it, or reports and comments will be flagged',
    };
}
/** The GPU that a run would choose. With no device or target asked for, the others too, since jobs can ask for them. */
async function gpuChecks(gpus, request, distribution) {
    let choice;
    try {
        choice = (0,choose_gpu/* chooseGpu */.Y)(gpus, request.device, request.target);
    }
    catch (error) {
        const [summary] = (0,errors/* messageOf */.bD)(error).split('\n');
        const fix = 'correct --device, --target or HW_ORACLE_TARGET';
        return [{ link: 'device', status: 'failed', summary, details: (0,survey/* attemptsIn */.qw)(error), fix }];
    }
    const others = (request.device ?? request.target) ? [] : gpus.filter((gpu) => gpu !== choice.gpu);
    const [own, ...rest] = await Promise.all([choice.gpu, ...others].map(({ index, device }) => sessionChecks(device.target, { ...request, device: String(index) }, distribution)));
    return [choiceCheck(choice.gpu, choice.notes), ...own, ...rest.flat().map(asWarning)];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/host/doctor/linux-facts.ts





const GROUP_READ_WRITE = 0o060;
function deviceFile(root, file) {
    try {
        (0,external_node_fs_.accessSync)(external_node_path_default().join(root, file), external_node_fs_.constants.R_OK | external_node_fs_.constants.W_OK);
        return { file, state: 'open' };
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return { file, state: 'missing' };
    }
    const { gid, mode } = (0,external_node_fs_.statSync)(external_node_path_default().join(root, file));
    if (gid === 0 || (mode & GROUP_READ_WRITE) !== GROUP_READ_WRITE)
        return { file, state: 'denied' };
    const [, name = String(gid), members = ''] = new RegExp(`^([^:\\n]+):[^:\\n]*:${gid}:(.*)`, 'm').exec((0,system_files/* systemText */.V)(external_node_path_default().join(root, 'etc/group'))) ?? [];
    return { file, state: 'denied', group: { name, members: members.split(',') } };
}
/** A container may run under an id that has no name. */
function accountName() {
    try {
        return (0,external_node_os_.userInfo)().username;
    }
    catch {
        return String(process.getuid?.());
    }
}
function readLinuxFacts(topology, root = '/') {
    const has = (file) => (0,external_node_fs_.existsSync)(external_node_path_default().join(root, file));
    const files = ['/dev/kfd', ...topology.map(({ renderMinor }) => `/dev/dri/renderD${renderMinor}`)];
    return {
        driverVersion: (0,kfd_topology/* linuxDriverVersion */.$z)(),
        environment: has('/dev/dxg') ? 'wsl' : has('/.dockerenv') || has('/run/.containerenv') ? 'container' : 'native',
        account: accountName(),
        deviceFiles: files.map((file) => deviceFile(root, file)),
    };
}

;// CONCATENATED MODULE: ./src/host/doctor/runtime-checks.ts

const SUMMARIES = {
    load: 'no library loads',
    start: 'the library loads, and finds no GPU',
    crash: 'the library crashed',
};
/** For a GPU that the system has and a runtime does not see. */
function blindnessFix({ distribution, variables }) {
    const suspects = Object.keys(variables).filter((name) => /_VISIBLE_DEVICES$|^HSA_OVERRIDE_GFX_VERSION/.test(name));
    if (suspects.length > 0)
        return `correct or unset ${suspects.map((name) => `${name}=${variables[name]}`).join(', ')}`;
    return process.platform === 'win32'
        ? distribution.hip
        : 'this ROCm may be older than the GPU: install a newer one, and point ROCM_PATH at it';
}
function fixFor({ runtime, failure }, surroundings) {
    const { distribution, variables, systemReady } = surroundings;
    const override = `HW_ORACLE_${runtime.toUpperCase()}`;
    if (failure?.stage === 'load') {
        if (variables[override])
            return `correct or unset ${override}`;
        if (failure.details.some((line) => /GLIBC(XX)?_|CXXABI_/.test(line)))
            return "this ROCm was built for a newer system: use your distribution's, or preload its own libstdc++.so.6";
        return distribution[runtime];
    }
    return systemReady ? blindnessFix(surroundings) : undefined;
}
function runtimeCheck(view, surroundings) {
    const { runtime: link, library, gpus, failure } = view;
    if (failure) {
        const { stage, details } = failure;
        return { link, status: 'failed', summary: SUMMARIES[stage], details, fix: fixFor(view, surroundings) };
    }
    const targets = gpus.map(({ device }) => device.target).join(', ');
    return { link, status: 'ok', summary: `${library} (${gpus[0].device.runtimeVersion}) sees ${targets}` };
}
/** A run needs only the first runtime. */
function runtimeChecks([chosen, ...others], gpus, surroundings) {
    const first = runtimeCheck(chosen, surroundings);
    const working = others.find(({ failure }) => !failure);
    if (first.fix && working)
        first.fix += `; or set HW_ORACLE_RUNTIME=${working.runtime}, which works`;
    const rest = others.map((view) => {
        if (view.failure?.stage !== 'load')
            return asWarning(runtimeCheck(view, surroundings));
        return { link: view.runtime, status: 'skipped', summary: `no library loads, and ${chosen.runtime} needs none` };
    });
    // On Linux a GPU with no target has no driver, which is another link's fault.
    const overlooked = gpus
        .filter(({ runtimes, target }) => !runtimes.includes(chosen.runtime) && (target || process.platform === 'win32'))
        .map(({ name, target }) => {
        const summary = `does not see ${name}${target ? ` (${target})` : ''}`;
        return { link: chosen.runtime, status: 'warning', summary, fix: blindnessFix(surroundings) };
    });
    return [first, ...(chosen.failure ? [] : overlooked), ...rest];
}

;// CONCATENATED MODULE: ./src/host/doctor/system-checks.ts
function named(gpus) {
    const describe = ({ name, target, family }) => target ? `${name} (${target})` : family ? `${name}, by its name ${family}` : name;
    return gpus.map(describe).join('; ');
}
function unboundFix({ driver }, distribution) {
    if (driver === 'radeon')
        return 'this GPU is too old: hw-oracle needs Vega (gfx900) or newer';
    if (driver === 'amdgpu')
        return 'its compute part (KFD) did not take this GPU: `sudo dmesg | grep -i kfd` says why; a newer kernel may help';
    if (driver)
        return `unbind it from ${driver}, so that amdgpu can take it`;
    return `${distribution.firmware}; take any nomodeset off the kernel's command line, and restart`;
}
function linuxDriver(gpus, facts, distribution) {
    if (gpus.length === 0) {
        const fix = facts.environment === 'wsl'
            ? 'this is WSL, which has no /dev/kfd: run hw-oracle on Windows itself'
            : 'use a machine with an AMD GPU, or try probes with --runtime emulator';
        return [{ link: 'driver', status: 'failed', summary: 'this machine has no AMD GPU', fix }];
    }
    const ready = gpus.filter(({ target }) => target);
    const unbound = gpus
        .filter(({ target }) => !target)
        .map((gpu) => {
        const summary = `${named([gpu])}: ${gpu.driver ? `on ${gpu.driver}, with no compute driver` : 'no driver has it'}`;
        return { link: 'driver', status: 'failed', summary, fix: unboundFix(gpu, distribution) };
    });
    if (ready.length === 0)
        return unbound;
    return [{ link: 'driver', status: 'ok', summary: `${facts.driverVersion}: ${named(ready)}` }, ...unbound];
}
function accessFix(device, { environment, account }) {
    const group = device.state === 'denied' ? device.group : undefined;
    if (environment === 'container')
        return `start the container with --device /dev/kfd --device /dev/dri --group-add "$(stat -c %g /dev/kfd)"`;
    if (device.state === 'missing')
        return 'a sandbox may hide it, such as PrivateDevices= in a systemd service';
    if (!group) {
        const rule = 'KERNEL=="kfd|renderD*", GROUP="render", MODE="0660"';
        return `echo '${rule}' | sudo tee /etc/udev/rules.d/70-amdgpu.rules; sudo usermod -aG render ${account}; then restart`;
    }
    const again = "log in again, or restart the runner's service";
    return group.members.includes(account)
        ? `${account} joined ${group.name} after this session began: ${again}`
        : `sudo usermod -aG ${group.name} ${account}; then ${again}`;
}
function access(facts) {
    const { account, deviceFiles } = facts;
    const closed = deviceFiles.find(({ state }) => state !== 'open');
    if (!closed)
        return {
            link: 'access',
            status: 'ok',
            summary: `${account} may use ${deviceFiles.map(({ file }) => file).join(', ')}`,
        };
    const summary = closed.state === 'missing' ? `there is no ${closed.file}` : `${account} may not use ${closed.file}`;
    return { link: 'access', status: 'failed', summary, fix: accessFix(closed, facts) };
}
function linuxChecks(gpus, facts, distribution) {
    const skipped = { link: 'access', status: 'skipped', summary: 'needs the driver' };
    return [...linuxDriver(gpus, facts, distribution), gpus.some(({ target }) => target) ? access(facts) : skipped];
}
function windowsChecks(gpus, distribution) {
    if (gpus.length === 0)
        return [
            { link: 'driver', status: 'failed', summary: "no display adapter has AMD's driver", fix: distribution.firmware },
        ];
    const versions = [...new Set(gpus.flatMap(({ driver }) => driver ?? []))];
    return [{ link: 'driver', status: 'ok', summary: `${['AMD', ...versions].join(' ')}: ${named(gpus)}` }];
}

;// CONCATENATED MODULE: ./src/host/doctor/diagnose.ts














/** What the assembler is asked about where no GPU tells its target. */
const COMMON_TARGET = 'gfx1030';
const WINDOWS = process.platform === 'win32';
function steeringVariables() {
    const entries = Object.entries((0,worker_environment/* workerEnvironment */.C)());
    return Object.fromEntries(entries.filter(([name]) => name.includes('_') && process.env[name]));
}
function settingsChecks() {
    try {
        (0,settings/* ownerLimits */.U)();
        return [];
    }
    catch (error) {
        return [{ link: 'settings', status: 'failed', summary: (0,errors/* messageOf */.bD)(error), fix: 'correct or unset it' }];
    }
}
async function checksWithoutGpu(system, request, distribution) {
    const known = request.target ? [request.target] : system.flatMap(({ target }) => target ?? []);
    const targets = [...new Set(known.length > 0 ? known : [COMMON_TARGET])];
    return [
        ...(await Promise.all(targets.map((target) => assemblerCheck(target, request, distribution)))),
        { link: 'kernel', status: 'skipped', summary: `needs the ${request.runtime} runtime` },
    ];
}
async function examineGpus(request, distribution) {
    const pendingViews = (0,survey/* gpuRuntimes */.gR)(request.runtime).map(survey/* viewOf */.du);
    const pendingSystem = (0,survey/* systemGpus */.r0)();
    const { gpus } = await pendingViews[0];
    const [views, system, laterChecks] = await Promise.all([
        Promise.all(pendingViews),
        pendingSystem,
        gpus.length > 0
            ? gpuChecks(gpus, request, distribution)
            : checksWithoutGpu(await pendingSystem, request, distribution),
    ]);
    const systemChecks = WINDOWS
        ? windowsChecks(system, distribution)
        : linuxChecks(system, readLinuxFacts((0,kfd_topology/* readKfdTopology */.H1)()), distribution);
    const systemReady = systemChecks.some(({ link, status }) => link === (WINDOWS ? 'driver' : 'access') && status === 'ok');
    const physical = (0,physical_gpus/* physicalGpus */.x)(views, system);
    const checks = [
        // A runtime that sees a GPU has all that it needs of the system, whatever a second GPU lacks.
        ...(gpus.length > 0 ? systemChecks.map(asWarning) : systemChecks),
        ...runtimeChecks(views, physical, { distribution, variables: steeringVariables(), systemReady }),
        ...laterChecks,
    ];
    return { gpus: physical, checks };
}
async function diagnose(options) {
    const request = (0,settings/* deviceRequest */.q)(options);
    const distribution = WINDOWS ? windowsDistribution() : linuxDistribution();
    const findings = request.runtime === 'emulator'
        ? { gpus: [], checks: await sessionChecks(request.target ?? COMMON_TARGET, request, distribution) }
        : await examineGpus(request, distribution);
    const checks = [...settingsChecks(), ...findings.checks];
    const { platform, arch } = process;
    return {
        schema_version: 1,
        ready: checks.every(({ status }) => status !== 'failed'),
        version: (0,version/* packageVersion */.T)(),
        system: { name: distribution.name, kernel: (0,external_node_os_.release)(), platform, arch, node: process.versions.node },
        runtime: request.runtime,
        variables: steeringVariables(),
        gpus: findings.gpus,
        checks,
    };
}


/***/ }),

/***/ 4396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lockGpu: () => (/* binding */ lockGpu)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1922);
/* harmony import */ var _common_variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2860);







/** A holder refreshes its lock twice in this time, so a killed one's is free again after it. */
const STALE_MS = 10_000;
const RETRY_MS = 200;
/** One folder for every account on the machine, whatever its own temporary folder is. */
function lockFolder() {
    const shared = process.platform === 'win32' ? ((0,_common_variables_js__WEBPACK_IMPORTED_MODULE_6__/* .variable */ .b)('ProgramData') ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()) : '/tmp';
    const folder = (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_6__/* .variable */ .b)('HW_ORACLE_LOCK_DIR') ?? node_path__WEBPACK_IMPORTED_MODULE_2___default().join(shared, 'hw-oracle-locks');
    // Any account must be able to clear another's stale lock.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true }) !== undefined)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o777);
    return folder;
}
/** Waits until no other job has this GPU, and returns the function that frees it. */
async function lockGpu(pciAddress, onWait, signal) {
    for (let attempt = 0;; attempt++) {
        try {
            const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(lockFolder(), `gpu-${pciAddress.replace(/\W/g, '-')}`);
            // Losing the lock to a long stall only means sharing the GPU, which changes no result.
            const release = await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.lock)(file, { realpath: false, stale: STALE_MS, onCompromised: () => undefined });
            return () => release().catch(() => undefined);
        }
        catch (error) {
            if (error.code !== 'ELOCKED') {
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .OracleError */ .lF(`The GPU cannot be locked: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}. Set HW_ORACLE_LOCK_DIR to a writable folder.`);
            }
        }
        if (attempt === 0)
            onWait();
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(RETRY_MS, undefined, { signal });
    }
}


/***/ }),

/***/ 8833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ measureCase),
/* harmony export */   X: () => (/* binding */ isBrief)
/* harmony export */ });
/* harmony import */ var _kernel_code_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8563);
/* harmony import */ var _kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(923);
/* harmony import */ var _kernel_traps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(256);



const MOST_WORKGROUPS = 64;
const MOST_BYTES = 16 << 20;
const BRIEF_EXTRA_BYTES = 64 << 10;
/** A dispatch is kept about this short, so that a slow body freezes no desktop and trips no watchdog. */
const DISPATCH_MS = 100;
/** How many workgroups of a kernel fit in that time. A kernel's first dispatch is of one. */
const paces = new WeakMap();
async function runRows(testCase, { object, kernel }, inputs, timeoutMs, run) {
    const { rowCount, waveSize, modes, memory, extra, outputWords } = testCase;
    const { paddedRows, capacity } = (0,_kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .partition */ .jB)(rowCount, waveSize);
    const layout = (0,_kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .slotLayout */ .bq)(testCase);
    const outputs = { count: rowCount, width: outputWords, words: new Uint32Array(rowCount * outputWords) };
    let approximate;
    for (let firstRow = 0; firstRow < paddedRows;) {
        const lanes = Math.min(capacity, paddedRows - firstRow);
        const room = [paces.get(kernel) ?? 1, MOST_WORKGROUPS, MOST_BYTES / layout.stride, (paddedRows - firstRow) / lanes];
        const workgroups = Math.max(1, Math.floor(Math.min(...room)));
        const count = Math.min(workgroups * lanes, rowCount - firstRow);
        const { width } = inputs;
        const rows = { count, width, words: inputs.words.subarray(firstRow * width, (firstRow + count) * width) };
        const launch = { kernel, layout, workgroups, lanes, memory, timeoutMs };
        const result = await run({ object, launch, waveSize, modes, firstRow, rows, extra, outputWords });
        paces.set(kernel, (workgroups * Math.min(DISPATCH_MS, timeoutMs / 10)) / result.milliseconds);
        outputs.words.set(result.outputs, firstRow * outputWords);
        if (result.approximate?.some(Boolean))
            (approximate ??= new Uint16Array(rowCount)).set(result.approximate, firstRow);
        firstRow += workgroups * lanes;
    }
    return { outputs, approximate };
}
/** Whether the case is one small dispatch, which can be queued behind others. */
function isBrief({ rowCount, waveSize, repeat, extra }) {
    return repeat === 1 && (0,_kernel_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .partition */ .jB)(rowCount, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES;
}
/** Runs all of a case's rows, as often as it asks. The results are the first time's. */
async function measureCase(testCase, built, timeoutMs, run) {
    const { object, kernel } = built;
    const warnings = [...built.warnings, ...(0,_kernel_traps_js__WEBPACK_IMPORTED_MODULE_2__/* .findTraps */ ._n)(testCase, (0,_kernel_traps_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenInstructions */ .nf)(testCase.body))];
    const inputs = testCase.rows();
    const first = await runRows(testCase, built, inputs, timeoutMs, run);
    const { count, width, words } = first.outputs;
    let unstable;
    for (let time = 1; time < testCase.repeat; time++) {
        const again = (await runRows(testCase, built, inputs, timeoutMs, run)).outputs.words;
        for (let at = 0; at < words.length; at++) {
            if (again[at] !== words[at])
                (unstable ??= new Uint16Array(count))[Math.floor(at / width)] |= 1 << (at % width);
        }
    }
    return { status: 'measured', inputs, ...first, encoding: (0,_kernel_code_object_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(object, kernel), unstable, warnings };
}


/***/ }),

/***/ 624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(4524);
// EXTERNAL MODULE: ./src/measure/builder.ts + 1 modules
var builder = __webpack_require__(4125);
// EXTERNAL MODULE: ./src/measure/failure.ts
var measure_failure = __webpack_require__(3322);
// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var probe_body = __webpack_require__(3959);
;// CONCATENATED MODULE: ./src/measure/known-answer.ts

const ROWS = 128;
const NAME = 'known-answer';
/** Integer and float arithmetic, and a trip through the LDS. */
const BODY = `
  v_mul_lo_u32 v10, v4, v5
  v_add_f32 v11, v6, v7
  v_lshlrev_b32 v8, 2, v0
  ds_write_b32 v8, v4
  ds_read_b32 v12, v8
  s_waitcnt lgkmcnt(0)
`;
function floatBits(value) {
    return new Uint32Array(Float32Array.of(value).buffer)[0];
}
function table(width, row) {
    return { count: ROWS, width, words: Uint32Array.from(Array.from({ length: ROWS }, (_, index) => row(index)).flat()) };
}
const factor = (row) => Math.imul(row + 1, 0x9e3779b9);
/** A case whose results are the same on every working GPU. */
function knownAnswerCase(target) {
    const body = target.generation < 12 ? BODY : BODY.replace('s_waitcnt lgkmcnt(0)', 's_wait_dscnt 0');
    return {
        name: NAME,
        probe: NAME,
        location: { file: NAME },
        sweep: {},
        body: (0,probe_body/* parseBody */.O)(body, { file: NAME }),
        modes: { ieee: 0, denorm32: 3, denorm16: 3, dx10_clamp: 0, round32: 0, round16: 0, fp16_overflow: 0 },
        waveSize: target.generation === 9 ? 64 : 32,
        ldsBytes: ROWS * 4,
        memory: 'fine',
        extra: new Uint8Array(),
        descriptors: [],
        rowCount: ROWS,
        rows: () => table(4, (row) => [factor(row), row + 3, floatBits(row), floatBits(0.5)]),
        outputWords: 3,
        timeoutSeconds: 10,
        repeat: 1,
    };
}
function wrongAnswers({ words }) {
    const expected = table(3, (row) => [Math.imul(factor(row), row + 3), floatBits(row + 0.5), factor(row)]);
    return expected.words.filter((word, at) => word !== words[at]).length;
}

// EXTERNAL MODULE: ./src/measure/measure-case.ts
var measure_case = __webpack_require__(8833);
;// CONCATENATED MODULE: ./src/measure/piece-abridger.ts
function sameRows({ words, width }, other) {
    const { buffer, byteOffset, length } = words;
    return (buffer === other?.words.buffer &&
        byteOffset === other.words.byteOffset &&
        length === other.words.length &&
        width === other.width);
}
/** Leaves out of each piece what one worker already has, such as a sweep's rows. */
function pieceAbridger() {
    const objects = new Map();
    let previous;
    return (piece) => {
        const { object, rows, extra, ...rest } = piece;
        const sent = {
            ...rest,
            object: objects.get(piece.waveSize) === object ? undefined : object,
            rows: sameRows(rows, previous?.rows) ? undefined : rows,
            extra: extra === previous?.extra ? undefined : extra,
        };
        objects.set(piece.waveSize, object);
        previous = piece;
        return sent;
    };
}

// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/measure/session.ts









const OPEN_DEADLINE_MS = 60_000;
/** The worker times each dispatch itself. This much later, it is taken to be stuck in a library. */
const GRACE_MS = 15_000;
async function openDevice(worker, request) {
    try {
        const opened = await worker.call(OPEN_DEADLINE_MS, 'openDevice', request);
        // What the libraries print as they start is no case's doing.
        worker.readLog();
        return opened;
    }
    catch (error) {
        const cause = (0,measure_failure/* withLog */.X)((0,errors/* messageOf */.bD)(error), worker.readLog());
        await worker.close();
        throw error instanceof errors/* OracleError */.lF
            ? error
            : new errors/* OracleError */.lF(`The ${request.runtime} runtime did not start: ${cause}`);
    }
}
/** An open device. Its worker is replaced whenever it is lost or a GPU has faulted under it. */
class Session {
    request;
    opened;
    worker;
    target;
    abridge = pieceAbridger();
    closed = false;
    constructor(request, opened, worker) {
        this.request = request;
        this.opened = opened;
        this.worker = worker;
        this.target = (0,target/* parseTarget */.hu)(opened.setup.device.target);
    }
    /** Takes over a worker that has loaded no library yet. */
    static async open(request, worker = new worker_process/* WorkerProcess */.q()) {
        // The lock's library loads while the worker loads AMD's.
        const [opened] = await Promise.all([
            openDevice(worker, request),
            request.runtime !== 'emulator' && Promise.all(/* import() */[__webpack_require__.e(648), __webpack_require__.e(396)]).then(__webpack_require__.bind(__webpack_require__, 4396)),
        ]);
        return new Session(request, opened, worker);
    }
    prepare(cases) {
        return (0,builder/* prepareCases */.Z)(cases, this.target, () => this.livingWorker());
    }
    /**
     * Queues all the jobs at once, so that the worker never waits for the next, and ends with the first that fails.
     * Several jobs must each be a single dispatch on a GPU. Those behind a failure never reach it.
     */
    async *measure(jobs) {
        const worker = await this.livingWorker();
        const { abridge } = this;
        const queued = jobs.map(({ testCase, built, timeoutMs }) => (0,measure_case/* measureCase */.H)(testCase, built, timeoutMs, (piece) => worker.call(timeoutMs + GRACE_MS, 'run', abridge(piece))).catch((error) => ({ error })));
        for (const [index, { testCase, built }] of jobs.entries()) {
            const result = await queued[index];
            if (!('error' in result)) {
                yield result;
                continue;
            }
            const failure = (0,measure_failure/* dispatchFailure */.p)(result.error, worker.readLog(), testCase, built.kernel);
            // A faulted GPU context is beyond use, and a stray store may have hit anything in it.
            if (this.request.runtime !== 'emulator')
                await worker.close();
            if (result.error instanceof errors/* OracleError */.lF)
                throw result.error;
            yield { status: 'failed', failure };
            return;
        }
    }
    /** Runs the known-answer kernel, and says what is wrong, if anything is. */
    async checkHealth() {
        try {
            for await (const [[testCase, prepared]] of this.prepare([knownAnswerCase(this.target)])) {
                const timeoutMs = testCase.timeoutSeconds * 1000;
                const outcome = 'status' in prepared
                    ? prepared
                    : (await this.measure([{ testCase, built: prepared, timeoutMs }]).next()).value;
                if (outcome.status !== 'measured')
                    return outcome.status === 'failed' ? outcome.failure.message : outcome.reason;
                const wrong = wrongAnswers(outcome.outputs);
                if (wrong > 0)
                    return `${wrong} of ${outcome.outputs.words.length} words are wrong`;
            }
            return undefined;
        }
        catch (error) {
            return (0,errors/* messageOf */.bD)(error).split('\n')[0];
        }
    }
    /** Also ends a call that is under way. */
    async close() {
        this.closed = true;
        await this.worker.close();
    }
    async livingWorker() {
        if (this.worker.alive)
            return this.worker;
        await this.worker.close();
        if (this.closed)
            throw new errors/* OracleError */.lF('The run was cancelled');
        this.abridge = pieceAbridger();
        this.worker = new worker_process/* WorkerProcess */.q();
        const { setup, pciAddress } = await openDevice(this.worker, this.request);
        // A GPU that drops off the bus leaves the choice to the next one, whose words must not go under this one's name.
        if (pciAddress !== this.opened.pciAddress || !(0,external_node_util_.isDeepStrictEqual)(setup, this.opened.setup)) {
            await this.worker.close();
            throw new errors/* OracleError */.lF(`${this.opened.setup.device.name} is no longer there`);
        }
        return this.worker;
    }
}


/***/ }),

/***/ 3959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ parseBody)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
;// CONCATENATED MODULE: ./src/probe/body-words.ts
// The words that a body may use. Any other name would be a symbol to the assembler: ours, or a silent relocation.
function oneOf(alternatives) {
    return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join('|')})$`);
}
const MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i;
const BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i;
const REGISTER = oneOf(String.raw `
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`);
/** Flags, and the operands of exports and interpolation. */
const KEYWORD = oneOf(String.raw `
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`);
/** A modifier's value or a function's argument, such as `WORD_1`, `HW_REG_MODE` or `2D_ARRAY`. */
const CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/;
/** Functions that take an ordinary operand, where the others take constants. */
const OPERAND_FUNCTION = oneOf('abs neg sext lit');
const INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
const FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i;
const PUNCTUATION = new Set(', : ( ) [ ] + - * / % | & ^ ~ ! << >>'.split(' '));

// EXTERNAL MODULE: ./src/probe/case.ts
var probe_case = __webpack_require__(3588);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(8045);
;// CONCATENATED MODULE: ./src/probe/body-instruction.ts




const CLOSER = { '(': ')', '[': ']' };
/** Writes one instruction or `.long` again from its tokens, or throws a `Mistake`. */
function regenerateInstruction([head, ...operands], labels) {
    const isData = head.text.toLowerCase() === '.long';
    if (!isData)
        checkMnemonic(head.text);
    checkPunctuation(operands);
    if (isData)
        checkData(operands);
    const texts = operands.map(({ text, spaced }, index) => {
        const operand = /^[\w.]/.test(text) ? regenerateWord(head.text, operands, index, labels) : text;
        return spaced || index === 0 ? ` ${operand}` : operand;
    });
    return head.text.toLowerCase() + texts.join('');
}
function checkMnemonic(text) {
    if (MNEMONIC.test(text))
        return;
    checkCharacters(text);
    if (!text.startsWith('.'))
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not an instruction`);
    throw new mistakes/* Mistake */.Fp(`the directive ${(0,mistakes/* quote */.hD)(text)} is not allowed: a body holds only labels, instructions and .long`);
}
function checkCharacters(text) {
    if (/^[\w.][\w.+-]*$/.test(text) || PUNCTUATION.has(text))
        return;
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not allowed in a body, outside comments`);
}
function checkPunctuation(operands) {
    const open = [];
    for (const [index, { text }] of operands.entries()) {
        if (text === '(' || text === '[')
            open.push(text);
        else if (text === ')' || text === ']') {
            if (CLOSER[open.pop() ?? ''] !== text)
                throw new mistakes/* Mistake */.Fp(`this "${text}" closes nothing`);
        }
        else if (text === '/' || text === '%')
            checkDivisor(operands.slice(index + 1).map((token) => token.text));
        else if (text === '::')
            checkSecondHalf(operands, index);
        else if (!isSwizzlePattern(operands, index))
            checkCharacters(text);
        if (open.length > limits/* LIMITS */.b.bracketNesting) {
            throw new mistakes/* Mistake */.Fp(`brackets are nested more than ${limits/* LIMITS */.b.bracketNesting} deep`);
        }
    }
    if (open.length > 0)
        throw new mistakes/* Mistake */.Fp(`a "${open[0]}" is never closed`);
}
/** Dividing the lowest 64-bit number by -1 kills the assembler, so a divisor has to show that it is not -1. */
function checkDivisor(rest) {
    const [first, second] = rest;
    if (first === '-' && INTEGER.test(second ?? '') && Number(second) > 1 && Number(second) < 2 ** 53)
        return;
    if (isPositive(first === '(' ? rest.slice(1, rest.indexOf(')')) : [first ?? '']))
        return;
    throw new mistakes/* Mistake */.Fp('a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)');
}
/** Whether positive numbers are only added, multiplied and shifted left, and cannot overflow. */
function isPositive(texts) {
    let bound = 1;
    for (const [index, text] of texts.entries()) {
        if (['+', '*', '<<'].includes(text))
            continue;
        if (!INTEGER.test(text) || Number(text) === 0)
            return false;
        bound *= texts.slice(0, index).findLast((before) => before !== '+') === '<<' ? 2 ** Number(text) : Number(text) + 1;
    }
    return bound < 2 ** 62;
}
/** Straight after the mnemonic, `::` would make a label of it. */
function checkSecondHalf(operands, index) {
    if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? '')) {
        throw new mistakes/* Mistake */.Fp('"::" must stand between two v_dual_ instructions');
    }
}
/** The one string in the instruction set, as in `swizzle(BITMASK_PERM, "01pip")`. */
function isSwizzlePattern(operands, index) {
    const [mode, comma, pattern] = [-2, -1, 0].map((distance) => operands[index + distance]?.text);
    return mode === 'BITMASK_PERM' && comma === ',' && /^"[01pi]{5}"$/.test(pattern);
}
function checkData(operands) {
    const other = operands.find(({ text }) => !INTEGER.test(text) && !PUNCTUATION.has(text));
    if (other || operands.length === 0) {
        throw new mistakes/* Mistake */.Fp(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${(0,mistakes/* quote */.hD)(other.text)}` : ''}`);
    }
}
function regenerateWord(mnemonic, operands, index, labels) {
    const { text } = operands[index];
    if (INTEGER.test(text) || FLOAT.test(text) || REGISTER.test(text))
        return text;
    if (text === probe_case/* EXTRA_OFFSET_SYMBOL */.W || isSyntax(operands, index))
        return text;
    const isBranch = BRANCH.test(mnemonic);
    if (!isBranch && KEYWORD.test(text))
        return text;
    if (!isBranch && CONSTANT.test(text) && takesConstant(operands, index))
        return text;
    const label = labels.use(text);
    if (label)
        return label;
    if (isBranch)
        throw new mistakes/* Mistake */.Fp(`the label ${(0,mistakes/* quote */.hD)(text)} is not defined${(0,mistakes/* suggest */.ZA)(text, labels.names)}`);
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not a register, a number, a modifier or a label of this body`);
}
/** A word that the next token makes part of the syntax: `offset:`, `hwreg(`, `v[`, or a VOPD pair's second half. */
function isSyntax(operands, index) {
    const { text } = operands[index];
    const next = operands[index + 1]?.text;
    if (operands[index - 1]?.text === '::')
        return true;
    if (next === '[')
        return /^(?:v|s|a|acc|ttmp)$/.test(text);
    return (next === ':' || next === '(') && /^(?!hw_oracle)[a-z]\w*$/.test(text);
}
/** After `modifier:`, and inside `modifier:[...]` or `function(...)`. */
function takesConstant(operands, index) {
    if (operands[index - 1]?.text === ':')
        return true;
    const opener = operands.findLastIndex(({ text }, at) => at < index && '([])'.includes(text));
    const before = operands[opener - 1]?.text ?? '';
    if (operands[opener]?.text === '[')
        return before === ':';
    return operands[opener]?.text === '(' && /^[a-z]/.test(before) && !OPERAND_FUNCTION.test(before);
}

;// CONCATENATED MODULE: ./src/probe/body-labels.ts



const NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i;
const NUMERIC = /^\d{1,9}$/;
const NUMERIC_USE = /^(\d{1,9})([bf])$/;
/** A body's own labels. A numeric label may be defined many times, so each definition gets a name of its own. */
class Labels {
    total = new Map();
    passed = new Map();
    constructor(definitions) {
        for (const name of definitions)
            this.total.set(name, (this.total.get(name) ?? 0) + 1);
    }
    get names() {
        return [...this.total.keys()];
    }
    /** Call `define` and `use` in the order of the text. */
    define(name) {
        const earlier = this.passed.get(name) ?? 0;
        this.passed.set(name, earlier + 1);
        if (NUMERIC.test(name))
            return `${probe_case/* LABEL_PREFIX */.A}${name}_${earlier}`;
        if (!NAME.test(name) || REGISTER.test(name) || name === probe_case/* EXTRA_OFFSET_SYMBOL */.W) {
            throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(name)} cannot be the name of a label`);
        }
        if (earlier > 0)
            throw new mistakes/* Mistake */.Fp(`the label ${(0,mistakes/* quote */.hD)(name)} is defined twice`);
        return probe_case/* LABEL_PREFIX */.A + name;
    }
    /** Undefined where the word is none of the body's labels. */
    use(word) {
        const numeric = NUMERIC_USE.exec(word);
        if (!numeric)
            return NAME.test(word) && this.total.has(word) ? probe_case/* LABEL_PREFIX */.A + word : undefined;
        const [, name, direction] = numeric;
        const index = (this.passed.get(name) ?? 0) - (direction === 'b' ? 1 : 0);
        if (index < 0 || index >= (this.total.get(name) ?? 0)) {
            throw new mistakes/* Mistake */.Fp(`"${word}" needs a label "${name}:" ${direction === 'b' ? 'before' : 'after'} it`);
        }
        return `${probe_case/* LABEL_PREFIX */.A}${name}_${index}`;
    }
}

;// CONCATENATED MODULE: ./src/probe/body-tokens.ts
const SKIPPED = String.raw `[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`;
const SIGNED_EXPONENT = String.raw `(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`;
const TOKEN = String.raw `${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`;
const SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, 'giu');
/** Splits a body into its statements' tokens, dropping comments. Any other character becomes a token of its own. */
function tokenize(text) {
    const lines = [];
    let line = 0;
    let current;
    let spaced = false;
    for (const [match, skipped] of text.matchAll(SCANNER)) {
        if (match === '\n') {
            current = undefined;
            line++;
        }
        else if (skipped) {
            if (skipped.startsWith('/*'))
                line += skipped.split('\n').length - 1;
        }
        else {
            if (!current)
                lines.push((current = { line, tokens: [] }));
            current.tokens.push({ text: match, spaced });
        }
        spaced = Boolean(skipped);
    }
    return lines;
}

// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
;// CONCATENATED MODULE: ./src/probe/body.ts








/**
 * Parses a body by an allow-list grammar. Only the statements reach the assembler, and they are written anew from the
 * tokens, so nothing that the grammar did not see can hide in them. `location.line` is that of the text's first line.
 */
function parseBody(source, location, { trusted = false, oneLine } = {}) {
    const { file, line: firstLine = 1 } = location;
    if (Buffer.byteLength(source) > limits/* LIMITS */.b.bodyBytes) {
        throw new errors/* OracleError */.lF({ ...location, message: `the body is over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.bodyBytes)}` });
    }
    const text = (0,probe_text/* withUnixLineEnds */.ry)(source.replace(/^\uFEFF/, '')).replace(/(?<!\n)$/, '\n');
    const lineOf = (index) => firstLine + (oneLine ? 0 : index);
    const statements = trusted ? ownLines(text, lineOf) : parseStatements(text, file, lineOf);
    return { text, file, statements, trusted };
}
function ownLines(text, lineOf) {
    const lines = text.split('\n').slice(0, -1);
    return lines.map((assembly, index) => ({ line: lineOf(index), assembly }));
}
function parseStatements(text, file, lineOf) {
    refuseControlCharacters(text, file, lineOf);
    const lines = tokenize(text).map(({ line, tokens }) => ({ line: lineOf(line), ...splitLabels(tokens) }));
    const labels = new Labels(lines.flatMap(({ names }) => names));
    const problems = new mistakes/* Problems */.Zw();
    const statements = [];
    for (const { line, names, instruction } of lines) {
        try {
            checkExtent(instruction);
            const parts = names.map((name) => `${labels.define(name)}:`);
            if (instruction.length > 0)
                parts.push(regenerateInstruction(instruction, labels));
            // A statement has one label at most.
            const last = parts.splice(instruction.length > 0 ? -2 : -1).join(' ');
            for (const assembly of [...parts, last])
                statements.push({ line, assembly });
        }
        catch (error) {
            problems.record(error, () => ({ file, line }));
        }
    }
    problems.throwIfAny();
    return statements;
}
function refuseControlCharacters(text, file, lineOf) {
    const found = /[^\P{Cc}\n\t]/u.exec(text);
    if (!found)
        return;
    const line = lineOf(text.slice(0, found.index).split('\n').length - 1);
    const code = found[0].charCodeAt(0).toString(16).padStart(4, '0').toUpperCase();
    throw new errors/* OracleError */.lF({ file, line, message: `the control character U+${code} is not allowed in a body` });
}
function splitLabels(tokens) {
    const names = [];
    while (tokens[2 * names.length + 1]?.text === ':')
        names.push(tokens[2 * names.length].text);
    return { names, instruction: tokens.slice(2 * names.length) };
}
function checkExtent(tokens) {
    if (tokens.at(-1)?.text.startsWith('/*'))
        throw new mistakes/* Mistake */.Fp('this /* comment is never closed');
    const length = tokens.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0);
    if (length > limits/* LIMITS */.b.statementLength) {
        throw new mistakes/* Mistake */.Fp(`this statement is over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.statementLength)} characters`);
    }
}


/***/ }),

/***/ 7427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   hQ: () => (/* binding */ refuseUtf16),
/* harmony export */   ry: () => (/* binding */ withUnixLineEnds)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

const decoder = new TextDecoder();
/** Windows PowerShell's `>` writes UTF-16, which read as UTF-8 would give only a puzzling error. */
function refuseUtf16(bytes, file) {
    const [first, second] = bytes;
    const marked = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
    if (marked || (bytes.length > 1 && (first === 0) !== (second === 0))) {
        const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message });
    }
}
function withUnixLineEnds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** UTF-8 text with no BOM and with LF line ends. */
function decodeText(bytes, file) {
    refuseUtf16(bytes, file);
    return withUnixLineEnds(decoder.decode(bytes));
}


/***/ })

};
