import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  COLLECTION_STYLE,
  EVENT_ID,
  SCALAR_STYLE,
  YAMLException,
  annotate,
  getScalarValue,
  oneLine,
  parseEvents
} from "./chunk-RI2WSUBI.js";
import {
  setOutput
} from "./chunk-DD6V44MM.js";
import {
  BUFFER_FORMATS,
  LIMITS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  TYPE_WORDS,
  _enum,
  array,
  counted,
  formatBytes,
  formatCount,
  inputWidth,
  int,
  isExact,
  literal,
  meta,
  number,
  optional,
  outputRegisters,
  pipe,
  record,
  settingsFrom,
  strictObject,
  string,
  transform,
  union,
  unknown,
  wordsOf
} from "./chunk-AKRLRSPW.js";
import {
  MODE_MAXIMUM,
  MODE_NAMES,
  _gt,
  _gte,
  _lte,
  _minLength,
  _regex,
  safeParse
} from "./chunk-6PYWYFD6.js";
import {
  variable
} from "./chunk-XSM4ZALR.js";
import {
  OracleError,
  formatProblem,
  messageOf
} from "./chunk-BVUPRSOX.js";
import {
  __commonJS,
  __toESM
} from "./chunk-LQK3ML4U.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/manifest/files/folder-source.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

// src/common/mistakes.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var MOST_PROBLEMS = 100;
var MOST_FAILURES = 2e3;
var Mistake = class extends Error {
};
var Problems = class {
  found = /* @__PURE__ */ new Map();
  failures = 0;
  stopped = false;
  add(location, message) {
    const problem = { ...location, message };
    this.found.set(JSON.stringify([problem.file, problem.line, message]), problem);
    if (this.found.size >= MOST_PROBLEMS) this.stop();
  }
  /** Records a caught `Mistake` or `OracleError`; `locate` places those that have no place of their own. */
  record(error, locate) {
    if (this.stopped) throw error;
    if (error instanceof Mistake) this.add(locate(), error.message);
    else if (!(error instanceof OracleError)) throw error;
    else for (const { message, ...place } of error.problems) this.add(place.file ? place : locate(), message);
    if (++this.failures >= MOST_FAILURES) this.stop();
  }
  throwIfAny() {
    if (this.found.size > 0) throw new OracleError(this.sorted());
  }
  stop() {
    this.stopped = true;
    throw new OracleError([...this.sorted(), { message: `stopped after ${counted(this.found.size, "error")}` }]);
  }
  sorted() {
    const problems = [...this.found.values()];
    const files = [...new Set(problems.map(({ file }) => file))];
    return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
  }
};
function quote(text3) {
  return JSON.stringify(text3.length > 60 ? `${text3.slice(0, 57)}...` : text3);
}
function nearest(name2, known) {
  if (known.length === 0) return void 0;
  const typed = name2.slice(0, 200).toLowerCase();
  const candidate = (0, import_fastest_levenshtein.closest)(typed, known);
  if ((0, import_fastest_levenshtein.distance)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2)) return candidate;
  return known.find((other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(typed)));
}
function suggest(name2, known) {
  if (known.length === 0) return "";
  const meant = nearest(name2, known);
  if (meant) return `: did you mean "${meant}"?`;
  return `: choose from ${known.slice(0, 24).join(", ")}${known.length > 24 ? ", ..." : ""}`;
}

// src/manifest/files/folder-source.ts
function folderSource(root) {
  return sourceShownFrom(root, root);
}
function slashed(file) {
  return file.replaceAll(path.sep, "/");
}
function sourceShownFrom(root, base) {
  const display = (file) => slashed(path.relative(base, path.resolve(root, file)));
  let realRoot;
  return {
    display,
    // Synchronous calls read hundreds of small files several times faster than the thread pool does.
    read(file, maxBytes) {
      try {
        realRoot ??= realpathSync.native(root);
        return Promise.resolve(readInside(realRoot, file, maxBytes));
      } catch (error) {
        const missing = ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
        const message = missing ? "there is no such file" : messageOf(error);
        return Promise.reject(new OracleError({ file: display(file), message }));
      }
    }
  };
}
function readInside(realRoot, file, maxBytes) {
  const real = realpathSync.native(path.resolve(realRoot, file));
  const inside = path.relative(realRoot, real);
  const parts = inside.toLowerCase().split(path.sep);
  if (parts[0] === ".." || path.isAbsolute(inside)) throw new Mistake("this path leads out of the repository");
  if (parts.includes(".git")) throw new Mistake("files in .git cannot be used");
  const stats = statSync(real);
  if (!stats.isFile()) throw new Mistake("this is not a regular file");
  if (stats.size > maxBytes) throw new Mistake(`this file is over the limit of ${formatBytes(maxBytes)}`);
  return readFileSync(real);
}

// src/common/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, i) => {
    const key = keyOf(item, i);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()];
}
function lastAtMost(ascending, value2) {
  let low = 0;
  let high = ascending.length;
  while (high - low > 1) {
    const middle = low + high >> 1;
    if (ascending[middle] <= value2) low = middle;
    else high = middle;
  }
  return low;
}
function mapValues(record2, convert) {
  const entries = Object.entries(record2);
  return Object.fromEntries(entries.map(([key, value2]) => [key, convert(value2, key)]));
}

// src/action/sources.ts
import { spawnSync } from "node:child_process";
import { existsSync as existsSync2 } from "node:fs";
import path6 from "node:path";

// src/github/commit-source.ts
import path3 from "node:path";

// src/github/blobs.ts
import { createHash } from "node:crypto";
async function readBlob({ api, repository }, sha) {
  const { data } = await api.rest.git.getBlob({ ...repository, file_sha: sha });
  return Buffer.from(data.content, "base64");
}
function gitHash(bytes) {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
async function readTextBlobs({ api, repository }, shas) {
  const fields = shas.map((sha, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`);
  const answer = await api.graphql(
    `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(" ")} } }`,
    repository
  );
  const blobs = Object.values(answer.repository).map((blob) => Buffer.from(blob?.text ?? ""));
  return new Map(blobs.map((bytes) => [gitHash(bytes), bytes]));
}

// src/github/commit-tree.ts
import path2 from "node:path";
var KINDS = { "040000": "folder", "120000": "link", "160000": "submodule" };
var MAX_LINKS = 16;
var MAX_LINK_BYTES = 4096;
var CommitTree = class {
  constructor(github, commit, readLink) {
    this.github = github;
    this.readLink = readLink;
    this.root = { path: "", kind: "folder", sha: commit, size: 0 };
  }
  github;
  readLink;
  folders = /* @__PURE__ */ new Map();
  loading = /* @__PURE__ */ new Map();
  root;
  /** Follows links, which must stay inside the repository. Absent where nothing is there. */
  async find(file) {
    const trail = [this.root];
    const names = file.split("/");
    const leaves = new OracleError({ file, message: "leaves the repository" });
    let links = 0;
    for (let name2 = names.shift(); name2 !== void 0; name2 = names.shift()) {
      if (name2 === "" || name2 === ".") continue;
      if (name2 === "..") {
        trail.pop();
        if (trail.length === 0) throw leaves;
        continue;
      }
      const entry = (await this.children(trail[trail.length - 1])).get(name2);
      if (entry?.kind === "link") {
        if (++links > MAX_LINKS || entry.size > MAX_LINK_BYTES)
          throw new OracleError({ file, message: "is a loop of links" });
        const destination = new TextDecoder().decode(await this.readLink(entry));
        if (path2.win32.isAbsolute(destination)) throw leaves;
        names.unshift(...destination.split("/"));
      } else if (!entry || entry.kind === "submodule") return entry;
      else trail.push(entry);
    }
    return trail.at(-1);
  }
  async children(folder) {
    if (folder.kind === "folder" && !this.folders.has(folder.path)) {
      if (!this.loading.has(folder.path)) this.loading.set(folder.path, this.load(folder));
      await this.loading.get(folder.path);
    }
    return this.folders.get(folder.path) ?? /* @__PURE__ */ new Map();
  }
  /** The entries listed so far. */
  known() {
    return [...this.folders.values()].flatMap((entries) => [...entries.values()]);
  }
  async load(folder) {
    const { api, repository } = this.github;
    const query = { ...repository, tree_sha: folder.sha };
    const whole = await api.rest.git.getTree({ ...query, recursive: "true" });
    const { data } = whole.data.truncated ? await api.rest.git.getTree(query) : whole;
    for (const { path: name2, mode, sha, size = 0 } of data.tree) {
      const full = folder.path ? `${folder.path}/${name2}` : name2;
      const parent = full.slice(0, Math.max(full.lastIndexOf("/"), 0));
      const siblings = this.folders.get(parent) ?? /* @__PURE__ */ new Map();
      siblings.set(path2.posix.basename(full), { path: full, kind: KINDS[mode] ?? "file", sha, size });
      this.folders.set(parent, siblings);
    }
  }
};

// src/github/commit-source.ts
var MAX_BLOB_BYTES = 100 * 2 ** 20;
var SINGLE_READS = 10;
var BATCH_FILES = 200;
var MAX_BATCHED_BYTES = 32 * 1024;
var LFS_POINTER = Buffer.from("version https://git-lfs.github.com/spec/");
var USE_A_CHECKOUT = 'which the API does not serve: commit the file itself, or check out and set "source: workspace"';
var CommitSource = class {
  constructor(github, commit) {
    this.github = github;
    this.commit = commit;
    this.tree = new CommitTree(github, commit, (link2) => this.contents(link2));
  }
  github;
  commit;
  tree;
  blobs = /* @__PURE__ */ new Map();
  batches = /* @__PURE__ */ new Map();
  display(file) {
    return file;
  }
  async read(file, maxBytes) {
    const problem = (message) => new OracleError({ file, message });
    const entry = await this.tree.find(file);
    const limit = Math.min(maxBytes, MAX_BLOB_BYTES);
    if (!entry) throw problem(`no such file in commit ${this.commit.slice(0, 7)}`);
    if (entry.kind === "submodule") throw problem(`is in a submodule, ${USE_A_CHECKOUT}`);
    if (entry.kind !== "file") throw problem("is a folder, not a file");
    if (entry.size > limit) throw problem(`is over the limit of ${formatBytes(limit)}`);
    const bytes = await this.contents(entry);
    if (LFS_POINTER.equals(bytes.subarray(0, LFS_POINTER.length))) throw problem(`is in Git LFS, ${USE_A_CHECKOUT}`);
    return bytes;
  }
  async has(file) {
    return await this.tree.find(file) !== void 0;
  }
  /** Empty where there is no such folder. */
  async list(folder) {
    const entry = await this.tree.find(folder);
    return entry ? [...(await this.tree.children(entry)).keys()] : [];
  }
  contents(entry) {
    const contents = this.blobs.get(entry.sha) ?? this.fetch(entry);
    this.blobs.set(entry.sha, contents);
    return contents;
  }
  async fetch(entry) {
    if (this.blobs.size >= SINGLE_READS && this.isBatchable(entry)) this.startBatch(entry);
    return (await this.batches.get(entry.sha))?.get(entry.sha) ?? readBlob(this.github, entry.sha);
  }
  isBatchable({ kind, size, sha }) {
    return kind === "file" && size <= MAX_BATCHED_BYTES && !this.blobs.has(sha) && !this.batches.has(sha);
  }
  /** Fetches a file with the nearest ones of its extension, which the manifest is likely to name next. */
  startBatch(wanted) {
    const extension = path3.posix.extname(wanted.path);
    const alike = this.tree.known().filter((it) => path3.posix.extname(it.path) === extension && this.isBatchable(it));
    const first = Math.max(0, Math.min(alike.indexOf(wanted), alike.length - BATCH_FILES));
    const shas = alike.slice(first, first + BATCH_FILES).map(({ sha }) => sha);
    const batch = readTextBlobs(this.github, shas);
    for (const sha of shas) this.batches.set(sha, batch);
  }
};

// src/common/decode-text.ts
var decoder = new TextDecoder();
function refuseUtf16(bytes, file) {
  const [first, second] = bytes;
  const marked = first === 255 && second === 254 || first === 254 && second === 255;
  if (marked || bytes.length > 1 && first === 0 !== (second === 0)) {
    const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")';
    throw new OracleError({ file, message });
  }
}
function withUnixLineEnds(text3) {
  return text3.replace(/\r\n?/g, "\n");
}
function decodeText(bytes, file) {
  refuseUtf16(bytes, file);
  return withUnixLineEnds(decoder.decode(bytes));
}

// src/manifest/files/manifest-files.ts
import path4 from "node:path";
var ManifestFiles = class {
  constructor(source, manifestPath) {
    this.source = source;
    this.manifestPath = manifestPath;
  }
  source;
  manifestPath;
  reads = /* @__PURE__ */ new Map();
  parsed = /* @__PURE__ */ new Map();
  bytesLeft = LIMITS.totalFileBytes;
  /** A file that cannot be read is a `Mistake`, so that its message gets the line that names it. */
  async read(written, maxBytes) {
    const resolved = resolvePath(this.manifestPath, written);
    const read = this.reads.get(resolved) ?? this.readOnce(resolved, maxBytes);
    this.reads.set(resolved, read);
    const named2 = await read;
    if (named2.bytes.length > maxBytes)
      throw new Mistake(`${named2.file}: this file is over the limit of ${formatBytes(maxBytes)}`);
    return named2;
  }
  /** Keeps what `parse` made, or its error, under a key. */
  once(key, parse) {
    const id = JSON.stringify(key);
    if (!this.parsed.has(id)) {
      try {
        this.parsed.set(id, parse());
      } catch (error) {
        this.parsed.set(id, error);
      }
    }
    const result = this.parsed.get(id);
    if (result instanceof Error) throw result;
    return result;
  }
  /** Lets go of the files' bytes, whatever still refers to this object. */
  close() {
    this.reads.clear();
    this.parsed.clear();
  }
  async readOnce(resolved, maxBytes) {
    const allowed = Math.min(maxBytes, this.bytesLeft);
    try {
      const bytes = await this.source.read(resolved, allowed);
      this.bytesLeft -= bytes.length;
      return { file: this.source.display(resolved), bytes };
    } catch (error) {
      if (!(error instanceof OracleError)) throw error;
      const total = allowed < maxBytes ? ` (a manifest's files may have ${formatBytes(LIMITS.totalFileBytes)} in all)` : "";
      throw new Mistake(error.message + total);
    }
  }
};
function resolvePath(manifestPath, written) {
  const slashed2 = written.replaceAll("\\", "/");
  if (/^\/|[:\p{Cc}]/u.test(slashed2)) throw new Mistake(`${quote(written)} must be a path relative to the manifest`);
  const resolved = path4.posix.join(path4.posix.dirname(manifestPath), slashed2);
  if (resolved.split("/")[0] === "..") throw new Mistake(`${quote(written)} leads out of the repository`);
  return resolved;
}

