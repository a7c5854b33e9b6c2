import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/system.ts
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
function variable(name) {
  return process.env[name] || void 0;
}

export {
  STOP_SIGNALS,
  variable
};
