export const id = 718;
export const ids = [718];
export const modules = {

/***/ 75718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plan: () => (/* binding */ plan)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _github_commit_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37593);
/* harmony import */ var _github_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53385);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46126);
/* harmony import */ var _fleet_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19950);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18948);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96096);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34544);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51665);









/** A broken manifest is answered from here, and queues nothing on anyone's desktop. */
async function hasSoundManifest(step, subject) {
    if ((0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .readsWorkspace */ .tr)(step))
        return true;
    const cases = await (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .readCases */ .k0)((0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .sourceOf */ .vz)(step, subject.commit), step.settings.manifest);
    if (cases instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF)
        await (0,_publish_js__WEBPACK_IMPORTED_MODULE_6__/* .publish */ .mk)(step, subject, (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingsOf */ .W)(subject, { errors: cases.problems }));
    return !(cases instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF);
}
/** Decides whether to measure, and on which runners. */
async function plan(step) {
    const subject = await (0,_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .findSubject */ .o)(step);
    if (!subject)
        return;
    const { fleet = [], key, sharedInputs } = step.settings;
    const show = (state, description) => (0,_github_commit_status_js__WEBPACK_IMPORTED_MODULE_1__/* .showStatus */ .w)(step.github, step.job, { commit: subject.commit, key, state, description });
    const chosen = fleet.filter(({ target }) => subject.narrowedTo?.includes(target) ?? true);
    if (chosen.length === 0) {
        const targets = [...new Set(fleet.map(({ target }) => target))];
        const message = `No runner has ${subject.narrowedTo?.join(' or ')}. The fleet has ${targets.join(', ')}.`;
        await show('failure', message);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OracleError */ .lF(message);
    }
    if (!(await hasSoundManifest(step, subject)))
        return;
    const runners = chosen.map(({ name, target, shards }) => ({ name, target, shards }));
    const planned = { subject, attempt: step.job.attempt, runners, inputs: sharedInputs };
    (0,_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .setOutputs */ .n0)({ approved: true, matrix: (0,_fleet_js__WEBPACK_IMPORTED_MODULE_4__/* .matrixOf */ .l)(chosen), plan: planned });
    const description = `Measuring ${subject.commit.slice(0, 7)} on ${runners.map(({ name }) => name).join(', ')}`;
    (0,_github_log_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .R)(description);
    await show('pending', description);
}


/***/ })

};