// src/model/body.ts
var LABEL_PREFIX = "@@";
var EXTRA_OFFSET_SYMBOL = "extra_offset";

// src/body/vocabulary.ts
function oneOf(alternatives) {
  return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join("|")})$`);
}
var MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i;
var BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i;
var REGISTER = oneOf(String.raw`
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`);
var KEYWORD = oneOf(String.raw`
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`);
var CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/;
var OPERAND_FUNCTION = oneOf("abs neg sext lit");
var INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
var FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i;
var PUNCTUATION = new Set(", : ( ) [ ] + - * / % | & ^ ~ ! << >>".split(" "));

// src/body/grammar.ts
var CLOSER = { "(": ")", "[": "]" };
function regenerateInstruction([head, ...operands], labels) {
  const isData = head.text.toLowerCase() === ".long";
  if (!isData) checkMnemonic(head.text);
  checkPunctuation(operands);
  if (isData) checkData(operands);
  const texts = operands.map(({ text: text3, spaced }, index) => {
    const operand = /^[\w.]/.test(text3) ? regenerateWord(head.text, operands, index, labels) : text3;
    return spaced || index === 0 ? ` ${operand}` : operand;
  });
  return head.text.toLowerCase() + texts.join("");
}
function checkMnemonic(text3) {
  if (MNEMONIC.test(text3)) return;
  checkCharacters(text3);
  if (!text3.startsWith(".")) throw new Mistake(`${quote(text3)} is not an instruction`);
  throw new Mistake(`the directive ${quote(text3)} is not allowed: a body holds only labels, instructions and .long`);
}
function checkCharacters(text3) {
  if (/^[\w.][\w.+-]*$/.test(text3) || PUNCTUATION.has(text3)) return;
  throw new Mistake(`${quote(text3)} is not allowed in a body, outside comments`);
}
function checkPunctuation(operands) {
  const open = [];
  for (const [index, { text: text3 }] of operands.entries()) {
    if (text3 === "(" || text3 === "[") open.push(text3);
    else if (text3 === ")" || text3 === "]") {
      if (CLOSER[open.pop() ?? ""] !== text3) throw new Mistake(`this "${text3}" closes nothing`);
    } else if (text3 === "/" || text3 === "%") checkDivisor(operands.slice(index + 1).map((token) => token.text));
    else if (text3 === "::") checkSecondHalf(operands, index);
    else if (!isSwizzlePattern(operands, index)) checkCharacters(text3);
    if (open.length > LIMITS.bracketNesting) {
      throw new Mistake(`brackets are nested more than ${LIMITS.bracketNesting} deep`);
    }
  }
  if (open.length > 0) throw new Mistake(`a "${open[0]}" is never closed`);
}
function checkDivisor(rest) {
  const [first, second] = rest;
  if (first === "-" && INTEGER.test(second ?? "") && Number(second) > 1 && Number(second) < 2 ** 53) return;
  if (isPositive(first === "(" ? rest.slice(1, rest.indexOf(")")) : [first ?? ""])) return;
  throw new Mistake("a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)");
}
function isPositive(texts) {
  let bound = 1;
  for (const [index, text3] of texts.entries()) {
    if (["+", "*", "<<"].includes(text3)) continue;
    if (!INTEGER.test(text3) || Number(text3) === 0) return false;
    bound *= texts.slice(0, index).findLast((before) => before !== "+") === "<<" ? 2 ** Number(text3) : Number(text3) + 1;
  }
  return bound < 2 ** 62;
}
function checkSecondHalf(operands, index) {
  if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? "")) {
    throw new Mistake('"::" must stand between two v_dual_ instructions');
  }
}
function isSwizzlePattern(operands, index) {
  const [mode, comma, pattern] = [-2, -1, 0].map((distance2) => operands[index + distance2]?.text);
  return mode === "BITMASK_PERM" && comma === "," && /^"[01pi]{5}"$/.test(pattern);
}
function checkData(operands) {
  const other = operands.find(({ text: text3 }) => !INTEGER.test(text3) && !PUNCTUATION.has(text3));
  if (other || operands.length === 0) {
    throw new Mistake(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${quote(other.text)}` : ""}`);
  }
}
function regenerateWord(mnemonic, operands, index, labels) {
  const { text: text3 } = operands[index];
  if (INTEGER.test(text3) || FLOAT.test(text3) || REGISTER.test(text3)) return text3;
  if (text3 === EXTRA_OFFSET_SYMBOL || isSyntax(operands, index)) return text3;
  const isBranch = BRANCH.test(mnemonic);
  if (!isBranch && KEYWORD.test(text3)) return text3;
  if (!isBranch && CONSTANT.test(text3) && takesConstant(operands, index)) return text3;
  const label = labels.use(text3);
  if (label) return label;
  if (isBranch) throw new Mistake(`the label ${quote(text3)} is not defined${suggest(text3, labels.names)}`);
  throw new Mistake(`${quote(text3)} is not a register, a number, a modifier or a label of this body`);
}
function isSyntax(operands, index) {
  const { text: text3 } = operands[index];
  const next = operands[index + 1]?.text;
  if (operands[index - 1]?.text === "::") return true;
  if (next === "[") return /^(?:v|s|a|acc|ttmp)$/.test(text3);
  return (next === ":" || next === "(") && /^(?!hw_oracle)[a-z]\w*$/.test(text3);
}
function takesConstant(operands, index) {
  if (operands[index - 1]?.text === ":") return true;
  const opener = operands.findLastIndex(({ text: text3 }, at) => at < index && "([])".includes(text3));
  const before = operands[opener - 1]?.text ?? "";
  if (operands[opener]?.text === "[") return before === ":";
  return operands[opener]?.text === "(" && /^[a-z]/.test(before) && !OPERAND_FUNCTION.test(before);
}

// src/body/labels.ts
var NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i;
var NUMERIC = /^\d{1,9}$/;
var NUMERIC_USE = /^(\d{1,9})([bf])$/;
var Labels = class {
  total = /* @__PURE__ */ new Map();
  passed = /* @__PURE__ */ new Map();
  constructor(definitions) {
    for (const name2 of definitions) this.total.set(name2, (this.total.get(name2) ?? 0) + 1);
  }
  get names() {
    return [...this.total.keys()];
  }
  /** Call `define` and `use` in the order of the text. */
  define(name2) {
    const earlier = this.passed.get(name2) ?? 0;
    this.passed.set(name2, earlier + 1);
    if (NUMERIC.test(name2)) return `${LABEL_PREFIX}${name2}_${earlier}`;
    if (!NAME.test(name2) || REGISTER.test(name2) || name2 === EXTRA_OFFSET_SYMBOL) {
      throw new Mistake(`${quote(name2)} cannot be the name of a label`);
    }
    if (earlier > 0) throw new Mistake(`the label ${quote(name2)} is defined twice`);
    return LABEL_PREFIX + name2;
  }
  /** Undefined where the word is none of the body's labels. */
  use(word) {
    const numeric2 = NUMERIC_USE.exec(word);
    if (!numeric2) return NAME.test(word) && this.total.has(word) ? LABEL_PREFIX + word : void 0;
    const [, name2, direction] = numeric2;
    const index = (this.passed.get(name2) ?? 0) - (direction === "b" ? 1 : 0);
    if (index < 0 || index >= (this.total.get(name2) ?? 0)) {
      throw new Mistake(`"${word}" needs a label "${name2}:" ${direction === "b" ? "before" : "after"} it`);
    }
    return `${LABEL_PREFIX}${name2}_${index}`;
  }
};

// src/body/tokens.ts
var SKIPPED = String.raw`[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`;
var SIGNED_EXPONENT = String.raw`(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`;
var TOKEN = String.raw`${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`;
var SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, "giu");
function tokenize(text3) {
  const lines = [];
  let line = 0;
  let current;
  let spaced = false;
  for (const [match, skipped] of text3.matchAll(SCANNER)) {
    if (match === "\n") {
      current = void 0;
      line++;
    } else if (skipped) {
      if (skipped.startsWith("/*")) line += skipped.split("\n").length - 1;
    } else {
      if (!current) lines.push(current = { line, tokens: [] });
      current.tokens.push({ text: match, spaced });
    }
    spaced = Boolean(skipped);
  }
  return lines;
}

// src/body/parse.ts
function parseBody(source, location, { trusted = false, oneLine: oneLine2 } = {}) {
  const { file, line: firstLine = 1 } = location;
  if (Buffer.byteLength(source) > LIMITS.bodyBytes) {
    throw new OracleError({ ...location, message: `the body is over the limit of ${formatBytes(LIMITS.bodyBytes)}` });
  }
  const text3 = withUnixLineEnds(source.replace(/^\uFEFF/, "")).replace(/(?<!\n)$/, "\n");
  const lineOf = (index) => firstLine + (oneLine2 ? 0 : index);
  const statements = trusted ? ownLines(text3, lineOf) : parseStatements(text3, file, lineOf);
  return { text: text3, file, statements, trusted };
}
function ownLines(text3, lineOf) {
  const lines = text3.split("\n").slice(0, -1);
  return lines.map((assembly, index) => ({ line: lineOf(index), assembly }));
}
function parseStatements(text3, file, lineOf) {
  refuseControlCharacters(text3, file, lineOf);
  const lines = tokenize(text3).map(({ line, tokens }) => ({ line: lineOf(line), ...splitLabels(tokens) }));
  const labels = new Labels(lines.flatMap(({ names }) => names));
  const problems = new Problems();
  const statements = [];
  for (const { line, names, instruction } of lines) {
    try {
      checkExtent(instruction);
      const parts = names.map((name2) => `${labels.define(name2)}:`);
      if (instruction.length > 0) parts.push(regenerateInstruction(instruction, labels));
      const last = parts.splice(instruction.length > 0 ? -2 : -1).join(" ");
      for (const assembly of [...parts, last]) statements.push({ line, assembly });
    } catch (error) {
      problems.record(error, () => ({ file, line }));
    }
  }
  problems.throwIfAny();
  return statements;
}
function refuseControlCharacters(text3, file, lineOf) {
  const found = /[^\P{Cc}\n\t]/u.exec(text3);
  if (!found) return;
  const line = lineOf(text3.slice(0, found.index).split("\n").length - 1);
  const code = found[0].charCodeAt(0).toString(16).padStart(4, "0").toUpperCase();
  throw new OracleError({ file, line, message: `the control character U+${code} is not allowed in a body` });
}
function splitLabels(tokens) {
  const names = [];
  while (tokens[2 * names.length + 1]?.text === ":") names.push(tokens[2 * names.length].text);
  return { names, instruction: tokens.slice(2 * names.length) };
}
function checkExtent(tokens) {
  if (tokens.at(-1)?.text.startsWith("/*")) throw new Mistake("this /* comment is never closed");
  const length = tokens.reduce((sum, { text: text3, spaced }) => sum + text3.length + Number(spaced), 0);
  if (length > LIMITS.statementLength) {
    throw new Mistake(`this statement is over the limit of ${formatCount(LIMITS.statementLength)} characters`);
  }
}

// src/model/floats.ts
var FLOAT_FORMATS = {
  f16: { exponentBits: 5, fractionBits: 10 },
  bf16: { exponentBits: 8, fractionBits: 7 },
  f32: { exponentBits: 8, fractionBits: 23 },
  f64: { exponentBits: 11, fractionBits: 52 }
};
var DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;
var HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/;
var WIDEST_EXPONENT = 1e4;
function signBit({ exponentBits, fractionBits }) {
  return 1n << BigInt(exponentBits + fractionBits);
}
function infinity(format) {
  return signBit(format) - (1n << BigInt(format.fractionBits));
}
var quietNan = (format) => infinity(format) | 1n << BigInt(format.fractionBits - 1);
var NAMED = /* @__PURE__ */ new Map([
  ["inf", infinity],
  ["infinity", infinity],
  [".inf", infinity],
  ["nan", quietNan],
  ["qnan", quietNan],
  [".nan", quietNan],
  ["snan", (format) => infinity(format) | 1n],
  ["max", (format) => infinity(format) - 1n],
  ["min_normal", ({ fractionBits }) => 1n << BigInt(fractionBits)],
  ["max_denormal", ({ fractionBits }) => (1n << BigInt(fractionBits)) - 1n],
  ["min_denormal", () => 1n]
]);
function isFloatName(text3) {
  return NAMED.has(text3.toLowerCase().replace(/^[+-]/, ""));
}
function parseFloatBits(text3, format) {
  const sign = text3.startsWith("-") ? signBit(format) : 0n;
  const magnitude = text3.toLowerCase().replace(/^[+-]/, "");
  const named2 = NAMED.get(magnitude);
  if (named2) return sign | named2(format);
  const ratio = exactRatio(magnitude);
  if (!ratio) return void 0;
  if (ratio[0] === 0n) return sign;
  const bits = roundRatio(ratio, format);
  if (bits >= infinity(format)) throw new Mistake(`${quote(text3)} would round to infinity: write inf or max`);
  if (bits === 0n) throw new Mistake(`${quote(text3)} would round to zero: write 0 or min_denormal`);
  return sign | bits;
}
function exactRatio(text3) {
  const decimal = DECIMAL.exec(text3);
  const match = decimal ?? HEXADECIMAL.exec(text3);
  if (!match) return void 0;
  const [, whole, fraction = "", exponent = "0"] = match;
  const digits = BigInt(`${decimal ? "" : "0x"}${whole}${fraction}`);
  if (digits === 0n) return [0n, 1n];
  const power = Number(exponent) - fraction.length * (decimal ? 1 : 4);
  const scale = (decimal ? 10n : 2n) ** BigInt(Math.min(Math.abs(power), WIDEST_EXPONENT));
  return power < 0 ? [digits, scale] : [digits * scale, 1n];
}
function roundRatio(ratio, { exponentBits, fractionBits }) {
  const lowestExponent = 2 - 2 ** (exponentBits - 1);
  const exponent = Math.max(floorLog2(ratio), lowestExponent);
  const [numerator, denominator] = timesPowerOfTwo(ratio, fractionBits - exponent);
  const significand = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  const up = twiceRest > denominator || twiceRest === denominator && significand % 2n === 1n;
  return (BigInt(exponent - lowestExponent) << BigInt(fractionBits)) + significand + (up ? 1n : 0n);
}
function floorLog2(ratio) {
  const estimate = ratio[0].toString(2).length - ratio[1].toString(2).length;
  const [numerator, denominator] = timesPowerOfTwo(ratio, -estimate);
  return numerator >= denominator ? estimate : estimate - 1;
}
function timesPowerOfTwo([numerator, denominator], power) {
  return power < 0 ? [numerator, denominator << BigInt(-power)] : [numerator << BigInt(power), denominator];
}

// src/model/selection.ts
import { createHash as createHash2 } from "node:crypto";
function selectCases(cases, { only = [], shard }) {
  const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)));
  if (unmatched.length > 0) {
    const ids = [...new Set(cases.map(({ probe }) => probe))];
    throw new OracleError(
      unmatched.map((pattern) => ({ message: `no probe or case matches ${quote(pattern)}${suggest(pattern, ids)}` }))
    );
  }
  const named2 = only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)));
  if (!shard) return named2;
  const { index, count } = shard;
  if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
    throw new OracleError(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`);
  }
  return named2.filter(({ name: name2 }) => createHash2("sha256").update(name2).digest().readUInt32BE() % count === index - 1);
}
function runsOn({ targets: targets2 }, target) {
  const [name2] = target.toLowerCase().split(":");
  return targets2?.some((pattern) => matches(pattern, name2)) ?? true;
}
function isNamed({ probe, name: name2 }, pattern) {
  return matches(pattern, probe) || matches(pattern, name2);
}
function matches(pattern, text3) {
  const [first, ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return text3 === first;
  let at = first.length;
  for (const part of rest) {
    const found = text3.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text3.startsWith(first) && text3.endsWith(last) && at <= text3.length - last.length;
}

// src/model/values.ts
var LAYOUTS = Object.fromEntries(
  Object.keys(TYPE_WORDS).map((type) => {
    const [element, pair] = type.split("x");
    const float = FLOAT_FORMATS[element];
    return [type, { elements: pair ? 2 : 1, elementBits: Number(element.slice(-2)), signed: type[0] === "i", float }];
  })
);
var UNTYPED_INPUTS = ["v4", "v5", "v6", "v7"].map((name2) => ({ name: name2, type: "b32" }));
var RAW_BITS = /^0x[\da-f]+$/i;
var SHORT_RAW_BITS = /^0x[\da-f]{1,8}$/i;
var SHORT_DECIMAL = /^(?:0|[1-9]\d{0,9})$/;
var LONGEST_VALUE = 1100;
function layoutOf(type) {
  return LAYOUTS[type];
}
function bitsOf(type) {
  return LAYOUTS[type].elements * LAYOUTS[type].elementBits;
}
function storeBits(words, at, bits, type) {
  words[at] = Number(bits & 0xffffffffn);
  if (TYPE_WORDS[type] === 2) words[at + 1] = Number(bits >> 32n);
  return at + TYPE_WORDS[type];
}
function loadBits(words, at, type) {
  return BigInt(words[at]) | (TYPE_WORDS[type] === 2 ? BigInt(words[at + 1]) << 32n : 0n);
}
function formatBits(bits, type) {
  return `0x${bits.toString(16).padStart(8 * TYPE_WORDS[type], "0")}`;
}
function cellText(cell, type) {
  if (typeof cell === "string") return cell;
  const isPair = LAYOUTS[type].elements === 2;
  if (isPair && Array.isArray(cell) && cell.length === 2 && cell.every((half) => typeof half === "string")) {
    return cell.join(":");
  }
  throw new Mistake(`a value of type ${type} must be ${isPair ? "[low, high]" : "a number"} or raw bits`);
}
function storeValue(words, at, text3, type) {
  const isRaw = SHORT_RAW_BITS.test(text3) && bitsOf(type) === 32;
  if (isRaw || type === "b32" && SHORT_DECIMAL.test(text3) && Number(text3) < 2 ** 32) {
    words[at] = Number(text3);
    return at + 1;
  }
  return storeBits(words, at, parseValue(text3, type), type);
}
function parseValue(text3, type) {
  if (text3.length > LONGEST_VALUE) throw new Mistake(`${quote(text3)} is too long for a value`);
  if (RAW_BITS.test(text3)) return parseRawBits(text3, bitsOf(type));
  if (LAYOUTS[type].elements === 1) return parseElement(text3, type);
  const halves = text3.split(":");
  if (text3 === "0") return 0n;
  if (halves.length !== 2) {
    throw new Mistake(`${quote(text3)} is not a pair: write a ${type} value as low:high, or as raw bits with 0x`);
  }
  const [low, high] = halves.map((half) => RAW_BITS.test(half) ? parseRawBits(half, 16) : parseElement(half, type));
  return low | high << 16n;
}
function parseRawBits(text3, bits) {
  const value2 = BigInt(text3);
  if (value2 >> BigInt(bits)) throw new Mistake(`${quote(text3)} does not fit in ${bits} bits`);
  return value2;
}
function parseElement(text3, type) {
  const { float } = LAYOUTS[type];
  if (isUnprefixedHex(text3)) {
    const decimal = /^\d+$/.test(text3) ? `, or ${BigInt(text3)} for the decimal number` : "";
    throw new Mistake(`${quote(text3)} looks like hexadecimal with no prefix: write 0x${text3}${decimal}`);
  }
  const bits = float ? parseFloatBits(text3, float) : parseInteger(text3, type);
  if (bits === void 0) throw new Mistake(explainNonValue(text3, type));
  return bits;
}
function isUnprefixedHex(text3) {
  if (!/^[\da-f]{1,16}$/i.test(text3)) return false;
  if (/^\d+$/.test(text3)) return /^0\d{7}$|^0\d{15}$/.test(text3) && Number(text3) > 9;
  if (/^\d+e\d+$/i.test(text3)) return text3.length >= 8 || text3.length === 4 && /^\de0|^\d\de/i.test(text3);
  return true;
}
function parseInteger(text3, type) {
  if (!/^[+-]?\d+$/.test(text3)) return void 0;
  const { elementBits, signed } = LAYOUTS[type];
  const value2 = BigInt(text3);
  const count = 1n << BigInt(elementBits);
  const lowest = signed ? -count / 2n : 0n;
  if (value2 >= lowest && value2 < lowest + count) return BigInt.asUintN(elementBits, value2);
  const range2 = `${type === "b32" ? "a word" : type} holds ${lowest} to ${lowest + count - 1n}`;
  const fix = value2 < 0n && !signed ? ": write its bits with 0x, or give the column a signed type" : "";
  throw new Mistake(`${quote(text3)} is out of range, since ${range2}${fix}`);
}
function explainNonValue(text3, type) {
  const { float } = LAYOUTS[type];
  if (text3 === "") return "a value is missing";
  if (/^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text3)) {
    return `${quote(text3)} has a decimal comma or a thousands separator: write 1.5 or 1500`;
  }
  if (float) return `${quote(text3)} is not a value of type ${type}: write a number, inf, nan, snan, or raw bits with 0x`;
  if (!isFloatName(text3) && Number.isNaN(Number(text3.replace(/^0[bo]/i, "?")))) {
    return `${quote(text3)} is not a whole number: write decimal digits, or hexadecimal with 0x`;
  }
  const column = type === "b32" ? "an untyped column" : `a column of type ${type}`;
  return `${quote(text3)} is a float in ${column}: write its bits with 0x, or give the column a float type`;
}

// src/model/expectations.ts
var MOST_EXAMPLES = 10;
function checkRows({ rows: expected, columns: columns2 }, results) {
  const { outputs } = results;
  const result = { checked: 0, unmet: 0, examples: [] };
  const miss = (example) => {
    if (++result.unmet <= MOST_EXAMPLES) result.examples.push(example());
  };
  const rows2 = Math.min(expected.count, outputs.count);
  const sizes = columns2.map(({ type }) => TYPE_WORDS[type]);
  const { words, unchecked } = expected;
  for (let row = 0, at = 0; row < rows2; row++) {
    for (let index = 0; index < sizes.length; at += sizes[index++]) {
      const last = at + sizes[index] - 1;
      if (unchecked[at] === 4294967295 || !isExact(results, at, sizes[index])) continue;
      result.checked++;
      if (words[at] === outputs.words[at] && words[last] === outputs.words[last]) continue;
      const column = columns2[index];
      const [pinned, skipped, actual] = [words, unchecked, outputs.words].map((from) => loadBits(from, at, column.type));
      if (isWithin(pinned, actual, column.mask & ~skipped, column)) continue;
      miss(() => ({
        row: row + 1,
        column: column.name,
        expected: describe(pinned, column),
        actual: formatBits(actual, column.type)
      }));
    }
  }
  if (expected.count !== outputs.count) {
    result.checked++;
    miss(() => ({
      row: rows2 + 1,
      column: columns2[0].name,
      expected: counted(expected.count, "row"),
      actual: counted(outputs.count, "row")
    }));
  }
  return result;
}
function describe(bits, { type, mask, ulps }) {
  const masked = mask < 0n ? "" : ` under the mask ${formatBits(mask, type)}`;
  return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${counted(ulps, "ulp")}` : "");
}
function isWithin(pinned, actual, mask, { type, ulps }) {
  const { float, elements, elementBits } = layoutOf(type);
  const [a, b] = [pinned & mask, actual & mask];
  if (!float || ulps === 0) return a === b;
  const element = (bits, index) => BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits));
  const isNear = (index) => areNear(element(a, index), element(b, index), float, ulps);
  return isNear(0) && (elements === 2 ? isNear(1) : (a ^ b) >> BigInt(elementBits) === 0n);
}
function areNear(a, b, format, ulps) {
  const sign = signBit(format);
  if ([a, b].some((bits) => (bits & ~sign) >= infinity(format))) return a === b;
  const [first, second] = [a, b].map((bits) => bits & sign ? sign - bits : bits);
  return first - second <= ulps && second - first <= ulps;
}
function coversPoint({ when }, point) {
  return when.every(({ name: name2, values }) => values.includes(point[name2]));
}
function checkExpectations(expectations, target, results) {
  if (expectations.length === 0) return void 0;
  const expectation2 = expectations.findLast((one) => runsOn(one, target));
  return expectation2 ? checkRows(expectation2, results) : { checked: 0, unmet: 0, examples: [] };
}

// src/model/rows.ts
import { createHash as createHash3 } from "node:crypto";

// src/model/value-sets.ts
function listedValues(values) {
  return { kind: "listed", count: values.length, values };
}
function joinedValues(parts) {
  let count = 0;
  const starts = parts.map((part) => (count += part.count) - part.count);
  return { kind: "joined", count, parts, starts };
}
function valueAt(set, index) {
  switch (set.kind) {
    case "listed":
      return set.values[index];
    case "range":
      return BigInt.asUintN(set.bits, set.first + BigInt(index) * set.step);
    case "float-range": {
      const value2 = set.first + BigInt(index) * set.step;
      if (value2 === 0n) return 0n;
      const magnitude = roundRatio([value2 < 0n ? -value2 : value2, set.denominator], set.format);
      return value2 < 0n ? signBit(set.format) | magnitude : magnitude;
    }
    case "joined": {
      const part = lastAtMost(set.starts, index);
      return valueAt(set.parts[part], index - set.starts[part]);
    }
  }
}

// src/model/rows.ts
function tableRows(table2) {
  return { kind: "table", count: table2.count, table: table2 };
}
function combinations(sets) {
  return sets.reduce((product, set) => product * set.count, 1);
}
var latest;
function tableOf(rows2) {
  if (rows2.kind === "table") return rows2.table;
  const table2 = latest?.rows === rows2 && latest.table.deref() || generate(rows2.generators, rows2.columns, rows2.count);
  latest = { rows: rows2, table: new WeakRef(table2) };
  return table2;
}
function generate(generators, columns2, count) {
  const width = inputWidth(columns2);
  const words = new Uint32Array(count * width);
  let start = 0;
  for (const generator2 of generators) {
    let word = start;
    for (const [column, { type }] of columns2.entries()) {
      const stripe = { column, type, words: words.subarray(word), width };
      if (generator2.kind === "product") fillProduct(stripe, generator2.count, generator2.sets);
      else fillRandom(stripe, generator2.count, generator2.seed, generator2.picks[column]);
      word += TYPE_WORDS[type];
    }
    start += generator2.count * width;
  }
  return { count, width, words };
}
function fillProduct({ column, type, words, width }, count, sets) {
  const isWide = TYPE_WORDS[type] === 2;
  const run = combinations(sets.slice(column + 1));
  const period = run * sets[column].count;
  for (let row = 0, at = 0; row < count; row++, at += width) {
    if (row < period && row % run === 0) storeBits(words, at, valueAt(sets[column], row / run), type);
    else {
      const earlier = at - (row < period ? 1 : period) * width;
      words[at] = words[earlier];
      if (isWide) words[at + 1] = words[earlier + 1];
    }
  }
}
function fillRandom({ column, type, words, width }, count, seed, pick) {
  const step = pick ? 4 : 4 * TYPE_WORDS[type];
  const bytes = createHash3("shake256", { outputLength: count * step }).update(`hw-oracle ${seed} ${column}`).digest();
  const stream = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const mask = bitsOf(type) < 32 ? 2 ** bitsOf(type) - 1 : -1;
  for (let row = 0, at = 0; row < count; row++, at += width) {
    const word = stream.getUint32(row * step, true);
    if (pick) storeBits(words, at, valueAt(pick, Math.floor(word / 2 ** 32 * pick.count)), type);
    else words[at] = word & mask;
    if (step === 8) words[at + 1] = stream.getUint32(row * step + 4, true);
  }
}

// src/manifest/yaml/site.ts
var Site = class _Site {
  constructor(tree, node, problems) {
    this.tree = tree;
    this.node = node;
    this.problems = problems;
  }
  tree;
  node;
  problems;
  get location() {
    return this.tree.locate((this.node.key ?? this.node).start);
  }
  /** The place at a path from here, or the last one on the way that exists. */
  at(...path7) {
    let { node } = this;
    for (const step of path7) {
      const child = typeof step === "number" ? node.items?.[step] : node.entries?.get(String(step));
      if (!child) break;
      node = child;
    }
    return new _Site(this.tree, node, this.problems);
  }
  complain(message) {
    this.problems.add(this.location, message);
  }
  /** Ends the step in hand. */
  refuse(message) {
    throw new OracleError({ ...this.location, message });
  }
  /** The step's result, or undefined once its mistake is recorded here. */
  attempt(step) {
    try {
      return step();
    } catch (error) {
      this.problems.record(error, () => this.location);
      return void 0;
    }
  }
  async attemptAsync(step) {
    try {
      return await step();
    } catch (error) {
      this.problems.record(error, () => this.location);
      return void 0;
    }
  }
  /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
  each(items, convert) {
    return items.map((item, index) => {
      const site = this.at(index);
      return site.attempt(() => convert(item, site, index));
    }).map(needed);
  }
};
function needed(value2) {
  if (value2 === void 0) throw new OracleError([]);
  return value2;
}

// src/manifest/yaml/section.ts
var Section = class {
  constructor(site, schema, subject) {
    this.site = site;
    const result = safeParse(schema, site.node.value);
    if (result.success) {
      this.fields = result.data;
      return;
    }
    const mistyped = mistypedKeys(site, Object.keys(schema.shape));
    for (const issue of result.error.issues) if (!mistyped.includes(String(issue.path[0]))) report(issue, site, subject);
    for (const [key, field] of Object.entries(schema.shape)) {
      const { success, data } = safeParse(field, site.node.entries?.get(key)?.value);
      if (success && site.node.entries && !mistyped.includes(key)) Object.assign(this.fields, { [key]: data });
      else this.broken.add(key);
    }
  }
  site;
  fields = {};
  broken = /* @__PURE__ */ new Set();
  /** Ends the step in hand where the key's value is wrong, or the key seems mistyped. */
  get(key) {
    needed(this.broken.has(key) ? void 0 : key);
    return this.fields[key];
  }
};
function mistypedKeys({ node: { entries } }, keys) {
  const unknown2 = [...entries?.keys() ?? []].filter((key) => !keys.includes(key));
  return unknown2.flatMap((key) => nearest(key, keys) ?? []).filter((key) => !entries?.has(key));
}
function soleKey(keys, valueOf, site) {
  const given = keys.filter((key) => valueOf(key) !== void 0);
  if (given.length > 1) site.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`);
  const choices = keys.map((key) => `"${key}"`);
  return given[0] ?? site.refuse(`${choices.slice(0, -1).join(", ")} or ${choices.at(-1)} is missing`);
}
function parseAt(site, schema, subject) {
  const result = safeParse(schema, site.node.value);
  for (const issue of result.error?.issues ?? []) report(issue, site, subject);
  return needed(result.data);
}
function report(issue, parent, parentSubject) {
  const { path: path7, message } = issue;
  const site = parent.at(...path7);
  const key = path7.findLast((step) => typeof step === "string");
  const owner = key === void 0 ? parentSubject : quote(key);
  const subject = typeof path7.at(-1) === "number" && !owner.startsWith("each ") ? `each entry of ${owner}` : owner;
  const branch = issue.code === "invalid_union" ? issue.errors.find((issues) => !issues.some(isWrongKind)) : void 0;
  if (path7.length > 0 && site.node === parent.at(...path7.slice(0, -1)).node) site.complain(`${subject} is missing`);
  else if (branch) for (const inner of branch) report(inner, site, subject);
  else if (issue.code === "invalid_key") site.complain(`the name ${subject} must be ${issue.issues[0].message}`);
  else if (issue.code !== "unrecognized_keys") site.complain(`${subject} must be ${message}, ${contrast(site)}`);
  else message.split("\n").forEach((line, index) => site.at(issue.keys[index]).complain(line));
}
function isWrongKind(issue) {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((issues) => issues.some(isWrongKind));
  return issue.code === "invalid_type" || issue.code === "invalid_value";
}
function contrast({ node }) {
  if (typeof node.value === "string") return `not ${quote(node.value)}`;
  if (node.value === null || node.items?.length === 0) return "but it is empty";
  return node.items ? "not a list" : "not a mapping";
}

