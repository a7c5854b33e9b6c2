import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  gpuRuntimes,
  physicalGpus,
  systemGpus,
  viewOf
} from "./chunk-K2FJ346O.js";
import {
  deviceRequest
} from "./chunk-H5STWU6J.js";
import "./chunk-B7FAZSB6.js";
import "./chunk-2OPI27PU.js";
import "./chunk-C6PH5IIR.js";
import "./chunk-YTIJ4525.js";
import "./chunk-ZSFBWBLV.js";
import {
  aligned
} from "./chunk-XAXGDQQG.js";
import "./chunk-2OY5HQVP.js";
import "./chunk-VZ34VGL6.js";
import "./chunk-MBMVC5AO.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-XHNFBWMR.js";
import "./chunk-M3NB5HCS.js";
import "./chunk-TT6T4WMC.js";
import "./chunk-635JPXH5.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-VQ4WO3QG.js";
import "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/host/devices.ts
async function listDevices(runtime) {
  const runtimes = gpuRuntimes(deviceRequest({ runtime }).runtime);
  const [views, system] = await Promise.all([Promise.all(runtimes.map(viewOf)), systemGpus()]);
  const gpus = physicalGpus(views, system);
  return { schema_version: 1, runtime: runtimes[0], gpus, labels: [...new Set(gpus.flatMap(({ labels }) => labels))] };
}
function row(gpu, markDefault) {
  return [
    `${gpu.index ?? "-"}${gpu.default && markDefault ? " *" : ""}`,
    gpu.name,
    gpu.target ?? gpu.family ?? "unknown",
    gpu.integrated === null ? "-" : gpu.integrated ? "integrated" : "discrete",
    gpu.pci_address ?? "-",
    gpu.runtimes.join(", ") || "none",
    gpu.labels.join(", ") || "-"
  ];
}
function caveat(gpu, runtime) {
  const { name, runtimes, target } = gpu;
  if (runtimes.length === 0) return `No runtime sees ${name}: \`hw-oracle doctor\` says why.`;
  if (gpu.labels.length === 0) return `${name} cannot be measured: ${target} is not a supported target.`;
  if (!runtimes.includes(runtime)) return `Only ${runtimes[0]} sees ${name}: set HW_ORACLE_RUNTIME=${runtimes[0]}.`;
  if (gpu.target_override) return `${name} is a ${target} by an override (${gpu.target_override}). Reports say so.`;
  return void 0;
}
function describeDevices({ runtime, gpus, labels }) {
  if (gpus.length === 0) return "No AMD GPU was found. `hw-oracle doctor` says what is missing.";
  const choosable = gpus.filter(({ runtimes }) => runtimes.includes(runtime));
  const reason = new Set(choosable.map(({ integrated }) => integrated)).size > 1 ? "the first discrete GPU" : "the first GPU";
  const config = process.platform === "win32" ? "config.cmd" : "config.sh";
  return [
    ...aligned([
      ["Device", "Name", "Target", "Kind", "PCI", "Runtimes", "Label"],
      ...gpus.map((gpu) => row(gpu, choosable.length > 1))
    ]),
    "",
    ...choosable.length > 1 ? [`* The default, as ${reason}. --device or a job's target chooses another.`] : [],
    ...new Set(gpus.flatMap((gpu) => caveat(gpu, runtime) ?? [])),
    ...labels.length > 0 ? [`Give the runner's ${config}: --labels ${labels.join(",")}`] : []
  ].join("\n");
}
export {
  describeDevices,
  listDevices
};
