export const id = 555;
export const ids = [555];
export const modules = {

/***/ 47376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ annotateFindings),
/* harmony export */   s: () => (/* binding */ annotateOnce)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _github_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53385);


/** A problem that many cases or targets share is told once, with their names. */
function annotateOnce(level, problems) {
    const groups = new Map();
    for (const [who, problem] of problems) {
        const group = groups.get((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(problem)) ?? { problem, names: new Set() };
        groups.set((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(problem), { problem, names: group.names.add(who) });
    }
    for (const { problem, names } of groups.values()) {
        const [first] = names;
        const who = names.size > 1 ? `${first} and ${names.size - 1} more` : first;
        (0,_github_log_js__WEBPACK_IMPORTED_MODULE_1__/* .annotate */ .f)(level, { ...problem, message: `${who}: ${problem.message}` });
    }
}
function errorsOf({ location, failure, expectations }) {
    if (failure)
        return [failure.file === undefined ? { ...failure, ...location } : failure];
    if (!expectations?.unmet)
        return [];
    const examples = expectations.examples
        .slice(0, 1)
        .map(({ row, column, expected, actual }) => `; in row ${row}, ${column} is ${actual}, not ${expected}`);
    return [
        { ...location, message: `${expectations.unmet} of ${expectations.checked} expectations unmet${examples.join('')}` },
    ];
}
function warningsOf({ location, warnings = [], result }) {
    const drift = { ...location, message: 'the results drifted, though the probe is the same' };
    return result?.reason === 'drift' ? [drift, ...warnings] : warnings;
}
function annotateFindings({ errors = [], devices }) {
    const collect = (problemsOf) => devices.flatMap(({ comparison: { cases, after } }) => cases.flatMap((entry) => problemsOf(entry).map((it) => [`${entry.name} on ${after.target}`, it])));
    for (const problem of errors)
        (0,_github_log_js__WEBPACK_IMPORTED_MODULE_1__/* .annotate */ .f)('error', problem);
    annotateOnce('error', collect(errorsOf));
    annotateOnce('warning', collect(warningsOf));
}


/***/ }),

/***/ 18948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ MAX_SUMMARY_BYTES),
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   n0: () => (/* binding */ setOutputs)
/* harmony export */ });
/* unused harmony export OUTPUT_NAMES */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77094);
/* harmony import */ var _common_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52860);



const OUTPUT_NAMES = [
    'approved',
    'commit',
    'pull-request',
    'matrix',
    'plan',
    'changed',
    'drifted',
    'new',
    'removed',
    'failed',
    'skipped',
    'same',
    'unmet',
    'disagreements',
    'missing',
    'hardware-executed',
    'run-folder',
    'artifact-name',
    'artifact-id',
    'artifact-url',
    'comment-url',
];
/** GitHub's limit for one step. */
const MAX_SUMMARY_BYTES = 2 ** 20;
/** Objects are written as JSON. */
function setOutputs(outputs) {
    for (const name of OUTPUT_NAMES)
        if (outputs[name] !== undefined)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.setOutput(name, outputs[name]);
}
function writeSummary(markdown) {
    const file = (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .b)('GITHUB_STEP_SUMMARY');
    if (file)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, markdown);
}


/***/ }),

/***/ 34544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ workspace),
/* harmony export */   k0: () => (/* binding */ readCases),
/* harmony export */   ph: () => (/* binding */ workspaceCommit),
/* harmony export */   tr: () => (/* binding */ readsWorkspace),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_variables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52860);
/* harmony import */ var _github_commit_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51068);
/* harmony import */ var _probe_folder_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61344);
/* harmony import */ var _probe_manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31210);








function workspace() {
    return (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_7__/* .variable */ .b)('GITHUB_WORKSPACE') ?? process.cwd();
}
/** Absent where the workspace is no git checkout. */
function workspaceCommit() {
    const gitFolder = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(workspace(), '.git');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(gitFolder))
        return undefined;
    // Not from inside the workspace, where Windows would look for git first.
    const options = { cwd: node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(process.execPath), encoding: 'utf8' };
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['--git-dir', gitFolder, 'rev-parse', 'HEAD'], options);
    return status === 0 ? stdout.trim() : undefined;
}
function readsWorkspace({ settings: { source, mode }, isOffline }) {
    return source === 'workspace' || (source === 'auto' && (mode === 'check' || isOffline));
}
/** A commit's files. A workspace that holds another commit is refused, since its results would get this one's name. */
function sourceOf(step, commit) {
    if (!readsWorkspace(step))
        return new _github_commit_source_js__WEBPACK_IMPORTED_MODULE_4__/* .CommitSource */ .L(step.github, commit);
    const checkedOut = workspaceCommit() ?? commit;
    if (checkedOut === commit)
        return (0,_probe_folder_source_js__WEBPACK_IMPORTED_MODULE_5__/* .folderSource */ .W)(workspace());
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .OracleError */ .lF(`The workspace holds ${checkedOut.slice(0, 7)}, but ${commit.slice(0, 7)} is to be measured. ` +
        'Give actions/checkout that commit as its "ref", or leave out "source: workspace"');
}
/** A broken manifest is a result to tell, so its error is returned. */
async function readCases(source, manifest) {
    try {
        return await (0,_probe_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .loadManifest */ .eY)(source, manifest);
    }
    catch (error) {
        if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .OracleError */ .lF)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 28263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   vy: () => (/* binding */ failStep),
/* harmony export */   yb: () => (/* binding */ conditionsOf)
/* harmony export */ });
/* harmony import */ var _github_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53385);
/* harmony import */ var _report_compare_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55137);


function tally({ devices, disagreements = [], missing = [] }) {
    const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name));
    const counts = (0,_report_compare_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .countCases */ .zp)(devices.map(({ comparison }) => comparison));
    return { ...counts, disagreements: disputed.size, missing: missing.length };
}
/** The conditions of `fail-on` that hold. With none, everything is the same as in the baseline. */
function conditionsOf(findings) {
    const counts = tally(findings);
    const isCutShort = findings.devices.some(({ comparison }) => comparison.after.stopped !== undefined);
    const holds = {
        errors: counts.failed + counts.missing > 0 || isCutShort || findings.devices.length === 0,
        expectations: counts.unmet > 0,
        drift: counts.drifted > 0,
        changes: counts.changed + counts.new + counts.removed > 0,
    };
    return Object.keys(holds).filter((condition) => holds[condition]);
}
/** Fails the step once it has done all the rest. */
function failStep(message) {
    (0,_github_log_js__WEBPACK_IMPORTED_MODULE_0__/* .annotate */ .f)('error', message);
    process.exitCode = 1;
}


/***/ }),

/***/ 92913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ formatCount),
/* harmony export */   h: () => (/* binding */ counted)
/* harmony export */ });
function formatCount(count) {
    if (count > 1e15)
        return 'more than 10^15';
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function counted(count, noun) {
    return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}


/***/ }),

/***/ 10495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);

/** Names the user's path rather than a temporary one, and drops the name of the system call. */
function fileError(file, verb, error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF)
        return error;
    const cause = /^E[A-Z]+: ([^,]+)/.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF({ file, message: `cannot ${verb}: ${cause}` });
}


/***/ }),

/***/ 96118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    items.forEach((item, i) => {
        const key = keyOf(item, i);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    });
    return [...groups.values()];
}


/***/ }),

/***/ 51068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ CommitSource)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(12776);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/github/blobs.ts

