import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  systemFolder,
  systemText,
  variable
} from "./chunk-B7FAZSB6.js";
import {
  withLog
} from "./chunk-2OPI27PU.js";
import {
  withWorker
} from "./chunk-YTIJ4525.js";
import {
  deviceKey
} from "./chunk-635JPXH5.js";
import {
  isIntegrated,
  isSupported
} from "./chunk-NLSMZUUM.js";
import {
  OracleError,
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/backends/choose-gpu.ts
function describe({ index, device, integrated }) {
  return `${index}: ${device.name} (${device.target}${integrated ? ", integrated" : ""})`;
}
function matches({ index, device }, selector) {
  if (/^\d{1,2}$/.test(selector)) return index === Number(selector);
  const wanted = selector.toLowerCase();
  return device.target === wanted || device.name.toLowerCase().includes(wanted);
}
function chooseGpu(gpus, selector, target) {
  const refuse = (reason2) => {
    throw new OracleError([`${reason2}. This machine has:`, ...gpus.map((gpu2) => `  ${describe(gpu2)}`)].join("\n"));
  };
  const selected = selector === void 0 ? gpus : gpus.filter((gpu2) => matches(gpu2, selector));
  if (selected.length === 0) refuse(`No GPU matches the device "${selector}"`);
  const allowed = selected.filter(({ device }) => target === void 0 || device.target === target);
  if (allowed.length === 0)
    refuse(`The target is ${target}, but ${selector === void 0 ? "no GPU here is" : `"${selector}" is not`} one`);
  if (selector !== void 0 && new Set(allowed.map(({ device }) => deviceKey(device))).size > 1) {
    refuse(`The device "${selector}" matches different GPUs: give an index`);
  }
  const gpu = allowed.find(({ integrated }) => !integrated) ?? allowed[0];
  const others = allowed.filter((other) => other !== gpu);
  if (others.length === 0) return { gpu, notes: [] };
  const reason = others.some(({ integrated }) => integrated !== gpu.integrated) ? "the first discrete GPU" : "the first GPU";
  return {
    gpu,
    notes: [`Using ${reason}, ${describe(gpu)}. The device option can choose ${others.map(describe).join(" or ")}.`]
  };
}

// src/host/gpus/physical-gpus.ts
function fromRuntime({ index, device, pciAddress, integrated }) {
  return {
    index,
    name: device.name,
    target: device.target,
    family: null,
    target_override: device.targetOverride,
    chip_id: device.chipId,
    pci_address: pciAddress,
    integrated,
    default: false,
    runtimes: [],
    // A fleet's jobs run on [self-hosted, TARGET], and every runner has the first of those.
    labels: isSupported(device.target) ? [device.target] : []
  };
}
function fromSystem({ name, target, family, chipId, pciAddress }) {
  return {
    index: null,
    name,
    target: target ?? null,
    family: family ?? null,
    target_override: null,
    chip_id: chipId ?? null,
    pci_address: pciAddress ?? null,
    integrated: target === void 0 ? null : isIntegrated(target),
    default: false,
    runtimes: [],
    labels: []
  };
}
function unlisted(system, listed) {
  const rest = [...system];
  for (const { name, pci_address } of listed) {
    const at = rest.findIndex((gpu) => gpu.pciAddress ? gpu.pciAddress === pci_address : gpu.name === name);
    if (at >= 0) rest.splice(at, 1);
    else if (rest.some((gpu) => gpu.pciAddress === void 0)) return [];
  }
  return rest;
}
function physicalGpus(views, system) {
  const byAddress = /* @__PURE__ */ new Map();
  for (const [position, { runtime, gpus }] of views.entries()) {
    const chosen = position === 0 && gpus.length > 0 ? chooseGpu(gpus, void 0, void 0).gpu : void 0;
    for (const gpu of gpus) {
      const physical = byAddress.get(gpu.pciAddress) ?? { ...fromRuntime(gpu), default: gpu === chosen };
      byAddress.set(gpu.pciAddress, { ...physical, runtimes: [.../* @__PURE__ */ new Set([...physical.runtimes, runtime])] });
    }
  }
  const listed = [...byAddress.values()];
  return [...listed, ...unlisted(system, listed).map(fromSystem)];
}

// src/backends/kfd-topology.ts
import { release } from "node:os";
var NODES = "/sys/devices/virtual/kfd/kfd/topology/nodes";
function formatPciAddress(domain, location) {
  const hex = (value, digits) => value.toString(16).padStart(digits, "0");
  return `${hex(domain, 4)}:${hex(location >> 8 & 255, 2)}:${hex(location >> 3 & 31, 2)}.${location & 7}`;
}
function readKfdTopology() {
  const gpus = [];
  for (let node = 0; systemText(`${NODES}/${node}/gpu_id`) !== ""; node++) {
    const text = systemText(`${NODES}/${node}/properties`);
    const property = (name) => Number(new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1] ?? 0);
    const version = property("gfx_target_version");
    if (version === 0) continue;
    gpus.push({
      target: `gfx${Math.floor(version / 1e4)}${(Math.floor(version / 100) % 100).toString(16)}${(version % 100).toString(16)}`,
      chipId: property("device_id"),
      pciAddress: formatPciAddress(property("domain"), property("location_id")),
      renderMinor: property("drm_render_minor")
    });
  }
  return gpus;
}
function linuxDriverVersion() {
  const version = systemText("/sys/module/amdgpu/version");
  return version ? `amdgpu ${version}` : `Linux ${release()}`;
}

