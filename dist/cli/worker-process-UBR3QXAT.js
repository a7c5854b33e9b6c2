import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  WorkerLost,
  WorkerProcess,
  withWorker
} from "./chunk-YTIJ4525.js";
import "./chunk-ZSFBWBLV.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  WorkerLost,
  WorkerProcess,
  withWorker
};
