import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readFileWithin,
  writeChunks,
  writeWhole
} from "./chunk-46MJBE2M.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";
export {
  readFileWithin,
  writeChunks,
  writeWhole
};