// src/manifest/generators/value-sets.ts
var LARGEST_SET = 2 ** 32;
function parseValueSet(fields, type, site) {
  if (!Array.isArray(fields)) return parsePart(fields, type);
  return joinedValues(site.each(fields, (part) => parsePart(part, type)));
}
function parsePart(part, type) {
  if (part === "special") return listedValues(specialValues(type));
  if (part === "all")
    return { kind: "range", ...progression([0n, BigInt.asUintN(bitsOf(type), -1n), 1n]), bits: bitsOf(type) };
  if (typeof part === "object" && !Array.isArray(part)) return parseRange(part, type);
  return listedValues([parseValue(cellText(part, type), type)]);
}
function specialValues(type) {
  const { float, elementBits, elements } = layoutOf(type);
  const values = float ? specialFloats(float) : specialIntegers(BigInt(elementBits));
  return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | high << 16n));
}
function specialFloats(format) {
  const names = "0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan".split(" ");
  return names.map((name2) => (parseFloatBits(name2, format) ?? 0n) | (name2 === "-qnan" ? 2n : 0n));
}
function specialIntegers(bits) {
  const [half, top, ones] = [1n << bits / 2n, 1n << bits - 1n, (1n << bits) - 1n];
  return [
    0n,
    1n,
    2n,
    bits - 1n,
    bits,
    half - 1n,
    half,
    ones / 3n,
    top - 1n,
    top,
    top + 1n,
    ones / 3n * 2n,
    ones - 1n,
    ones
  ];
}
function parseRange(range2, type) {
  const [from, to] = [String(range2.from), String(range2.to)];
  const ends = [from, to].map((text3) => parseValue(text3, type));
  const step = range2.step === void 0 ? void 0 : String(range2.step);
  const { float, elements, signed, elementBits } = layoutOf(type);
  const raw = [from, to].filter((text3) => RAW_BITS.test(text3)).length;
  if (raw < 2 && (elements === 2 || float && raw === 1)) {
    throw new Mistake(
      `write both ends of this range as raw bits with 0x${elements === 1 ? ", or both as numbers" : ""}`
    );
  }
  if (raw < 2 && float) return floatRange([from, to, step], float);
  const [first, last] = raw < 2 && signed ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends;
  const stride = parseValue(step ?? "1", "u64");
  return { kind: "range", ...progression([first, last, stride]), bits: bitsOf(type) };
}
function floatRange([from, to, step], format) {
  if (step === void 0) throw new Mistake("a range of floats needs a step: give one, or write its ends as raw bits");
  const ratios = [from, to, step].map(signedRatio);
  const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n);
  const steps = progression(ratios.map(([numerator, denominator]) => numerator * (common / denominator)));
  return { kind: "float-range", ...steps, denominator: common, format };
}
function signedRatio(text3) {
  const ratio = exactRatio(text3.toLowerCase().replace(/^[+-]/, ""));
  if (!ratio) throw new Mistake(`${quote(text3)} must be a plain number in a range of floats`);
  return text3.startsWith("-") ? [-ratio[0], ratio[1]] : ratio;
}
function progression([first, last, step]) {
  if (step <= 0n) throw new Mistake('"step" must be above zero');
  if (last < first) throw new Mistake('"to" must not be below "from"');
  const count = (last - first) / step + 1n;
  if (count > LARGEST_SET) throw new Mistake(`this makes more than ${formatCount(LARGEST_SET)} values`);
  return { count: Number(count), first, step };
}

