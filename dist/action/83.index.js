export const id = 83;
export const ids = [83];
export const modules = {

/***/ 31083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  report: () => (/* binding */ report)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(96118);
// EXTERNAL MODULE: ./src/github/job.ts
var job = __webpack_require__(63644);
// EXTERNAL MODULE: ./src/report/values/device-names.ts
var device_names = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/report/values/view-columns.ts
var view_columns = __webpack_require__(88602);
// EXTERNAL MODULE: ./src/report/compare/agreement.ts
var compare_agreement = __webpack_require__(63306);
// EXTERNAL MODULE: ./src/report/compare/changes.ts
var changes = __webpack_require__(42559);
// EXTERNAL MODULE: ./src/report/compare/differences.ts
var differences = __webpack_require__(18246);
// EXTERNAL MODULE: ./src/report/compare/excerpt.ts
var excerpt = __webpack_require__(50883);
// EXTERNAL MODULE: ./src/report/compare/tables.ts
var tables = __webpack_require__(46265);
;// CONCATENATED MODULE: ./src/report/compare/disagreements.ts







/** One run for each device, all of one commit. Hardware, stand-ins and the emulator are each compared among themselves. */
async function findDisagreements(runs) {
    const labels = (0,device_names/* deviceLabels */.C6)(runs.map(({ index: { setup } }) => ({ target: setup.device.target, setup })));
    const shared = new Map();
    runs.forEach((run, i) => {
        for (const { name, probe, status } of run.index.cases) {
            const key = `${run.index.setup.kind} ${name}`;
            const members = [...(shared.get(key)?.members ?? []), { run, label: labels[i] }];
            if (status === 'measured')
                shared.set(key, { name, probe, members });
        }
    });
    const excerpter = new excerpt/* Excerpter */.V();
    const found = [];
    for (const { name, probe, members } of shared.values()) {
        const split = members.length > 1 && (await compareDevices(name, members, excerpter));
        if (split)
            found.push({ name, probe, ...split });
    }
    return found;
}
async function compareDevices(name, members, excerpter) {
    const first = await members[0].run.report(name);
    const agreement = new compare_agreement/* Agreement */.t();
    const groups = [];
    const askedOtherwise = [];
    for (const [i, { run, label }] of members.entries()) {
        const report = i === 0 ? first : await run.report(name);
        if (isSameQuestion(first, report))
            (groups[agreement.add(report)] ??= []).push(label);
        else
            askedOtherwise.push(label);
    }
    if (groups.length === 1 && askedOtherwise.length === 0)
        return undefined;
    const sides = agreement.groups;
    const found = new differences/* Differences */.Z((0,view_columns/* outputColumnsOf */.Wz)(first), first.inputs.count);
    sides.forEach((side, i) => sides.slice(i + 1).forEach((other) => found.add(side, other)));
    const digest = (0,tables/* digestOf */.ol)([groups, askedOtherwise], [first.inputs, ...sides.map(({ outputs }) => outputs)]);
    return { ...found.tally(), groups, askedOtherwise, excerpt: excerpter.differences(first, sides, found), digest };
}
function isSameQuestion(a, b) {
    return ((0,tables/* isSameTable */.j9)(a.inputs, b.inputs) &&
        String(a.outputRegisters) === String(b.outputRegisters) &&
        !(0,changes/* definitionChanges */.x6)(a, b).some(changes/* canExplain */.Se));
}

// EXTERNAL MODULE: ./src/report/merge-runs.ts
var merge_runs = __webpack_require__(86349);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/github/artifacts.ts + 1 modules
var github_artifacts = __webpack_require__(63592);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/action/artifact-layout.ts
var artifact_layout = __webpack_require__(53869);
;// CONCATENATED MODULE: ./src/action/arrivals.ts




/** Each look costs one of the token's 1,000 requests an hour. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;
function describeSlot({ runner, shard }) {
    return shard.count > 1 ? `${runner}, shard ${shard.index}/${shard.count}` : runner;
}
/** `artifacts` are newest first, so a job that was re-run speaks with its last attempt. */
function slotsOf(runner, count, artifacts) {
    const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count);
    return Array.from({ length: count }, (_, at) => ({
        runner,
        shard: { index: at + 1, count },
        artifact: own.find(({ shard }) => shard.index === at + 1),
    }));
}
function plannedSlots({ runners, attempt }, artifacts) {
    const current = artifacts.filter((artifact) => artifact.attempt >= attempt);
    return runners.flatMap(({ name, target, shards }) => slotsOf(name, shards, current).map((it) => ({ ...it, target })));
}
/** With no plan, the artifacts themselves tell which runners, devices and shards there are. */
function observedSlots(artifacts) {
    const failures = artifacts.filter(({ device }) => device === artifact_layout/* NO_DEVICE */.FW);
    const measured = artifacts.filter(({ device }) => device !== artifact_layout/* NO_DEVICE */.FW);
    const devices = new Map(measured.map((artifact) => [`${artifact.runner} ${artifact.device}`, artifact]));
    const silent = new Map(failures.map((artifact) => [artifact.runner, artifact]));
    for (const { runner } of measured)
        silent.delete(runner);
    return [...devices.values(), ...silent.values()]
        .sort((a, b) => a.name.localeCompare(b.name))
        .flatMap(({ runner, device, shard }) => slotsOf(runner, shard.count, [...measured.filter((it) => it.device === device), ...failures]));
}
/** Waits for the planned jobs' artifacts, but only until the deadline, since desktops go offline. */
async function awaitArrivals({ github, job, settings, signal }) {
    const deadline = Date.now() + settings.waitMinutes * 60_000;
    let told = '';
    for (let pause = FIRST_PAUSE_MS;; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
        const artifacts = await (0,github_artifacts/* listArtifacts */.wn)(github, job.runId, settings.key);
        if (!settings.plan)
            return observedSlots(artifacts);
        const slots = plannedSlots(settings.plan, artifacts);
        const awaited = slots.flatMap((slot) => (slot.artifact ? [] : describeSlot(slot))).join('; ');
        if (!awaited || Date.now() >= deadline)
            return slots;
        if (awaited !== told)
            (0,log/* log */.R)(`Waiting for ${(told = awaited)}`);
        await (0,promises_.setTimeout)(Math.min(pause, deadline - Date.now()), undefined, { signal });
    }
}

