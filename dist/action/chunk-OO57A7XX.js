import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/package.ts
import path from "node:path";
import { fileURLToPath } from "node:url";
var root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
function packageFile(relativePath) {
  return path.join(root, relativePath);
}

export {
  packageFile
};
