export const id = 223;
export const ids = [223];
export const modules = {

/***/ 6223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeDiagnosis: () => (/* binding */ describeDiagnosis)
/* harmony export */ });
/* harmony import */ var _report_values_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(489);

const [STATUS_WIDTH, LINK_WIDTH] = [9, 11];
function checkLines({ link, status, summary, details = [], fix }) {
    const head = (status === 'failed' ? 'FAILED' : status).padEnd(STATUS_WIDTH) + link.padEnd(LINK_WIDTH);
    const indent = ' '.repeat(head.length);
    return [head + summary, ...details.map((line) => `${indent}  ${line}`), ...(fix ? [`${indent}Fix: ${fix}`] : [])];
}
function verdict({ ready, runtime, checks }) {
    if (!ready)
        return 'Not ready. Start with the first failure: later ones may follow from it.';
    const hasRun = checks.find(({ link }) => link === 'kernel')?.status === 'ok';
    return hasRun ? `Ready to measure with ${runtime}.` : 'Nothing is broken, but no kernel was run.';
}
function describeDiagnosis(diagnosis) {
    const { version, system, checks } = diagnosis;
    const heading = `hw-oracle ${version} on ${system.name}, Node ${system.node}`;
    return (0,_report_values_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)([heading, '', ...checks.flatMap(checkLines), '', verdict(diagnosis)].join('\n'));
}


/***/ })

};