// src/manifest/generators/generate.ts
function planGeneratedRows(fields, columns2, site) {
  const generators = site.each(
    [fields].flat(),
    (block, blockSite) => planBlock(typeof block === "string" ? { product: block } : block, columns2, blockSite)
  );
  const count = generators.reduce((sum, generator2) => sum + generator2.count, 0);
  return { kind: "generated", count, columns: columns2, generators };
}
function planBlock(fields, columns2, site) {
  soleKey(["product", "random"], (key) => fields[key], site);
  const { product, random = 0, seed, pick } = fields;
  if (product === void 0)
    return { kind: "random", count: random, seed: seed ?? 0, picks: setsByColumn(pick ?? {}, columns2, site.at("pick")) };
  if (seed !== void 0 || pick) site.at(pick ? "pick" : "seed").refuse('"seed" and "pick" go with "random" only');
  const byName = typeof product === "string" ? Object.fromEntries(columns2.map(({ name: name2 }) => [name2, product])) : product;
  const sets = setsByColumn(byName, columns2, site.at("product"));
  const missing = columns2.find((_, index) => !sets[index]);
  if (missing && columns2 !== UNTYPED_INPUTS) site.at("product").refuse(`the column "${missing.name}" has no values`);
  const filled = sets.map((set) => set ?? listedValues([0n]));
  return { kind: "product", count: combinations(filled), sets: filled };
}
function checkColumnNames(byName, columns2, site) {
  const names = columns2.map(({ name: name2 }) => name2);
  const unknown2 = Object.keys(byName).find((name2) => !names.includes(name2));
  if (unknown2) site.at(unknown2).refuse(`there is no column ${quote(unknown2)}${suggest(unknown2, names)}`);
}
function setsByColumn(byName, columns2, site) {
  checkColumnNames(byName, columns2, site);
  const sets = columns2.map(({ name: name2, type }) => {
    const column = site.at(name2);
    return Object.hasOwn(byName, name2) ? column.attempt(() => parseValueSet(byName[name2], type, column)) : null;
  });
  return sets.map(needed);
}

