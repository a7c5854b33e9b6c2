import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
} from "./chunk-XZQ5WQBH.js";
import "./chunk-I3GQZJWF.js";
import "./chunk-7N7GJXID.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-AKXTBTJJ.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import "./chunk-FDDPARTA.js";
import "./chunk-2F4A4QGQ.js";
import "./chunk-YLP2NUSS.js";
import "./chunk-CTRFZ2RZ.js";
export {
  readCase,
  readCaseBlocks,
  readRun,
  runFolderAt
};
