import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  lockGpu
} from "./chunk-3WWX6J4R.js";
import "./chunk-B7FAZSB6.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  lockGpu
};
