export const id = 849;
export const ids = [849];
export const modules = {

/***/ 38849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(96118);
// EXTERNAL MODULE: ./src/kernel/code-object.ts + 1 modules
var code_object = __webpack_require__(8563);
// EXTERNAL MODULE: ./src/kernel/descriptor.ts
var descriptor = __webpack_require__(29300);
// EXTERNAL MODULE: ./src/kernel/register-bounds.ts
var register_bounds = __webpack_require__(63360);
// EXTERNAL MODULE: ./src/kernel/target.ts
var target = __webpack_require__(14524);
// EXTERNAL MODULE: ./src/kernel/traps.ts + 1 modules
var traps = __webpack_require__(50256);
// EXTERNAL MODULE: ./src/measure/builder.ts + 1 modules
var builder = __webpack_require__(14125);
// EXTERNAL MODULE: ./src/measure/worker-process.ts
var worker_process = __webpack_require__(69800);
// EXTERNAL MODULE: ./src/probe/modes.ts
var modes = __webpack_require__(69638);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(10495);
// EXTERNAL MODULE: ./src/report/write-file.ts
var write_file = __webpack_require__(21332);
;// CONCATENATED MODULE: ./src/jobs/check-folder.ts





function disassembly({ name, waveSize }, target, object, listing) {
    const code = Buffer.from((0,code_object/* textOf */.b6)(object));
    const lines = listing.map(({ text, offset, location }, index) => {
        const end = listing[index + 1]?.offset ?? object.kernels[0].marks.at(-1);
        const words = Buffer.from(code.subarray(offset, end)).swap32().toString('hex').match(/.{8}/g) ?? [];
        const assembly = text ?? `.long ${words.map((word) => `0x${word}`).join(', ')}`;
        return `${assembly.padEnd(72)} ; ${words.join(' ')}${location.line ? `, line ${location.line}` : ''}`;
    });
    return [`; ${name}, for ${target} in wave${waveSize}`, ...lines, ''].join('\n');
}
function openCheckFolder(folder) {
    const attempt = (write) => {
        try {
            write();
        }
        catch (error) {
            throw (0,file_errors/* fileError */.z)(folder, 'write', error);
        }
    };
    attempt(() => (0,external_node_fs_.mkdirSync)(folder, { recursive: true }));
    return {
        add: (testCase, target, object, listing) => attempt(() => {
            (0,external_node_fs_.mkdirSync)(external_node_path_default().join(folder, target), { recursive: true });
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, target, `${testCase.name}.hsaco`), object.bytes);
            (0,external_node_fs_.writeFileSync)(external_node_path_default().join(folder, target, `${testCase.name}.s`), disassembly(testCase, target, object, listing));
        }),
        finish: (summary) => (0,write_file/* writeWhole */.f)(external_node_path_default().join(folder, 'check.json'), [Buffer.from(`${JSON.stringify(summary, null, 2)}\n`)]),
    };
}

;// CONCATENATED MODULE: ./src/jobs/check-cases.ts











