import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deviceLabels
} from "./chunk-KTJ5ZJ7M.js";
import {
  relationOf
} from "./chunk-LJKSS3OX.js";

// src/views/comment-input.ts
function viewOf(comparison) {
  const { before, after } = comparison;
  const labels = relationOf(before, after) === "history" ? ["before", "after"] : deviceLabels([before, after]);
  return {
    base: { label: labels[0], commit: before.commit },
    head: { label: labels[1], commit: after.commit },
    devices: [{ comparison }]
  };
}

export {
  viewOf
};
