export const id = 396;
export const ids = [396];
export const modules = {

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