const DEADLINE_MS = 60_000;
function unassembled({ name }, target, outcome) {
    if (outcome.status === 'skipped')
        return { name, target, status: 'skipped', problem: { message: outcome.reason } };
    const { file, line, message } = outcome.failure;
    return { name, target, status: 'failed', problem: { file, line, message } };
}
function noteRawWords(readings, target, listing) {
    const raw = listing.filter((instruction) => instruction.raw);
    for (const instructions of (0,group_by/* groupBy */.$)(raw, ({ location }) => location.line)) {
        const key = JSON.stringify(instructions[0].location);
        const reading = readings.get(key) ?? { place: instructions[0].location, texts: new Map() };
        reading.texts.set(target, instructions.map(({ text }) => text ?? 'nothing that LLVM knows').join('; '));
        readings.set(key, reading);
    }
}
/** Disassemblers differ in how they spell masks and modifiers, so only the operation and its vectors are compared. */
function ambiguousRawWords(readings) {
    const essence = (text) => JSON.stringify([text.match(/(^|; )\w+/g), (0,register_bounds/* registersIn */.cc)(text).filter(({ kind }) => kind === 'v')]);
    return [...readings.values()]
        .filter(({ texts }) => new Set([...texts.values()].map(essence)).size > 1)
        .map(({ place, texts }) => ({
        ...place,
        message: `this .long decodes differently: ${[...texts].map(([target, text]) => `on ${target} as ${text}`).join(', ')}`,
    }));
}
function inspect({ testCase, built, listing }, target, { summary, readings, folder }) {
    const checked = { name: testCase.name, target: target.name };
    const object = (0,code_object/* withModes */.xr)({ ...built.object, kernels: [built.kernel] }, target, testCase.modes);
    const wrong = (0,modes/* modesOf */.Uw)(target.name).find((mode) => (0,descriptor/* readMode */.Em)((0,code_object/* descriptorOf */.nb)(object, built.kernel), mode) !== testCase.modes[mode]);
    if (wrong)
        return {
            ...checked,
            status: 'failed',
            problem: { ...testCase.location, message: `the kernel lacks its ${wrong} mode` },
        };
    summary.warnings.push(...built.warnings, ...(0,traps/* findTraps */._n)(testCase, listing));
    noteRawWords(readings, target.name, listing);
    folder?.add(testCase, target.name, object, listing);
    return { ...checked, status: 'assembled' };
}
async function listAll(worker, pairs) {
    const listings = new Map();
    const bodies = new Map(pairs.map(([{ body }, built]) => [built, body]));
    for (const group of (0,group_by/* groupBy */.$)([...bodies], ([{ object }]) => object)) {
        const kernels = group.map(([{ kernel }, body]) => ({ body, kernel }));
        const listed = await worker.call(DEADLINE_MS, 'disassemble', group[0][0].object, kernels);
        group.forEach(([built], index) => listings.set(built, listed[index]));
    }
    return listings;
}
async function checkTarget(cases, target, options, findings) {
    let worker = new worker_process/* WorkerProcess */.qI();
    const open = () => worker.call(DEADLINE_MS, 'useAssembler', target.name, options.assembler);
    const supply = async () => {
        if (worker.alive)
            return worker;
        await worker.close();
        worker = new worker_process/* WorkerProcess */.qI();
        await open();
        return worker;
    };
    try {
        findings.summary.targets.push({ target: target.name, assembler: await open() });
        // A code object that is kept holds its own case's kernel alone.
        for await (const batch of (0,builder/* prepareCases */.Z)(cases, target, supply, { separately: findings.folder !== undefined })) {
            const listings = await listAll(await supply(), batch.filter((pair) => !('status' in pair[1])));
            for (const [testCase, built] of batch) {
                const checked = 'status' in built
                    ? unassembled(testCase, target.name, built)
                    : inspect({ testCase, built, listing: listings.get(built) ?? [] }, target, findings);
                findings.summary.cases.push(checked);
            }
        }
    }
    finally {
        await worker.close();
    }
}
/** Assembles every case for each target, and looks for traps. No GPU is touched. */
async function checkCases(cases, options) {
    const targets = [...new Set(options.targets.map((text) => (0,target/* parseTarget */.hu)(text).name))].map(target/* parseTarget */.hu);
    if (targets.length === 0)
        throw new common_errors/* OracleError */.lF('Name at least one target to check for, such as gfx1030');
    const summary = { hardware_executed: false, targets: [], cases: [], warnings: [] };
    const findings = {
        summary,
        readings: new Map(),
        folder: options.out === undefined ? undefined : openCheckFolder(options.out),
    };
    for (const target of targets)
        await checkTarget(cases, target, options, findings);
    const warnings = [...summary.warnings, ...ambiguousRawWords(findings.readings)];
    summary.warnings = [...new Map(warnings.map((warning) => [(0,common_errors/* formatProblem */.Vw)(warning), warning])).values()];
    await findings.folder?.finish(summary);
    return summary;
}

// EXTERNAL MODULE: ./src/probe/folder-source.ts
var folder_source = __webpack_require__(61344);
// EXTERNAL MODULE: ./src/action/annotations.ts
var annotations = __webpack_require__(47376);
// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(92913);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
;// CONCATENATED MODULE: ./src/action/check-summary.ts




