import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  packageFile
} from "./chunk-ZSFBWBLV.js";
import {
  fileError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/init.ts
import fs from "node:fs/promises";
import path from "node:path";
async function init(folder) {
  const workflows = (await fs.readdir(packageFile("templates/workflows"))).sort();
  const copies = [
    ["templates/hw-oracle.yml", "hw-oracle.yml"],
    // The starter manifest points editors at this copy, which needs no network and no node_modules.
    ["hw-oracle.schema.json", ".github/hw-oracle.schema.json"],
    ...workflows.map((name) => [`templates/workflows/${name}`, `.github/workflows/${name}`])
  ];
  const result = { written: [], kept: [] };
  for (const [from, to] of copies) {
    const isNew = await copyIfAbsent(packageFile(from), path.join(folder, to));
    result[isNew ? "written" : "kept"].push(to);
  }
  return result;
}
async function copyIfAbsent(from, to) {
  try {
    await fs.mkdir(path.dirname(to), { recursive: true });
    await fs.copyFile(from, to, fs.constants.COPYFILE_EXCL);
    return true;
  } catch (error) {
    const { code, syscall } = error;
    if (code === "EEXIST" && syscall === "copyfile") return false;
    throw fileError(to, "write", error);
  }
}
export {
  init
};
