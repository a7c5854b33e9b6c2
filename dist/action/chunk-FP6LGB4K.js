import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/common/decode-text.ts
var decoder = new TextDecoder();
function refuseUtf16(bytes, file) {
  const [first, second] = bytes;
  const marked = first === 255 && second === 254 || first === 254 && second === 255;
  if (marked || bytes.length > 1 && first === 0 !== (second === 0)) {
    const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")';
    throw new OracleError({ file, message });
  }
}
function withUnixLineEnds(text) {
  return text.replace(/\r\n?/g, "\n");
}
function decodeText(bytes, file) {
  refuseUtf16(bytes, file);
  return withUnixLineEnds(decoder.decode(bytes));
}

export {
  refuseUtf16,
  withUnixLineEnds,
  decodeText
};
