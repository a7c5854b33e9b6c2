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
// EXTERNAL MODULE: ./src/common/system-files.ts
var system_files = __webpack_require__(3998);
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

// EXTERNAL MODULE: ./src/kernel/target.ts
var kernel_target = __webpack_require__(4524);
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
    if (!(0,kernel_target/* isSupported */.TT)(target)) {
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


/***/ })

};