// EXTERNAL MODULE: ./src/action/baseline.ts + 1 modules
var baseline = __webpack_require__(86875);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/action/fetch-run.ts
var fetch_run = __webpack_require__(67354);
;// CONCATENATED MODULE: ./src/action/deliveries.ts






const MAX_ERROR_BYTES = 1000;
async function deliveries_open(step, subject, slot, artifact) {
    const folder = await (0,fetch_run/* fetchParts */.ZR)(step, artifact, step.results, Object.values(artifact_layout/* PARTS */.dI));
    if (artifact.device === artifact_layout/* NO_DEVICE */.FW) {
        const error = await (0,consumers_.text)((0,external_node_fs_.createReadStream)(external_node_path_default().join(folder, artifact_layout/* PARTS */.dI.error), { end: MAX_ERROR_BYTES }));
        return { slot, cause: `could not measure: ${error}` };
    }
    const has = (part) => (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, part));
    const run = await (0,fetch_run/* readDevicePart */.ax)(folder, artifact_layout/* PARTS */.dI.run, artifact, subject.commit);
    const { target } = run.index.setup.device;
    if (target !== (slot.target ?? target))
        throw new errors/* OracleError */.lF(`it is from a ${target}, not a ${slot.target}`);
    const baseline = has(artifact_layout/* PARTS */.dI.baseline)
        ? await (0,fetch_run/* readDevicePart */.ax)(folder, artifact_layout/* PARTS */.dI.baseline, artifact, subject.base.commit)
        : undefined;
    const emulated = has(artifact_layout/* PARTS */.dI.emulator) ? await (0,fetch_run/* readPart */.on)(folder, artifact_layout/* PARTS */.dI.emulator, artifact, subject.commit) : undefined;
    if (emulated && emulated.index.setup.kind !== 'emulator')
        throw new errors/* OracleError */.lF('its "emulator" is not emulated');
    return { slot, artifact, run, baseline, emulated };
}
function unusable(step, slot, error) {
    return { slot, cause: `sent results that cannot be used: ${(0,fetch_run/* whyUnusable */.II)(step, error)}` };
}
/** One runner's bad artifact costs only that runner's results. */
async function receive(step, subject, slot) {
    if (!slot.artifact)
        return { slot };
    return deliveries_open(step, subject, slot, slot.artifact).catch((error) => unusable(step, slot, error));
}

