import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/system.ts
function variable(name) {
  return process.env[name] || void 0;
}

export {
  variable
};