async function readBlob({ api, repository }, sha) {
    const { data } = await api.rest.git.getBlob({ ...repository, file_sha: sha });
    return Buffer.from(data.content, 'base64');
}
function gitHash(bytes) {
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Many blobs in one request. GraphQL gives only text, so a blob is kept where that text has the blob's own hash. */
async function readTextBlobs({ api, repository }, shas) {
    const fields = shas.map((sha, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`);
    const answer = await api.graphql(`query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`, repository);
    const blobs = Object.values(answer.repository).map((blob) => Buffer.from(blob?.text ?? ''));
    return new Map(blobs.map((bytes) => [gitHash(bytes), bytes]));
}

;// CONCATENATED MODULE: ./src/github/commit-tree.ts


const KINDS = { '040000': 'folder', '120000': 'link', '160000': 'submodule' };
const MAX_LINKS = 16;
const MAX_LINK_BYTES = 4096;
/** A commit's files by path. One request lists them all, unless the repository is too large for that. */
class CommitTree {
    github;
    readLink;
    folders = new Map();
    loading = new Map();
    root;
    constructor(github, commit, readLink) {
        this.github = github;
        this.readLink = readLink;
        this.root = { path: '', kind: 'folder', sha: commit, size: 0 };
    }
    /** Follows links, which must stay inside the repository. Absent where nothing is there. */
    async find(file) {
        const trail = [this.root];
        const names = file.split('/');
        const leaves = new errors/* OracleError */.lF({ file, message: 'leaves the repository' });
        let links = 0;
        for (let name = names.shift(); name !== undefined; name = names.shift()) {
            if (name === '' || name === '.')
                continue;
            if (name === '..') {
                trail.pop();
                if (trail.length === 0)
                    throw leaves;
                continue;
            }
            const entry = (await this.children(trail[trail.length - 1])).get(name);
            if (entry?.kind === 'link') {
                if (++links > MAX_LINKS || entry.size > MAX_LINK_BYTES)
                    throw new errors/* OracleError */.lF({ file, message: 'is a loop of links' });
                const destination = new TextDecoder().decode(await this.readLink(entry));
                if (external_node_path_default().win32.isAbsolute(destination))
                    throw leaves;
                names.unshift(...destination.split('/'));
            }
            else if (!entry || entry.kind === 'submodule')
                return entry;
            else
                trail.push(entry);
        }
        return trail.at(-1);
    }
    async children(folder) {
        if (folder.kind === 'folder' && !this.folders.has(folder.path)) {
            if (!this.loading.has(folder.path))
                this.loading.set(folder.path, this.load(folder));
            await this.loading.get(folder.path);
        }
        return this.folders.get(folder.path) ?? new Map();
    }
    /** The entries listed so far. */
    known() {
        return [...this.folders.values()].flatMap((entries) => [...entries.values()]);
    }
    async load(folder) {
        const { api, repository } = this.github;
        const query = { ...repository, tree_sha: folder.sha };
        const whole = await api.rest.git.getTree({ ...query, recursive: 'true' });
        const { data } = whole.data.truncated ? await api.rest.git.getTree(query) : whole;
        for (const { path: name, mode, sha, size = 0 } of data.tree) {
            const full = folder.path ? `${folder.path}/${name}` : name;
            const parent = full.slice(0, Math.max(full.lastIndexOf('/'), 0));
            const siblings = this.folders.get(parent) ?? new Map();
            siblings.set(external_node_path_default().posix.basename(full), { path: full, kind: KINDS[mode] ?? 'file', sha, size });
            this.folders.set(parent, siblings);
        }
    }
}

;// CONCATENATED MODULE: ./src/github/commit-source.ts





/** The most that GitHub serves of one file. */
const MAX_BLOB_BYTES = 100 * 2 ** 20;
/** A token has 1,000 requests an hour. Past this many, small files are fetched in batches. */
const SINGLE_READS = 10;
const BATCH_FILES = 200;
const MAX_BATCHED_BYTES = 32 * 1024;
const LFS_POINTER = Buffer.from('version https://git-lfs.github.com/spec/');
const USE_A_CHECKOUT = 'which the API does not serve: commit the file itself, or check out and set "source: workspace"';
/** A commit's files, read through the API as data. Nothing is checked out. */
class CommitSource {
    github;
    commit;
    tree;
    blobs = new Map();
    batches = new Map();
    constructor(github, commit) {
        this.github = github;
        this.commit = commit;
        this.tree = new CommitTree(github, commit, (link) => this.contents(link));
    }
    display(file) {
        return file;
    }
    async read(file, maxBytes) {
        const problem = (message) => new errors/* OracleError */.lF({ file, message });
        const entry = await this.tree.find(file);
        const limit = Math.min(maxBytes, MAX_BLOB_BYTES);
        if (!entry)
            throw problem(`no such file in commit ${this.commit.slice(0, 7)}`);
        if (entry.kind === 'submodule')
            throw problem(`is in a submodule, ${USE_A_CHECKOUT}`);
        if (entry.kind !== 'file')
            throw problem('is a folder, not a file');
        if (entry.size > limit)
            throw problem(`is over the limit of ${(0,limits/* formatBytes */.z)(limit)}`);
        const bytes = await this.contents(entry);
        if (LFS_POINTER.equals(bytes.subarray(0, LFS_POINTER.length)))
            throw problem(`is in Git LFS, ${USE_A_CHECKOUT}`);
        return bytes;
    }
    async has(file) {
        return (await this.tree.find(file)) !== undefined;
    }
    /** Empty where there is no such folder. */
    async list(folder) {
        const entry = await this.tree.find(folder);
        return entry ? [...(await this.tree.children(entry)).keys()] : [];
    }
    contents(entry) {
        const contents = this.blobs.get(entry.sha) ?? this.fetch(entry);
        this.blobs.set(entry.sha, contents);
        return contents;
    }
    async fetch(entry) {
        if (this.blobs.size >= SINGLE_READS && this.isBatchable(entry))
            this.startBatch(entry);
        return (await this.batches.get(entry.sha))?.get(entry.sha) ?? readBlob(this.github, entry.sha);
    }
    isBatchable({ kind, size, sha }) {
        return kind === 'file' && size <= MAX_BATCHED_BYTES && !this.blobs.has(sha) && !this.batches.has(sha);
    }
    /** Fetches a file with the nearest ones of its extension, which the manifest is likely to name next. */
    startBatch(wanted) {
        const extension = external_node_path_default().posix.extname(wanted.path);
        const alike = this.tree.known().filter((it) => external_node_path_default().posix.extname(it.path) === extension && this.isBatchable(it));
        const first = Math.max(0, Math.min(alike.indexOf(wanted), alike.length - BATCH_FILES));
        const shas = alike.slice(first, first + BATCH_FILES).map(({ sha }) => sha);
        const batch = readTextBlobs(this.github, shas);
        for (const sha of shas)
            this.batches.set(sha, batch);
    }
}


/***/ }),

/***/ 63959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ parseBody)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(92913);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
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
var limits = __webpack_require__(12776);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(18045);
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
var probe_text = __webpack_require__(17427);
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

/***/ 3588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LABEL_PREFIX),
/* harmony export */   W: () => (/* binding */ EXTRA_OFFSET_SYMBOL)
/* harmony export */ });
/** Stands before each of a body's own label names in a statement, so that many bodies can share a code object. */
const LABEL_PREFIX = '@@';
/** The assembler symbol for the distance from `s[4:5]` to the extra bytes. */
const EXTRA_OFFSET_SYMBOL = 'extra_offset';


/***/ }),

/***/ 49:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ outputRegister),
/* harmony export */   FV: () => (/* binding */ TYPE_WORDS),
/* harmony export */   Jg: () => (/* binding */ MAX_OUTPUT_WORDS),
/* harmony export */   Uk: () => (/* binding */ inputRegister),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   "do": () => (/* binding */ inputWidth),
/* harmony export */   yA: () => (/* binding */ MAX_INPUT_WORDS)
/* harmony export */ });
/** How many words each column type takes. A 16-bit value lies in the low half of its word. */
const TYPE_WORDS = {
    b32: 1,
    u16: 1,
    i16: 1,
    u32: 1,
    i32: 1,
    u64: 2,
    i64: 2,
    f16: 1,
    bf16: 1,
    f32: 1,
    f64: 2,
    u16x2: 1,
    i16x2: 1,
    f16x2: 1,
    bf16x2: 1,
};
const MAX_INPUT_WORDS = 16;
const MAX_OUTPUT_WORDS = 16;
/** The vector register that holds an input word: v4 to v9, then on from v26, past the outputs. */
function inputRegister(word) {
    return word < 6 ? 4 + word : 20 + word;
}
function outputRegister(word) {
    return 10 + word;
}
function wordsOf(columns = []) {
    return columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
}
/** A row of inputs is never narrower than v4 to v7. */
function inputWidth(columns) {
    return Math.max(4, wordsOf(columns));
}


/***/ }),

/***/ 73743:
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
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18045);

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

/***/ 61344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ folderSource)
/* harmony export */ });
/* unused harmony export locateManifest */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12776);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18045);





const MANIFEST_NAME = 'hw-oracle.yml';
/** The files under a folder. Messages show their paths from that folder. */
function folderSource(root) {
    return sourceShownFrom(root, root);
}
/** Finds a manifest's repository: the git work tree around it, or else its own folder. */
function locateManifest(given) {
    const isFolder = existsSync(given) && statSync(given).isDirectory();
    const file = path.resolve(given, isFolder ? MANIFEST_NAME : '');
    const root = workTreeAround(path.dirname(file)) ?? path.dirname(file);
    return { source: sourceShownFrom(root, process.cwd()), manifest: slashed(path.relative(root, file)), root };
}
function workTreeAround(folder) {
    if (existsSync(path.join(folder, '.git')))
        return folder;
    const parent = path.dirname(folder);
    return parent === folder ? undefined : workTreeAround(parent);
}
function slashed(file) {
    return file.replaceAll((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), '/');
}
function sourceShownFrom(root, base) {
    const display = (file) => slashed(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(base, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, file)));
    let realRoot;
    return {
        display,
        // Synchronous calls read hundreds of small files several times faster than the thread pool does.
        read(file, maxBytes) {
            try {
                realRoot ??= node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
                return Promise.resolve(readInside(realRoot, file, maxBytes));
            }
            catch (error) {
                const missing = ['ENOENT', 'ENOTDIR'].includes(error.code ?? '');
                const message = missing ? 'there is no such file' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
                return Promise.reject(new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OracleError */ .lF({ file: display(file), message }));
            }
        },
    };
}
function readInside(realRoot, file, maxBytes) {
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(realRoot, file));
    const inside = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(realRoot, real);
    const parts = inside.toLowerCase().split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep));
    if (parts[0] === '..' || node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(inside))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp('this path leads out of the repository');
    // A checkout keeps its token there.
    if (parts.includes('.git'))
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp('files in .git cannot be used');
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
    if (!stats.isFile())
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp('this is not a regular file');
    if (stats.size > maxBytes)
        throw new _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .Mistake */ .Fp(`this file is over the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(maxBytes)}`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(real);
}


/***/ }),

/***/ 12776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   z: () => (/* binding */ formatBytes)
/* harmony export */ });
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92913);

const KIB = 1024;
const MIB = 1024 * KIB;
const GIB = 1024 * MIB;
/** The largest input that is accepted. docs/limits.md explains each. */
const LIMITS = {
    manifestBytes: 4 * MIB,
    expandedManifestBytes: 16 * MIB,
    manifestNesting: 32,
    idLength: 64,
    caseNameLength: 180,
    casesPerProbe: 4096,
    cases: 50_000,
    rowsPerCase: 2 ** 24,
    totalRows: 2 ** 28,
    rowsFileBytes: GIB,
    totalFileBytes: 2 * GIB,
    bodyBytes: 256 * KIB,
    totalBodyBytes: 16 * MIB,
    statementLength: 1024,
    bracketNesting: 16,
    extraBytes: 16 * MIB,
    totalExtraBytes: 512 * MIB,
    copiedExtraBytes: 64 * GIB,
    ldsBytes: 64 * KIB,
    timeoutSeconds: 600,
    repeat: 1000,
};
function formatBytes(bytes) {
    const units = Object.entries({ GiB: GIB, MiB: MIB, KiB: KIB });
    const exact = units.find(([, size]) => bytes >= size && bytes % size === 0);
    return exact ? `${bytes / exact[1]} ${exact[0]}` : `${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B)(bytes)} bytes`;
}


/***/ }),

/***/ 31210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eY: () => (/* binding */ loadManifest)
});

// UNUSED EXPORTS: casesOf, loadProbes

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(92913);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(12776);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(18045);
;// CONCATENATED MODULE: ./src/probe/manifest-files.ts




/** The files that a manifest names. Each is read once, and parsed once for each way it is used. */
class ManifestFiles {
    source;
    manifestPath;
    reads = new Map();
    parsed = new Map();
    bytesLeft = limits/* LIMITS */.b.totalFileBytes;
    constructor(source, manifestPath) {
        this.source = source;
        this.manifestPath = manifestPath;
    }
    /** A file that cannot be read is a `Mistake`, so that its message gets the line that names it. */
    async read(written, maxBytes) {
        const resolved = resolvePath(this.manifestPath, written);
        const read = this.reads.get(resolved) ?? this.readOnce(resolved, maxBytes);
        this.reads.set(resolved, read);
        const named = await read;
        if (named.bytes.length > maxBytes)
            throw new mistakes/* Mistake */.Fp(`${named.file}: this file is over the limit of ${(0,limits/* formatBytes */.z)(maxBytes)}`);
        return named;
    }
    /** Keeps what `parse` made, or its error, under a key. */
    once(key, parse) {
        const id = JSON.stringify(key);
        if (!this.parsed.has(id)) {
            try {
                this.parsed.set(id, parse());
            }
            catch (error) {
                this.parsed.set(id, error);
            }
        }
        const result = this.parsed.get(id);
        if (result instanceof Error)
            throw result;
        return result;
    }
    /** Lets go of the files' bytes, whatever still refers to this object. */
    close() {
        this.reads.clear();
        this.parsed.clear();
    }
    async readOnce(resolved, maxBytes) {
        const allowed = Math.min(maxBytes, this.bytesLeft);
        try {
            const bytes = await this.source.read(resolved, allowed);
            this.bytesLeft -= bytes.length;
            return { file: this.source.display(resolved), bytes };
        }
        catch (error) {
            if (!(error instanceof errors/* OracleError */.lF))
                throw error;
            const total = allowed < maxBytes ? ` (a manifest's files may have ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.totalFileBytes)} in all)` : '';
            throw new mistakes/* Mistake */.Fp(error.message + total);
        }
    }
}
/** From the repository's root. A backslash separates folders too, as it does where the manifest was written. */
function resolvePath(manifestPath, written) {
    const slashed = written.replaceAll('\\', '/');
    if (/^\/|[:\p{Cc}]/u.test(slashed))
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(written)} must be a path relative to the manifest`);
    const resolved = external_node_path_default().posix.join(external_node_path_default().posix.dirname(manifestPath), slashed);
    if (resolved.split('/')[0] === '..')
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(written)} leads out of the repository`);
    return resolved;
}

// EXTERNAL MODULE: ./src/probe/columns.ts
var probe_columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/floats.ts
var floats = __webpack_require__(73743);
;// CONCATENATED MODULE: ./src/probe/values.ts



