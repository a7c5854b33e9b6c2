export const id = 737;
export const ids = [737];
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

/***/ 6737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeJob: () => (/* binding */ judgeJob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);
/* harmony import */ var _common_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2860);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7728);





/** The runner sets these itself. A workflow's `env` does not reach its hook. */
function jobVariable(name) {
    const value = (0,_common_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .variable */ .b)(name);
    if (value === undefined)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OracleError */ .lF(`${name} is not set: a runner sets it for each job`);
    return value;
}
function readPullRequest() {
    const file = jobVariable('GITHUB_EVENT_PATH');
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')).pull_request ?? {};
    }
    catch (error) {
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .z)(file, 'read', error);
    }
}
/** Whole strings are compared, since both a file's name and a branch's may hold an `@`. */
function isAllowedWorkflow(rule, workflowRef, pullRequest) {
    const refs = pullRequest
        ? [`refs/pull/${pullRequest.number}/merge`]
        : rule.branches.map((branch) => `refs/heads/${branch}`);
    const [repository, rest] = [workflowRef.slice(0, rule.repository.length), workflowRef.slice(rule.repository.length)];
    return ((0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .sameRepository */ .RB)(repository, rule.repository) &&
        rule.workflows.some((file) => refs.some((ref) => rest === `/.github/workflows/${file}@${ref}`)));
}
/** Whether the policy in `file` allows the job that this process's variables describe. Throws where it cannot tell. */
function judgeJob(file) {
    const policy = (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .readPolicy */ .T4)(file);
    const [repository, event, workflowRef] = ['GITHUB_REPOSITORY', 'GITHUB_EVENT_NAME', 'GITHUB_WORKFLOW_REF'].map(jobVariable);
    const refuse = (reason) => ({ allowed: false, reason });
    const ofRepository = policy.filter((rule) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .sameRepository */ .RB)(rule.repository, repository));
    if (ofRepository.length === 0)
        return refuse(`the repository ${repository} is not in ${file}`);
    const ofEvent = ofRepository.filter((rule) => rule.events.some((name) => name === event));
    if (ofEvent.length === 0)
        return refuse(`${file} does not allow the event ${event} for ${repository}`);
    // This event runs the pull request's own copy of the workflow, so only people who can push here may cause it.
    const pullRequest = event === 'pull_request' ? readPullRequest() : undefined;
    if (pullRequest && !(0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .sameRepository */ .RB)(pullRequest.head?.repo?.full_name ?? '', repository))
        return refuse("a fork's pull_request runs the fork's own workflow, which is never allowed");
    if (!ofEvent.some((rule) => isAllowedWorkflow(rule, workflowRef, pullRequest)))
        return refuse(`${file} does not allow the workflow ${workflowRef} on ${event}`);
    return { allowed: true, reason: `${workflowRef} on ${event}` };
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


/***/ })

};
