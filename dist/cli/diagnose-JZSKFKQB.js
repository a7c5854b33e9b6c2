import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Session
} from "./chunk-5J67M5L7.js";
import {
  attemptsIn,
  chooseGpu,
  gpuRuntimes,
  linuxDriverVersion,
  physicalGpus,
  readKfdTopology,
  systemGpus,
  viewOf
} from "./chunk-K2FJ346O.js";
import {
  deviceRequest,
  ownerLimits
} from "./chunk-H5STWU6J.js";
import {
  lockGpu
} from "./chunk-3WWX6J4R.js";
import {
  systemText
} from "./chunk-B7FAZSB6.js";
import "./chunk-SWRILOSV.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-ER4GFXUA.js";
import "./chunk-2OPI27PU.js";
import "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-C6PH5IIR.js";
import {
  withWorker,
  workerEnvironment
} from "./chunk-YTIJ4525.js";
import {
  packageVersion
} from "./chunk-ZSFBWBLV.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-P3XORCCD.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-635JPXH5.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import {
  isSupported
} from "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  messageOf
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/host/doctor/diagnose.ts
import { release as release2 } from "node:os";

// src/host/doctor/check.ts
function asWarning(check) {
  return check.status === "failed" ? { ...check, status: "warning" } : check;
}

// src/host/doctor/distribution.ts
import { release } from "node:os";
import path from "node:path";
import { parseEnv } from "node:util";
var APT = {
  hsa: "sudo apt install libhsa-runtime64-1",
  // The library's own package changes its name with each major version.
  hip: "sudo apt install libamdhip64-dev",
  assembler: "sudo apt install clang-19 lld-19 llvm-19"
};
var DNF = {
  hsa: "sudo dnf install rocm-runtime",
  hip: "sudo dnf install rocm-hip",
  assembler: "sudo dnf install clang lld llvm"
};
var ELSEWHERE = {
  firmware: "install your distribution's amdgpu firmware",
  hsa: "install ROCm's HSA runtime (ROCr), and set ROCM_PATH unless it is in /opt/rocm or a system folder",
  hip: "install ROCm's HIP runtime, and set ROCM_PATH unless it is in /opt/rocm or a system folder",
  assembler: "install clang and lld from LLVM 19 or newer, on PATH"
};
var ADVICE = {
  debian: { ...APT, firmware: "sudo apt install firmware-amd-graphics (from non-free-firmware)" },
  ubuntu: { ...APT, firmware: "sudo apt install linux-firmware" },
  fedora: { ...DNF, firmware: "sudo dnf install amd-gpu-firmware" },
  rhel: {
    ...DNF,
    hsa: `${DNF.hsa} (from EPEL)`,
    hip: `${DNF.hip} (from EPEL)`,
    firmware: "sudo dnf install linux-firmware"
  },
  arch: {
    firmware: "sudo pacman -S linux-firmware",
    hsa: "sudo pacman -S hsa-rocr",
    hip: "sudo pacman -S hip-runtime-amd",
    assembler: "sudo pacman -S clang lld llvm"
  },
  suse: {
    firmware: "sudo zypper install kernel-firmware-amdgpu",
    hsa: "sudo zypper install hsa-rocr (from AMD's ROCm repository)",
    hip: "sudo zypper install rocm-hip-runtime (from AMD's ROCm repository)",
    assembler: "sudo zypper install clang lld llvm"
  }
};
var WINDOWS_DRIVER = "install AMD's current graphics driver (Adrenalin or PRO) from amd.com, and restart";
function linuxDistribution(root = "/") {
  const fields = parseEnv(systemText(path.join(root, "etc/os-release")));
  const id = `${fields.ID} ${fields.ID_LIKE}`.split(" ").find((candidate) => Object.hasOwn(ADVICE, candidate));
  return { name: fields.PRETTY_NAME ?? "Linux", ...ELSEWHERE, ...id && ADVICE[id] };
}
function windowsDistribution() {
  return {
    name: `Windows ${release()}`,
    firmware: WINDOWS_DRIVER,
    hsa: "Windows has no HSA: use the hip runtime",
    hip: WINDOWS_DRIVER,
    assembler: `${WINDOWS_DRIVER}; or put LLVM's clang and ld.lld on PATH`
  };
}