const LAYOUTS = Object.fromEntries(Object.keys(probe_columns/* TYPE_WORDS */.FV).map((type) => {
    const [element, pair] = type.split('x');
    const float = floats/* FLOAT_FORMATS */.Ey[element];
    return [type, { elements: pair ? 2 : 1, elementBits: Number(element.slice(-2)), signed: type[0] === 'i', float }];
}));
/** The columns of a row where none are declared. */
const UNTYPED_INPUTS = ['v4', 'v5', 'v6', 'v7'].map((name) => ({ name, type: 'b32' }));
const RAW_BITS = /^0x[\da-f]+$/i;
/** The commonest values, which need no bigint. */
const SHORT_RAW_BITS = /^0x[\da-f]{1,8}$/i;
const SHORT_DECIMAL = /^(?:0|[1-9]\d{0,9})$/;
/** Enough for the exact decimal form of any f64. */
const LONGEST_VALUE = 1100;
function layoutOf(type) {
    return LAYOUTS[type];
}
function bitsOf(type) {
    return LAYOUTS[type].elements * LAYOUTS[type].elementBits;
}
/** Stores a value's bits at `at`, and returns where the next column starts. */
function storeBits(words, at, bits, type) {
    words[at] = Number(bits & 0xffffffffn);
    if (probe_columns/* TYPE_WORDS */.FV[type] === 2)
        words[at + 1] = Number(bits >> 32n);
    return at + probe_columns/* TYPE_WORDS */.FV[type];
}
function loadBits(words, at, type) {
    return BigInt(words[at]) | (probe_columns/* TYPE_WORDS */.FV[type] === 2 ? BigInt(words[at + 1]) << 32n : 0n);
}
/** As raw bits, with all the digits of the column's words. */
function formatBits(bits, type) {
    return `0x${bits.toString(16).padStart(8 * probe_columns/* TYPE_WORDS */.FV[type], '0')}`;
}
/** The text of a value in the manifest, where a packed pair may be a list. */
function cellText(cell, type) {
    if (typeof cell === 'string')
        return cell;
    const isPair = LAYOUTS[type].elements === 2;
    if (isPair && Array.isArray(cell) && cell.length === 2 && cell.every((half) => typeof half === 'string')) {
        return cell.join(':');
    }
    throw new mistakes/* Mistake */.Fp(`a value of type ${type} must be ${isPair ? '[low, high]' : 'a number'} or raw bits`);
}
/** Parses a value into its place in a row, and returns where the next column starts. */
function storeValue(words, at, text, type) {
    const isRaw = SHORT_RAW_BITS.test(text) && bitsOf(type) === 32;
    if (isRaw || (type === 'b32' && SHORT_DECIMAL.test(text) && Number(text) < 2 ** 32)) {
        words[at] = Number(text);
        return at + 1;
    }
    return storeBits(words, at, parseValue(text, type), type);
}
/** `0x` always gives raw bits; anything else is a number of the column's type. A packed pair is `low:high`. */
function parseValue(text, type) {
    if (text.length > LONGEST_VALUE)
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is too long for a value`);
    if (RAW_BITS.test(text))
        return parseRawBits(text, bitsOf(type));
    if (LAYOUTS[type].elements === 1)
        return parseElement(text, type);
    const halves = text.split(':');
    if (text === '0')
        return 0n;
    if (halves.length !== 2) {
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is not a pair: write a ${type} value as low:high, or as raw bits with 0x`);
    }
    const [low, high] = halves.map((half) => (RAW_BITS.test(half) ? parseRawBits(half, 16) : parseElement(half, type)));
    return low | (high << 16n);
}
function parseRawBits(text, bits) {
    const value = BigInt(text);
    if (value >> BigInt(bits))
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} does not fit in ${bits} bits`);
    return value;
}
function parseElement(text, type) {
    const { float } = LAYOUTS[type];
    if (isUnprefixedHex(text)) {
        const decimal = /^\d+$/.test(text) ? `, or ${BigInt(text)} for the decimal number` : '';
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} looks like hexadecimal with no prefix: write 0x${text}${decimal}`);
    }
    const bits = float ? (0,floats/* parseFloatBits */.Mw)(text, float) : parseInteger(text, type);
    if (bits === undefined)
        throw new mistakes/* Mistake */.Fp(explainNonValue(text, type));
    return bits;
}
/** `3f800000`, and what is both a hex dump's word and a decimal number: `00004000`, `3e800000`, f16's `7e01`. */
function isUnprefixedHex(text) {
    if (!/^[\da-f]{1,16}$/i.test(text))
        return false;
    if (/^\d+$/.test(text))
        return /^0\d{7}$|^0\d{15}$/.test(text) && Number(text) > 9;
    if (/^\d+e\d+$/i.test(text))
        return text.length >= 8 || (text.length === 4 && /^\de0|^\d\de/i.test(text));
    return true;
}
function parseInteger(text, type) {
    if (!/^[+-]?\d+$/.test(text))
        return undefined;
    const { elementBits, signed } = LAYOUTS[type];
    const value = BigInt(text);
    const count = 1n << BigInt(elementBits);
    const lowest = signed ? -count / 2n : 0n;
    if (value >= lowest && value < lowest + count)
        return BigInt.asUintN(elementBits, value);
    const range = `${type === 'b32' ? 'a word' : type} holds ${lowest} to ${lowest + count - 1n}`;
    const fix = value < 0n && !signed ? ': write its bits with 0x, or give the column a signed type' : '';
    throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} is out of range, since ${range}${fix}`);
}
function explainNonValue(text, type) {
    const { float } = LAYOUTS[type];
    if (text === '')
        return 'a value is missing';
    if (/^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text)) {
        return `${(0,mistakes/* quote */.hD)(text)} has a decimal comma or a thousands separator: write 1.5 or 1500`;
    }
    if (float)
        return `${(0,mistakes/* quote */.hD)(text)} is not a value of type ${type}: write a number, inf, nan, snan, or raw bits with 0x`;
    if (!(0,floats/* isFloatName */.AK)(text) && Number.isNaN(Number(text.replace(/^0[bo]/i, '?')))) {
        return `${(0,mistakes/* quote */.hD)(text)} is not a whole number: write decimal digits, or hexadecimal with 0x`;
    }
    const column = type === 'b32' ? 'an untyped column' : `a column of type ${type}`;
    return `${(0,mistakes/* quote */.hD)(text)} is a float in ${column}: write its bits with 0x, or give the column a float type`;
}

;// CONCATENATED MODULE: ./src/probe/expectation-check.ts




const MOST_EXAMPLES = 10;
/** Counts a value for each column of each row, but for those pinned as `any` or marked in `ignored`. */
function checkRows(expected, columns, outputs, ignored) {
    const result = { checked: 0, unmet: 0, examples: [] };
    const miss = (example) => {
        if (++result.unmet <= MOST_EXAMPLES)
            result.examples.push(example());
    };
    const rows = Math.min(expected.count, outputs.count);
    const sizes = columns.map(({ type }) => probe_columns/* TYPE_WORDS */.FV[type]);
    const { words, unchecked } = expected;
    for (let row = 0, at = 0; row < rows; row++) {
        for (let index = 0, word = 0; index < sizes.length; at += sizes[index], word += sizes[index], index++) {
            const last = at + sizes[index] - 1;
            if (unchecked[at] === 0xffffffff || (ignored && (ignored[row] >> word) & (2 * sizes[index] - 1)))
                continue;
            result.checked++;
            if (words[at] === outputs.words[at] && words[last] === outputs.words[last])
                continue;
            const column = columns[index];
            const [pinned, skipped, actual] = [words, unchecked, outputs.words].map((from) => loadBits(from, at, column.type));
            if (isWithin(pinned, actual, column.mask & ~skipped, column))
                continue;
            miss(() => ({
                row: row + 1,
                column: column.name,
                expected: describe(pinned, column),
                actual: formatBits(actual, column.type),
            }));
        }
    }
    if (expected.count !== outputs.count) {
        result.checked++;
        miss(() => ({
            row: rows + 1,
            column: columns[0].name,
            expected: (0,counts/* counted */.h)(expected.count, 'row'),
            actual: (0,counts/* counted */.h)(outputs.count, 'row'),
        }));
    }
    return result;
}
function describe(bits, { type, mask, ulps }) {
    const masked = mask < 0n ? '' : ` under the mask ${formatBits(mask, type)}`;
    return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${(0,counts/* counted */.h)(ulps, 'ulp')}` : '');
}
function isWithin(pinned, actual, mask, { type, ulps }) {
    const { float, elements, elementBits } = layoutOf(type);
    const [a, b] = [pinned & mask, actual & mask];
    if (!float || ulps === 0)
        return a === b;
    const element = (bits, index) => BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits));
    const isNear = (index) => areNear(element(a, index), element(b, index), float, ulps);
    return isNear(0) && (elements === 2 ? isNear(1) : (a ^ b) >> BigInt(elementBits) === 0n);
}
/** An infinity or a NaN is near nothing but itself. */
function areNear(a, b, format, ulps) {
    const sign = (0,floats/* signBit */.LS)(format);
    if ([a, b].some((bits) => (bits & ~sign) >= (0,floats/* infinity */.Tn)(format)))
        return a === b;
    const [first, second] = [a, b].map((bits) => (bits & sign ? sign - bits : bits));
    return first - second <= ulps && second - first <= ulps;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/parse.js
var parse = __webpack_require__(4196);
;// CONCATENATED MODULE: ./src/probe/site.ts

/** A place in the manifest, which is told what is wrong there. */
class Site {
    tree;
    node;
    problems;
    constructor(tree, node, problems) {
        this.tree = tree;
        this.node = node;
        this.problems = problems;
    }
    get location() {
        return this.tree.locate((this.node.key ?? this.node).start);
    }
    /** The place at a path from here, or the last one on the way that exists. */
    at(...path) {
        let { node } = this;
        for (const step of path) {
            const child = typeof step === 'number' ? node.items?.[step] : node.entries?.get(String(step));
            if (!child)
                break;
            node = child;
        }
        return new Site(this.tree, node, this.problems);
    }
    complain(message) {
        this.problems.add(this.location, message);
    }
    /** Ends the step in hand. */
    refuse(message) {
        throw new errors/* OracleError */.lF({ ...this.location, message });
    }
    /** The step's result, or undefined once its mistake is recorded here. */
    attempt(step) {
        try {
            return step();
        }
        catch (error) {
            this.problems.record(error, () => this.location);
            return undefined;
        }
    }
    async attemptAsync(step) {
        try {
            return await step();
        }
        catch (error) {
            this.problems.record(error, () => this.location);
            return undefined;
        }
    }
    /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
    each(items, convert) {
        return items
            .map((item, index) => {
            const site = this.at(index);
            return site.attempt(() => convert(item, site, index));
        })
            .map(needed);
    }
}
/** Ends the step in hand, with no further message, where what it needs has already been reported as wrong. */
function needed(value) {
    if (value === undefined)
        throw new errors/* OracleError */.lF([]);
    return value;
}

;// CONCATENATED MODULE: ./src/probe/section.ts



/** A mapping of the manifest, checked against its schema. Its sound keys stay usable, so that their mistakes show too. */
class Section {
    site;
    fields = {};
    broken = new Set();
    constructor(site, schema, subject) {
        this.site = site;
        const result = parse/* safeParse */.xL(schema, site.node.value);
        if (result.success) {
            this.fields = result.data;
            return;
        }
        const mistyped = mistypedKeys(site, Object.keys(schema.shape));
        for (const issue of result.error.issues)
            if (!mistyped.includes(String(issue.path[0])))
                report(issue, site, subject);
        for (const [key, field] of Object.entries(schema.shape)) {
            const { success, data } = parse/* safeParse */.xL(field, site.node.entries?.get(key)?.value);
            if (success && site.node.entries && !mistyped.includes(key))
                Object.assign(this.fields, { [key]: data });
            else
                this.broken.add(key);
        }
    }
    /** Ends the step in hand where the key's value is wrong, or the key seems mistyped. */
    get(key) {
        needed(this.broken.has(key) ? undefined : key);
        return this.fields[key];
    }
}
/** The absent keys that some unknown key was probably meant to be. */
function mistypedKeys({ node: { entries } }, keys) {
    const unknown = [...(entries?.keys() ?? [])].filter((key) => !keys.includes(key));
    return unknown.flatMap((key) => (0,mistakes/* nearest */.pA)(key, keys) ?? []).filter((key) => !entries?.has(key));
}
/** The one key of several alternatives that is given. */
function soleKey(keys, valueOf, site) {
    const given = keys.filter((key) => valueOf(key) !== undefined);
    if (given.length > 1)
        site.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`);
    const choices = keys.map((key) => `"${key}"`);
    return given[0] ?? site.refuse(`${choices.slice(0, -1).join(', ')} or ${choices.at(-1)} is missing`);
}
/** The value at a site, by a schema. Ends the step in hand where it is wrong. */
function parseAt(site, schema, subject) {
    const result = parse/* safeParse */.xL(schema, site.node.value);
    for (const issue of result.error?.issues ?? [])
        report(issue, site, subject);
    return needed(result.data);
}
function report(issue, parent, parentSubject) {
    const { path, message } = issue;
    const site = parent.at(...path);
    const key = path.findLast((step) => typeof step === 'string');
    const owner = key === undefined ? parentSubject : (0,mistakes/* quote */.hD)(key);
    const subject = typeof path.at(-1) === 'number' && !owner.startsWith('each ') ? `each entry of ${owner}` : owner;
    const branch = issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isWrongKind)) : undefined;
    if (path.length > 0 && site.node === parent.at(...path.slice(0, -1)).node)
        site.complain(`${subject} is missing`);
    else if (branch)
        for (const inner of branch)
            report(inner, site, subject);
    else if (issue.code === 'invalid_key')
        site.complain(`the name ${subject} must be ${issue.issues[0].message}`);
    else if (issue.code !== 'unrecognized_keys')
        site.complain(`${subject} must be ${message}, ${contrast(site)}`);
    else
        message.split('\n').forEach((line, index) => site.at(issue.keys[index]).complain(line));
}
/** Whether the value is of another kind than this branch of a union, which the user then did not mean. */
function isWrongKind(issue) {
    if (issue.path.length > 0)
        return false;
    if (issue.code === 'invalid_union')
        return issue.errors.every((issues) => issues.some(isWrongKind));
    return issue.code === 'invalid_type' || issue.code === 'invalid_value';
}
function contrast({ node }) {
    if (typeof node.value === 'string')
        return `not ${(0,mistakes/* quote */.hD)(node.value)}`;
    if (node.value === null || node.items?.length === 0)
        return 'but it is empty';
    return node.items ? 'not a list' : 'not a mapping';
}

;// CONCATENATED MODULE: ./src/probe/sorted.ts
/** The index of the last number that is at most `value`, in an ascending list that starts with such a number. */
function lastAtMost(ascending, value) {
    let low = 0;
    let high = ascending.length;
    while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (ascending[middle] <= value)
            low = middle;
        else
            high = middle;
    }
    return low;
}

;// CONCATENATED MODULE: ./src/probe/value-sets.ts





const LARGEST_SET = 2 ** 32;
function parseValueSet(fields, type, site) {
    if (!Array.isArray(fields))
        return parsePart(fields, type);
    return joined(site.each(fields, (part) => parsePart(part, type)));
}
function parsePart(part, type) {
    if (part === 'special')
        return listed(specialValues(type));
    if (part === 'all')
        return counted(1n << BigInt(bitsOf(type)), BigInt);
    if (typeof part === 'object' && !Array.isArray(part))
        return parseRange(part, type);
    return listed([parseValue(cellText(part, type), type)]);
}
function listed(values) {
    return { count: values.length, at: (index) => values[index] };
}
function counted(count, at) {
    if (count > LARGEST_SET)
        throw new mistakes/* Mistake */.Fp(`this makes more than ${(0,counts/* formatCount */.B)(LARGEST_SET)} values`);
    return { count: Number(count), at };
}
function joined(sets) {
    let count = 0;
    const starts = sets.map((set) => (count += set.count) - set.count);
    const at = (index) => {
        const part = lastAtMost(starts, index);
        return sets[part].at(index - starts[part]);
    };
    return { count, at };
}
function specialValues(type) {
    const { float, elementBits, elements } = layoutOf(type);
    const values = float ? specialFloats(float) : specialIntegers(BigInt(elementBits));
    return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | (high << 16n)));
}
/** The three NaNs differ in their payloads, so that a result shows which of them came through. */
function specialFloats(format) {
    const names = '0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan'.split(' ');
    return names.map((name) => ((0,floats/* parseFloatBits */.Mw)(name, format) ?? 0n) | (name === '-qnan' ? 2n : 0n));
}
function specialIntegers(bits) {
    const [half, top, ones] = [1n << (bits / 2n), 1n << (bits - 1n), (1n << bits) - 1n];
    return [
        0n,
        1n,
        2n,
        bits - 1n,
        bits,
        half - 1n,
        half,
        ones / 3n,
        top - 1n,
        top,
        top + 1n,
        (ones / 3n) * 2n,
        ones - 1n,
        ones,
    ];
}
function parseRange(range, type) {
    const [from, to] = [String(range.from), String(range.to)];
    const ends = [from, to].map((text) => parseValue(text, type));
    const step = range.step === undefined ? undefined : String(range.step);
    const { float, elements, signed, elementBits } = layoutOf(type);
    const raw = [from, to].filter((text) => RAW_BITS.test(text)).length;
    if (raw < 2 && (elements === 2 || (float && raw === 1))) {
        throw new mistakes/* Mistake */.Fp(`write both ends of this range as raw bits with 0x${elements === 1 ? ', or both as numbers' : ''}`);
    }
    if (raw < 2 && float)
        return floatRange([from, to, step], float);
    const [first, last] = raw < 2 && signed ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends;
    const stride = parseValue(step ?? '1', 'u64');
    return progression([first, last, stride], (value) => BigInt.asUintN(bitsOf(type), value));
}
/** Steps exactly, and rounds each value once. */
function floatRange([from, to, step], format) {
    if (step === undefined)
        throw new mistakes/* Mistake */.Fp('a range of floats needs a step: give one, or write its ends as raw bits');
    const ratios = [from, to, step].map(signedRatio);
    const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n);
    return progression(ratios.map(([numerator, denominator]) => numerator * (common / denominator)), (value) => {
        if (value === 0n)
            return 0n;
        return value < 0n ? (0,floats/* signBit */.LS)(format) | (0,floats/* roundRatio */.YC)([-value, common], format) : (0,floats/* roundRatio */.YC)([value, common], format);
    });
}
function signedRatio(text) {
    const ratio = (0,floats/* exactRatio */.rA)(text.toLowerCase().replace(/^[+-]/, ''));
    if (!ratio)
        throw new mistakes/* Mistake */.Fp(`${(0,mistakes/* quote */.hD)(text)} must be a plain number in a range of floats`);
    return text.startsWith('-') ? [-ratio[0], ratio[1]] : ratio;
}
function progression([first, last, step], bitsOfValue) {
    if (step <= 0n)
        throw new mistakes/* Mistake */.Fp('"step" must be above zero');
    if (last < first)
        throw new mistakes/* Mistake */.Fp('"to" must not be below "from"');
    return counted((last - first) / step + 1n, (index) => bitsOfValue(first + BigInt(index) * step));
}

;// CONCATENATED MODULE: ./src/probe/generate.ts







function planGeneratedRows(fields, columns, site) {
    const blocks = site.each([fields].flat(), (block, blockSite) => planBlock(typeof block === 'string' ? { product: block } : block, columns, blockSite));
    const count = blocks.reduce((sum, block) => sum + block.count, 0);
    return { count, make: () => makeRows(blocks, columns, count) };
}
function makeRows(blocks, columns, count) {
    const width = (0,probe_columns/* inputWidth */["do"])(columns);
    const words = new Uint32Array(count * width);
    let start = 0;
    for (const block of blocks) {
        let word = start;
        for (const [index, { type }] of columns.entries()) {
            block.fill(index, words.subarray(word), width);
            word += probe_columns/* TYPE_WORDS */.FV[type];
        }
        start += block.count * width;
    }
    return { count, width, words };
}
function planBlock(fields, columns, site) {
    soleKey(['product', 'random'], (key) => fields[key], site);
    const { product, random = 0, seed, pick } = fields;
    if (product === undefined)
        return randomBlock(random, seed ?? 0, columns, setsByColumn(pick ?? {}, columns, site.at('pick')));
    if (seed !== undefined || pick)
        site.at(pick ? 'pick' : 'seed').refuse('"seed" and "pick" go with "random" only');
    const byName = typeof product === 'string' ? Object.fromEntries(columns.map(({ name }) => [name, product])) : product;
    const sets = setsByColumn(byName, columns, site.at('product'));
    const missing = columns.find((_, index) => !sets[index]);
    if (missing && columns !== UNTYPED_INPUTS)
        site.at('product').refuse(`the column "${missing.name}" has no values`);
    return productBlock(columns, sets.map((set) => set ?? { count: 1, at: () => 0n }));
}
/** Ends the step in hand where a mapping by column has some other name. */
function checkColumnNames(byName, columns, site) {
    const names = columns.map(({ name }) => name);
    const unknown = Object.keys(byName).find((name) => !names.includes(name));
    if (unknown)
        site.at(unknown).refuse(`there is no column ${(0,mistakes/* quote */.hD)(unknown)}${(0,mistakes/* suggest */.ZA)(unknown, names)}`);
}
function setsByColumn(byName, columns, site) {
    checkColumnNames(byName, columns, site);
    const sets = columns.map(({ name, type }) => {
        const column = site.at(name);
        return Object.hasOwn(byName, name) ? column.attempt(() => parseValueSet(byName[name], type, column)) : null;
    });
    return sets.map(needed);
}
function productBlock(columns, sets) {
    const combinations = (some) => some.reduce((product, set) => product * set.count, 1);
    const count = combinations(sets);
    const fill = (column, words, width) => {
        const { type } = columns[column];
        const isWide = probe_columns/* TYPE_WORDS */.FV[type] === 2;
        const run = combinations(sets.slice(column + 1));
        const period = run * sets[column].count;
        for (let row = 0, at = 0; row < count; row++, at += width) {
            if (row < period && row % run === 0)
                storeBits(words, at, sets[column].at(row / run), type);
            else {
                const earlier = at - (row < period ? 1 : period) * width;
                words[at] = words[earlier];
                if (isWide)
                    words[at + 1] = words[earlier + 1];
            }
        }
    };
    return { count, fill };
}
/** Each column has a stream of its own, so that more rows or more columns leave the earlier ones as they were. */
function randomBlock(count, seed, columns, picks) {
    const fill = (column, words, width) => {
        const { type } = columns[column];
        const pick = picks[column];
        const step = pick ? 4 : 4 * probe_columns/* TYPE_WORDS */.FV[type];
        const bytes = (0,external_node_crypto_.createHash)('shake256', { outputLength: count * step })
            .update(`hw-oracle ${seed} ${column}`)
            .digest();
        const stream = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        const mask = bitsOf(type) === 16 ? 0xffff : -1;
        for (let row = 0, at = 0; row < count; row++, at += width) {
            const word = stream.getUint32(row * step, true);
            if (pick)
                storeBits(words, at, pick.at(Math.floor((word / 2 ** 32) * pick.count)), type);
            else
                words[at] = word & mask;
            if (step === 8)
                words[at + 1] = stream.getUint32(row * step + 4, true);
        }
    };
    return { count, fill };
}

;// CONCATENATED MODULE: ./src/probe/row-cells.ts




/** Stands for an expected value that is not checked. */
const ANY_VALUE = 'any';
const UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/;
/** The cells of one line of a rows file; none for a blank line or a comment. */
function splitCells(line) {
    const content = withoutComment(line).trim();
    const cells = content.split(separatorOf(content)).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    while (cells.at(-1) === '')
        cells.pop();
    return cells;
}
function withoutComment(line) {
    // A spreadsheet's `#N/A` or `#DIV/0!` stands in a row, which must not vanish.
    const content = line.replace(/(?:#(?!N\/A\b|[A-Z/0]+[!?])|\/\/)[^]*/, '');
    const [before, ...after] = content.split(';');
    const followsRow = before.trim() === '' || (/\s$/.test(before) && looksLikeValue(before.trim()));
    const isCell = (piece) => !/\s/.test(piece) && looksLikeValue(piece);
    return followsRow && !after.some((piece) => isCell(piece.trim())) ? before : content;
}
/** A line has one kind of separator, so that the comma of `1,5 2 3` stays in its cell and is noticed. */
function separatorOf(content) {
    if (content.includes(';'))
        return ';';
    const spaced = content.split(',').some((cell) => /\s/.test(cell.trim()));
    return spaced ? /\s+/ : UNQUOTED_COMMA;
}
function checkCellCount(cells, columns) {
    const count = cells.length;
    if (count === columns.length)
        return;
    const names = columns === UNTYPED_INPUTS ? '' : ` (${columns.map(({ name }) => name).join(', ')})`;
    const noun = columns === UNTYPED_INPUTS ? 'word' : 'value';
    const hint = cells.some((cell) => /\d,\d/.test(String(cell)))
        ? ': use one kind of separator, and no decimal comma'
        : '';
    throw new mistakes/* Mistake */.Fp(`this row has ${(0,counts/* counted */.h)(count, noun)}, but needs ${columns.length}${names}${hint}`);
}
/** Whether a line above the first row is a title or a header. A mistyped row must not pass for one. */
function isHeading(cells, columns) {
    const [given, names] = [cells, columns.map(({ name }) => name)].map((list) => list.map((one) => one.toLowerCase()));
    const fitsColumns = cells.length === columns.length;
    if (fitsColumns && names.every((name) => given.includes(name))) {
        if (given.every((cell, index) => cell === names[index]))
            return true;
        throw new mistakes/* Mistake */.Fp(`the header ${(0,mistakes/* quote */.hD)(cells.join(' '))} must have the columns in their order: ${names.join(' ')}`);
    }
    const words = cells.flatMap((cell) => cell.split(/[\s,]+/));
    if (looksLikeValue(words[0]) || (words.length === columns.length && words.length <= 2))
        return false;
    const values = words.filter(looksLikeValue).length;
    const prose = words.filter((word) => /^\p{L}{3,}:?$/u.test(word) && !looksLikeValue(word)).length;
    return values === 0 || prose > values || (prose > 0 && !fitsColumns && values < columns.length - 1);
}
function looksLikeValue(word) {
    return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || (0,floats/* isFloatName */.AK)(word) || word === ANY_VALUE;
}

;// CONCATENATED MODULE: ./src/probe/rows-plain.ts


const TAB = 0x09;
const CR = 0x0d;
const SPACE = 0x20;
const COMMA = 0x2c;
const SEMICOLON = 0x3b;
const ZERO = 0x30;
const LOWER_X = 0x78;
const LOWER_CASE_BIT = 0x20;
const NO_DIGIT = 16;
const DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
    const digit = parseInt(String.fromCharCode(byte), 16);
    return Number.isNaN(digit) ? NO_DIGIT : digit;
});
/**
 * Reads the common kind of row, of `0x` words and decimal integers, with no strings made on the way. It declines
 * every other line, mistakes too, which the general reader then takes. It is one function for the sake of speed.
 */
class PlainRowReader {
    bytes;
    table;
    words;
    largestRaw;
    /** Zero where no other decimal digits are the value's bits. */
    largestDecimal;
    constructor(bytes, columns, table) {
        this.bytes = bytes;
        this.table = table;
        this.words = new Uint8Array(columns.map(({ type }) => probe_columns/* TYPE_WORDS */.FV[type]));
        this.largestRaw = new Uint32Array(columns.map(({ type }) => 2 ** Math.min(32, bitsOf(type)) - 1));
        this.largestDecimal = this.largestRaw.map((largest, index) => {
            const { float, elements, signed } = layoutOf(columns[index].type);
            return float || elements === 2 ? 0 : largest >>> Number(signed);
        });
    }
    /** Stores the line from `start` to its line break at `end` at the table's word `first`, or returns false. */
    read(start, end, first) {
        const { bytes, words, table, largestRaw, largestDecimal } = this;
        const digits = DIGITS;
        // The line break ends every loop below, and a last line may have none.
        if (end >= bytes.length)
            return false;
        let at = start;
        let word = first;
        let separator = SPACE;
        while (bytes[at] === SPACE)
            at++;
        for (let column = 0;; word += words[column++]) {
            const from = at;
            if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
                let bits = 0;
                for (let digit = digits[bytes[(at += 2)]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
                    bits = (bits << 4) | digit;
                if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column])
                    return false;
                table[word] = bits;
            }
            else {
                let value = 0;
                for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]])
                    value = value * 10 + digit;
                if (at === from || value > largestDecimal[column] || (bytes[from] === ZERO && at > from + 1))
                    return false;
                table[word] = value;
            }
            const valueEnd = at;
            let next = bytes[at];
            while (next === SPACE || next === TAB)
                next = bytes[++at];
            if (column === words.length - 1)
                return at === end || (next === CR && at === end - 1);
            if (next === COMMA || next === SEMICOLON)
                while (bytes[++at] === SPACE)
                    ;
            else
                next = SPACE;
            if (at === valueEnd || (column > 0 && next !== separator))
                return false;
            separator = next;
        }
    }
}