// src/host/gpus/linux-gpus.ts
import path from "node:path";

// src/host/gpus/system-gpu.ts
var FAMILIES = [
  [/\bRX 9\d{3}|\bPRO R9\d{3}/i, "RDNA4 (gfx120x)"],
  [/\b8[4-9]0M\b|\b80\d0S\b/i, "RDNA3.5 (gfx115x)"],
  [/\bRX 7\d{3}|\bPRO W7[5-9]00|\b7[4-8]0M\b/i, "RDNA3 (gfx110x)"],
  [/\bRX 6\d{3}|\bPRO W6\d{3}|\b6[1-8]0M\b/i, "RDNA2 (gfx103x)"],
  [/\bRX 5\d{3}|\bPRO W5[3-7]00/i, "RDNA1 (gfx101x)"],
  [/\bVega\b(?! M\b)|\bVII\b/i, "Vega (gfx90x)"],
  [/\bRX [45]\d0(?!\d)/i, "Polaris (gfx803), which is too old"]
];
function familyOf(name) {
  return FAMILIES.find(([pattern]) => pattern.test(name))?.[1];
}

// src/host/gpus/linux-gpus.ts
var AMD = "0x1002";
var GPU_CLASS = /^0x(03|12)/;
function marketingName(root, chipId, revision) {
  const id = chipId.toString(16).padStart(4, "0");
  const table = systemText(path.join(root, "usr/share/libdrm/amdgpu.ids"));
  return new RegExp(`^${id},\\s*${revision.slice(2)},\\s*(.+)`, "im").exec(table)?.[1] ?? `AMD GPU 1002:${id}`;
}
function linuxGpus(topology, root = "/") {
  const devices = path.join(root, "sys/bus/pci/devices");
  const attribute = (address, name) => systemText(path.join(devices, address, name));
  const onBus = systemFolder(devices).filter(
    (address) => attribute(address, "vendor") === AMD && GPU_CLASS.test(attribute(address, "class"))
  );
  return [.../* @__PURE__ */ new Set([...topology.map(({ pciAddress }) => pciAddress), ...onBus])].map((pciAddress) => {
    const node = topology.find((candidate) => candidate.pciAddress === pciAddress);
    const chipId = node?.chipId ?? Number(attribute(pciAddress, "device"));
    const name = marketingName(root, chipId, attribute(pciAddress, "revision"));
    if (node) return { name, target: node.target, chipId, pciAddress, driver: "amdgpu" };
    const driver = /^DRIVER=(.+)/m.exec(attribute(pciAddress, "uevent"))?.[1];
    return { name, family: familyOf(name), chipId, pciAddress, driver };
  });
}

