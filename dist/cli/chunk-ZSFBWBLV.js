import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/package.ts
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
var root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
function packageFile(relativePath) {
  return path.join(root, relativePath);
}
function packageVersion() {
  return JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
}

export {
  packageFile,
  packageVersion
};