// EXTERNAL MODULE: ./src/probe/text.ts
var probe_text = __webpack_require__(17427);
;// CONCATENATED MODULE: ./src/probe/rows-file.ts









const [LF, rows_file_CR, HASH, rows_file_ZERO, NINE] = Buffer.from('\n\r#09');
const MOST_HEADINGS = 8;
const LONGEST_LINE = 64 * 1024;
/** Reads a row a line, of four words or else of the given columns' values. */
function parseRowsFile(bytes, file, columns = UNTYPED_INPUTS) {
    const width = (0,probe_columns/* inputWidth */["do"])(columns);
    const lines = new RowLines(bytes, file);
    const words = new Uint32Array(lines.mostRows * width);
    const plain = new PlainRowReader(lines.bytes, columns, words);
    const count = lines.read(columns, {
        plain: (row, start, end) => plain.read(start, end, row * width),
        cells: (row, cells) => columns.reduce((at, { type }, index) => storeValue(words, at, cells[index], type), row * width),
    });
    return { count, width, words: words.subarray(0, count * width) };
}
/** The lines of a file of rows. */
class RowLines {
    file;
    bytes;
    mostRows;
    lineEnd;
    constructor(bytes, file) {
        this.file = file;
        (0,probe_text/* refuseUtf16 */.hQ)(bytes, file);
        this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
        this.lineEnd = this.bytes.includes(LF) ? LF : rows_file_CR;
        this.mostRows = this.countFilledLines();
    }
    /** Hands each row to the sink, and returns their number. */
    read(columns, sink) {
        const { bytes, file } = this;
        const problems = new mistakes/* Problems */.Zw();
        const headings = [];
        let row = 0;
        for (let start = 0, line = 1, end; start < bytes.length; start = end + 1, line++) {
            end = this.endOfLine(start);
            if (sink.plain?.(row, start, end))
                row++;
            else if (end > start) {
                try {
                    const cells = splitCells(this.text(start, end, line));
                    if (cells.length === 0)
                        continue;
                    if (row === 0 && headings.length < MOST_HEADINGS && isHeading(cells, columns))
                        headings.push(line);
                    else
                        takeCells(sink, row++, cells, columns);
                }
                catch (error) {
                    problems.record(error, () => ({ file, line }));
                }
            }
        }
        if (row === 0 && headings.length > 0)
            problems.add({ file, line: headings[0] }, 'this file has text but no rows');
        problems.throwIfAny();
        if (row > limits/* LIMITS */.b.rowsPerCase)
            throw this.tooManyRows();
        return row;
    }
    text(start, end, line) {
        if (end - start <= LONGEST_LINE)
            return this.bytes.toString('utf8', start, end);
        throw new errors/* OracleError */.lF({ file: this.file, line, message: 'this line is too long for a row: write one row a line' });
    }
    endOfLine(start) {
        const end = this.bytes.indexOf(this.lineEnd, start);
        return end < 0 ? this.bytes.length : end;
    }
    countFilledLines() {
        const { bytes } = this;
        let filled = 0;
        let surelyRows = 0;
        for (let start = 0; start < bytes.length; start = this.endOfLine(start) + 1) {
            const first = bytes[start];
            if (first >= rows_file_ZERO && first <= NINE)
                surelyRows++;
            else if (first === LF || first === HASH || (first === rows_file_CR && bytes[start + 1] === LF))
                continue;
            if (surelyRows > limits/* LIMITS */.b.rowsPerCase || ++filled > limits/* LIMITS */.b.rowsPerCase + MOST_HEADINGS)
                throw this.tooManyRows();
        }
        return filled;
    }
    tooManyRows() {
        const message = `this file is over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.rowsPerCase)} rows`;
        return new errors/* OracleError */.lF({ file: this.file, message });
    }
}
function takeCells(sink, row, cells, columns) {
    checkCellCount(cells, columns);
    sink.cells(row, cells);
}

