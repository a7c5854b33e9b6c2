import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadManifest,
  locateManifest
} from "./chunk-NFE2J3QC.js";

// src/jobs/read-manifest.ts
function readManifest(file, trustBody = false) {
  const { source, manifest } = locateManifest(file);
  return loadManifest(source, manifest, { trustBody });
}

export {
  readManifest
};