// EXTERNAL MODULE: ./src/action/findings.ts + 5 modules
var findings = __webpack_require__(46126);
// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
// EXTERNAL MODULE: ./src/action/publish.ts + 14 modules
var publish = __webpack_require__(96096);
// EXTERNAL MODULE: ./src/action/subject.ts + 2 modules
var action_subject = __webpack_require__(51665);
;// CONCATENATED MODULE: ./src/action/modes/report.ts













function merged(parts) {
    const present = parts.filter((run) => run !== undefined);
    return present.length > 0 ? (0,merge_runs/* mergeShards */.O)(present) : undefined;
}
/** A shard brings a baseline only where it found none published, so one that all of them bring is the one to use. */
async function baselineOf(step, subject, shards, run) {
    const brought = merged(shards.map(({ baseline }) => baseline));
    const isWhole = shards.every(({ baseline }) => baseline);
    const found = isWhole ? undefined : await (0,baseline/* findBaseline */.Xn)(step, subject, run, shards[0].slot.runner);
    return found ?? (brought && (0,baseline/* measuredBaseline */.s8)(brought, subject));
}
async function joinShards(step, subject, shards) {
    const run = (0,merge_runs/* mergeShards */.O)(shards.map((shard) => shard.run));
    const baseline = await baselineOf(step, subject, shards, run);
    const compared = await (0,findings/* compareDevice */.A)(run, baseline, merged(shards.map(({ emulated }) => emulated)));
    const artifactUrls = shards.map(({ artifact }) => (0,job/* artifactUrl */.Wk)(step.job, artifact.id));
    return { runner: shards[0].slot.runner, run, compared: { ...compared, artifactUrls } };
}
/** Identical GPUs have the same title, so only their runners' names tell them apart. */
function runnerOrder(devices) {
    const titles = new Set(devices.map(({ compared }) => (0,device_names/* deviceTitle */.Lg)(compared.comparison.after)));
    const names = devices.map(({ runner }) => runner).join(', ');
    return titles.size < devices.length ? [`The runners, in the table's order: ${names}.`] : [];
}
async function gather(step, subject, slots) {
    const deliveries = [];
    const absences = [];
    for (const slot of slots) {
        const received = await receive(step, subject, slot);
        if ('run' in received)
            deliveries.push(received);
        else
            absences.push(received);
    }
    const devices = [];
    for (const shards of (0,group_by/* groupBy */.$)(deliveries, ({ artifact }) => `${artifact.runner} ${artifact.device}`)) {
        try {
            devices.push(await joinShards(step, subject, shards));
        }
        catch (error) {
            absences.push(...shards.map(({ slot }) => unusable(step, slot, error)));
        }
    }
    const causes = absences.flatMap(({ slot, cause }) => (cause ? `${describeSlot(slot)} ${cause}` : []));
    return (0,findings/* findingsOf */.W)(subject, {
        devices: devices.map(({ compared }) => compared),
        disagreements: await findDisagreements(devices.map(({ run }) => run)),
        missing: absences.map(({ slot }) => describeSlot(slot)),
        notices: [...runnerOrder(devices), ...causes],
    });
}
/** Makes one comment of the measuring jobs' artifacts. */
async function report(step) {
    const subject = await (0,action_subject/* findSubject */.o)(step);
    if (!subject)
        return;
    const { job, settings } = step;
    const slots = await awaitArrivals(step);
    if (slots.length === 0)
        throw new errors/* OracleError */.lF(`This run has no results under the key "${settings.key}". With no "plan", this job must "need" the measuring jobs`);
    const findings = await gather(step, subject, slots);
    (0,outputs/* setOutputs */.n0)({ 'run-folder': step.results });
    const pageFolder = step.scratchFolder();
    await (0,publish/* writePage */.xv)(pageFolder, findings);
    await (0,publish/* upload */.Se)(step, `${settings.key}.page.${job.id}.attempt${job.attempt}`, pageFolder);
    await (0,publish/* publish */.mk)(step, subject, findings);
}


/***/ })

};