;// CONCATENATED MODULE: ./src/probe/probe-rows.ts









function toColumns(types, mostWords = probe_columns/* MAX_INPUT_WORDS */.yA) {
    const columns = Object.entries(types).map(([name, type]) => ({ name, type }));
    const words = (0,probe_columns/* wordsOf */.Z9)(columns);
    if (words === 0 || words > mostWords)
        throw new mistakes/* Mistake */.Fp(`these columns take ${words} words, but must take 1 to ${mostWords}`);
    return columns;
}
async function planRows(probe, columns, files) {
    const key = soleKey(['rows', 'rows_file', 'generate'], (name) => probe.get(name), probe.site);
    const site = probe.site.at(key);
    return site.attemptAsync(async () => {
        const [generate, path] = [probe.get('generate'), probe.get('rows_file')];
        if (generate)
            return checkCount(planGeneratedRows(generate, columns, site));
        if (!path)
            return fixedRows(inlineTable(probe.get('rows') ?? [], columns, site));
        const { bytes, file } = await files.read(path, limits/* LIMITS */.b.rowsFileBytes);
        return checkCount(fixedRows(files.once(['rows', file, columns], () => parseRowsFile(bytes, file, columns))));
    });
}
function fixedRows(table) {
    return { count: table.count, make: () => table };
}
function checkCount(plan) {
    if (plan.count === 0)
        throw new mistakes/* Mistake */.Fp('this file has no rows');
    if (plan.count <= limits/* LIMITS */.b.rowsPerCase)
        return plan;
    throw new mistakes/* Mistake */.Fp(`this makes ${(0,counts/* formatCount */.B)(plan.count)} rows, over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.rowsPerCase)} a case`);
}
function inlineTable(rows, columns, site) {
    const width = (0,probe_columns/* inputWidth */["do"])(columns);
    const words = new Uint32Array(rows.length * width);
    site.each(rows, (row, _, index) => inlineCells(row, columns).reduce((at, cell, column) => storeValue(words, at, cell, columns[column].type), index * width));
    return { count: rows.length, width, words };
}
/** A row of the manifest is a list, or else text as a rows file has it. */
function inlineCells(row, columns) {
    const cells = typeof row === 'string' ? splitCells(row) : row;
    if (!Array.isArray(cells))
        throw new mistakes/* Mistake */.Fp('a row must be a list of values, such as [1, 2, 3, 4]');
    checkCellCount(cells, columns);
    return cells.map((cell, index) => cellText(cell, columns[index].type));
}

;// CONCATENATED MODULE: ./src/probe/expected-rows.ts






function inlineExpectedRows(rows, columns, site) {
    const expected = allocate(rows.length, columns);
    site.each(rows, (row, _, index) => storeRow(expected, index, inlineCells(row, columns), columns));
    return expected;
}
function parseExpectedFile(bytes, file, columns) {
    const lines = new RowLines(bytes, file);
    const expected = allocate(lines.mostRows, columns);
    const width = (0,probe_columns/* wordsOf */.Z9)(columns);
    // As f32, a 16-bit column takes the raw bits of its whole word, and leaves numbers to `storeRow`.
    const wholeWords = columns.map((column) => (bitsOf(column.type) === 16 ? { ...column, type: 'f32' } : column));
    const plain = new PlainRowReader(lines.bytes, wholeWords, expected.words);
    const count = lines.read(columns, {
        plain: (row, start, end) => plain.read(start, end, row * width),
        cells: (row, cells) => storeRow(expected, row, cells, columns),
    });
    return { ...expected, count };
}
function allocate(count, columns) {
    const length = count * (0,probe_columns/* wordsOf */.Z9)(columns);
    return { count, words: new Uint32Array(length), unchecked: new Uint32Array(length) };
}
function storeRow({ words, unchecked }, row, cells, columns) {
    return columns.reduce((at, { type }, index) => {
        const [bits, uncheckedBits] = parseExpected(cells[index], type);
        storeBits(unchecked, at, uncheckedBits, type);
        return storeBits(words, at, bits, type);
    }, row * (0,probe_columns/* wordsOf */.Z9)(columns));
}
/** Raw bits pin a column's whole words. A 16-bit number pins the low half only. */
function parseExpected(text, type) {
    const wholeBits = 32 * probe_columns/* TYPE_WORDS */.FV[type];
    if (text === ANY_VALUE)
        return [0n, BigInt.asUintN(wholeBits, -1n)];
    if (RAW_BITS.test(text))
        return [parseRawBits(text, wholeBits), 0n];
    return [parseValue(text, type), bitsOf(type) === 16 ? 0xffff0000n : 0n];
}

// EXTERNAL MODULE: ./src/probe/selection.ts
var selection = __webpack_require__(56744);
// EXTERNAL MODULE: ./src/probe/modes.ts
var probe_modes = __webpack_require__(69638);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./src/probe/schema-parts.ts



const NUMBER = /^(?:\d+(?:\.\d+)?|0x[\da-f]+)$/i;
/** Adds what editors show and check, for the JSON Schema. */
function described(schema, description, more = {}) {
    return schema.check(schemas/* meta */.mIj({ description, ...more }));
}
function optional(schema, description, more) {
    return described(schemas/* optional */.lqM(schema), description, more);
}
/** YAML's scalars arrive as text. */
function numeric(schema) {
    const toNumber = schemas/* transform */.pdi((value) => (typeof value === 'string' && NUMBER.test(value) ? Number(value) : value));
    return schemas/* pipe */.FsL(toNumber, schema);
}
function integer(lowest, highest) {
    const error = highest === lowest + 1 ? `${lowest} or ${highest}` : `a whole number from ${lowest} to ${(0,counts/* formatCount */.B)(highest)}`;
    return numeric(schemas/* int */.Whr({ error }).check(api/* _gte */.qm(lowest, { error }), api/* _lte */.Zm(highest, { error })));
}
function choice(names) {
    return schemas/* enum */.k5n(names, { error: names.length === 2 ? names.join(' or ') : `one of ${names.join(', ')}` });
}
function schema_parts_text(error, pattern = /\S/) {
    return schemas/* string */.YjP({ error }).check(api/* _regex */.Fk(pattern, { error }));
}
function list(item, error) {
    return schemas/* array */.YOg(item, { error }).check(api/* _minLength */.m9(1, { error }));
}
function oneOrMore(item, error) {
    return schemas/* union */.KCZ([item, list(item, error)], { error });
}
function either(options, error) {
    return schemas/* union */.KCZ(options, { error });
}
/** A mapping with names of the user's choice. */
function named(name, value, error) {
    return schemas/* record */.g1P(name, value, { error });
}
/** A mapping with fixed keys. Its message for unknown keys has a line for each. */
function mapping(shape, error) {
    const unknown = (key) => `unknown key ${(0,mistakes/* quote */.hD)(key)}${(0,mistakes/* suggest */.ZA)(key, Object.keys(shape))}`;
    return schemas/* strictObject */.rej(shape, {
        error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(unknown).join('\n') : error),
    });
}
function mapValues(record, convert) {
    const entries = Object.entries(record);
    return Object.fromEntries(entries.map(([key, value]) => [key, convert(value, key)]));
}

;// CONCATENATED MODULE: ./src/probe/buffer-formats.ts
const KINDS = ['UNORM', 'SNORM', 'USCALED', 'SSCALED', 'UINT', 'SINT', 'FLOAT'];
function formats(layout, kinds) {
    return kinds.map((kind) => `${layout}_${kind}`);
}
/** Buffer formats by number, as far as gfx10, gfx11 and gfx12 agree. */
const BUFFER_FORMATS = [
    'INVALID',
    ...formats('8', KINDS.slice(0, 6)),
    ...formats('16', KINDS),
    ...formats('8_8', KINDS.slice(0, 6)),
    ...formats('32', KINDS.slice(4)),
    ...formats('16_16', KINDS),
];

;// CONCATENATED MODULE: ./src/probe/schema-values.ts



