export const id = 903;
export const ids = [903,332];
export const modules = {

/***/ 495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** Names the user's path rather than a temporary one, and drops the name of the system call. */
function fileError(file, verb, error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF)
        return error;
    const cause = /^E[A-Z]+: ([^,]+)/.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message: `cannot ${verb}: ${cause}` });
}


/***/ }),

/***/ 1903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installGuard: () => (/* binding */ installGuard)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(495);
// EXTERNAL MODULE: ./src/common/package-files.ts + 1 modules
var package_files = __webpack_require__(6426);
// EXTERNAL MODULE: ./src/report/write-file.ts
var write_file = __webpack_require__(1332);
// EXTERNAL MODULE: ./src/host/guard/policy.ts
var guard_policy = __webpack_require__(7728);
// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(7427);
;// CONCATENATED MODULE: ./src/host/guard/runner-env.ts



const BYTE_ORDER_MARK = '\xef\xbb\xbf';
/** A runner's `.env`: lines of NAME=value, with no quoting, where the last one counts. Other lines keep their bytes. */
class RunnerEnv {
    file;
    /** A character for each byte. */
    text = '';
    constructor(file) {
        this.file = file;
        if (!(0,external_node_fs_.existsSync)(file))
            return;
        try {
            const bytes = (0,external_node_fs_.readFileSync)(file);
            (0,probe_text/* refuseUtf16 */.hQ)(bytes, file);
            this.text = bytes.toString('latin1');
        }
        catch (error) {
            throw (0,file_errors/* fileError */.z)(file, 'read', error);
        }
    }
    get(name) {
        const value = [...this.text.matchAll(linesOf(name))].at(-1)?.[1];
        return value ? Buffer.from(value, 'latin1').toString() : undefined;
    }
    set(name, value) {
        const line = Buffer.from(`${name}=${value}`).toString('latin1');
        if (linesOf(name).test(this.text)) {
            this.text = this.text.replace(linesOf(name), () => line);
            return;
        }
        const lineEnd = this.text.includes('\r\n') ? '\r\n' : '\n';
        this.text += `${/[^\r\n]$/.test(this.text) ? lineEnd : ''}${line}${lineEnd}`;
    }
    /** In place, and with nothing cut off first: the file may hold a proxy's password, so its owner and rights must stay. */
    save() {
        try {
            const descriptor = (0,external_node_fs_.openSync)(this.file, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_CREAT);
            (0,external_node_fs_.writeFileSync)(descriptor, this.text, 'latin1');
            (0,external_node_fs_.ftruncateSync)(descriptor, this.text.length);
            (0,external_node_fs_.closeSync)(descriptor);
        }
        catch (error) {
            throw (0,file_errors/* fileError */.z)(this.file, 'write', error);
        }
    }
}
function linesOf(name) {
    return new RegExp(`(?<=^|^${BYTE_ORDER_MARK})${name}=(.*)`, process.platform === 'win32' ? 'gmi' : 'gm');
}

;// CONCATENATED MODULE: ./src/host/guard/install.ts










