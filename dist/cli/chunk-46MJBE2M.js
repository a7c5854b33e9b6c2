import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  formatBytes
} from "./chunk-HHUUROBL.js";
import {
  OracleError,
  fileError
} from "./chunk-BVUPRSOX.js";

// src/common/files.ts
import fs from "node:fs";
import { readFileSync, statSync } from "node:fs";
function readFileWithin(file, maxBytes) {
  try {
    if (statSync(file).size <= maxBytes) return readFileSync(file);
  } catch (error) {
    throw fileError(file, "read", error);
  }
  throw new OracleError({ file, message: `this file is over the limit of ${formatBytes(maxBytes)}` });
}
function writeChunks(path, chunks) {
  const file = fs.openSync(path, "w");
  try {
    for (const chunk of chunks) fs.writeFileSync(file, chunk);
  } finally {
    fs.closeSync(file);
  }
}
async function writeWhole(path, chunks) {
  let temporary;
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return await fs.promises.writeFile(path, chunks);
    const destination = existing ? fs.realpathSync(path) : path;
    temporary = `${destination}.${process.pid}.partial`;
    await fs.promises.writeFile(temporary, chunks);
    fs.renameSync(temporary, destination);
  } catch (error) {
    if (temporary) fs.rmSync(temporary, { force: true });
    throw fileError(path, "write", error);
  }
}

export {
  readFileWithin,
  writeChunks,
  writeWhole
};