// The kinds of value that several of the manifest's keys take.
const schema_values_name = schema_parts_text(`letters, digits, "-" and "_", at most ${limits/* LIMITS */.b.idLength}, starting with a letter or a digit`, new RegExp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,${limits/* LIMITS */.b.idLength - 1}}$`));
const columnName = schema_parts_text('a letter and then up to 31 letters, digits or "_"', /^[A-Za-z][A-Za-z0-9_]{0,31}$/);
const path = schema_parts_text('a path relative to the manifest');
const targets = oneOrMore(schema_parts_text('a target such as gfx1030, or a prefix such as gfx11*', /^gfx(?:(?:9|1[0-9])[0-9][0-9a-f]|(?:[19][0-9a-f]{0,3})?\*)$/), 'a target such as gfx1030 or gfx11*, or a list of them');
// Values are checked by their column's type, later. YAML's numbers appear here only for editors.
const value = either([schemas/* string */.YjP(), schemas/* number */.aig()], 'a value');
const rows = list(schemas/* unknown */.L5J(), 'a list of one or more rows');
const range = mapping({
    from: described(value, 'The first value.'),
    to: described(value, 'The last value, where the steps reach it.'),
    step: optional(value, 'The distance between values. 1 by default for integers and raw bits.'),
}, 'a range');
const valueSet = oneOrMore(either([value, range, schemas/* array */.YOg(value)], 'a value or a range'), 'special, all, a value, a range, or a list of those');

;// CONCATENATED MODULE: ./src/probe/schema.ts







const MANIFEST_VERSION = 1;
const DEFAULTS = { wave: 32, lds: 4096, memory: 'fine', timeout: 10, repeat: 1 };
const DENORMALS = '0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.';
const ROUNDING = '0 to nearest even; 1 up; 2 down; 3 toward zero.';
const MODE_HELP = {
    ieee: '1 quiets and propagates signalling NaNs as IEEE 754 does.',
    denorm32: `f32 denormals: ${DENORMALS}`,
    denorm16: `f16 and f64 denormals: ${DENORMALS}`,
    dx10_clamp: '1 makes the clamp modifier turn NaN into zero.',
    round32: `f32 rounding: ${ROUNDING}`,
    round16: `f16 and f64 rounding: ${ROUNDING}`,
    fp16_overflow: '1 makes an f16 overflow give the largest finite value instead of infinity.',
};
const modeValues = mapValues(probe_modes/* MODE_MAXIMUM */.vu, (maximum) => integer(0, maximum));
const modes = mapping(mapValues(modeValues, (mode, key) => optional(mode, MODE_HELP[key])), 'a mapping of float modes');
const wave = numeric(schemas/* literal */.euz([32, 64], { error: '32 or 64' }));
const lds = integer(0, limits/* LIMITS */.b.ldsBytes);
const memory = choice(['fine', 'coarse']);
const columns = named(columnName, choice(Object.keys(probe_columns/* TYPE_WORDS */.FV)), 'a mapping of names to types, such as { a: f32 }');
const generator = mapping({
    product: optional(either([choice(['special', 'all']), named(columnName, valueSet, 'a mapping')], 'special, all, or values for each column'), "Every combination of the columns' values. The first column changes slowest."),
    random: optional(integer(1, limits/* LIMITS */.b.rowsPerCase), 'This many rows of seeded random bits.'),
    seed: optional(integer(0, 2 ** 32 - 1), 'The seed for random rows.', { default: 0 }),
    pick: optional(named(columnName, valueSet, 'a mapping of columns to values'), 'Values that random rows draw from, by column.'),
}, 'a mapping with product or random');
const extraPart = mapping({
    file: optional(path, "A file's bytes."),
    zeros: optional(integer(1, limits/* LIMITS */.b.extraBytes), 'This many zero bytes.'),
    ...mapValues(probe_columns/* TYPE_WORDS */.FV, (_, type) => optional(valueSet, `An array of ${type} values, little-endian.`)),
}, 'a mapping such as { u32: [1, 2] } or { file: table.bin }');
const bufferValues = {
    offset: integer(0, limits/* LIMITS */.b.extraBytes),
    stride: integer(0, 2 ** 14 - 1),
    records: integer(0, 2 ** 32 - 1),
    format: either([integer(0, 127), choice(BUFFER_FORMATS)], 'a number from 0 to 127, or a name such as 32_FLOAT'),
    oob_select: integer(0, 3),
    dst_sel: schema_parts_text('four of x, y, z, w, 0 and 1, such as xyzw', /^[xyzw01]{4}$/),
};
const buffer = mapping({
    offset: optional(bufferValues.offset, "The buffer's base, in bytes from the start of the extra bytes.", {
        default: 0,
    }),
    stride: optional(bufferValues.stride, 'Bytes from one record to the next.'),
    records: optional(bufferValues.records, "The descriptor's NUM_RECORDS."),
    format: optional(bufferValues.format, "The target's number for the format, or a name."),
    oob_select: optional(bufferValues.oob_select, 'Which range check applies.'),
    dst_sel: optional(bufferValues.dst_sel, 'What each of the four components reads.', { default: 'xyzw' }),
}, 'a mapping of descriptor fields');
const BUFFER_FIELDS = Object.keys(bufferValues);
/** What a sweep can vary, in the order that case names list it. */
const AXIS_VALUES = { modes: schema_values_name, ...modeValues, wave, lds, memory, ...bufferValues };
const axisValues = either([schemas/* literal */.euz('all'), list(value, 'a list of one or more values')], 'all, or a list of values');
const axisName = schema_parts_text('the name of a sweep axis');
const perColumn = (item, error) => either([item, named(columnName, item, error)], `${error}, or one for each column by name`);
const expectation = mapping({
    targets: optional(targets, 'The targets that this applies to. By default, all.'),
    when: optional(named(axisName, oneOrMore(value, 'a value or a list of values'), 'a mapping of sweep axes to values'), 'The cases of the sweep that this applies to. By default, all.'),
    mask: optional(perColumn(value, 'raw bits'), 'The bits to check.'),
    ulps: optional(perColumn(integer(0, 2 ** 32 - 1), 'a whole number'), 'How many units in the last place a float may be off.'),
    measured_on: optional(list(schema_parts_text('a target'), 'a list of targets'), 'The GPUs that gave these words. "run --update" keeps it.'),
    rows: optional(rows, 'The outputs of each row. "any" leaves one unchecked.'),
    rows_file: optional(path, 'The same in a file, a row a line.'),
}, 'a mapping with rows or rows_file');
const seconds = `a number of seconds above 0, at most ${limits/* LIMITS */.b.timeoutSeconds}`;
const probeSchema = mapping({
    id: described(schema_values_name, 'Names the probe and its reports.'),
    description: optional(schemas/* string */.YjP({ error: 'text' }), 'The question that the probe asks.'),
    body: optional(schema_parts_text('assembly, on one line or under "body: |"'), 'The assembly under test. It reads v4 to v7 and writes v10 to v25.'),
    body_file: optional(path, 'The body, in a file.'),
    modes: optional(either([schema_values_name, modes], 'the name of a mode set, or a mapping of float modes'), 'The float modes: a named set, or a mapping.'),
    wave: optional(wave, 'The wave size.', { default: DEFAULTS.wave }),
    lds: optional(lds, 'Bytes of LDS.', { default: DEFAULTS.lds }),
    memory: optional(memory, 'The kind of memory. Global float atomics need coarse.', { default: DEFAULTS.memory }),
    inputs: optional(columns, 'Named, typed input columns. By default, four untyped words.'),
    outputs: described(either([integer(1, probe_columns/* MAX_OUTPUT_WORDS */.Jg), columns], `a count from 1 to ${probe_columns/* MAX_OUTPUT_WORDS */.Jg}, or a mapping of names to types`), 'How many words from v10 on are reported, or named, typed columns.'),
    rows: optional(rows, 'The inputs, a row for each lane.'),
    rows_file: optional(path, 'The rows in a file, a row a line.'),
    generate: optional(oneOrMore(either([choice(['special', 'all']), generator], 'special, all, or a mapping with product or random'), 'special, all, a mapping with product or random, or a list of those'), 'Generated rows.'),
    extra: optional(oneOrMore(extraPart, 'a list of arrays and files'), 'Extra bytes after the rows: arrays and files, end to end.'),
    extra_file: optional(path, 'The extra bytes, in one file.'),
    buffers: optional(named(schema_parts_text('the first of four scalar registers: s8, s12 and so on to s44', /^s(?:8|12|16|20|24|28|32|36|40|44)$/), buffer, 'a mapping of registers to descriptors'), 'Buffer descriptors over the extra bytes, by their first scalar register.'),
    sweep: optional(named(axisName, axisValues, 'a mapping of axes to values'), 'Makes a case for each combination of these values.'),
    targets: optional(targets, 'Other targets skip the probe.'),
    expect: optional(either([
        expectation,
        list(either([value, schemas/* array */.YOg(schemas/* unknown */.L5J()), expectation], 'a row or a mapping'), 'a list of one or more rows'),
    ], 'a list of rows, or one or more mappings with rows or rows_file'), 'Pinned results: a list of rows, or expectations of which the last that applies is checked.'),
    timeout: optional(numeric(schemas/* number */.aig({ error: seconds })
        .check(api/* _gt */.Tx(0, { error: seconds }), api/* _lte */.Zm(limits/* LIMITS */.b.timeoutSeconds, { error: seconds }))), 'Seconds before a dispatch counts as hung.', { default: DEFAULTS.timeout }),
    repeat: optional(integer(1, limits/* LIMITS */.b.repeat), 'Runs each case this many times and marks the words that vary.', {
        default: DEFAULTS.repeat,
    }),
}, 'a mapping with id, body, modes, outputs and rows');
/** The top level, with a given schema for its probes: loading checks each by itself. */
function manifestSchema(probe) {
    return mapping({
        version: described(numeric(schemas/* literal */.euz(MANIFEST_VERSION, { error: `${MANIFEST_VERSION}` })), "The version of the manifest's format."),
        modes: optional(named(schema_values_name, modes, 'a mapping of names to sets of modes, such as game: { ieee: 0, ... }'), 'Named sets of float modes.'),
        probes: described(schemas/* array */.YOg(probe, { error: 'a list of probes' }), 'The probes.'),
    }, 'a mapping with version and probes');
}

;// CONCATENATED MODULE: ./src/probe/sweep.ts








const upTo = (highest) => Array.from({ length: highest + 1 }, (_, value) => value);
const ALL_VALUES = {
    ...mapValues(probe_modes/* MODE_MAXIMUM */.vu, upTo),
    wave: [32, 64],
    memory: ['fine', 'coarse'],
    oob_select: upTo(3),
};
/** The axes come in a fixed order, so that reordering the manifest's keys renames no case. */
function parseSweep(probe, modeSets) {
    const sweep = probe.get('sweep');
    if (!sweep)
        return [];
    const site = probe.site.at('sweep');
    const known = axisNames(Object.keys(probe.get('buffers') ?? {}).sort());
    const attempts = Object.entries(sweep).map(([name, values]) => site.at(name).attempt(() => {
        if (!known.includes(name))
            site.at(name).refuse(unknownAxis(name, known));
        return {
            name,
            values: values === 'all' ? allValues(name, site.at(name), modeSets) : listedValues(name, values, site.at(name)),
        };
    }));
    const axes = attempts.map(needed).sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name));
    if (countPoints(axes) > limits/* LIMITS */.b.casesPerProbe) {
        const [count, limit] = [countPoints(axes), limits/* LIMITS */.b.casesPerProbe].map(counts/* formatCount */.B);
        site.refuse(`this sweep makes ${count} cases, over the limit of ${limit} a probe`);
    }
    return axes;
}
function countPoints(axes) {
    return axes.reduce((product, { values }) => product * values.length, 1);
}
/** Every combination. The first axis changes slowest. */
function pointsOf(axes) {
    return axes.reduce((points, { name, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))), [{}]);
}
function caseName(id, point) {
    return [id, ...Object.entries(point).map(([axis, value]) => `${axis}=${value}`)].join('.');
}
function parseAxisValue(axis, site) {
    const schema = AXIS_VALUES[settingOf(axis)];
    return parseAt(site, schema, `each value of ${(0,mistakes/* quote */.hD)(axis)}`);
}
function settingOf(axis) {
    return axis.slice(axis.indexOf('.') + 1);
}
function axisNames(registers) {
    const settings = Object.keys(AXIS_VALUES).filter((name) => registers.length > 0 || !BUFFER_FIELDS.includes(name));
    return [...settings, ...registers.flatMap((register) => BUFFER_FIELDS.map((field) => `${register}.${field}`))];
}
function unknownAxis(name, known) {
    if (BUFFER_FIELDS.includes(name))
        return `sweeping "${name}" needs a descriptor under "buffers"`;
    return `${(0,mistakes/* quote */.hD)(name)} cannot be swept${(0,mistakes/* suggest */.ZA)(name, known)}`;
}
function allValues(axis, site, modeSets) {
    const values = axis === 'modes' ? Object.keys(modeSets()) : ALL_VALUES[settingOf(axis)];
    return values?.length
        ? distinct(values, site)
        : site.refuse(`"all" has no meaning for "${axis}" here: list its values`);
}
function listedValues(axis, values, site) {
    return distinct(site.each(values, (_, valueSite) => parseAxisValue(axis, valueSite)), site);
}
/** Values become parts of file names, so those that differ only by case count as the same. */
function distinct(values, site) {
    const seen = new Set();
    for (const [index, value] of values.entries()) {
        const folded = String(value).toLowerCase();
        if (seen.has(folded))
            site.at(index).refuse(`"${value}" is in this sweep twice`);
        seen.add(folded);
    }
    return values;
}

;// CONCATENATED MODULE: ./src/probe/expectations.ts












/** Whether an entry of an `expect` list is a row, as opposed to a whole expectation. */
function isRow(entry) {
    return typeof entry !== 'object' || Array.isArray(entry);
}
async function parseExpectations(fields, shape, site) {
    const entries = [fields].flat();
    if (entries.every(isRow))
        return [await parseExpectation({ rows: entries }, shape, site)];
    if (entries.some(isRow))
        site.at(entries.findIndex(isRow)).refuse('this row must be under some entry\'s "rows"');
    const attempts = [];
    for (const [index, entry] of entries.entries()) {
        attempts.push(await site.at(index).attemptAsync(() => parseExpectation(entry, shape, site.at(index))));
    }
    return attempts.map(needed);
}
/** The index of the last expectation that applies, or -1. */
function applyingExpectation(expectations, point, target) {
    return expectations.findLastIndex((one) => (0,selection/* runsOn */.k)(one, target) && coversPoint(one, point));
}
function expectationCheck(expectations, point) {
    if (!expectations.some((one) => coversPoint(one, point)))
        return undefined;
    return (target, outputs, ignored) => {
        const index = applyingExpectation(expectations, point, target);
        if (index < 0)
            return { checked: 0, unmet: 0, examples: [] };
        return checkRows(expectations[index].rows, expectations[index].columns, outputs, ignored);
    };
}
function coversPoint({ when }, point) {
    return when.every(({ name, values }) => values.includes(point[name]));
}
async function parseExpectation(fields, shape, site) {
    const rowsSite = site.at(soleKey(['rows', 'rows_file'], (key) => fields[key], site));
    const when = site.attempt(() => parseWhen(fields.when ?? {}, shape.axes, site.at('when')));
    const columns = site.attempt(() => checkedColumns(fields, shape.columns, site));
    const rows = needed(await rowsSite.attemptAsync(() => readRows(fields, shape, rowsSite)));
    // Pinned rows may lag behind the inputs, or `run --update` could not run to renew them. The check then fails.
    if (rows.count !== shape.rowCount && !fields.measured_on) {
        rowsSite.refuse(`this expects ${(0,counts/* counted */.h)(rows.count, 'row')}, but the probe has ${shape.rowCount}`);
    }
    return {
        targets: fields.targets ? [fields.targets].flat() : undefined,
        when: needed(when),
        columns: needed(columns),
        rows,
    };
}
async function readRows({ rows, rows_file }, { columns, files }, site) {
    if (rows)
        return inlineExpectedRows(rows, columns, site);
    const { bytes, file } = await files.read(needed(rows_file), limits/* LIMITS */.b.rowsFileBytes);
    return files.once(['expected', file, columns], () => parseExpectedFile(bytes, file, columns));
}
function parseWhen(when, axes, site) {
    const names = axes.map(({ name }) => name);
    return Object.entries(when).map(([name, given]) => {
        const axis = axes[names.indexOf(name)] ??
            site.at(name).refuse(`the probe does not sweep ${(0,mistakes/* quote */.hD)(name)}${(0,mistakes/* suggest */.ZA)(name, names)}`);
        const values = site.at(name).each([given].flat(), (_, valueSite) => {
            const value = parseAxisValue(name, valueSite);
            return axis.values.includes(value) ? value : valueSite.refuse(`the sweep has no case with ${name} ${value}`);
        });
        return { name, values };
    });
}
function checkedColumns({ mask, ulps }, columns, site) {
    const masks = byColumn(mask, columns, site.at('mask'));
    const distances = byColumn(ulps, columns, site.at('ulps'));
    const isFloat = columns.map(({ type }) => layoutOf(type).float !== undefined);
    const misplaced = typeof ulps === 'object' && distances.some((given, index) => given !== undefined && !isFloat[index]);
    if (misplaced || (ulps !== undefined && !isFloat.includes(true))) {
        site.at('ulps').refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }');
    }
    return columns.map((column, index) => ({
        ...column,
        mask: parseMask(masks[index], column, site.at('mask', column.name)),
        ulps: isFloat[index] ? (distances[index] ?? 0) : 0,
    }));
}
function byColumn(given, columns, site) {
    if (typeof given !== 'object')
        return columns.map(() => given);
    checkColumnNames(given, columns, site);
    return columns.map(({ name }) => (Object.hasOwn(given, name) ? given[name] : undefined));
}
function parseMask(given, { type }, site) {
    if (given === undefined)
        return -1n;
    const text = String(given);
    if (!RAW_BITS.test(text))
        site.refuse(`a mask must be raw bits with 0x, not ${(0,mistakes/* quote */.hD)(text)}`);
    return needed(site.attempt(() => parseRawBits(text, 32 * probe_columns/* TYPE_WORDS */.FV[type])));
}

;// CONCATENATED MODULE: ./src/probe/extra.ts






const NO_BYTES = fixedBytes(new Uint8Array());
async function planExtra(probe, files) {
    const [fields, path] = [probe.get('extra'), probe.get('extra_file')];
    if (!fields && !path)
        return NO_BYTES;
    const site = probe.site.at(soleKey(['extra', 'extra_file'], (key) => probe.get(key), probe.site));
    const attempts = [];
    for (const [index, part] of [fields ?? { file: path }].flat().entries()) {
        attempts.push(await site.at(index).attemptAsync(() => planPart(part, site.at(index), files)));
    }
    const parts = attempts.map(needed);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (length > limits/* LIMITS */.b.extraBytes)
        site.refuse(`the extra bytes are over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.extraBytes)}`);
    return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) };
}
function fixedBytes(bytes) {
    return { length: bytes.length, make: () => bytes };
}
async function planPart(part, site, files) {
    const keys = Object.keys(part);
    if (keys.length !== 1)
        throw new mistakes/* Mistake */.Fp('each entry of "extra" has one key: file, zeros or a type such as u32');
    const { file, zeros } = part;
    if (file)
        return fixedBytes((await files.read(file, limits/* LIMITS */.b.extraBytes)).bytes);
    if (zeros)
        return { length: zeros, make: () => new Uint8Array(zeros) };
    const type = keys[0];
    const values = parseValueSet(needed(part[type]), type, site.at(type));
    const size = bitsOf(type) / 8;
    const make = () => {
        const bytes = Buffer.alloc(values.count * size);
        for (let index = 0; index < values.count; index++) {
            if (size === 8)
                bytes.writeBigUInt64LE(values.at(index), index * size);
            else
                bytes.writeUIntLE(Number(values.at(index)), index * size, size);
        }
        return bytes;
    };
    return { length: values.count * size, make };
}

// EXTERNAL MODULE: ./src/probe/body.ts + 4 modules
var body = __webpack_require__(63959);
;// CONCATENATED MODULE: ./src/probe/probe-body.ts





async function loadBody(probe, files, trusted) {
    const site = probe.site.at(soleKey(['body', 'body_file'], (key) => probe.get(key), probe.site));
    const text = probe.get('body');
    if (text !== undefined)
        return inlineBody(text, site, trusted);
    return site.attemptAsync(async () => {
        const { bytes, file } = await files.read(needed(probe.get('body_file')), limits/* LIMITS */.b.bodyBytes);
        return files.once(['body', file], () => (0,body/* parseBody */.O)((0,probe_text/* decodeText */.g7)(bytes, file), { file }, { trusted }));
    });
}
function inlineBody(text, site, trusted) {
    const { style, start, end } = site.node.anchored ?? site.node;
    const location = site.tree.locate(start);
    if (style === 'literal')
        return (0,body/* parseBody */.O)(text, location, { trusted });
    // YAML would join these lines, and a comment on one would swallow the next.
    if (site.tree.text.slice(start, end).trim().includes('\n'))
        site.refuse('write a body of several lines under "body: |"');
    return (0,body/* parseBody */.O)(text, location, { trusted, oneLine: true });
}

;// CONCATENATED MODULE: ./src/probe/settings.ts





const SELECTORS = { 0: 0, 1: 1, x: 4, y: 5, z: 6, w: 7 };
/** A swept mode overrides the probe's own. */
function modesAt(point, probe, modeSets) {
    const own = probe.get('modes');
    const isSwept = 'modes' in point;
    const site = isSwept ? probe.site.at('sweep', 'modes') : probe.site.at('modes');
    if (isSwept && own)
        site.refuse('give only one of the probe\'s "modes" and a sweep over "modes"');
    const chosen = isSwept ? String(point.modes) : own;
    const base = typeof chosen === 'string' ? namedSet(chosen, modeSets(), site) : chosen;
    const modes = Object.fromEntries(probe_modes/* MODE_NAMES */.Jc.map((name) => [name, point[name] ?? base?.[name]]));
    const missing = probe_modes/* MODE_NAMES */.Jc.filter((name) => modes[name] === undefined);
    if (missing.length === 0)
        return modes;
    if (!chosen)
        site.refuse(`"modes" is missing: state or sweep each of ${missing.join(', ')}`);
    const subject = typeof chosen === 'string' ? `the mode set "${chosen}"` : '"modes"';
    return site.refuse(`${subject} lacks ${missing.join(', ')}: all seven modes must be stated or swept`);
}
function namedSet(name, sets, site) {
    if (Object.hasOwn(sets, name))
        return sets[name];
    const hint = (0,mistakes/* suggest */.ZA)(name, Object.keys(sets)) || ': name it under "modes" at the top of the manifest';
    return site.refuse(`there is no mode set ${(0,mistakes/* quote */.hD)(name)}${hint}`);
}
/** A swept field overrides every buffer's own, and one that names a buffer overrides that. */
function descriptorsAt(point, probe, extraBytes) {
    const descriptors = Object.entries(probe.get('buffers') ?? {}).map(([register, own]) => {
        const swept = BUFFER_FIELDS.map((field) => [field, point[`${register}.${field}`] ?? point[field]]);
        const fields = {
            ...own,
            ...Object.fromEntries(swept.filter(([, value]) => value !== undefined)),
        };
        return toDescriptor(register, fields, extraBytes, probe.site.at('buffers', register));
    });
    return descriptors.sort((a, b) => a.register - b.register);
}
function toDescriptor(register, fields, extraBytes, site) {
    const { offset = 0, stride, records, format, oob_select: oobSelect, dst_sel: selectors = 'xyzw' } = fields;
    if (stride === undefined || records === undefined || format === undefined || oobSelect === undefined) {
        const missing = ['stride', 'records', 'format', 'oob_select'].filter((key) => fields[key] === undefined);
        return site.refuse(`the buffer ${register} lacks ${missing.join(', ')}: state or sweep each`);
    }
    if (offset >= extraBytes) {
        site.refuse(`the buffer ${register} starts at byte ${offset} of the extra bytes, but the probe has ${(0,counts/* counted */.h)(extraBytes, 'extra byte')}`);
    }
    return {
        register: Number(register.slice(1)),
        offset,
        stride,
        records,
        format: typeof format === 'number' ? format : BUFFER_FORMATS.indexOf(format),
        oobSelect,
        dstSel: [...selectors].reduce((bits, selector, index) => bits | (SELECTORS[selector] << (3 * index)), 0),
    };
}

;// CONCATENATED MODULE: ./src/probe/probe.ts











/** Each part is tried whatever became of the others, so that all of the probe's mistakes are recorded. */
async function loadProbe(section, axes, { files, modeSets, trustBody }) {
    const { site } = section;
    const body = await site.attemptAsync(() => loadBody(section, files, trustBody));
    const inputs = site.at('inputs').attempt(() => inputColumns(section));
    const outputs = site.at('outputs').attempt(() => outputColumns(section));
    const rows = await site.attemptAsync(() => planRows(section, needed(inputs), files));
    const extra = await site.attemptAsync(() => planExtra(section, files));
    const points = pointsOf(needed(axes));
    const modes = site.attempt(() => points.map((point) => modesAt(point, section, modeSets)));
    const descriptors = site.attempt(() => points.map((point) => descriptorsAt(point, section, needed(extra).length)));
    const expectations = await loadExpectations(section, files, needed(outputs), needed(axes), needed(rows));
    const parts = {
        body: needed(body),
        rows: needed(rows),
        extra: needed(extra),
        inputs: needed(inputs),
        outputs: needed(outputs),
        expectations,
    };
    const cases = points.map((point, index) => ({
        ...caseAt(point, section, parts),
        modes: needed(modes)[index],
        descriptors: needed(descriptors)[index],
    }));
    return { ...parts, node: site.node, cases };
}
function inputColumns(section) {
    const types = section.get('inputs');
    return types ? toColumns(types) : UNTYPED_INPUTS;
}
function outputColumns(section) {
    const outputs = section.get('outputs');
    if (typeof outputs !== 'number')
        return toColumns(outputs, probe_columns/* MAX_OUTPUT_WORDS */.Jg);
    return Array.from({ length: outputs }, (_, word) => ({ name: `v${(0,probe_columns/* outputRegister */.FC)(word)}`, type: 'b32' }));
}
async function loadExpectations(section, files, columns, axes, rows) {
    const fields = section.get('expect');
    return fields
        ? parseExpectations(fields, { columns, axes, rowCount: rows.count, files }, section.site.at('expect'))
        : [];
}
function caseAt(point, section, parts) {
    const name = caseName(section.get('id'), point);
    if (name.length > limits/* LIMITS */.b.caseNameLength) {
        section.site.at('sweep').refuse(`this sweep makes case names of more than ${limits/* LIMITS */.b.caseNameLength} characters`);
    }
    const targets = section.get('targets');
    return {
        name,
        probe: section.get('id'),
        description: section.get('description')?.trim(),
        location: section.site.location,
        sweep: point,
        body: parts.body,
        waveSize: (point.wave ?? section.get('wave') ?? DEFAULTS.wave),
        ldsBytes: (point.lds ?? section.get('lds') ?? DEFAULTS.lds),
        memory: (point.memory ?? section.get('memory') ?? DEFAULTS.memory),
        rowCount: parts.rows.count,
        inputColumns: parts.inputs === UNTYPED_INPUTS ? undefined : parts.inputs,
        outputColumns: typeof section.get('outputs') === 'number' ? undefined : parts.outputs,
        outputWords: (0,probe_columns/* wordsOf */.Z9)(parts.outputs),
        targets: targets ? [targets].flat() : undefined,
        timeoutSeconds: section.get('timeout') ?? DEFAULTS.timeout,
        repeat: section.get('repeat') ?? DEFAULTS.repeat,
        checkExpectations: expectationCheck(parts.expectations, point),
    };
}

;// CONCATENATED MODULE: ./src/probe/totals.ts


/** The smallest workgroup that rows are split into. Each gets a fresh copy of the extra bytes. */
const WORKGROUP_ROWS = 512;
const runsOf = ({ cases }) => cases.length * cases[0].repeat;
const TOTALS = [
    {
        limit: limits/* LIMITS */.b.totalRows,
        what: `${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.totalRows)} rows, over all cases and repeats`,
        of: (probe) => runsOf(probe) * probe.rows.count,
    },
    {
        limit: limits/* LIMITS */.b.totalBodyBytes,
        what: `${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.totalBodyBytes)} of bodies`,
        of: ({ body }) => Buffer.byteLength(body.text),
    },
    {
        limit: limits/* LIMITS */.b.totalExtraBytes,
        what: `${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.totalExtraBytes)} of extra bytes`,
        of: ({ extra }) => extra.length,
    },
    {
        limit: limits/* LIMITS */.b.copiedExtraBytes,
        what: `${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.copiedExtraBytes)} of extra bytes to copy, once for each ${WORKGROUP_ROWS} rows of each case and repeat`,
        of: (probe) => runsOf(probe) * Math.ceil(probe.rows.count / WORKGROUP_ROWS) * probe.extra.length,
    },
];
/** Adds up a manifest's work. */
class Totals {
    sums = TOTALS.map(() => 0);
    /** Says which limit is passed with this probe, if any. */
    add(probe) {
        const passed = TOTALS.find((total, index) => (this.sums[index] += total.of(probe)) > total.limit);
        return passed && `with this probe, the manifest is over the limit of ${passed.what}`;
    }
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/probe/yaml-tree.ts





const SCALAR_STYLES = {
    [js_yaml/* SCALAR_STYLE */.jK.PLAIN]: 'plain',
    [js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED]: 'quoted',
    [js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED]: 'quoted',
    [js_yaml/* SCALAR_STYLE */.jK.LITERAL_BLOCK]: 'literal',
    [js_yaml/* SCALAR_STYLE */.jK.FOLDED_BLOCK]: 'folded',
};
/** One YAML document, with the place of each value. */
class YamlTree {
    text;
    file;
    problems;
    root;
    lineStarts = [0];
    anchors = new Map();
    events;
    next = 1;
    offset = 0;
    constructor(text, file, problems) {
        this.text = text;
        this.file = file;
        this.problems = problems;
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.lineStarts.push(at + 1);
        this.events = this.parse();
        if (this.events.length === 0)
            throw new errors/* OracleError */.lF({ file, message: 'the manifest is empty' });
        this.root = this.node();
        if (this.next + 1 < this.events.length)
            this.refuse(this.offset, 'a manifest is one YAML document: remove the "---" after this');
        this.events = [];
    }
    locate(offset) {
        return { file: this.file, line: lastAtMost(this.lineStarts, offset) + 1 };
    }
    refuse(offset, message) {
        throw new errors/* OracleError */.lF({ ...this.locate(offset), message });
    }
    parse() {
        try {
            return (0,js_yaml/* parseEvents */.PH)(this.text, { maxDepth: limits/* LIMITS */.b.manifestNesting });
        }
        catch (error) {
            if (!(error instanceof js_yaml/* YAMLException */.tB))
                throw error;
            const { position = 0, line = 0 } = error.mark ?? {};
            return this.refuse(position, explainSyntax(error.reason, this.text.slice(this.lineStarts[line], this.lineStarts[line + 1])));
        }
    }
    node() {
        const event = this.events[this.next++];
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.alias(event);
        if (event.tagStart >= 0)
            this.refuse(event.tagStart, 'a manifest takes no YAML tags: remove this "!", or quote the text');
        const node = event.type === js_yaml/* EVENT_ID */.hy.SCALAR ? this.scalar(event) : this.collection(event);
        if (event.anchorStart >= 0)
            this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), node);
        return node;
    }
    alias({ anchorStart, anchorEnd }) {
        const name = this.text.slice(anchorStart, anchorEnd);
        const anchored = this.anchors.get(name) ?? this.refuse(anchorStart, `no anchor ${(0,mistakes/* quote */.hD)(`&${name}`)} ends before this alias`);
        this.offset = anchorEnd;
        return { ...anchored, start: anchorStart - 1, end: anchorEnd, style: 'alias', key: undefined, anchored };
    }
    scalar(event) {
        const { valueStart: start, valueEnd: end } = event;
        if (start < 0)
            return { value: null, start: this.offset, end: this.offset, style: 'plain', size: 1 };
        this.offset = end;
        return {
            value: (0,js_yaml/* getScalarValue */.KE)(this.text, event),
            start,
            end,
            style: SCALAR_STYLES[event.style],
            size: end - start + 1,
        };
    }
    collection(event) {
        const { start } = event;
        const children = [];
        let size = 1;
        this.offset = start + 1;
        while (this.events[this.next].type !== js_yaml/* EVENT_ID */.hy.POP) {
            const child = this.node();
            children.push(child);
            size += child.size;
            if (size > limits/* LIMITS */.b.expandedManifestBytes) {
                this.refuse(child.start, `aliases expand the manifest past the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.expandedManifestBytes)}`);
            }
        }
        this.next++;
        const style = event.style === js_yaml/* COLLECTION_STYLE */.Rl.FLOW ? 'flow' : 'block';
        const end = this.offset;
        if (event.type === js_yaml/* EVENT_ID */.hy.SEQUENCE)
            return { value: children.map(({ value }) => value), start, end, style, size, items: children };
        const entries = this.entries(children);
        const value = {};
        for (const [name, entry] of entries)
            value[name] = entry.value;
        return { value, start, end, style, size, entries };
    }
    entries(keysAndValues) {
        const entries = new Map();
        for (let index = 0; index < keysAndValues.length; index += 2) {
            const key = keysAndValues[index];
            const entry = keysAndValues[index + 1];
            entry.key = key;
            if (typeof key.value !== 'string' || key.value === '__proto__')
                this.refuse(key.start, 'this cannot be a key');
            if (entries.has(key.value))
                this.problems.add(this.locate(key.start), `the key ${(0,mistakes/* quote */.hD)(key.value)} is given twice`);
            else
                entries.set(key.value, entry);
        }
        const merge = entries.get('<<');
        if (!merge)
            return entries;
        entries.delete('<<');
        const merged = new Map();
        for (const other of merge.items ?? [merge]) {
            for (const [name, entry] of other.entries ?? this.refuse(merge.start, '"<<" merges mappings only')) {
                if (!merged.has(name))
                    merged.set(name, entry);
            }
        }
        return new Map([...merged, ...entries]);
    }
}
function explainSyntax(reason, line) {
    if (reason.includes('maxDepth'))
        return `the manifest is nested more than ${limits/* LIMITS */.b.manifestNesting} deep`;
    if (/^ *\t/.test(line))
        return 'this line is indented with a tab: YAML needs spaces';
    const hint = /^[\s-]*body:.*:/.test(line)
        ? '. Write a body that has a colon under "body: |", on lines of its own'
        : '';
    return `this is not valid YAML: ${reason}${hint}`;
}

;// CONCATENATED MODULE: ./src/probe/manifest.ts













const topLevelSchema = manifestSchema(schemas/* unknown */.L5J());
/** Reads and checks a manifest and the files that it names. Its error lists every mistake that was found. */
async function loadManifest(source, manifestPath, options) {
    return casesOf((await loadProbes(source, manifestPath, options)).probes);
}
async function loadProbes(source, manifestPath, { trustBody = false } = {}) {
    const file = source.display(manifestPath);
    const problems = new mistakes/* Problems */.Zw();
    const tree = new YamlTree((0,probe_text/* decodeText */.g7)(await source.read(manifestPath, limits/* LIMITS */.b.manifestBytes), file), file, problems);
    const root = new Site(tree, tree.root, problems);
    refuseNewerFormat(root.at('version'));
    const top = new Section(root, topLevelSchema, 'the manifest');
    if (!tree.root.entries)
        problems.throwIfAny();
    const files = new ManifestFiles(source, manifestPath);
    const probes = await loadEach(root.at('probes'), { files, trustBody, modeSets: () => top.get('modes') ?? {} });
    files.close();
    problems.throwIfAny();
    return { probes, tree };
}
/** Only the last rows that were asked for are kept: a sweep's cases share them, and other probes' are let go. */
function casesOf(probes) {
    let kept;
    return probes.flatMap(({ cases, rows: plan, extra: extraPlan }) => {
        const extra = extraPlan.make();
        const rows = () => {
            if (kept?.plan !== plan)
                kept = { plan, table: plan.make() };
            return kept.table;
        };
        return cases.map((testCase) => ({ ...testCase, extra, rows }));
    });
}
function refuseNewerFormat(site) {
    const { value } = site.node;
    if (typeof value === 'string' && /^\d{1,9}$/.test(value) && Number(value) > MANIFEST_VERSION) {
        site.refuse(`this manifest is of version ${value}, and this hw-oracle reads version ${MANIFEST_VERSION}: update it`);
    }
}
async function loadEach(list, context) {
    const probes = [];
    const totals = new Totals();
    for (const { section, axes } of outlineProbes(list, context)) {
        const probe = await section.site.attemptAsync(() => loadProbe(section, axes, context));
        if (!probe)
            continue;
        probes.push(probe);
        const excess = totals.add(probe);
        if (excess) {
            section.site.complain(excess);
            break;
        }
    }
    return probes;
}
/** Checks the probes' keys, and counts their cases before any is made or any file is read. */
function outlineProbes(list, { modeSets }) {
    const ids = new Map();
    let cases = 0;
    return (list.node.items ?? []).map((_, index) => {
        const site = list.at(index);
        const section = new Section(site, probeSchema, 'a probe');
        site.attempt(() => claimId(section.get('id'), site.at('id'), ids));
        const axes = site.attempt(() => parseSweep(section, modeSets));
        cases += countPoints(axes ?? []);
        if (cases > limits/* LIMITS */.b.cases)
            site.refuse(`with this probe, the manifest is over the limit of ${(0,counts/* formatCount */.B)(limits/* LIMITS */.b.cases)} cases`);
        return { section, axes };
    });
}
/** An id names files, on systems that ignore case too. */
function claimId(id, site, claimed) {
    if (/^(?:run|check)$/i.test(id))
        site.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`);
    if (/^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(id))
        site.refuse(`the id "${id}" is reserved on Windows`);
    const earlier = claimed.get(id.toLowerCase());
    if (earlier) {
        const remark = earlier.node.value === id ? '' : ': ids name files, so they must differ by more than case';
        site.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`);
    }
    claimed.set(id.toLowerCase(), site);
}


/***/ }),

/***/ 18045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: () => (/* binding */ Mistake),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _common_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92913);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);



/** Past this many, more messages only bury the first. */
const MOST_PROBLEMS = 100;
/** Failed steps that add no new message still take time. */
const MOST_FAILURES = 2000;
/** Thrown by code that knows what is wrong with the input but not where it stands. */
class Mistake extends Error {
}
/** Gathers what is wrong with an input, so that the user hears of all of it at once. */
class Problems {
    found = new Map();
    failures = 0;
    stopped = false;
    add(location, message) {
        const problem = { ...location, message };
        this.found.set(JSON.stringify([problem.file, problem.line, message]), problem);
        if (this.found.size >= MOST_PROBLEMS)
            this.stop();
    }
    /** Records a caught `Mistake` or `OracleError`; `locate` places those that have no place of their own. */
    record(error, locate) {
        if (this.stopped)
            throw error;
        if (error instanceof Mistake)
            this.add(locate(), error.message);
        else if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF))
            throw error;
        else
            for (const { message, ...place } of error.problems)
                this.add(place.file ? place : locate(), message);
        if (++this.failures >= MOST_FAILURES)
            this.stop();
    }
    throwIfAny() {
        if (this.found.size > 0)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(this.sorted());
    }
    stop() {
        this.stopped = true;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF([...this.sorted(), { message: `stopped after ${(0,_common_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .h)(this.found.size, 'error')}` }]);
    }
    sorted() {
        const problems = [...this.found.values()];
        const files = [...new Set(problems.map(({ file }) => file))];
        return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
    }
}
/** The user's text for a message: on one line, and short. */
function quote(text) {
    return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
/** The known name that a mistyped one was probably meant to be. */
function nearest(name, known) {
    if (known.length === 0)
        return undefined;
    const typed = name.slice(0, 200).toLowerCase();
    const candidate = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, known);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2))
        return candidate;
    return known.find((other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(typed)));
}
/** Ends a message about an unknown name with the nearest known one, or else with the first few of them. */
function suggest(name, known) {
    if (known.length === 0)
        return '';
    const meant = nearest(name, known);
    if (meant)
        return `: did you mean "${meant}"?`;
    return `: choose from ${known.slice(0, 24).join(', ')}${known.length > 24 ? ', ...' : ''}`;
}


/***/ }),

/***/ 69638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ MODE_NAMES),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   vu: () => (/* binding */ MODE_MAXIMUM)
/* harmony export */ });
/** The seven float modes, in the order reports list them, with each one's largest value. */
const MODE_MAXIMUM = {
    ieee: 1,
    denorm32: 3,
    denorm16: 3,
    dx10_clamp: 1,
    round32: 3,
    round16: 3,
    fp16_overflow: 1,
};
const MODE_NAMES = Object.keys(MODE_MAXIMUM);
/** The modes that a target has. On gfx12 the bits of `ieee` and `dx10_clamp` mean something else. */
function modesOf(target) {
    if (!/^gfx12\w\w\b/.test(target))
        return MODE_NAMES;
    return MODE_NAMES.filter((name) => name !== 'ieee' && name !== 'dx10_clamp');
}


/***/ }),

/***/ 56744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ selectCases),
/* harmony export */   k: () => (/* binding */ runsOn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18045);



function selectCases(cases, { only = [], shard }) {
    const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)));
    if (unmatched.length > 0) {
        const ids = [...new Set(cases.map(({ probe }) => probe))];
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(unmatched.map((pattern) => ({ message: `no probe or case matches ${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(pattern)}${(0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(pattern, ids)}` })));
    }
    const named = only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)));
    if (!shard)
        return named;
    const { index, count } = shard;
    if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`);
    }
    return named.filter(({ name }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest().readUInt32BE() % count === index - 1);
}
function runsOn({ targets }, target) {
    const [name] = target.toLowerCase().split(':');
    return targets?.some((pattern) => matches(pattern, name)) ?? true;
}
function isNamed({ probe, name }, pattern) {
    return matches(pattern, probe) || matches(pattern, name);
}
function matches(pattern, text) {
    const [first, ...rest] = pattern.split('*');
    const last = rest.pop();
    if (last === undefined)
        return text === first;
    let at = first.length;
    for (const part of rest) {
        const found = text.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}


/***/ }),