// src/host/gpus/windows-gpus.ts
import { execFile } from "node:child_process";
import path2 from "node:path";
var CONNECTORS = "HKLM\\HARDWARE\\DEVICEMAP\\VIDEO";
var QUERY_DEADLINE_MS = 1e4;
function queryRegistry(key) {
  const reg = path2.join(variable("SystemRoot") ?? "C:\\Windows", "System32", "reg.exe");
  return new Promise((resolve) => {
    execFile(reg, ["query", key], { timeout: QUERY_DEADLINE_MS, windowsHide: true }, (_, output) => resolve(output));
  });
}
function textValues(output) {
  return new Map([...output.matchAll(/^ {4}(.+?) {4}REG_SZ {4}(.*)/gm)].map(([, name, value]) => [name, value.trim()]));
}
function adapterKeys(connectors) {
  const keys = /* @__PURE__ */ new Map();
  for (const value of textValues(connectors).values()) {
    const [, key, guid] = /^\\Registry\\Machine\\(.*\\(\{[\w-]+\})\\\d+)$/i.exec(value) ?? [];
    if (guid && !keys.has(guid.toLowerCase())) keys.set(guid.toLowerCase(), `HKLM\\${key}`);
  }
  return [...keys.values()];
}
function amdGpu(values) {
  const name = values.get("DriverDesc") ?? "";
  const chip = /VEN_1002&DEV_([\da-f]{4})/i.exec(values.get("MatchingDeviceId") ?? "")?.[1];
  if (chip === void 0 && !/\bRadeon\b/i.test(name)) return [];
  const chipId = chip === void 0 ? void 0 : parseInt(chip, 16);
  return [{ name, family: familyOf(name), chipId, driver: values.get("DriverVersion") }];
}
async function windowsGpus(query = queryRegistry) {
  const adapters = await Promise.all(adapterKeys(await query(CONNECTORS)).map((key) => query(key)));
  return adapters.map(textValues).flatMap(amdGpu);
}

// src/host/gpus/survey.ts
var LIST_DEADLINE_MS = 2e4;
function gpuRuntimes(chosen) {
  if (process.platform === "win32") return chosen === "hsa" ? ["hsa", "hip"] : ["hip"];
  return chosen === "hip" ? ["hip", "hsa"] : ["hsa", "hip"];
}
function attemptsIn(error) {
  const lines = messageOf(error).split("\n");
  const attempts = lines.filter((line) => line.startsWith("  ")).map((line) => line.trim());
  return attempts.length > 0 ? attempts : lines;
}
function viewOf(runtime) {
  return withWorker(async (worker) => {
    try {
      return { runtime, ...await worker.call(LIST_DEADLINE_MS, "listGpus", runtime) };
    } catch (error) {
      if (!(error instanceof OracleError)) {
        const details = withLog(messageOf(error), worker.readLog()).split("\n");
        return { runtime, gpus: [], failure: { stage: "crash", details } };
      }
      const attempts = attemptsIn(error);
      const loaded = attempts.filter((line) => / (sees no GPU|does not start)/.test(line));
      const failure = loaded.length > 0 ? { stage: "start", details: loaded } : { stage: "load", details: attempts };
      return { runtime, gpus: [], failure };
    }
  });
}
async function systemGpus() {
  return process.platform === "win32" ? windowsGpus() : linuxGpus(readKfdTopology());
}

export {
  chooseGpu,
  physicalGpus,
  readKfdTopology,
  linuxDriverVersion,
  gpuRuntimes,
  attemptsIn,
  viewOf,
  systemGpus
};
