export const id = 691;
export const ids = [691];
export const modules = {

/***/ 4691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pinExpectations: () => (/* binding */ pinExpectations)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/file-errors.ts
var file_errors = __webpack_require__(495);
// EXTERNAL MODULE: ./src/measure/outcome.ts
var outcome = __webpack_require__(216);
// EXTERNAL MODULE: ./src/probe/folder-source.ts
var folder_source = __webpack_require__(1344);
// EXTERNAL MODULE: ./src/probe/limits.ts
var limits = __webpack_require__(2776);
// EXTERNAL MODULE: ./src/probe/manifest.ts + 6 modules
var probe_manifest = __webpack_require__(8197);
// EXTERNAL MODULE: ./src/probe/columns.ts
var probe_columns = __webpack_require__(49);
// EXTERNAL MODULE: ./src/probe/expectations.ts + 2 modules
var probe_expectations = __webpack_require__(4820);
// EXTERNAL MODULE: ./src/probe/mistakes.ts
var mistakes = __webpack_require__(8045);
// EXTERNAL MODULE: ./src/probe/row-cells.ts
var row_cells = __webpack_require__(9878);
// EXTERNAL MODULE: ./src/probe/schema-parts.ts
var schema_parts = __webpack_require__(4508);
// EXTERNAL MODULE: ./src/probe/values.ts
var values = __webpack_require__(3526);
;// CONCATENATED MODULE: ./src/probe/yaml-edit.ts

function applyEdits(text, edits) {
    let at = 0;
    const pieces = edits
        .toSorted((a, b) => a.start - b.start)
        .map((edit) => {
        const before = text.slice(at, edit.start);
        at = edit.end;
        return before + edit.text;
    });
    return pieces.join('') + text.slice(at);
}
/** Finds small edits that give a YAML text new values, and leave its comments and layout be. */
class YamlEditor {
    text;
    constructor(text) {
        this.text = text;
    }
    /** Sets a key of a mapping. */
    set(mapping, key, value) {
        const node = mapping.entries?.get(key);
        const isMerged = node !== undefined && node.start < mapping.start;
        if (node && !isMerged)
            return this.change(node, value);
        if (node && (0,external_node_util_.isDeepStrictEqual)(node.value, value))
            return [];
        if (mapping.style === 'block')
            return [this.append(mapping, blockLines({ [key]: value }))];
        const at = this.endOfChildren(mapping);
        return [{ start: at, end: at, text: `, ${key}: ${flow(value)}` }];
    }
    /** Moves the value under a key of a block mapping into a new list, after `lead`, and adds more items to that list. */
    wrapInList(node, key, lead, more) {
        const start = this.text.indexOf(':', key.end) + 1;
        const end = this.lineEnd(this.endOf(node));
        const indent = `\n${' '.repeat(this.column(key.start) + 2)}`;
        const moved = this.text.slice(start, end).replace(/\n(?=.)/g, '\n    ');
        return { start, end, text: indent + [lead + moved, ...more.flatMap((item) => itemLines(item))].join(indent) };
    }
    change(node, value) {
        if ((0,external_node_util_.isDeepStrictEqual)(node.value, value))
            return [];
        const { items, entries, style } = node;
        if (style !== 'alias' && items && Array.isArray(value)) {
            const added = value.slice(items.length);
            if (value.length === items.length || (added.length > 0 && style === 'block')) {
                const changes = items.flatMap((item, index) => this.change(item, value[index]));
                return added.length > 0 ? [...changes, this.append(node, added.flatMap(itemLines))] : changes;
            }
        }
        if (style !== 'alias' && entries && isMapping(value) && [...entries.keys()].every((key) => key in value)) {
            return Object.entries(value).flatMap(([key, entry]) => this.set(node, key, entry));
        }
        const text = style === 'block' ? blockLines(value).join(`\n${' '.repeat(this.column(node.start))}`) : flow(value);
        return [{ start: node.start - Number(style === 'quoted'), end: this.endOf(node), text }];
    }
    append(block, lines) {
        const at = this.lineEnd(this.endOf(block));
        return {
            start: at,
            end: at,
            text: lines.map((line) => `\n${' '.repeat(this.column(block.start))}${line}`).join(''),
        };
    }
    column(offset) {
        const before = this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset);
        return before.replace(/["']$/, '').length;
    }
    lineEnd(offset) {
        const end = this.text.indexOf('\n', offset);
        return end < 0 ? this.text.length : end;
    }
    endOf(node) {
        const { style, start, end } = node;
        if (style === 'quoted')
            return end + 1;
        if (style === 'literal' || style === 'folded')
            return start + this.text.slice(start, end).trimEnd().length;
        if (style === 'block')
            return this.endOfChildren(node);
        if (style !== 'flow')
            return end;
        const closer = /(?:[\s,]|#.*\n)*[\]}]/y;
        closer.lastIndex = this.endOfChildren(node);
        return closer.test(this.text) ? closer.lastIndex : end;
    }
    endOfChildren({ items, entries, end }) {
        const last = items?.at(-1) ?? [...(entries?.values() ?? [])].at(-1);
        // A mapping that ends with a merge has no entry for it.
        return last && last.end === end ? this.endOf(last) : end;
    }
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function flow(value) {
    if (Array.isArray(value))
        return `[${value.map(flow).join(', ')}]`;
    if (!isMapping(value))
        return /^-?[\w.][\w.=*/-]*$/.test(value ?? '') ? `${value}` : JSON.stringify(value);
    const entries = Object.entries(value).map(([key, entry]) => `${key}: ${flow(entry)}`);
    return `{ ${entries.join(', ')} }`;
}
function blockLines(value) {
    if (Array.isArray(value))
        return value.flatMap(itemLines);
    if (!isMapping(value))
        return [flow(value)];
    return Object.entries(value).flatMap(([key, entry]) => {
        const isTable = Array.isArray(entry) && entry.some((item) => typeof item === 'object');
        return isTable ? [`${key}:`, ...blockLines(entry).map((line) => `  ${line}`)] : [`${key}: ${flow(entry)}`];
    });
}
function itemLines(item) {
    return (isMapping(item) ? blockLines(item) : [flow(item)]).map((line, index) => (index === 0 ? '- ' : '  ') + line);
}

// EXTERNAL MODULE: ./src/probe/yaml-tree.ts
var yaml_tree = __webpack_require__(1012);
;// CONCATENATED MODULE: ./src/probe/pin-entries.ts











/**
 * A probe's `expect` while one GPU's results are pinned into it. Only what that GPU alone gave is ever replaced: an
 * entry that was written by hand or that another GPU agreed with stays, and one for this target is added after it.
 */
class PinnedEntries {
    probe;
    target;
    entries;
    constructor(probe, target) {
        this.probe = probe;
        this.target = target;
        this.entries = entriesOf(probe.node.entries?.get('expect')?.value);
    }
    applyTo(point) {
        return (0,probe_expectations/* applyingExpectation */.h)(this.probe.expectations, point, this.target) >= 0;
    }
    /** Notes that the GPU met the case's expectation. Returns whether that is news. */
    confirm(point) {
        const index = (0,probe_expectations/* applyingExpectation */.h)(this.probe.expectations, point, this.target);
        const witnesses = this.witnesses(index);
        if (!witnesses || witnesses.includes(this.target))
            return false;
        this.entries[index] = { ...this.entries[index], measured_on: [...witnesses, this.target].sort() };
        return true;
    }
    pin(point, storeRows) {
        const { probe, target, entries } = this;
        const index = (0,probe_expectations/* applyingExpectation */.h)(probe.expectations, point, target);
        const old = entries[index] ?? {};
        const others = this.witnesses(index)?.filter((witness) => witness !== target);
        if (others?.length === 0) {
            const rows = storeRows({ targeted: 'targets' in old, hadFile: 'rows_file' in old });
            entries[index] = { ...only(old, ['targets', 'when', 'mask', 'ulps', 'measured_on']), ...rows };
            return;
        }
        if (others)
            entries[index] = { ...old, measured_on: others };
        const targeted = probe.expectations.some((expectation) => (0,probe_expectations/* coversPoint */.pG)(expectation, point));
        entries.push({
            ...(targeted && { targets: [target] }),
            ...(Object.keys(point).length > 0 && { when: (0,schema_parts/* mapValues */.LG)(point, String) }),
            ...only(old, ['mask', 'ulps']),
            measured_on: [target],
            ...storeRows({ targeted, hadFile: false }),
        });
    }
    /** The GPUs behind an entry that was pinned, and is for one case. */
    witnesses(index) {
        const { expectations, cases } = this.probe;
        const pinned = this.entries[index]?.measured_on;
        return pinned && cases.filter(({ sweep }) => (0,probe_expectations/* coversPoint */.pG)(expectations[index], sweep)).length === 1
            ? pinned
            : undefined;
    }
}
/** The cells of a row of results as raw bits, but for those that varied between repeats. */
function pinnedCells(outputs, row, columns, unstable) {
    let word = 0;
    return columns.map(({ type }) => {
        const varied = ((unstable?.[row] ?? 0) >> word) & (2 * probe_columns/* TYPE_WORDS */.FV[type] - 1);
        const bits = (0,values/* loadBits */.fp)(outputs.words, row * outputs.width + word, type);
        word += probe_columns/* TYPE_WORDS */.FV[type];
        return varied ? row_cells/* ANY_VALUE */.LG : (0,values/* formatBits */.cY)(bits, type);
    });
}
/** The manifest's text with each of the given probes' `expect` set to its entries, and all else as it was. */
function withEntries({ text, file, root }, changes) {
    const editor = new YamlEditor(text);
    const edited = applyEdits(text, [...changes].flatMap(([{ node }, { entries }]) => editsOf(editor, node, entries)));
    if (Buffer.byteLength(edited) > limits/* LIMITS */.b.manifestBytes) {
        throw new errors/* OracleError */.lF({
            file,
            message: `pinning would take the manifest past ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.manifestBytes)}`,
        });
    }
    const byNode = new Map([...changes].map(([{ node }, { entries }]) => [node, entries]));
    const probes = root.entries
        ?.get('probes')
        ?.items?.map((node) => ({ ...node.value, ...(byNode.has(node) && { expect: byNode.get(node) }) }));
    if (!readsAs(edited, { ...root.value, probes })) {
        throw new errors/* OracleError */.lF({
            file,
            message: 'pinning would change other probes too: write out the aliases and merges that share "expect"',
        });
    }
    return edited;
}
function readsAs(text, intended) {
    try {
        return (0,external_node_util_.isDeepStrictEqual)(new yaml_tree/* YamlTree */.c(text, '', new mistakes/* Problems */.Zw()).root.value, intended);
    }
    catch (error) {
        if (error instanceof errors/* OracleError */.lF)
            return false;
        throw error;
    }
}
function editsOf(editor, probe, entries) {
    const old = probe.entries?.get('expect');
    const isShort = old?.items?.every(({ value }) => (0,probe_expectations/* isRow */.pR)(value)) ?? true;
    const isKept = (0,external_node_util_.isDeepStrictEqual)(entriesOf(old?.value), entries.slice(0, 1));
    if (old?.key && isShort && isKept && probe.style === 'block' && old.start > probe.start) {
        return [editor.wrapInList(old, old.key, old.items ? '- rows:' : '-', entries.slice(1))];
    }
    return editor.set(probe, 'expect', entries);
}
function entriesOf(expect) {
    if (expect === undefined)
        return [];
    const entries = Array.isArray(expect) ? [...expect] : [expect];
    return entries.every(probe_expectations/* isRow */.pR) ? [{ rows: entries }] : entries;
}
function only(entry, keys) {
    return Object.fromEntries(Object.entries(entry).filter(([key]) => keys.includes(key)));
}

// EXTERNAL MODULE: ./src/report/read-run.ts
var read_run = __webpack_require__(676);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/report/write-file.ts
var write_file = __webpack_require__(1332);
;// CONCATENATED MODULE: ./src/jobs/pin.ts














/** Over all of a probe's cases. More would bury the manifest, and go into files beside it. */
const MOST_INLINE_ROWS = 64;
const ROWS_PER_CHUNK = 4096;
const BYTES_PER_WORD = '0x00000000 '.length;
/** Pins a hardware run's results in the manifest that it measured. Returns the number of cases whose pins changed. */
async function pinExpectations(manifestPath, runFolder) {
    const run = await (0,read_run.readRun)(runFolder);
    const { setup } = run.index;
    refuseUnpinnable(setup, runFolder);
    const { source, manifest, root } = (0,folder_source/* locateManifest */.Q)(manifestPath);
    // No body is assembled here, and the run may have been made with the grammar lifted.
    const { probes, tree } = await (0,probe_manifest/* loadProbes */.yX)(source, manifest, { trustBody: true });
    const measured = new Set(run.index.cases.filter(({ status }) => status === 'measured').map(({ name }) => name));
    const changes = new Map();
    const files = new Map();
    let pinned = 0;
    for (const probe of probes) {
        const entries = new PinnedEntries(probe, setup.device.target);
        for (const testCase of (0,probe_manifest/* casesOf */.DS)([probe]).filter(({ name }) => measured.has(name))) {
            const report = await run.report(testCase.name);
            refuseStale(testCase, report, setup);
            if (!pinCase(testCase, report, entries, rowStore(probe, testCase, report, manifest, files)))
                continue;
            changes.set(probe, entries);
            pinned++;
        }
    }
    if (pinned === 0)
        return { pinned };
    const file = external_node_path_default().join(root, manifest);
    const text = inOriginalForm(withEntries(tree, changes), file);
    for (const [relative, { name, columns }] of files) {
        await writeTable(external_node_path_default().join(external_node_path_default().dirname(file), relative), await run.report(name), columns);
    }
    await (0,write_file.writeWhole)(file, [text]);
    return { pinned };
}
function refuseUnpinnable(setup, file) {
    const kind = (0,outcome/* kindOf */.I)(setup);
    const { targetOverride } = setup.device;
    if (kind !== 'hardware') {
        throw new errors/* OracleError */.lF({
            file,
            message: `only a GPU's results are pinned, and these come from the ${kind === 'emulator' ? kind : 'stand-in driver'}`,
        });
    }
    if (targetOverride) {
        throw new errors/* OracleError */.lF({
            file,
            message: `results are pinned by target, which ${targetOverride} hides: measure without it`,
        });
    }
}
function refuseStale(testCase, report, setup) {
    const { inputs, outputs, definition } = report;
    const asked = (0,report_report/* createReport */.LU)(testCase, { status: 'measured', inputs, outputs, encoding: [], warnings: [] }, setup);
    const isSame = (0,external_node_util_.isDeepStrictEqual)(asked.definition, definition) && (0,external_node_util_.isDeepStrictEqual)(testCase.rows().words, inputs.words);
    if (!isSame || outputs.width !== testCase.outputWords) {
        throw new errors/* OracleError */.lF({
            ...testCase.location,
            message: `${testCase.name} has changed since this run: measure it again`,
        });
    }
}
/** Returns whether anything changed. */
function pinCase(testCase, { target, outputs, unstable }, entries, store) {
    const result = testCase.checkExpectations?.(target, outputs, unstable);
    if (entries.applyTo(testCase.sweep) && result?.unmet === 0)
        return entries.confirm(testCase.sweep);
    entries.pin(testCase.sweep, store);
    return true;
}
function rowStore({ cases, outputs: columns }, testCase, report, manifest, files) {
    const { name, location } = testCase;
    const { outputs, unstable, target } = report;
    return ({ targeted, hadFile }) => {
        if (!hadFile && outputs.count * cases.length <= MOST_INLINE_ROWS) {
            return { rows: Array.from({ length: outputs.count }, (_, row) => pinnedCells(outputs, row, columns, unstable)) };
        }
        if (outputs.words.length * BYTES_PER_WORD > limits/* LIMITS */.b.rowsFileBytes) {
            throw new errors/* OracleError */.lF({
                ...location,
                message: `${name} has too many results for a file of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.rowsFileBytes)}`,
            });
        }
        const relative = `${external_node_path_default().posix.parse(manifest).name}.expected/${name}${targeted ? `.${target}` : ''}.txt`;
        files.set(relative, { name, columns });
        return { rows_file: relative };
    };
}
/** With the BOM and line ends that the file has. */
function inOriginalForm(text, file) {
    const bytes = external_node_fs_default().readFileSync(file);
    if (!(0,external_node_buffer_.isUtf8)(bytes))
        throw new errors/* OracleError */.lF({ file, message: 'save the manifest as UTF-8, so that pinning keeps its text' });
    const original = bytes.toString();
    return ((original.startsWith('\uFEFF') ? '\uFEFF' : '') + (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text));
}
async function writeTable(file, report, columns) {
    const link = [external_node_path_default().dirname(file), file].find((one) => external_node_fs_default().lstatSync(one, { throwIfNoEntry: false })?.isSymbolicLink());
    if (link)
        throw new errors/* OracleError */.lF({ file: link, message: 'is a link, and pinned results are not written through one' });
    try {
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(file), { recursive: true });
    }
    catch (error) {
        throw (0,file_errors/* fileError */.z)(external_node_path_default().dirname(file), 'write', error);
    }
    await (0,write_file.writeWhole)(file, tableChunks(report, columns));
}
function* tableChunks({ outputs, unstable }, columns) {
    yield `# ${columns.map(({ name }) => name).join(' ')}\n`;
    for (let first = 0; first < outputs.count; first += ROWS_PER_CHUNK) {
        const length = Math.min(ROWS_PER_CHUNK, outputs.count - first);
        yield Array.from({ length }, (_, row) => `${pinnedCells(outputs, first + row, columns, unstable).join(' ')}\n`).join('');
    }
}


/***/ })

};