/***/ 17427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   hQ: () => (/* binding */ refuseUtf16),
/* harmony export */   ry: () => (/* binding */ withUnixLineEnds)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);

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

/***/ 55137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   zp: () => (/* binding */ countCases)
/* harmony export */ });
/* unused harmony export isIdentical */
/** The case as its own run tells it, with nothing to compare it with. */
function describe(entry) {
    const { name, probe, location, warnings } = entry;
    const common = { name, probe, location, warnings };
    if (entry.status === 'failed')
        return { ...common, status: 'failed', failure: entry.failure };
    if (entry.status === 'skipped')
        return { ...common, status: 'skipped', note: entry.reason };
    return { ...common, status: 'new', expectations: entry.expectations };
}
/** Over several devices, a case counts once if it is so on any; but as the same, or skipped, only if it is nothing else. */
function countCases(comparisons) {
    const cases = comparisons.flatMap((comparison) => comparison.cases);
    const count = (passes) => new Set(cases.filter(passes).map(({ name }) => name)).size;
    const notable = count(({ status }) => status !== 'same' && status !== 'skipped');
    const unskipped = count(({ status }) => status !== 'skipped');
    return {
        changed: count(({ status }) => status === 'changed'),
        drifted: count(({ result }) => result?.reason === 'drift'),
        new: count(({ status }) => status === 'new'),
        removed: count(({ status }) => status === 'removed'),
        failed: count(({ status }) => status === 'failed'),
        skipped: count(() => true) - unskipped,
        same: unskipped - notable,
        unmet: count(({ expectations }) => expectations?.unmet),
    };
}
/** Something was compared; nothing differs, failed or is unmet; and the later run was not cut short. */
function isIdentical(comparison) {
    const { changed, new: added, removed, failed, unmet, same } = countCases([comparison]);
    const compared = same > 0 || comparison.cases.length === 0;
    return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === undefined;
}