/** Of each listing. With lines of bounded width, that keeps the summary far below GitHub's limit. */
const MAX_LINES = 200;
const STATUSES = ['assembled', 'skipped', 'failed'];
function listing(heading, lines) {
    return lines.length > 0 ? [`#### ${heading}`, (0,markdown_escape/* fence */.EU)((0,plain_text/* firstLines */.UV)(lines.join('\n'), MAX_LINES), 'text')] : [];
}
function targetTable({ targets, cases }) {
    const rows = targets.map(({ target, assembler }) => [
        target,
        (0,markdown_escape/* text */.Qq)(`${assembler.name} ${assembler.version}`),
        ...STATUSES.map((status) => String(cases.filter((it) => it.target === target && it.status === status).length)),
    ]);
    return rows.length > 0 ? [(0,markdown_escape/* table */.tp)(['Target', 'Assembler', 'Assembled', 'Skipped', 'Failed'], rows, (at) => at > 1)] : [];
}
function renderCheck(summary, errors) {
    const { cases, warnings } = summary;
    const assembled = new Set(cases.filter(({ status }) => status === 'assembled').map(({ name }) => name));
    const outcome = errors.length > 0 ? (0,counts/* counted */.h)(errors.length, 'error') : `${(0,counts/* counted */.h)(assembled.size, 'case')} assembled`;
    const verdict = warnings.length > 0 ? `${outcome}, ${(0,counts/* counted */.h)(warnings.length, 'warning')}` : outcome;
    const blocks = [
        `### hw-oracle check: ${verdict}`,
        'Nothing was executed.',
        ...targetTable(summary),
        ...listing('Errors', errors),
        ...listing('Warnings', warnings.map(common_errors/* formatProblem */.Vw)),
    ];
    return { verdict, markdown: `${blocks.join('\n\n')}\n` };
}

// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
// EXTERNAL MODULE: ./src/action/sources.ts
var sources = __webpack_require__(34544);
// EXTERNAL MODULE: ./src/action/verdict.ts
var action_verdict = __webpack_require__(28263);
;// CONCATENATED MODULE: ./src/action/modes/check.ts









function sourceToCheck(step) {
    const { pull_request: pull } = step.job.payload;
    return (0,sources/* readsWorkspace */.tr)(step) ? (0,folder_source/* folderSource */.W)((0,sources/* workspace */.Gl)()) : (0,sources/* sourceOf */.vz)(step, pull?.head.sha ?? step.job.commit);
}
function casesThat(status, { cases }) {
    return cases.filter((checked) => checked.status === status);
}
function tell(step, summary, errors) {
    const failed = casesThat('failed', summary);
    const failures = failed.flatMap(({ name, target, problem }) => problem ? [[`${name} on ${target}`, problem]] : []);
    for (const problem of errors)
        (0,log/* annotate */.f)('error', problem);
    (0,annotations/* annotateOnce */.s)('error', failures);
    for (const problem of summary.warnings)
        (0,log/* annotate */.f)('warning', problem);
    const lines = [...errors.map(common_errors/* formatProblem */.Vw), ...failures.map(([who, problem]) => `${who}: ${(0,common_errors/* formatProblem */.Vw)(problem)}`)];
    const { verdict, markdown } = renderCheck(summary, lines);
    (0,outputs/* writeSummary */.Sy)(markdown);
    (0,log/* log */.R)(`hw-oracle check: ${verdict}`);
    const count = (cases) => new Set(cases.map(({ name }) => name)).size;
    (0,outputs/* setOutputs */.n0)({ failed: count(failed), skipped: count(casesThat('skipped', summary)), 'hardware-executed': false });
    if (lines.length > 0 && step.settings.failOn.includes('errors'))
        (0,action_verdict/* failStep */.vy)(`"fail-on" has errors: ${verdict}`);
}
/** Validates and assembles. It needs no label, since nothing is executed. */
async function check(step) {
    const { manifest, target: targets, assembler } = step.settings;
    const cases = await (0,sources/* readCases */.k0)(sourceToCheck(step), manifest);
    if (cases instanceof common_errors/* OracleError */.lF)
        return tell(step, { hardware_executed: false, targets: [], cases: [], warnings: [] }, cases.problems);
    const summary = await checkCases(cases, { targets, assembler, out: step.results });
    (0,outputs/* setOutputs */.n0)({ 'run-folder': step.results });
    tell(step, summary, []);
}


/***/ })

};