const WINDOWS = process.platform === 'win32';
const HOOK_VARIABLE = 'ACTIONS_RUNNER_HOOK_JOB_STARTED';
const HOOK = WINDOWS ? 'job-started.ps1' : 'job-started.sh';
const POLICY = 'guard.yml';
const RUNNER_FOLDER = 'runner-folder.txt';
/** A copy, since a checkout or npx's cache may change or vanish under the hook. */
const PROGRAM = ['package.json', 'dist/cli'];
/** The one that the hook will choose. */
function runnersNode(runner) {
    const externals = external_node_path_default().join(runner, 'externals');
    if (!(0,external_node_fs_.existsSync)(externals))
        throw new errors/* OracleError */.lF({ file: runner, message: "this is not a runner's folder: it has no externals/" });
    const node = (0,external_node_fs_.readdirSync)(externals)
        .filter((name) => /^node[2-9]\d$/.test(name))
        .sort()
        .map((name) => external_node_path_default().join(externals, name, 'bin', WINDOWS ? 'node.exe' : 'node'))
        .findLast((file) => (0,external_node_fs_.existsSync)(file));
    if (node)
        return node;
    throw new errors/* OracleError */.lF({ file: externals, message: 'there is no Node 20 or newer here: update the runner' });
}
function checkFolder(folder, runner) {
    const refuse = (reason) => {
        throw new errors/* OracleError */.lF({ file: folder, message: `${reason}: choose another with --folder` });
    };
    const fromRunner = external_node_path_default().relative(runner, folder);
    if (fromRunner.split((external_node_path_default()).sep)[0] !== '..' && !external_node_path_default().isAbsolute(fromRunner))
        refuse("the guard's folder must lie outside the runner's, which jobs and updates write to");
    // The runner pastes the hook's path into a command line: bare on Linux, in single quotes on Windows.
    if (WINDOWS ? /['\u2018-\u201b]/.test(folder) : /[\s"\\]/.test(folder))
        refuse(`a runner cannot start a hook whose path has ${WINDOWS ? 'an apostrophe' : 'a space or a quote'}`);
    const isOurs = [RUNNER_FOLDER, POLICY].some((name) => (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, name)));
    if (!isOurs && (0,external_node_fs_.existsSync)(folder) && (!(0,external_node_fs_.statSync)(folder).isDirectory() || (0,external_node_fs_.readdirSync)(folder).length > 0))
        refuse('this holds something else');
    if (isOurs && PROGRAM.some((name) => external_node_path_default().join(folder, name) === (0,package_files/* packageFile */.n)(name)))
        refuse('this is the copy of hw-oracle that is running');
}
/** Not with cpSync, which in Node 22 on Windows ends the process at a path outside ASCII. */
async function copyGuard(folder, runner) {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, RUNNER_FOLDER), `${runner}\n`);
    await (0,promises_.rm)(external_node_path_default().join(folder, 'dist/cli'), { recursive: true, force: true });
    for (const name of PROGRAM)
        await (0,promises_.cp)((0,package_files/* packageFile */.n)(name), external_node_path_default().join(folder, name), { recursive: true });
}
/** Whatever the umask, the runner's account must read these, and only their owner may write them. */
function setModes(folder) {
    const program = (0,external_node_fs_.readdirSync)(external_node_path_default().join(folder, 'dist/cli')).map((name) => `dist/cli/${name}`);
    for (const name of ['.', 'dist', 'dist/cli', HOOK])
        (0,external_node_fs_.chmodSync)(external_node_path_default().join(folder, name), 0o755);
    for (const name of ['package.json', POLICY, RUNNER_FOLDER, ...program])
        (0,external_node_fs_.chmodSync)(external_node_path_default().join(folder, name), 0o644);
}
/** Asks the copy, with the runner's Node and as its account, about a made-up job. The hook is not run. */
function tryGuard(folder, runner, node, rule) {
    const { uid, gid } = (0,external_node_fs_.statSync)(runner);
    const flags = [external_node_path_default().join(folder, 'dist/cli/index.js'), 'guard', 'check', external_node_path_default().join(folder, POLICY)];
    const { stdout, stderr, error } = (0,external_node_child_process_.spawnSync)(node, flags, {
        ...(process.getuid?.() === 0 ? { uid, gid } : {}),
        env: { GITHUB_REPOSITORY: rule.repository, GITHUB_EVENT_NAME: 'none', GITHUB_WORKFLOW_REF: 'none' },
        encoding: 'utf8',
    });
    if (!error && stdout.includes('does not allow the event none'))
        return;
    const cause = error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? (stdout.trim() || 'it gave no verdict');
    throw new errors/* OracleError */.lF({ file: folder, message: `the runner's account cannot run the guard here: ${cause}` });
}
function variablesFor(env, hook, options) {
    const existing = env.get(HOOK_VARIABLE);
    if (existing !== undefined && external_node_path_default().relative(existing, hook) !== '' && !options.replaceHook) {
        const message = `the runner already has the hook ${existing}, and takes only one: --replace-hook replaces it`;
        throw new errors/* OracleError */.lF({ file: env.file, message });
    }
    const variables = { [HOOK_VARIABLE]: hook };
    // A desktop's default policy runs no script at all, and a hook that does not start cannot end a job.
    if (WINDOWS)
        variables.PSExecutionPolicyPreference = env.get('PSExecutionPolicyPreference') ?? 'RemoteSigned';
    if (options.maxTimeout !== undefined)
        variables.HW_ORACLE_MAX_TIMEOUT = String(options.maxTimeout);
    if (options.maxHangs !== undefined)
        variables.HW_ORACLE_MAX_HANGS = String(options.maxHangs);
    return variables;
}
/** Checks everything before it writes anything, and touches the runner's `.env` last. */
async function installGuard(runnerFolder, options) {
    const rule = (0,guard_policy/* parseRule */.iT)(options.rule);
    const runner = external_node_path_default().resolve(runnerFolder);
    const node = runnersNode(runner);
    const folder = external_node_path_default().resolve(options.folder ?? `${runner}-guard`);
    checkFolder(folder, runner);
    const [hook, policyFile] = [external_node_path_default().join(folder, HOOK), external_node_path_default().join(folder, POLICY)];
    const env = new RunnerEnv(external_node_path_default().join(runner, '.env'));
    const variables = variablesFor(env, hook, options);
    const policy = (0,guard_policy/* policyWith */.l$)(policyFile, rule);
    try {
        await copyGuard(folder, runner);
        // Written, not copied: Windows' copy keeps a download's mark, and PowerShell would then refuse the script.
        await (0,write_file.writeWhole)(hook, [(0,external_node_fs_.readFileSync)((0,package_files/* packageFile */.n)(`templates/hooks/${HOOK}`))]);
        await (0,write_file.writeWhole)(policyFile, [policy]);
        setModes(folder);
    }
    catch (error) {
        throw (0,file_errors/* fileError */.z)(folder, 'write', error);
    }
    tryGuard(folder, runner, node, rule);
    for (const [name, value] of Object.entries(variables))
        env.set(name, value);
    env.save();
    return { policyFile, rules: (0,guard_policy/* readPolicy */.T4)(policyFile), envFile: env.file, variables };
}