// src/manifest/rows/cells.ts
var ANY_VALUE = "any";
var UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/;
function splitCells(line) {
  const content = withoutComment(line).trim();
  const cells = content.split(separatorOf(content)).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  while (cells.at(-1) === "") cells.pop();
  return cells;
}
function withoutComment(line) {
  const content = line.replace(/(?:#(?!N\/A\b|[A-Z/0]+[!?])|\/\/)[^]*/, "");
  const [before, ...after] = content.split(";");
  const followsRow = before.trim() === "" || /\s$/.test(before) && looksLikeValue(before.trim());
  const isCell = (piece) => !/\s/.test(piece) && looksLikeValue(piece);
  return followsRow && !after.some((piece) => isCell(piece.trim())) ? before : content;
}
function separatorOf(content) {
  if (content.includes(";")) return ";";
  const spaced = content.split(",").some((cell) => /\s/.test(cell.trim()));
  return spaced ? /\s+/ : UNQUOTED_COMMA;
}
function checkCellCount(cells, columns2) {
  const count = cells.length;
  if (count === columns2.length) return;
  const names = columns2 === UNTYPED_INPUTS ? "" : ` (${columns2.map(({ name: name2 }) => name2).join(", ")})`;
  const noun = columns2 === UNTYPED_INPUTS ? "word" : "value";
  const hint = cells.some((cell) => /\d,\d/.test(String(cell))) ? ": use one kind of separator, and no decimal comma" : "";
  throw new Mistake(`this row has ${counted(count, noun)}, but needs ${columns2.length}${names}${hint}`);
}
function isHeading(cells, columns2) {
  const [given, names] = [cells, columns2.map(({ name: name2 }) => name2)].map((list2) => list2.map((one) => one.toLowerCase()));
  const fitsColumns = cells.length === columns2.length;
  if (fitsColumns && names.every((name2) => given.includes(name2))) {
    if (given.every((cell, index) => cell === names[index])) return true;
    throw new Mistake(`the header ${quote(cells.join(" "))} must have the columns in their order: ${names.join(" ")}`);
  }
  const words = cells.flatMap((cell) => cell.split(/[\s,]+/));
  if (looksLikeValue(words[0]) || words.length === columns2.length && words.length <= 2) return false;
  const values = words.filter(looksLikeValue).length;
  const prose = words.filter((word) => new RegExp("^\\p{L}{3,}:?$", "u").test(word) && !looksLikeValue(word)).length;
  return values === 0 || prose > values || prose > 0 && !fitsColumns && values < columns2.length - 1;
}
function looksLikeValue(word) {
  return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || isFloatName(word) || word === ANY_VALUE;
}

// src/manifest/rows/plain-reader.ts
var TAB = 9;
var CR = 13;
var SPACE = 32;
var COMMA = 44;
var SEMICOLON = 59;
var ZERO = 48;
var LOWER_X = 120;
var LOWER_CASE_BIT = 32;
var NO_DIGIT = 16;
var DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const digit = parseInt(String.fromCharCode(byte), 16);
  return Number.isNaN(digit) ? NO_DIGIT : digit;
});
var PlainRowReader = class {
  constructor(bytes, columns2, table2) {
    this.bytes = bytes;
    this.table = table2;
    this.words = new Uint8Array(columns2.map(({ type }) => TYPE_WORDS[type]));
    this.largestRaw = new Uint32Array(columns2.map(({ type }) => 2 ** Math.min(32, bitsOf(type)) - 1));
    this.largestDecimal = this.largestRaw.map((largest, index) => {
      const { float, elements, signed } = layoutOf(columns2[index].type);
      return float || elements === 2 ? 0 : largest >>> Number(signed);
    });
  }
  bytes;
  table;
  words;
  largestRaw;
  /** Zero where no other decimal digits are the value's bits. */
  largestDecimal;
  /** Stores the line from `start` to its line break at `end` at the table's word `first`, or returns false. */
  read(start, end, first) {
    const { bytes, words, table: table2, largestRaw, largestDecimal } = this;
    const digits = DIGITS;
    if (end >= bytes.length) return false;
    let at = start;
    let word = first;
    let separator = SPACE;
    while (bytes[at] === SPACE) at++;
    for (let column = 0; ; word += words[column++]) {
      const from = at;
      if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
        let bits = 0;
        for (let digit = digits[bytes[at += 2]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
          bits = bits << 4 | digit;
        if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column]) return false;
        table2[word] = bits;
      } else {
        let value2 = 0;
        for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]]) value2 = value2 * 10 + digit;
        if (at === from || value2 > largestDecimal[column] || bytes[from] === ZERO && at > from + 1) return false;
        table2[word] = value2;
      }
      const valueEnd = at;
      let next = bytes[at];
      while (next === SPACE || next === TAB) next = bytes[++at];
      if (column === words.length - 1) return at === end || next === CR && at === end - 1;
      if (next === COMMA || next === SEMICOLON) while (bytes[++at] === SPACE) ;
      else next = SPACE;
      if (at === valueEnd || column > 0 && next !== separator) return false;
      separator = next;
    }
  }
};

// src/manifest/rows/rows-file.ts
var [LF, CR2, HASH, ZERO2, NINE] = Buffer.from("\n\r#09");
var MOST_HEADINGS = 8;
var LONGEST_LINE = 64 * 1024;
function parseRowsFile(bytes, file, columns2 = UNTYPED_INPUTS) {
  const width = inputWidth(columns2);
  const lines = new RowLines(bytes, file);
  const words = new Uint32Array(lines.mostRows * width);
  const plain = new PlainRowReader(lines.bytes, columns2, words);
  const count = lines.read(columns2, {
    plain: (row, start, end) => plain.read(start, end, row * width),
    cells: (row, cells) => columns2.reduce((at, { type }, index) => storeValue(words, at, cells[index], type), row * width)
  });
  return { count, width, words: words.subarray(0, count * width) };
}
var RowLines = class {
  constructor(bytes, file) {
    this.file = file;
    refuseUtf16(bytes, file);
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.lineEnd = this.bytes.includes(LF) ? LF : CR2;
    this.mostRows = this.countFilledLines();
  }
  file;
  bytes;
  mostRows;
  lineEnd;
  /** Hands each row to the sink, and returns their number. */
  read(columns2, sink) {
    const { bytes, file } = this;
    const problems = new Problems();
    const headings = [];
    let row = 0;
    for (let start = 0, line = 1, end; start < bytes.length; start = end + 1, line++) {
      end = this.endOfLine(start);
      if (sink.plain?.(row, start, end)) row++;
      else if (end > start) {
        try {
          const cells = splitCells(this.text(start, end, line));
          if (cells.length === 0) continue;
          if (row === 0 && headings.length < MOST_HEADINGS && isHeading(cells, columns2)) headings.push(line);
          else takeCells(sink, row++, cells, columns2);
        } catch (error) {
          problems.record(error, () => ({ file, line }));
        }
      }
    }
    if (row === 0 && headings.length > 0) problems.add({ file, line: headings[0] }, "this file has text but no rows");
    problems.throwIfAny();
    if (row > LIMITS.rowsPerCase) throw this.tooManyRows();
    return row;
  }
  text(start, end, line) {
    if (end - start <= LONGEST_LINE) return this.bytes.toString("utf8", start, end);
    throw new OracleError({ file: this.file, line, message: "this line is too long for a row: write one row a line" });
  }
  endOfLine(start) {
    const end = this.bytes.indexOf(this.lineEnd, start);
    return end < 0 ? this.bytes.length : end;
  }
  countFilledLines() {
    const { bytes } = this;
    let filled = 0;
    let surelyRows = 0;
    for (let start = 0; start < bytes.length; start = this.endOfLine(start) + 1) {
      const first = bytes[start];
      if (first >= ZERO2 && first <= NINE) surelyRows++;
      else if (first === LF || first === HASH || first === CR2 && bytes[start + 1] === LF) continue;
      if (surelyRows > LIMITS.rowsPerCase || ++filled > LIMITS.rowsPerCase + MOST_HEADINGS) throw this.tooManyRows();
    }
    return filled;
  }
  tooManyRows() {
    const message = `this file is over the limit of ${formatCount(LIMITS.rowsPerCase)} rows`;
    return new OracleError({ file: this.file, message });
  }
};
function takeCells(sink, row, cells, columns2) {
  checkCellCount(cells, columns2);
  sink.cells(row, cells);
}

// src/manifest/rows/probe-rows.ts
function toColumns(types, mostWords = MAX_INPUT_WORDS) {
  const columns2 = Object.entries(types).map(([name2, type]) => ({ name: name2, type }));
  const words = wordsOf(columns2);
  if (words === 0 || words > mostWords)
    throw new Mistake(`these columns take ${words} words, but must take 1 to ${mostWords}`);
  return columns2;
}
async function planRows(probe, columns2, files) {
  const key = soleKey(["rows", "rows_file", "generate"], (name2) => probe.get(name2), probe.site);
  const site = probe.site.at(key);
  return site.attemptAsync(async () => {
    const [generate2, path7] = [probe.get("generate"), probe.get("rows_file")];
    if (generate2) return checkCount(planGeneratedRows(generate2, columns2, site));
    if (!path7) return tableRows(inlineTable(probe.get("rows") ?? [], columns2, site));
    const { bytes, file } = await files.read(path7, LIMITS.rowsFileBytes);
    return checkCount(tableRows(files.once(["rows", file, columns2], () => parseRowsFile(bytes, file, columns2))));
  });
}
function checkCount(plan) {
  if (plan.count === 0) throw new Mistake("this file has no rows");
  if (plan.count <= LIMITS.rowsPerCase) return plan;
  throw new Mistake(
    `this makes ${formatCount(plan.count)} rows, over the limit of ${formatCount(LIMITS.rowsPerCase)} a case`
  );
}
function inlineTable(rows2, columns2, site) {
  const width = inputWidth(columns2);
  const words = new Uint32Array(rows2.length * width);
  site.each(
    rows2,
    (row, _, index) => inlineCells(row, columns2).reduce(
      (at, cell, column) => storeValue(words, at, cell, columns2[column].type),
      index * width
    )
  );
  return { count: rows2.length, width, words };
}
function inlineCells(row, columns2) {
  const cells = typeof row === "string" ? splitCells(row) : row;
  if (!Array.isArray(cells)) throw new Mistake("a row must be a list of values, such as [1, 2, 3, 4]");
  checkCellCount(cells, columns2);
  return cells.map((cell, index) => cellText(cell, columns2[index].type));
}

// src/manifest/schema/parts.ts
var NUMBER = /^(?:\d+(?:\.\d+)?|0x[\da-f]+)$/i;
function described(schema, description, more = {}) {
  return schema.check(meta({ description, ...more }));
}
function optional2(schema, description, more) {
  return described(optional(schema), description, more);
}
function numeric(schema) {
  const toNumber = transform((value2) => typeof value2 === "string" && NUMBER.test(value2) ? Number(value2) : value2);
  return pipe(toNumber, schema);
}
function integer(lowest, highest) {
  const error = highest === lowest + 1 ? `${lowest} or ${highest}` : `a whole number from ${lowest} to ${formatCount(highest)}`;
  return numeric(int({ error }).check(_gte(lowest, { error }), _lte(highest, { error })));
}
function choice(names) {
  return _enum(names, { error: names.length === 2 ? names.join(" or ") : `one of ${names.join(", ")}` });
}
function text(error, pattern = /\S/) {
  return string({ error }).check(_regex(pattern, { error }));
}
function list(item, error) {
  return array(item, { error }).check(_minLength(1, { error }));
}
function oneOrMore(item, error) {
  return union([item, list(item, error)], { error });
}
function either(options, error) {
  return union(options, { error });
}
function named(name2, value2, error) {
  return record(name2, value2, { error });
}
function mapping(shape, error) {
  const unknown2 = (key) => `unknown key ${quote(key)}${suggest(key, Object.keys(shape))}`;
  return strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map(unknown2).join("\n") : error
  });
}

// src/manifest/resources/schema.ts
var bufferValues = {
  offset: integer(0, LIMITS.extraBytes),
  stride: integer(0, 2 ** 14 - 1),
  records: integer(0, 2 ** 32 - 1),
  format: either([integer(0, 127), choice(BUFFER_FORMATS)], "a number from 0 to 127, or a name such as 32_FLOAT"),
  oob_select: integer(0, 3),
  dst_sel: text("four of x, y, z, w, 0 and 1, such as xyzw", /^[xyzw01]{4}$/)
};
var buffer = mapping(
  {
    offset: optional2(bufferValues.offset, "The buffer's base, in bytes from the start of the extra bytes.", {
      default: 0
    }),
    stride: optional2(bufferValues.stride, "Bytes from one record to the next."),
    records: optional2(bufferValues.records, "The descriptor's NUM_RECORDS."),
    format: optional2(bufferValues.format, "The target's number for the format, or a name."),
    oob_select: optional2(bufferValues.oob_select, "Which range check applies."),
    dst_sel: optional2(bufferValues.dst_sel, "What each of the four components reads.", { default: "xyzw" })
  },
  "a mapping of descriptor fields"
);
var BUFFER_FIELDS = Object.keys(bufferValues);

