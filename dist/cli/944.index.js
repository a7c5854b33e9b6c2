export const id = 944;
export const ids = [944];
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

/***/ 1944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);
/* harmony import */ var _common_package_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6426);




/** Starts a repository off. Returns the paths from `folder` that it wrote, and those that it left as they were. */
async function init(folder) {
    const workflows = (await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().readdir((0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_3__/* .packageFile */ .n)('templates/workflows'))).sort();
    const copies = [
        ['templates/hw-oracle.yml', 'hw-oracle.yml'],
        // The starter manifest points editors at this copy, which needs no network and no node_modules.
        ['hw-oracle.schema.json', '.github/hw-oracle.schema.json'],
        ...workflows.map((name) => [`templates/workflows/${name}`, `.github/workflows/${name}`]),
    ];
    const result = { written: [], kept: [] };
    for (const [from, to] of copies) {
        const isNew = await copyIfAbsent((0,_common_package_files_js__WEBPACK_IMPORTED_MODULE_3__/* .packageFile */ .n)(from), node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, to));
        result[isNew ? 'written' : 'kept'].push(to);
    }
    return result;
}
async function copyIfAbsent(from, to) {
    try {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().mkdir(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(to), { recursive: true });
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().copyFile(from, to, (node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().constants).COPYFILE_EXCL);
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'copyfile')
            return false;
        throw (0,_common_file_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fileError */ .z)(to, 'write', error);
    }
}


/***/ })

};