/***/ }),

/***/ 7728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ sameRepository),
/* harmony export */   T4: () => (/* binding */ readPolicy),
/* harmony export */   iT: () => (/* binding */ parseRule),
/* harmony export */   l$: () => (/* binding */ policyWith)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(0);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1922);
/* harmony import */ var _probe_read_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1891);
/* harmony import */ var _probe_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7427);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6811);







const MAX_POLICY_BYTES = 64 * 1024;
const EMPTY_POLICY = `# The jobs that this runner takes: each must match one entry in all four fields. An edit holds from the next job on.
version: 1
allow: []
`;
const matching = (pattern, advice) => zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(advice).regex(pattern, advice);
const listOf = (item) => zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item, 'must be a list').min(1, 'must not be empty');
const ruleSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    repository: matching(/^[\w.-]+\/[\w.-]+$/, 'must be OWNER/NAME'),
    workflows: listOf(matching(/^[^/\\*\p{Cc}]+\.ya?ml$/u, 'must be a file name, such as hw-oracle.yml')),
    branches: listOf(matching(/^(?!refs\/)[^\s*?[\\~^:]+$/, 'must be a branch name, such as main')),
    events: listOf(zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_events_js__WEBPACK_IMPORTED_MODULE_5__/* .GUARD_EVENTS */ .o, `must be one of ${_events_js__WEBPACK_IMPORTED_MODULE_5__/* .GUARD_EVENTS */ .o.join(', ')}`)),
});
const policySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1, 'must be the number 1; a later one needs a newer hw-oracle'),
    allow: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(ruleSchema, 'must be a list'),
}, { error: ({ code }) => (code === 'invalid_type' ? 'this file must hold "version" and "allow"' : undefined) });
function explain({ path, message, input }) {
    const key = path.findLast((part) => typeof part === 'string');
    if (key === undefined || typeof input === 'object')
        return key ? `${key}: ${message}` : message;
    return input === undefined ? `${key} is missing` : `${key}: ${JSON.stringify(input)} ${message}`;
}
/** A rule from the command line. */
function parseRule(rule) {
    const { data, error } = ruleSchema.safeParse(rule, { reportInput: true });
    if (error)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF(error.issues.map((issue) => ({ message: explain(issue) })));
    return data;
}
function readText(file) {
    return (0,_probe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)((0,_probe_read_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readFileWithin */ .o)(file, MAX_POLICY_BYTES), file);
}
function parsePolicy(text, file) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text, { lineCounter, prettyErrors: false });
    const lineAt = (offset) => lineCounter.linePos(offset).line;
    const [syntax] = document.errors;
    if (syntax)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF({ file, line: lineAt(syntax.pos[0]), message: syntax.message });
    const lineOf = (path) => {
        const node = document.getIn(path, true);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) && node.range)
            return lineAt(node.range[0]);
        return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
    };
    const { data, error } = policySchema.safeParse(document.toJS(), { reportInput: true });
    if (data)
        return { document, rules: data.allow };
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF(error.issues.map((issue) => ({
        file,
        line: lineOf(issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path),
        message: explain(issue),
    })));
}
function readPolicy(file) {
    return parsePolicy(readText(file), file).rules;
}
function sameRepository(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
/** The file's text with `rule` as its repository's only entry. Other entries and comments stay. */
function policyWith(file, rule) {
    const { document, rules } = parsePolicy((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? readText(file) : EMPTY_POLICY, file);
    const entries = document.get('allow');
    const entry = document.createNode(rule);
    for (const key of ['workflows', 'branches', 'events'])
        entry.get(key).flow = true;
    entries.items = [...entries.items.filter((_, at) => !sameRepository(rules[at].repository, rule.repository)), entry];
    entries.flow = false;
    return document.toString({ flowCollectionPadding: false });
}


/***/ }),