// src/host/doctor/gpu-checks.ts
var ASSEMBLER_DEADLINE_MS = 2e4;
var KERNEL_FIX = "restart the machine and update the driver; if it fails again, report it with `hw-oracle doctor --json`";
function assemblerFound(target, { name, version }) {
  return { link: "assembler", status: "ok", summary: `${name} ${version} knows ${target}` };
}
async function assemblerCheck(target, request, distribution) {
  if (!isSupported(target)) {
    const fix = "use a GPU from Vega (gfx900) to RDNA4 (gfx1201); for a later one, update hw-oracle";
    return { link: "assembler", status: "failed", summary: `${target} is not a supported target`, fix };
  }
  try {
    const found = await withWorker(
      (worker) => worker.call(ASSEMBLER_DEADLINE_MS, "useAssembler", target, request.assembler)
    );
    return assemblerFound(target, found);
  } catch (error) {
    const fix = request.assembler === "comgr" ? "install a newer comgr, or drop --assembler" : distribution.assembler;
    return { link: "assembler", status: "failed", summary: `none knows ${target}`, details: attemptsIn(error), fix };
  }
}
async function knownAnswer(session) {
  const { setup, pciAddress } = session.opened;
  const where = `${setup.device.name} (${setup.device.target})`;
  const busy = new AbortController();
  let unlock;
  try {
    if (pciAddress !== void 0) unlock = await lockGpu(pciAddress, () => busy.abort(), busy.signal);
  } catch (error) {
    if (!busy.signal.aborted) return { link: "kernel", status: "failed", summary: messageOf(error) };
    return {
      link: "kernel",
      status: "warning",
      summary: `not run: another job is using ${where}`,
      fix: "try again later"
    };
  }
  const trouble = await session.checkHealth().finally(unlock);
  if (trouble) return { link: "kernel", status: "failed", summary: `on ${where}: ${trouble}`, fix: KERNEL_FIX };
  return {
    link: "kernel",
    status: "ok",
    summary: `the known answer is right on ${where}${setup.kind === "hardware" ? "" : ", which is not hardware"}`
  };
}
async function sessionChecks(target, request, distribution) {
  let session;
  try {
    session = await Session.open(request);
  } catch (error) {
    const assembler = await assemblerCheck(target, request, distribution);
    if (assembler.status === "failed")
      return [assembler, { link: "kernel", status: "skipped", summary: "needs an assembler" }];
    const summary = `the ${target} does not open`;
    return [assembler, { link: "kernel", status: "failed", summary, details: attemptsIn(error), fix: KERNEL_FIX }];
  }
  return [
    assemblerFound(target, session.opened.setup.assembler),
    await knownAnswer(session).finally(() => session.close())
  ];
}
function choiceCheck({ index, device }, notes) {
  const summary = notes[0] ?? `${index}: ${device.name} (${device.target})`;
  if (!device.targetOverride) return { link: "device", status: "ok", summary };
  const details = [`the target is overridden: ${device.targetOverride}`];
  return {
    link: "device",
    status: "warning",
    summary,
    details,
    fix: "unset it, or reports and comments will be flagged"
  };
}
async function gpuChecks(gpus, request, distribution) {
  let choice;
  try {
    choice = chooseGpu(gpus, request.device, request.target);
  } catch (error) {
    const [summary] = messageOf(error).split("\n");
    const fix = "correct --device, --target or HW_ORACLE_TARGET";
    return [{ link: "device", status: "failed", summary, details: attemptsIn(error), fix }];
  }
  const others = request.device ?? request.target ? [] : gpus.filter((gpu) => gpu !== choice.gpu);
  const [own, ...rest] = await Promise.all(
    [choice.gpu, ...others].map(
      ({ index, device }) => sessionChecks(device.target, { ...request, device: String(index) }, distribution)
    )
  );
  return [choiceCheck(choice.gpu, choice.notes), ...own, ...rest.flat().map(asWarning)];
}

// src/host/doctor/linux-facts.ts
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { userInfo } from "node:os";
import path2 from "node:path";
var GROUP_READ_WRITE = 48;
function deviceFile(root, file) {
  try {
    accessSync(path2.join(root, file), constants.R_OK | constants.W_OK);
    return { file, state: "open" };
  } catch (error) {
    if (error.code === "ENOENT") return { file, state: "missing" };
  }
  const { gid, mode } = statSync(path2.join(root, file));
  if (gid === 0 || (mode & GROUP_READ_WRITE) !== GROUP_READ_WRITE) return { file, state: "denied" };
  const [, name = String(gid), members = ""] = new RegExp(`^([^:\\n]+):[^:\\n]*:${gid}:(.*)`, "m").exec(systemText(path2.join(root, "etc/group"))) ?? [];
  return { file, state: "denied", group: { name, members: members.split(",") } };
}
function accountName() {
  try {
    return userInfo().username;
  } catch {
    return String(process.getuid?.());
  }
}
function readLinuxFacts(topology, root = "/") {
  const has = (file) => existsSync(path2.join(root, file));
  const files = ["/dev/kfd", ...topology.map(({ renderMinor }) => `/dev/dri/renderD${renderMinor}`)];
  return {
    driverVersion: linuxDriverVersion(),
    environment: has("/dev/dxg") ? "wsl" : has("/.dockerenv") || has("/run/.containerenv") ? "container" : "native",
    account: accountName(),
    deviceFiles: files.map((file) => deviceFile(root, file))
  };
}