// src/manifest/schema/values.ts
var name = text(
  `letters, digits, "-" and "_", at most ${LIMITS.idLength}, starting with a letter or a digit`,
  new RegExp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,${LIMITS.idLength - 1}}$`)
);
var columnName = text('a letter and then up to 31 letters, digits or "_"', /^[A-Za-z][A-Za-z0-9_]{0,31}$/);
var path5 = text("a path relative to the manifest");
var targets = oneOrMore(
  text(
    "a target such as gfx1030, or a prefix such as gfx11*",
    /^gfx(?:(?:9|1[0-9])[0-9][0-9a-f]|(?:[19][0-9a-f]{0,3})?\*)$/
  ),
  "a target such as gfx1030 or gfx11*, or a list of them"
);
var value = either([string(), number()], "a value");
var rows = list(unknown(), "a list of one or more rows");
var range = mapping(
  {
    from: described(value, "The first value."),
    to: described(value, "The last value, where the steps reach it."),
    step: optional2(value, "The distance between values. 1 by default for integers and raw bits.")
  },
  "a range"
);
var valueSet = oneOrMore(
  either([value, range, array(value)], "a value or a range"),
  "special, all, a value, a range, or a list of those"
);

// src/manifest/schema/manifest.ts
var MANIFEST_VERSION = 1;
var DEFAULTS = { wave: 32, lds: 4096, memory: "fine", timeout: 10, repeat: 1 };
var DENORMALS = "0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.";
var ROUNDING = "0 to nearest even; 1 up; 2 down; 3 toward zero.";
var MODE_HELP = {
  ieee: "1 quiets and propagates signalling NaNs as IEEE 754 does.",
  denorm32: `f32 denormals: ${DENORMALS}`,
  denorm16: `f16 and f64 denormals: ${DENORMALS}`,
  dx10_clamp: "1 makes the clamp modifier turn NaN into zero.",
  round32: `f32 rounding: ${ROUNDING}`,
  round16: `f16 and f64 rounding: ${ROUNDING}`,
  fp16_overflow: "1 makes an f16 overflow give the largest finite value instead of infinity."
};
var modeValues = mapValues(MODE_MAXIMUM, (maximum) => integer(0, maximum));
var modes = mapping(
  mapValues(modeValues, (mode, key) => optional2(mode, MODE_HELP[key])),
  "a mapping of float modes"
);
var wave = numeric(literal([32, 64], { error: "32 or 64" }));
var lds = integer(0, LIMITS.ldsBytes);
var memory = choice(["fine", "coarse"]);
var columns = named(
  columnName,
  choice(Object.keys(TYPE_WORDS)),
  "a mapping of names to types, such as { a: f32 }"
);
var generator = mapping(
  {
    product: optional2(
      either(
        [choice(["special", "all"]), named(columnName, valueSet, "a mapping")],
        "special, all, or values for each column"
      ),
      "Every combination of the columns' values. The first column changes slowest."
    ),
    random: optional2(integer(1, LIMITS.rowsPerCase), "This many rows of seeded random bits."),
    seed: optional2(integer(0, 2 ** 32 - 1), "The seed for random rows.", { default: 0 }),
    pick: optional2(
      named(columnName, valueSet, "a mapping of columns to values"),
      "Values that random rows draw from, by column."
    )
  },
  "a mapping with product or random"
);
var extraPart = mapping(
  {
    file: optional2(path5, "A file's bytes."),
    zeros: optional2(integer(1, LIMITS.extraBytes), "This many zero bytes."),
    ...mapValues(TYPE_WORDS, (_, type) => optional2(valueSet, `An array of ${type} values, little-endian.`))
  },
  "a mapping such as { u32: [1, 2] } or { file: table.bin }"
);
var AXIS_VALUES = { modes: name, ...modeValues, wave, lds, memory, ...bufferValues };
var axisValues = either([literal("all"), list(value, "a list of one or more values")], "all, or a list of values");
var axisName = text("the name of a sweep axis");
var perColumn = (item, error) => either([item, named(columnName, item, error)], `${error}, or one for each column by name`);
var expectation = mapping(
  {
    targets: optional2(targets, "The targets that this applies to. By default, all."),
    when: optional2(
      named(axisName, oneOrMore(value, "a value or a list of values"), "a mapping of sweep axes to values"),
      "The cases of the sweep that this applies to. By default, all."
    ),
    mask: optional2(perColumn(value, "raw bits"), "The bits to check."),
    ulps: optional2(
      perColumn(integer(0, 2 ** 32 - 1), "a whole number"),
      "How many units in the last place a float may be off."
    ),
    measured_on: optional2(
      list(text("a target"), "a list of targets"),
      'The GPUs that gave these words. "run --update" keeps it.'
    ),
    rows: optional2(rows, 'The outputs of each row. "any" leaves one unchecked.'),
    rows_file: optional2(path5, "The same in a file, a row a line.")
  },
  "a mapping with rows or rows_file"
);
var seconds = `a number of seconds above 0, at most ${LIMITS.timeoutSeconds}`;
var probeSchema = mapping(
  {
    id: described(name, "Names the probe and its reports."),
    description: optional2(string({ error: "text" }), "The question that the probe asks."),
    body: optional2(
      text('assembly, on one line or under "body: |"'),
      "The assembly under test. It reads v4 to v7 and writes v10 to v25."
    ),
    body_file: optional2(path5, "The body, in a file."),
    modes: optional2(
      either([name, modes], "the name of a mode set, or a mapping of float modes"),
      "The float modes: a named set, or a mapping."
    ),
    wave: optional2(wave, "The wave size.", { default: DEFAULTS.wave }),
    lds: optional2(lds, "Bytes of LDS.", { default: DEFAULTS.lds }),
    memory: optional2(memory, "The kind of memory. Global float atomics need coarse.", { default: DEFAULTS.memory }),
    inputs: optional2(columns, "Named, typed input columns. By default, four untyped words."),
    outputs: described(
      either(
        [integer(1, MAX_OUTPUT_WORDS), columns],
        `a count from 1 to ${MAX_OUTPUT_WORDS}, or a mapping of names to types`
      ),
      "How many words from v10 on are reported, or named, typed columns."
    ),
    rows: optional2(rows, "The inputs, a row for each lane."),
    rows_file: optional2(path5, "The rows in a file, a row a line."),
    generate: optional2(
      oneOrMore(
        either([choice(["special", "all"]), generator], "special, all, or a mapping with product or random"),
        "special, all, a mapping with product or random, or a list of those"
      ),
      "Generated rows."
    ),
    extra: optional2(
      oneOrMore(extraPart, "a list of arrays and files"),
      "Extra bytes after the rows: arrays and files, end to end."
    ),
    extra_file: optional2(path5, "The extra bytes, in one file."),
    buffers: optional2(
      named(
        text("the first of four scalar registers: s8, s12 and so on to s44", /^s(?:8|12|16|20|24|28|32|36|40|44)$/),
        buffer,
        "a mapping of registers to descriptors"
      ),
      "Buffer descriptors over the extra bytes, by their first scalar register."
    ),
    sweep: optional2(
      named(axisName, axisValues, "a mapping of axes to values"),
      "Makes a case for each combination of these values."
    ),
    targets: optional2(targets, "Other targets skip the probe."),
    expect: optional2(
      either(
        [
          expectation,
          list(either([value, array(unknown()), expectation], "a row or a mapping"), "a list of one or more rows")
        ],
        "a list of rows, or one or more mappings with rows or rows_file"
      ),
      "Pinned results: a list of rows, or expectations of which the last that applies is checked."
    ),
    timeout: optional2(
      numeric(
        number({ error: seconds }).check(_gt(0, { error: seconds }), _lte(LIMITS.timeoutSeconds, { error: seconds }))
      ),
      "Seconds before a dispatch counts as hung.",
      { default: DEFAULTS.timeout }
    ),
    repeat: optional2(integer(1, LIMITS.repeat), "Runs each case this many times and marks the words that vary.", {
      default: DEFAULTS.repeat
    })
  },
  "a mapping with id, body, modes, outputs and rows"
);
function manifestSchema(probe) {
  return mapping(
    {
      version: described(
        numeric(literal(MANIFEST_VERSION, { error: `${MANIFEST_VERSION}` })),
        "The version of the manifest's format."
      ),
      modes: optional2(
        named(name, modes, "a mapping of names to sets of modes, such as game: { ieee: 0, ... }"),
        "Named sets of float modes."
      ),
      probes: described(array(probe, { error: "a list of probes" }), "The probes.")
    },
    "a mapping with version and probes"
  );
}

// src/manifest/sweeps/sweep.ts
var upTo = (highest) => Array.from({ length: highest + 1 }, (_, value2) => value2);
var ALL_VALUES = {
  ...mapValues(MODE_MAXIMUM, upTo),
  wave: [32, 64],
  memory: ["fine", "coarse"],
  oob_select: upTo(3)
};
function parseSweep(probe, modeSets) {
  const sweep = probe.get("sweep");
  if (!sweep) return [];
  const site = probe.site.at("sweep");
  const known = axisNames(Object.keys(probe.get("buffers") ?? {}).sort());
  const attempts = Object.entries(sweep).map(
    ([name2, values]) => site.at(name2).attempt(() => {
      if (!known.includes(name2)) site.at(name2).refuse(unknownAxis(name2, known));
      return {
        name: name2,
        values: values === "all" ? allValues(name2, site.at(name2), modeSets) : givenValues(name2, values, site.at(name2))
      };
    })
  );
  const axes = attempts.map(needed).sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name));
  if (countPoints(axes) > LIMITS.casesPerProbe) {
    const [count, limit] = [countPoints(axes), LIMITS.casesPerProbe].map(formatCount);
    site.refuse(`this sweep makes ${count} cases, over the limit of ${limit} a probe`);
  }
  return axes;
}
function countPoints(axes) {
  return axes.reduce((product, { values }) => product * values.length, 1);
}
function pointsOf(axes) {
  return axes.reduce(
    (points, { name: name2, values }) => points.flatMap((point) => values.map((value2) => ({ ...point, [name2]: value2 }))),
    [{}]
  );
}
function caseName(id, point) {
  return [id, ...Object.entries(point).map(([axis, value2]) => `${axis}=${value2}`)].join(".");
}
function parseAxisValue(axis, site) {
  const schema = AXIS_VALUES[settingOf(axis)];
  return parseAt(site, schema, `each value of ${quote(axis)}`);
}
function settingOf(axis) {
  return axis.slice(axis.indexOf(".") + 1);
}
function axisNames(registers) {
  const settings = Object.keys(AXIS_VALUES).filter((name2) => registers.length > 0 || !BUFFER_FIELDS.includes(name2));
  return [...settings, ...registers.flatMap((register) => BUFFER_FIELDS.map((field) => `${register}.${field}`))];
}
function unknownAxis(name2, known) {
  if (BUFFER_FIELDS.includes(name2)) return `sweeping "${name2}" needs a descriptor under "buffers"`;
  return `${quote(name2)} cannot be swept${suggest(name2, known)}`;
}
function allValues(axis, site, modeSets) {
  const values = axis === "modes" ? Object.keys(modeSets()) : ALL_VALUES[settingOf(axis)];
  return values?.length ? distinct(values, site) : site.refuse(`"all" has no meaning for "${axis}" here: list its values`);
}
function givenValues(axis, values, site) {
  return distinct(
    site.each(values, (_, valueSite) => parseAxisValue(axis, valueSite)),
    site
  );
}
function distinct(values, site) {
  const seen = /* @__PURE__ */ new Set();
  for (const [index, value2] of values.entries()) {
    const folded = String(value2).toLowerCase();
    if (seen.has(folded)) site.at(index).refuse(`"${value2}" is in this sweep twice`);
    seen.add(folded);
  }
  return values;
}

// src/manifest/expect/read-expectations.ts
function isRow(entry) {
  return typeof entry !== "object" || Array.isArray(entry);
}
async function parseExpectations(fields, shape, site) {
  const entries = [fields].flat();
  if (entries.every(isRow)) return [await parseExpectation({ rows: entries }, shape, site)];
  if (entries.some(isRow)) site.at(entries.findIndex(isRow)).refuse(`this row must be under some entry's "rows"`);
  const attempts = [];
  for (const [index, entry] of entries.entries()) {
    attempts.push(await site.at(index).attemptAsync(() => parseExpectation(entry, shape, site.at(index))));
  }
  return attempts.map(needed);
}
async function parseExpectation(fields, shape, site) {
  const rowsSite = site.at(soleKey(["rows", "rows_file"], (key) => fields[key], site));
  const when = site.attempt(() => parseWhen(fields.when ?? {}, shape.axes, site.at("when")));
  const columns2 = site.attempt(() => checkedColumns(fields, shape.columns, site));
  const rows2 = needed(await rowsSite.attemptAsync(() => readRows(fields, shape, rowsSite)));
  if (rows2.count !== shape.rowCount && !fields.measured_on) {
    rowsSite.refuse(`this expects ${counted(rows2.count, "row")}, but the probe has ${shape.rowCount}`);
  }
  return {
    targets: fields.targets ? [fields.targets].flat() : void 0,
    when: needed(when),
    columns: needed(columns2),
    rows: rows2
  };
}
async function readRows({ rows: rows2, rows_file }, { columns: columns2, files }, site) {
  if (rows2) return inlineExpectedRows(rows2, columns2, site);
  const { bytes, file } = await files.read(needed(rows_file), LIMITS.rowsFileBytes);
  return files.once(["expected", file, columns2], () => parseExpectedFile(bytes, file, columns2));
}
function parseWhen(when, axes, site) {
  const names = axes.map(({ name: name2 }) => name2);
  return Object.entries(when).map(([name2, given]) => {
    const axis = axes[names.indexOf(name2)] ?? site.at(name2).refuse(`the probe does not sweep ${quote(name2)}${suggest(name2, names)}`);
    const values = site.at(name2).each([given].flat(), (_, valueSite) => {
      const value2 = parseAxisValue(name2, valueSite);
      return axis.values.includes(value2) ? value2 : valueSite.refuse(`the sweep has no case with ${name2} ${value2}`);
    });
    return { name: name2, values };
  });
}
function checkedColumns({ mask, ulps }, columns2, site) {
  const masks = byColumn(mask, columns2, site.at("mask"));
  const distances = byColumn(ulps, columns2, site.at("ulps"));
  const isFloat = columns2.map(({ type }) => layoutOf(type).float !== void 0);
  const misplaced = typeof ulps === "object" && distances.some((given, index) => given !== void 0 && !isFloat[index]);
  if (misplaced || ulps !== void 0 && !isFloat.includes(true)) {
    site.at("ulps").refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }');
  }
  return columns2.map((column, index) => ({
    ...column,
    mask: parseMask(masks[index], column, site.at("mask", column.name)),
    ulps: isFloat[index] ? distances[index] ?? 0 : 0
  }));
}
function byColumn(given, columns2, site) {
  if (typeof given !== "object") return columns2.map(() => given);
  checkColumnNames(given, columns2, site);
  return columns2.map(({ name: name2 }) => Object.hasOwn(given, name2) ? given[name2] : void 0);
}
function parseMask(given, { type }, site) {
  if (given === void 0) return -1n;
  const text3 = String(given);
  if (!RAW_BITS.test(text3)) site.refuse(`a mask must be raw bits with 0x, not ${quote(text3)}`);
  return needed(site.attempt(() => parseRawBits(text3, 32 * TYPE_WORDS[type])));
}
function inlineExpectedRows(rows2, columns2, site) {
  const expected = allocate(rows2.length, columns2);
  site.each(rows2, (row, _, index) => storeRow(expected, index, inlineCells(row, columns2), columns2));
  return expected;
}
function parseExpectedFile(bytes, file, columns2) {
  const lines = new RowLines(bytes, file);
  const expected = allocate(lines.mostRows, columns2);
  const width = wordsOf(columns2);
  const wholeWords = columns2.map((column) => bitsOf(column.type) === 16 ? { ...column, type: "f32" } : column);
  const plain = new PlainRowReader(lines.bytes, wholeWords, expected.words);
  const count = lines.read(columns2, {
    plain: (row, start, end) => plain.read(start, end, row * width),
    cells: (row, cells) => storeRow(expected, row, cells, columns2)
  });
  return { ...expected, count };
}
function allocate(count, columns2) {
  const length = count * wordsOf(columns2);
  return { count, words: new Uint32Array(length), unchecked: new Uint32Array(length) };
}
function storeRow({ words, unchecked }, row, cells, columns2) {
  return columns2.reduce(
    (at, { type }, index) => {
      const [bits, uncheckedBits] = parseExpected(cells[index], type);
      storeBits(unchecked, at, uncheckedBits, type);
      return storeBits(words, at, bits, type);
    },
    row * wordsOf(columns2)
  );
}
function parseExpected(text3, type) {
  const wholeBits = 32 * TYPE_WORDS[type];
  if (text3 === ANY_VALUE) return [0n, BigInt.asUintN(wholeBits, -1n)];
  if (RAW_BITS.test(text3)) return [parseRawBits(text3, wholeBits), 0n];
  return [parseValue(text3, type), bitsOf(type) === 16 ? 0xffff0000n : 0n];
}

