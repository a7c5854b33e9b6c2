import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  viewOf
} from "./chunk-JVQWMBKY.js";
import "./chunk-KTJ5ZJ7M.js";
import "./chunk-LJKSS3OX.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-AKXTBTJJ.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-FDDPARTA.js";
import "./chunk-YLP2NUSS.js";
import "./chunk-CTRFZ2RZ.js";
export {
  viewOf
};
