import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/modes.ts
var MODE_MAXIMUM = {
  ieee: 1,
  denorm32: 3,
  denorm16: 3,
  dx10_clamp: 1,
  round32: 3,
  round16: 3,
  fp16_overflow: 1
};
var MODE_NAMES = Object.keys(MODE_MAXIMUM);

export {
  MODE_MAXIMUM,
  MODE_NAMES
};
