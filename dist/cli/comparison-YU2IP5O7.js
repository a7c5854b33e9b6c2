import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  countCases,
  describe,
  isIdentical
} from "./chunk-LJMRR7UU.js";
import "./chunk-LQK3ML4U.js";
export {
  countCases,
  describe,
  isIdentical
};