/***/ 1891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readFileWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2776);




/** A file that the user named, wherever it lies. Its size is checked first. */
function readFileWithin(file, maxBytes) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= maxBytes)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    catch (error) {
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .z)(file, 'read', error);
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF({ file, message: `this file is over the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(maxBytes)}` });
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


/***/ }),

/***/ 1332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ writeChunks),
/* harmony export */   writeWhole: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(495);


/** Synchronous, since a run writes hundreds of small files and a trip to the thread pool costs more than each. */
function writeChunks(path, chunks) {
    const file = node_fs__WEBPACK_IMPORTED_MODULE_0___default().openSync(path, 'w');
    try {
        for (const chunk of chunks)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, chunk);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().closeSync(file);
    }
}
/** The file appears whole or not at all. A pipe or a device is written to, not replaced. */
async function writeWhole(path, chunks) {
    let temporary;
    try {
        const existing = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(path, { throwIfNoEntry: false });
        if (existing && !existing.isFile())
            return await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.writeFile(path, chunks);
        const destination = existing ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(path) : path;
        temporary = `${destination}.${process.pid}.partial`;
        await node_fs__WEBPACK_IMPORTED_MODULE_0___default().promises.writeFile(temporary, chunks);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().renameSync(temporary, destination);
    }
    catch (error) {
        if (temporary)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(temporary, { force: true });
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .fileError */ .z)(path, 'write', error);
    }
}


/***/ })

};
