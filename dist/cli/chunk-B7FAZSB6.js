import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/system.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
function variable(name) {
  return process.env[name] || void 0;
}
function systemText(file) {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return "";
  }
}
function systemFolder(folder) {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

export {
  variable,
  systemText,
  systemFolder
};
