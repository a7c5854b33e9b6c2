import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  comparisonJson,
  renderJson,
  wordDifference
} from "./chunk-KU4RBWHG.js";
import "./chunk-TPCLCP7U.js";
import "./chunk-KTJ5ZJ7M.js";
import "./chunk-IMUJWJCX.js";
import "./chunk-LJKSS3OX.js";
import "./chunk-WBAUIHJ3.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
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
  comparisonJson,
  renderJson,
  wordDifference
};