// src/host/doctor/runtime-checks.ts
var SUMMARIES = {
  load: "no library loads",
  start: "the library loads, and finds no GPU",
  crash: "the library crashed"
};
function blindnessFix({ distribution, variables }) {
  const suspects = Object.keys(variables).filter((name) => /_VISIBLE_DEVICES$|^HSA_OVERRIDE_GFX_VERSION/.test(name));
  if (suspects.length > 0) return `correct or unset ${suspects.map((name) => `${name}=${variables[name]}`).join(", ")}`;
  return process.platform === "win32" ? distribution.hip : "this ROCm may be older than the GPU: install a newer one, and point ROCM_PATH at it";
}
function fixFor({ runtime, failure }, surroundings) {
  const { distribution, variables, systemReady } = surroundings;
  const override = `HW_ORACLE_${runtime.toUpperCase()}`;
  if (failure?.stage === "load") {
    if (variables[override]) return `correct or unset ${override}`;
    if (failure.details.some((line) => /GLIBC(XX)?_|CXXABI_/.test(line)))
      return "this ROCm was built for a newer system: use your distribution's, or preload its own libstdc++.so.6";
    return distribution[runtime];
  }
  return systemReady ? blindnessFix(surroundings) : void 0;
}
function runtimeCheck(view, surroundings) {
  const { runtime: link, library, gpus, failure } = view;
  if (failure) {
    const { stage, details } = failure;
    return { link, status: "failed", summary: SUMMARIES[stage], details, fix: fixFor(view, surroundings) };
  }
  const targets = gpus.map(({ device }) => device.target).join(", ");
  return { link, status: "ok", summary: `${library} (${gpus[0].device.runtimeVersion}) sees ${targets}` };
}
function runtimeChecks([chosen, ...others], gpus, surroundings) {
  const first = runtimeCheck(chosen, surroundings);
  const working = others.find(({ failure }) => !failure);
  if (first.fix && working) first.fix += `; or set HW_ORACLE_RUNTIME=${working.runtime}, which works`;
  const rest = others.map((view) => {
    if (view.failure?.stage !== "load") return asWarning(runtimeCheck(view, surroundings));
    return { link: view.runtime, status: "skipped", summary: `no library loads, and ${chosen.runtime} needs none` };
  });
  const overlooked = gpus.filter(({ runtimes, target }) => !runtimes.includes(chosen.runtime) && (target || process.platform === "win32")).map(({ name, target }) => {
    const summary = `does not see ${name}${target ? ` (${target})` : ""}`;
    return { link: chosen.runtime, status: "warning", summary, fix: blindnessFix(surroundings) };
  });
  return [first, ...chosen.failure ? [] : overlooked, ...rest];
}

// src/host/doctor/system-checks.ts
function named(gpus) {
  const describe = ({ name, target, family }) => target ? `${name} (${target})` : family ? `${name}, by its name ${family}` : name;
  return gpus.map(describe).join("; ");
}
function unboundFix({ driver }, distribution) {
  if (driver === "radeon") return "this GPU is too old: hw-oracle needs Vega (gfx900) or newer";
  if (driver === "amdgpu")
    return "its compute part (KFD) did not take this GPU: `sudo dmesg | grep -i kfd` says why; a newer kernel may help";
  if (driver) return `unbind it from ${driver}, so that amdgpu can take it`;
  return `${distribution.firmware}; take any nomodeset off the kernel's command line, and restart`;
}
function linuxDriver(gpus, facts, distribution) {
  if (gpus.length === 0) {
    const fix = facts.environment === "wsl" ? "this is WSL, which has no /dev/kfd: run hw-oracle on Windows itself" : "use a machine with an AMD GPU, or try probes with --runtime emulator";
    return [{ link: "driver", status: "failed", summary: "this machine has no AMD GPU", fix }];
  }
  const ready = gpus.filter(({ target }) => target);
  const unbound = gpus.filter(({ target }) => !target).map((gpu) => {
    const summary = `${named([gpu])}: ${gpu.driver ? `on ${gpu.driver}, with no compute driver` : "no driver has it"}`;
    return { link: "driver", status: "failed", summary, fix: unboundFix(gpu, distribution) };
  });
  if (ready.length === 0) return unbound;
  return [{ link: "driver", status: "ok", summary: `${facts.driverVersion}: ${named(ready)}` }, ...unbound];
}
function accessFix(device, { environment, account }) {
  const group = device.state === "denied" ? device.group : void 0;
  if (environment === "container")
    return `start the container with --device /dev/kfd --device /dev/dri --group-add "$(stat -c %g /dev/kfd)"`;
  if (device.state === "missing") return "a sandbox may hide it, such as PrivateDevices= in a systemd service";
  if (!group) {
    const rule = 'KERNEL=="kfd|renderD*", GROUP="render", MODE="0660"';
    return `echo '${rule}' | sudo tee /etc/udev/rules.d/70-amdgpu.rules; sudo usermod -aG render ${account}; then restart`;
  }
  const again = "log in again, or restart the runner's service";
  return group.members.includes(account) ? `${account} joined ${group.name} after this session began: ${again}` : `sudo usermod -aG ${group.name} ${account}; then ${again}`;
}
function access(facts) {
  const { account, deviceFiles } = facts;
  const closed = deviceFiles.find(({ state }) => state !== "open");
  if (!closed)
    return {
      link: "access",
      status: "ok",
      summary: `${account} may use ${deviceFiles.map(({ file }) => file).join(", ")}`
    };
  const summary = closed.state === "missing" ? `there is no ${closed.file}` : `${account} may not use ${closed.file}`;
  return { link: "access", status: "failed", summary, fix: accessFix(closed, facts) };
}
function linuxChecks(gpus, facts, distribution) {
  const skipped = { link: "access", status: "skipped", summary: "needs the driver" };
  return [...linuxDriver(gpus, facts, distribution), gpus.some(({ target }) => target) ? access(facts) : skipped];
}
function windowsChecks(gpus, distribution) {
  if (gpus.length === 0)
    return [
      { link: "driver", status: "failed", summary: "no display adapter has AMD's driver", fix: distribution.firmware }
    ];
  const versions = [...new Set(gpus.flatMap(({ driver }) => driver ?? []))];
  return [{ link: "driver", status: "ok", summary: `${["AMD", ...versions].join(" ")}: ${named(gpus)}` }];
}

