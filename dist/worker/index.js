"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/common/code-cache.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path = __toESM(require("node:path"), 1);
var import_node_vm = require("node:vm");
var MOST_FILES = 16;
var SUFFIX = ".v8cache";
function isOwn({ uid, mode }) {
  return !process.geteuid || uid === process.geteuid() && (mode & 18) === 0;
}
function readCode(file, source) {
  try {
    if (![import_node_path.default.dirname(file), file].every((name) => isOwn(import_node_fs.default.statSync(name)))) return void 0;
    const kept = import_node_fs.default.readFileSync(file);
    return kept.subarray(0, source.length).equals(source) ? kept.subarray(source.length) : void 0;
  } catch {
    return void 0;
  }
}
function removeOldest(folder2) {
  const files = import_node_fs.default.readdirSync(folder2).flatMap((name) => name.includes(SUFFIX) ? import_node_path.default.join(folder2, name) : []);
  const dated = files.map((file) => ({ file, time: import_node_fs.default.statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { file } of dated.slice(MOST_FILES)) import_node_fs.default.rmSync(file);
}
function writeCode(file, source, script) {
  const folder2 = import_node_path.default.dirname(file);
  try {
    let existing = folder2;
    while (!import_node_fs.default.existsSync(existing) && existing !== import_node_path.default.dirname(existing)) existing = import_node_path.default.dirname(existing);
    if (process.geteuid && import_node_fs.default.statSync(existing).uid !== process.geteuid()) return;
    import_node_fs.default.mkdirSync(folder2, { recursive: true, mode: 448 });
    const partial = `${file}.${process.pid}`;
    import_node_fs.default.writeFileSync(partial, Buffer.concat([source, script.createCachedData()]), { mode: 384, flush: true });
    import_node_fs.default.renameSync(partial, file);
    removeOldest(folder2);
  } catch {
  }
}
function loadBundle(bundle, purpose, folder2) {
  const source = import_node_fs.default.readFileSync(bundle);
  const file = folder2 && import_node_path.default.join(folder2, `${purpose}-${source.length}-${process.version}-${process.arch}${SUFFIX}`);
  const cachedData = file ? readCode(file, source) : void 0;
  const text = `(function (module, require, __filename) {${source.toString()}
})`;
  const script = new import_node_vm.Script(text, { filename: bundle, cachedData });
  const module2 = { exports: {} };
  script.runInThisContext()(module2, require, bundle);
  let isSaved = cachedData !== void 0 && !script.cachedDataRejected;
  const saveCode = () => {
    if (file && !isSaved) writeCode(file, source, script);
    isSaved = true;
  };
  return { exports: module2.exports, saveCode };
}

// src/common/package.ts
var import_node_path2 = __toESM(require("node:path"), 1);
var root = import_node_path2.default.dirname(import_node_path2.default.dirname(import_node_path2.default.dirname(__filename)));
function packageFile(relativePath) {
  return import_node_path2.default.join(root, relativePath);
}

// src/measure/worker/main.ts
var [folder, scratch, cacheFolder] = process.argv.slice(2);
if (__filename.endsWith(".ts")) {
  void Promise.resolve().then(() => __toESM(require("./program.js"), 1)).then(({ work }) => work(folder, scratch));
} else {
  const program = loadBundle(packageFile("dist/worker/program.js"), "worker", cacheFolder);
  void program.exports.work(folder, scratch, program.saveCode);
}
