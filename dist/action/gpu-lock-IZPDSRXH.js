import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_proper_lockfile
} from "./chunk-3ZB67EAX.js";
import "./chunk-WT7QEZJU.js";
import {
  variable
} from "./chunk-MRENHMUB.js";
import {
  OracleError,
  messageOf
} from "./chunk-BVUPRSOX.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/measure/gpu-lock.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { chmodSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
var STALE_MS = 1e4;
var RETRY_MS = 200;
var freesLate = false;
function freeLocksLate() {
  freesLate = true;
}
function lockFolder() {
  const shared = process.platform === "win32" ? variable("ProgramData") ?? tmpdir() : "/tmp";
  const folder = variable("HW_ORACLE_LOCK_DIR") ?? path.join(shared, "hw-oracle-locks");
  if (mkdirSync(folder, { recursive: true }) !== void 0) chmodSync(folder, 511);
  return folder;
}
async function lockGpu(pciAddress, onWait, signal) {
  for (let attempt = 0; ; attempt++) {
    try {
      const file = path.join(lockFolder(), `gpu-${pciAddress.replace(/\W/g, "-")}`);
      const release = (0, import_proper_lockfile.lockSync)(file, { realpath: false, stale: STALE_MS, onCompromised: () => void 0 });
      const free = (turn) => turn.then(release).catch(() => void 0);
      return () => freesLate ? Promise.resolve(void free(setImmediate())) : free(Promise.resolve());
    } catch (error) {
      if (error.code !== "ELOCKED") {
        throw new OracleError(
          `The GPU cannot be locked: ${messageOf(error)}. Set HW_ORACLE_LOCK_DIR to a writable folder.`,
          "machine"
        );
      }
    }
    if (attempt === 0) onWait();
    await setTimeout(RETRY_MS, void 0, { signal });
  }
}
export {
  freeLocksLate,
  lockGpu
};
