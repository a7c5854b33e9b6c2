export const id = 800;
export const ids = [800];
export const modules = {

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
