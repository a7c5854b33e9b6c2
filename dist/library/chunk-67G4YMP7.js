import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/common/package.ts
import path from "node:path";
var root = path.dirname(path.dirname(path.dirname(import.meta.filename)));
function packageFile(relativePath) {
  return path.join(root, relativePath);
}

export {
  packageFile
};