/***/ }),

/***/ 19587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   MZ: () => (/* binding */ phrase),
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _values_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(489);

/** GitHub finds mentions, references, links and emoji in the rendered text, so a backslash does not stop them. This does. */
const WORD_JOINER = '\u2060';
/** Text that stays text anywhere in a paragraph, a list item or a table's cell. */
function text(raw) {
    return (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(raw)
        .replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bgh(?=-\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&')
        .replace(/[&<]/g, (character) => (character === '&' ? '&amp;' : '&lt;'));
}
/** Backticks only where nothing inside could end them, split a cell or pass for a comment's marker. */
function codeSpan(raw) {
    const line = (0,_values_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(raw, 200).trim();
    return /^[^`|\\<]+$/.test(line) ? `\`${line}\`` : `<code>${text(line)}</code>`;
}
function phrase(parts) {
    return parts.map((part) => (typeof part === 'string' ? text(part) : codeSpan(part.code))).join('');
}
/** Keeps escaped text at the start of a block from opening a heading, a list, a quote or a rule. */
function lineStart(markdown) {
    return markdown
        .trimStart()
        .replace(/^[-+=>#]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** `lines` are printable, and hold no line ends. */
function fence(lines, language) {
    const body = lines.join('\n').replaceAll('<!--', `<${WORD_JOINER}!--`);
    const marks = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
    return `${marks}${language}\n${body}\n${marks}`;
}
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[^\w:/.?=%#+-]/gu, (character) => (character === '&' ? '&amp;' : Buffer.from(character).toString('hex').replace(/../g, '%$&')))})`;
}
function paragraphs(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** The cells are Markdown already. */
function table(headers, rows, rightAligned) {
    const rule = headers.map((_, column) => (rightAligned(column) ? '--:' : '---'));
    return [headers, rule, ...rows]
        .map((cells) => `|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|`)
        .join('\n');
}


/***/ }),

/***/ 489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   UV: () => (/* binding */ firstLines)
/* harmony export */ });
/* unused harmony export printable */
/* harmony import */ var _common_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73437);

/** Line separators, and the marks that make text display in another order than it has. */
const DECEIVING = /[\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu;
/** A stranger's text with only printable characters, tabs and line feeds. */
function printable(text) {
    return (0,_common_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .t)(text.replace(/\r\n?/g, '\n')).replace(DECEIVING, '\uFFFD');
}
function oneLine(text, most = 1000) {
    return printable((text.length > most ? `${text.slice(0, most)}...` : text).replace(/\s+/g, ' '));
}
/** The first lines of a listing, and then a line that counts the rest. */
function firstLines(text, most, width = 240) {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const shown = lines.slice(0, most).map((line) => printable(line.length > width ? `${line.slice(0, width)}...` : line));
    return lines.length > most ? [...shown, `... and ${lines.length - most} more lines`] : shown;
}


/***/ })

};
