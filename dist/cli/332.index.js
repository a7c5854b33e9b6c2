export const id = 332;
export const ids = [332];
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
