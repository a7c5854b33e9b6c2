import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/host/guard/events.ts
var GUARD_EVENTS = [
  "push",
  "schedule",
  "workflow_run",
  "workflow_dispatch",
  "pull_request_target",
  "pull_request"
];
var DEFAULT_RULE = {
  workflows: ["hw-oracle.yml"],
  branches: ["main"],
  events: ["push", "schedule", "workflow_run"]
};

export {
  GUARD_EVENTS,
  DEFAULT_RULE
};