// src/manifest/extra.ts
var NO_BYTES = fixedBytes(new Uint8Array());
async function planExtra(probe, files) {
  const [fields, path7] = [probe.get("extra"), probe.get("extra_file")];
  if (!fields && !path7) return NO_BYTES;
  const site = probe.site.at(soleKey(["extra", "extra_file"], (key) => probe.get(key), probe.site));
  const attempts = [];
  for (const [index, part] of [fields ?? { file: path7 }].flat().entries()) {
    attempts.push(await site.at(index).attemptAsync(() => planPart(part, site.at(index), files)));
  }
  const parts = attempts.map(needed);
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (length > LIMITS.extraBytes) site.refuse(`the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`);
  return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) };
}
function fixedBytes(bytes) {
  return { length: bytes.length, make: () => bytes };
}
async function planPart(part, site, files) {
  const keys = Object.keys(part);
  if (keys.length !== 1) throw new Mistake('each entry of "extra" has one key: file, zeros or a type such as u32');
  const { file, zeros } = part;
  if (file) return fixedBytes((await files.read(file, LIMITS.extraBytes)).bytes);
  if (zeros) return { length: zeros, make: () => new Uint8Array(zeros) };
  const type = keys[0];
  const values = parseValueSet(needed(part[type]), type, site.at(type));
  const size = bitsOf(type) / 8;
  const make = () => {
    const bytes = Buffer.alloc(values.count * size);
    for (let index = 0; index < values.count; index++) {
      if (size === 8) bytes.writeBigUInt64LE(valueAt(values, index), index * size);
      else bytes.writeUIntLE(Number(valueAt(values, index)), index * size, size);
    }
    return bytes;
  };
  return { length: values.count * size, make };
}

// src/manifest/resources/buffers.ts
var SELECTORS = { 0: 0, 1: 1, x: 4, y: 5, z: 6, w: 7 };
function resourcesAt(point, probe, extraBytes) {
  const descriptors = Object.entries(probe.get("buffers") ?? {}).map(([register, own]) => {
    const swept = BUFFER_FIELDS.map((field) => [field, point[`${register}.${field}`] ?? point[field]]);
    const fields = {
      ...own,
      ...Object.fromEntries(swept.filter(([, value2]) => value2 !== void 0))
    };
    return toDescriptor(register, fields, extraBytes, probe.site.at("buffers", register));
  });
  return descriptors.sort((a, b) => a.register - b.register);
}
function toDescriptor(register, fields, extraBytes, site) {
  const { offset = 0, stride, records, format, oob_select: oobSelect, dst_sel: selectors = "xyzw" } = fields;
  if (stride === void 0 || records === void 0 || format === void 0 || oobSelect === void 0) {
    const missing = ["stride", "records", "format", "oob_select"].filter((key) => fields[key] === void 0);
    return site.refuse(`the buffer ${register} lacks ${missing.join(", ")}: state or sweep each`);
  }
  if (offset >= extraBytes) {
    site.refuse(
      `the buffer ${register} starts at byte ${offset} of the extra bytes, but the probe has ${counted(extraBytes, "extra byte")}`
    );
  }
  return {
    kind: "buffer",
    register: Number(register.slice(1)),
    offset,
    stride,
    records,
    format: typeof format === "number" ? format : BUFFER_FORMATS.indexOf(format),
    oobSelect,
    dstSel: [...selectors].reduce((bits, selector, index) => bits | SELECTORS[selector] << 3 * index, 0)
  };
}

// src/manifest/settings.ts
function modesAt(point, probe, modeSets) {
  const own = probe.get("modes");
  const isSwept = "modes" in point;
  const site = isSwept ? probe.site.at("sweep", "modes") : probe.site.at("modes");
  if (isSwept && own) site.refuse(`give only one of the probe's "modes" and a sweep over "modes"`);
  const chosen = isSwept ? String(point.modes) : own;
  const base = typeof chosen === "string" ? namedSet(chosen, modeSets(), site) : chosen;
  const modes2 = Object.fromEntries(MODE_NAMES.map((name2) => [name2, point[name2] ?? base?.[name2]]));
  const missing = MODE_NAMES.filter((name2) => modes2[name2] === void 0);
  if (missing.length === 0) return modes2;
  if (!chosen) site.refuse(`"modes" is missing: state or sweep each of ${missing.join(", ")}`);
  const subject = typeof chosen === "string" ? `the mode set "${chosen}"` : '"modes"';
  return site.refuse(`${subject} lacks ${missing.join(", ")}: all seven modes must be stated or swept`);
}
function namedSet(name2, sets, site) {
  if (Object.hasOwn(sets, name2)) return sets[name2];
  const hint = suggest(name2, Object.keys(sets)) || ': name it under "modes" at the top of the manifest';
  return site.refuse(`there is no mode set ${quote(name2)}${hint}`);
}

// src/manifest/probe.ts
async function loadProbe(section, axes, { files, modeSets, trustBody }) {
  const { site } = section;
  const body = await site.attemptAsync(() => loadBody(section, files, trustBody));
  const inputs = site.at("inputs").attempt(() => inputColumns(section));
  const outputs = site.at("outputs").attempt(() => outputColumns(section));
  const rows2 = await site.attemptAsync(() => planRows(section, needed(inputs), files));
  const extra = await site.attemptAsync(() => planExtra(section, files));
  const points = pointsOf(needed(axes));
  const modes2 = site.attempt(() => points.map((point) => modesAt(point, section, modeSets)));
  const resources = site.attempt(() => points.map((point) => resourcesAt(point, section, needed(extra).length)));
  const expectations = await loadExpectations(section, files, needed(outputs), needed(axes), needed(rows2));
  const parts = {
    body: needed(body),
    rows: needed(rows2),
    extra: needed(extra),
    inputs: needed(inputs),
    outputs: needed(outputs),
    expectations
  };
  const cases = points.map((point, index) => ({
    ...caseAt(point, section, parts),
    modes: needed(modes2)[index],
    resources: needed(resources)[index]
  }));
  return { ...parts, node: site.node, cases };
}
function inputColumns(section) {
  const types = section.get("inputs");
  return types ? toColumns(types) : UNTYPED_INPUTS;
}
function outputColumns(section) {
  const outputs = section.get("outputs");
  if (typeof outputs !== "number") return toColumns(outputs, MAX_OUTPUT_WORDS);
  return outputRegisters(outputs).map((name2) => ({ name: name2, type: "b32" }));
}
async function loadExpectations(section, files, columns2, axes, rows2) {
  const fields = section.get("expect");
  return fields ? parseExpectations(fields, { columns: columns2, axes, rowCount: rows2.count, files }, section.site.at("expect")) : [];
}
function caseAt(point, section, parts) {
  const name2 = caseName(section.get("id"), point);
  if (name2.length > LIMITS.caseNameLength) {
    section.site.at("sweep").refuse(`this sweep makes case names of more than ${LIMITS.caseNameLength} characters`);
  }
  const targets2 = section.get("targets");
  return {
    name: name2,
    probe: section.get("id"),
    description: section.get("description")?.trim(),
    location: section.site.location,
    sweep: point,
    body: parts.body,
    ...settingsFrom(({ key }) => point[key] ?? section.get(key)),
    rows: parts.rows,
    inputColumns: parts.inputs === UNTYPED_INPUTS ? void 0 : parts.inputs,
    outputColumns: typeof section.get("outputs") === "number" ? void 0 : parts.outputs,
    outputWords: wordsOf(parts.outputs),
    targets: targets2 ? [targets2].flat() : void 0,
    expectations: parts.expectations.filter((expectation2) => coversPoint(expectation2, point))
  };
}
async function loadBody(probe, files, trusted) {
  const site = probe.site.at(soleKey(["body", "body_file"], (key) => probe.get(key), probe.site));
  const text3 = probe.get("body");
  if (text3 !== void 0) return inlineBody(text3, site, trusted);
  return site.attemptAsync(async () => {
    const { bytes, file } = await files.read(needed(probe.get("body_file")), LIMITS.bodyBytes);
    return files.once(["body", file], () => parseBody(decodeText(bytes, file), { file }, { trusted }));
  });
}
function inlineBody(text3, site, trusted) {
  const { style, start, end } = site.node.anchored ?? site.node;
  const location = site.tree.locate(start);
  if (style === "literal") return parseBody(text3, location, { trusted });
  if (site.tree.text.slice(start, end).trim().includes("\n"))
    site.refuse('write a body of several lines under "body: |"');
  return parseBody(text3, location, { trusted, oneLine: true });
}

// src/manifest/totals.ts
var WORKGROUP_ROWS = 512;
var runsOf = ({ cases }) => cases.length * cases[0].repeat;
var TOTALS = [
  {
    limit: LIMITS.totalRows,
    what: `${formatCount(LIMITS.totalRows)} rows, over all cases and repeats`,
    of: (probe) => runsOf(probe) * probe.rows.count
  },
  {
    limit: LIMITS.totalBodyBytes,
    what: `${formatBytes(LIMITS.totalBodyBytes)} of bodies`,
    of: ({ body }) => Buffer.byteLength(body.text)
  },
  {
    limit: LIMITS.totalExtraBytes,
    what: `${formatBytes(LIMITS.totalExtraBytes)} of extra bytes`,
    of: ({ extra }) => extra.length
  },
  {
    limit: LIMITS.copiedExtraBytes,
    what: `${formatBytes(LIMITS.copiedExtraBytes)} of extra bytes to copy, once for each ${WORKGROUP_ROWS} rows of each case and repeat`,
    of: (probe) => runsOf(probe) * Math.ceil(probe.rows.count / WORKGROUP_ROWS) * probe.extra.length
  }
];
var Totals = class {
  sums = TOTALS.map(() => 0);
  /** Says which limit is passed with this probe, if any. */
  add(probe) {
    const passed = TOTALS.find((total, index) => (this.sums[index] += total.of(probe)) > total.limit);
    return passed && `with this probe, the manifest is over the limit of ${passed.what}`;
  }
};

