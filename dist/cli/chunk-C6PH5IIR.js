import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/body.ts
var LABEL_PREFIX = "@@";
var EXTRA_OFFSET_SYMBOL = "extra_offset";

export {
  LABEL_PREFIX,
  EXTRA_OFFSET_SYMBOL
};