// src/host/doctor/diagnose.ts
var COMMON_TARGET = "gfx1030";
var WINDOWS = process.platform === "win32";
function steeringVariables() {
  const entries = Object.entries(workerEnvironment());
  return Object.fromEntries(entries.filter(([name]) => name.includes("_") && process.env[name]));
}
function settingsChecks() {
  try {
    ownerLimits();
    return [];
  } catch (error) {
    return [{ link: "settings", status: "failed", summary: messageOf(error), fix: "correct or unset it" }];
  }
}
async function checksWithoutGpu(system, request, distribution) {
  const known = request.target ? [request.target] : system.flatMap(({ target }) => target ?? []);
  const targets = [...new Set(known.length > 0 ? known : [COMMON_TARGET])];
  return [
    ...await Promise.all(targets.map((target) => assemblerCheck(target, request, distribution))),
    { link: "kernel", status: "skipped", summary: `needs the ${request.runtime} runtime` }
  ];
}
async function examineGpus(request, distribution) {
  const pendingViews = gpuRuntimes(request.runtime).map(viewOf);
  const pendingSystem = systemGpus();
  const { gpus } = await pendingViews[0];
  const [views, system, laterChecks] = await Promise.all([
    Promise.all(pendingViews),
    pendingSystem,
    gpus.length > 0 ? gpuChecks(gpus, request, distribution) : checksWithoutGpu(await pendingSystem, request, distribution)
  ]);
  const systemChecks = WINDOWS ? windowsChecks(system, distribution) : linuxChecks(system, readLinuxFacts(readKfdTopology()), distribution);
  const systemReady = systemChecks.some(
    ({ link, status }) => link === (WINDOWS ? "driver" : "access") && status === "ok"
  );
  const physical = physicalGpus(views, system);
  const checks = [
    // A runtime that sees a GPU has all that it needs of the system, whatever a second GPU lacks.
    ...gpus.length > 0 ? systemChecks.map(asWarning) : systemChecks,
    ...runtimeChecks(views, physical, { distribution, variables: steeringVariables(), systemReady }),
    ...laterChecks
  ];
  return { gpus: physical, checks };
}
async function diagnose(options) {
  const request = deviceRequest(options);
  const distribution = WINDOWS ? windowsDistribution() : linuxDistribution();
  const findings = request.runtime === "emulator" ? { gpus: [], checks: await sessionChecks(request.target ?? COMMON_TARGET, request, distribution) } : await examineGpus(request, distribution);
  const checks = [...settingsChecks(), ...findings.checks];
  const { platform, arch } = process;
  return {
    schema_version: 1,
    ready: checks.every(({ status }) => status !== "failed"),
    version: packageVersion(),
    system: { name: distribution.name, kernel: release2(), platform, arch, node: process.versions.node },
    runtime: request.runtime,
    variables: steeringVariables(),
    gpus: findings.gpus,
    checks
  };
}
export {
  diagnose
};