// src/manifest/yaml/tree.ts
var SCALAR_STYLES = {
  [SCALAR_STYLE.PLAIN]: "plain",
  [SCALAR_STYLE.SINGLE_QUOTED]: "quoted",
  [SCALAR_STYLE.DOUBLE_QUOTED]: "quoted",
  [SCALAR_STYLE.LITERAL_BLOCK]: "literal",
  [SCALAR_STYLE.FOLDED_BLOCK]: "folded"
};
var YamlTree = class {
  constructor(text3, file, problems) {
    this.text = text3;
    this.file = file;
    this.problems = problems;
    for (let at = text3.indexOf("\n"); at >= 0; at = text3.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
    this.events = this.parse();
    if (this.events.length === 0) throw new OracleError({ file, message: "the manifest is empty" });
    this.root = this.node();
    if (this.next + 1 < this.events.length)
      this.refuse(this.offset, 'a manifest is one YAML document: remove the "---" after this');
    this.events = [];
  }
  text;
  file;
  problems;
  root;
  lineStarts = [0];
  anchors = /* @__PURE__ */ new Map();
  events;
  next = 1;
  offset = 0;
  locate(offset) {
    return { file: this.file, line: lastAtMost(this.lineStarts, offset) + 1 };
  }
  refuse(offset, message) {
    throw new OracleError({ ...this.locate(offset), message });
  }
  parse() {
    try {
      return parseEvents(this.text, { maxDepth: LIMITS.manifestNesting });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { position = 0, line = 0 } = error.mark ?? {};
      return this.refuse(
        position,
        explainSyntax(error.reason, this.text.slice(this.lineStarts[line], this.lineStarts[line + 1]))
      );
    }
  }
  node() {
    const event = this.events[this.next++];
    if (event.type === EVENT_ID.ALIAS) return this.alias(event);
    if (event.tagStart >= 0)
      this.refuse(event.tagStart, 'a manifest takes no YAML tags: remove this "!", or quote the text');
    const node = event.type === EVENT_ID.SCALAR ? this.scalar(event) : this.collection(event);
    if (event.anchorStart >= 0) this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), node);
    return node;
  }
  alias({ anchorStart, anchorEnd }) {
    const name2 = this.text.slice(anchorStart, anchorEnd);
    const anchored = this.anchors.get(name2) ?? this.refuse(anchorStart, `no anchor ${quote(`&${name2}`)} ends before this alias`);
    this.offset = anchorEnd;
    return { ...anchored, start: anchorStart - 1, end: anchorEnd, style: "alias", key: void 0, anchored };
  }
  scalar(event) {
    const { valueStart: start, valueEnd: end } = event;
    if (start < 0) return { value: null, start: this.offset, end: this.offset, style: "plain", size: 1 };
    this.offset = end;
    return {
      value: getScalarValue(this.text, event),
      start,
      end,
      style: SCALAR_STYLES[event.style],
      size: end - start + 1
    };
  }
  collection(event) {
    const { start } = event;
    const children = [];
    let size = 1;
    this.offset = start + 1;
    while (this.events[this.next].type !== EVENT_ID.POP) {
      const child = this.node();
      children.push(child);
      size += child.size;
      if (size > LIMITS.expandedManifestBytes) {
        this.refuse(
          child.start,
          `aliases expand the manifest past the limit of ${formatBytes(LIMITS.expandedManifestBytes)}`
        );
      }
    }
    this.next++;
    const style = event.style === COLLECTION_STYLE.FLOW ? "flow" : "block";
    const end = this.offset;
    if (event.type === EVENT_ID.SEQUENCE)
      return { value: children.map(({ value: value3 }) => value3), start, end, style, size, items: children };
    const entries = this.entries(children);
    const value2 = {};
    for (const [name2, entry] of entries) value2[name2] = entry.value;
    return { value: value2, start, end, style, size, entries };
  }
  entries(keysAndValues) {
    const entries = /* @__PURE__ */ new Map();
    for (let index = 0; index < keysAndValues.length; index += 2) {
      const key = keysAndValues[index];
      const entry = keysAndValues[index + 1];
      entry.key = key;
      if (typeof key.value !== "string" || key.value === "__proto__") this.refuse(key.start, "this cannot be a key");
      if (entries.has(key.value))
        this.problems.add(this.locate(key.start), `the key ${quote(key.value)} is given twice`);
      else entries.set(key.value, entry);
    }
    const merge = entries.get("<<");
    if (!merge) return entries;
    entries.delete("<<");
    const merged = /* @__PURE__ */ new Map();
    for (const other of merge.items ?? [merge]) {
      for (const [name2, entry] of other.entries ?? this.refuse(merge.start, '"<<" merges mappings only')) {
        if (!merged.has(name2)) merged.set(name2, entry);
      }
    }
    return new Map([...merged, ...entries]);
  }
};
function explainSyntax(reason, line) {
  if (reason.includes("maxDepth")) return `the manifest is nested more than ${LIMITS.manifestNesting} deep`;
  if (/^ *\t/.test(line)) return "this line is indented with a tab: YAML needs spaces";
  const hint = /^[\s-]*body:.*:/.test(line) ? '. Write a body that has a colon under "body: |", on lines of its own' : "";
  return `this is not valid YAML: ${reason}${hint}`;
}

// src/manifest/manifest.ts
var topLevelSchema = manifestSchema(unknown());
async function loadManifest(source, manifestPath, options) {
  return casesOf((await loadProbes(source, manifestPath, options)).probes);
}
async function loadProbes(source, manifestPath, { trustBody = false } = {}) {
  const file = source.display(manifestPath);
  const problems = new Problems();
  const tree = new YamlTree(decodeText(await source.read(manifestPath, LIMITS.manifestBytes), file), file, problems);
  const root = new Site(tree, tree.root, problems);
  refuseNewerFormat(root.at("version"));
  const top = new Section(root, topLevelSchema, "the manifest");
  if (!tree.root.entries) problems.throwIfAny();
  const files = new ManifestFiles(source, manifestPath);
  const probes = await loadEach(root.at("probes"), { files, trustBody, modeSets: () => top.get("modes") ?? {} });
  files.close();
  problems.throwIfAny();
  return { probes, tree };
}
function casesOf(probes) {
  return probes.flatMap(({ cases, extra: plan }) => {
    const extra = plan.make();
    return cases.map((testCase) => ({ ...testCase, extra }));
  });
}
function refuseNewerFormat(site) {
  const { value: value2 } = site.node;
  if (typeof value2 === "string" && /^\d{1,9}$/.test(value2) && Number(value2) > MANIFEST_VERSION) {
    site.refuse(`this manifest is of version ${value2}, and this hw-oracle reads version ${MANIFEST_VERSION}: update it`);
  }
}
async function loadEach(list2, context) {
  const probes = [];
  const totals = new Totals();
  for (const { section, axes } of outlineProbes(list2, context)) {
    const probe = await section.site.attemptAsync(() => loadProbe(section, axes, context));
    if (!probe) continue;
    probes.push(probe);
    const excess = totals.add(probe);
    if (excess) {
      section.site.complain(excess);
      break;
    }
  }
  return probes;
}
function outlineProbes(list2, { modeSets }) {
  const ids = /* @__PURE__ */ new Map();
  let cases = 0;
  return (list2.node.items ?? []).map((_, index) => {
    const site = list2.at(index);
    const section = new Section(site, probeSchema, "a probe");
    site.attempt(() => claimId(section.get("id"), site.at("id"), ids));
    const axes = site.attempt(() => parseSweep(section, modeSets));
    cases += countPoints(axes ?? []);
    if (cases > LIMITS.cases)
      site.refuse(`with this probe, the manifest is over the limit of ${formatCount(LIMITS.cases)} cases`);
    return { section, axes };
  });
}
function claimId(id, site, claimed) {
  if (/^(?:run|check)$/i.test(id)) site.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`);
  if (/^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(id)) site.refuse(`the id "${id}" is reserved on Windows`);
  const earlier = claimed.get(id.toLowerCase());
  if (earlier) {
    const remark = earlier.node.value === id ? "" : ": ids name files, so they must differ by more than case";
    site.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`);
  }
  claimed.set(id.toLowerCase(), site);
}

// src/action/sources.ts
function workspace() {
  return variable("GITHUB_WORKSPACE") ?? process.cwd();
}
function workspaceCommit() {
  const gitFolder = path6.join(workspace(), ".git");
  if (!existsSync2(gitFolder)) return void 0;
  const options = { cwd: path6.dirname(process.execPath), encoding: "utf8" };
  const { status, stdout } = spawnSync("git", ["--git-dir", gitFolder, "rev-parse", "HEAD"], options);
  return status === 0 ? stdout.trim() : void 0;
}
function readsWorkspace({ settings: { source, mode }, isOffline }) {
  return source === "workspace" || source === "auto" && (mode === "check" || isOffline);
}
function sourceOf(step, commit) {
  if (!readsWorkspace(step)) return new CommitSource(step.github, commit);
  const checkedOut = workspaceCommit() ?? commit;
  if (checkedOut === commit) return folderSource(workspace());
  throw new OracleError(
    `The workspace holds ${checkedOut.slice(0, 7)}, but ${commit.slice(0, 7)} is to be measured. Give actions/checkout that commit as its "ref", or leave out "source: workspace"`
  );
}
async function readCases(source, manifest) {
  try {
    return await loadManifest(source, manifest);
  } catch (error) {
    if (error instanceof OracleError) return error;
    throw error;
  }
}

// src/action/outputs.ts
import { writeFileSync } from "node:fs";
var OUTPUT_NAMES = [
  "approved",
  "commit",
  "pull-request",
  "matrix",
  "plan",
  "changed",
  "drifted",
  "new",
  "removed",
  "failed",
  "skipped",
  "same",
  "unmet",
  "disagreements",
  "missing",
  "hardware-executed",
  "run-folder",
  "artifact-name",
  "artifact-id",
  "artifact-url",
  "comment-url"
];
var MAX_SUMMARY_BYTES = 2 ** 20;
function setOutputs(outputs) {
  for (const name2 of OUTPUT_NAMES) if (outputs[name2] !== void 0) setOutput(name2, outputs[name2]);
}
function writeSummary(markdown) {
  const file = variable("GITHUB_STEP_SUMMARY");
  if (file) writeFileSync(file, markdown);
}

// src/action/annotations.ts
function annotateOnce(level, problems) {
  const groups = /* @__PURE__ */ new Map();
  for (const [who, problem] of problems) {
    const group = groups.get(formatProblem(problem)) ?? { problem, names: /* @__PURE__ */ new Set() };
    groups.set(formatProblem(problem), { problem, names: group.names.add(who) });
  }
  for (const { problem, names } of groups.values()) {
    const [first] = names;
    const who = names.size > 1 ? `${first} and ${names.size - 1} more` : first;
    annotate(level, { ...problem, message: `${who}: ${problem.message}` });
  }
}
function errorsOf({ location, failure, expectations }) {
  if (failure) return [failure.file === void 0 ? { ...failure, ...location } : failure];
  if (!expectations?.unmet) return [];
  const examples = expectations.examples.slice(0, 1).map(({ row, column, expected, actual }) => `; in row ${row}, ${column} is ${actual}, not ${expected}`);
  return [
    { ...location, message: `${expectations.unmet} of ${expectations.checked} expectations unmet${examples.join("")}` }
  ];
}
function warningsOf({ location, warnings = [], result }) {
  const drift = { ...location, message: "the results drifted, though the probe is the same" };
  return result?.reason === "drift" ? [drift, ...warnings] : warnings;
}
function annotateFindings({ errors = [], devices }) {
  const collect = (problemsOf) => devices.flatMap(
    ({ comparison: { cases, after } }) => cases.flatMap(
      (entry) => problemsOf(entry).map((it) => [`${entry.name} on ${after.target}`, it])
    )
  );
  for (const problem of errors) annotate("error", problem);
  annotateOnce("error", collect(errorsOf));
  annotateOnce("warning", collect(warningsOf));
}

// src/compare/comparison.ts
function describe2(entry) {
  const { name: name2, probe, location, warnings } = entry;
  const common = { name: name2, probe, location, warnings };
  if (entry.status === "failed") return { ...common, status: "failed", failure: entry.failure };
  if (entry.status === "skipped") return { ...common, status: "skipped", note: entry.reason };
  return { ...common, status: "new", expectations: entry.expectations };
}
function countCases(comparisons) {
  const cases = comparisons.flatMap((comparison) => comparison.cases);
  const count = (passes) => new Set(cases.filter(passes).map(({ name: name2 }) => name2)).size;
  const notable = count(({ status }) => status !== "same" && status !== "skipped");
  const unskipped = count(({ status }) => status !== "skipped");
  return {
    changed: count(({ status }) => status === "changed"),
    drifted: count(({ result }) => result?.reason === "drift"),
    new: count(({ status }) => status === "new"),
    removed: count(({ status }) => status === "removed"),
    failed: count(({ status }) => status === "failed"),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations }) => expectations?.unmet)
  };
}

// src/action/verdict.ts
function tally({ devices, disagreements = [], missing = [] }) {
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name: name2 }) => name2));
  const counts = countCases(devices.map(({ comparison }) => comparison));
  return { ...counts, disagreements: disputed.size, missing: missing.length };
}
function conditionsOf(findings) {
  const counts = tally(findings);
  const isCutShort = findings.devices.some(({ comparison }) => comparison.after.stopped !== void 0);
  const holds = {
    errors: counts.failed + counts.missing > 0 || isCutShort || findings.devices.length === 0,
    expectations: counts.unmet > 0,
    drift: counts.drifted > 0,
    changes: counts.changed + counts.new + counts.removed > 0
  };
  return Object.keys(holds).filter((condition) => holds[condition]);
}
function failStep(message) {
  annotate("error", message);
  process.exitCode = 1;
}

// src/views/markdown/escape.ts
var WORD_JOINER = "\u2060";
function text2(raw) {
  return oneLine(raw).replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bgh(?=-\d)/gi, `$&${WORD_JOINER}`).replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, "\\$&").replace(/[&<]/g, (character) => character === "&" ? "&amp;" : "&lt;");
}
function codeSpan(raw) {
  const line = oneLine(raw, 200).trim();
  return /^[^`|\\<]+$/.test(line) ? `\`${line}\`` : `<code>${text2(line)}</code>`;
}
function phrase(parts) {
  return parts.map((part) => typeof part === "string" ? text2(part) : codeSpan(part.code)).join("");
}
function lineStart(markdown) {
  return markdown.trimStart().replace(/^[-+=>#]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function fence(lines, language) {
  const body = lines.join("\n").replaceAll("<!--", `<${WORD_JOINER}!--`);
  const marks = "`".repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${marks}${language}
${body}
${marks}`;
}
function link(label, url) {
  if (!/^https?:\/\//.test(url)) return label;
  return `[${label}](${url.replace(/[^\w:/.?=%#+-]/gu, (character) => character === "&" ? "&amp;" : Buffer.from(character).toString("hex").replace(/../g, "%$&"))})`;
}
function paragraphs(blocks) {
  return blocks.filter(Boolean).join("\n\n");
}
function table(headers, rows2, rightAligned) {
  const rule = headers.map((_, column) => rightAligned(column) ? "--:" : "---");
  return [headers, rule, ...rows2].map((cells) => `|${cells.map((cell) => cell ? ` ${cell} ` : " ").join("|")}|`).join("\n");
}

export {
  CommitSource,
  folderSource,
  LABEL_PREFIX,
  EXTRA_OFFSET_SYMBOL,
  parseBody,
  FLOAT_FORMATS,
  selectCases,
  runsOn,
  checkExpectations,
  groupBy,
  tableRows,
  tableOf,
  loadManifest,
  workspace,
  workspaceCommit,
  readsWorkspace,
  sourceOf,
  readCases,
  describe2 as describe,
  countCases,
  MAX_SUMMARY_BYTES,
  setOutputs,
  writeSummary,
  text2 as text,
  phrase,
  lineStart,
  fence,
  link,
  paragraphs,
  table,
  annotateOnce,
  annotateFindings,
  tally,
  conditionsOf,
  failStep
};
