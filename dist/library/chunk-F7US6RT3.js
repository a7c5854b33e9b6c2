import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  HEADINGS,
  finding,
  problemPhrase,
  statusFindings
} from "./chunk-TPCLCP7U.js";
import {
  deviceLabels,
  deviceTitle,
  notHardwareWarning,
  targetText
} from "./chunk-KTJ5ZJ7M.js";
import {
  CaseLocator
} from "./chunk-J43DZMEF.js";
import {
  CAUSE_NAMES,
  causeWording,
  code,
  comparedWords,
  countCases,
  decode,
  isOfModel,
  joined,
  listed,
  plain,
  quoted,
  rangesText,
  series,
  sumTallies
} from "./chunk-IMUJWJCX.js";
import {
  DIGESTS,
  ROWS,
  canExplain,
  isLabel,
  isMemory,
  relationOf
} from "./chunk-LJKSS3OX.js";
import {
  MARK_NAMES,
  markOf
} from "./chunk-AKXTBTJJ.js";
import {
  shownFields
} from "./chunk-FHYMQC4K.js";
import {
  pointText
} from "./chunk-FDDPARTA.js";
import {
  counted,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  TYPE_WORDS,
  groupBy
} from "./chunk-YLP2NUSS.js";
import {
  formatProblem
} from "./chunk-CTRFZ2RZ.js";

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/views/findings/wording.ts
var MAX_CAUSES = 5;
var MAX_WAITS = 3;
function causesText({ causes }) {
  if (causes.every(({ cause }) => cause === "other")) return "";
  const texts = causes.map(({ cause, words }) => `${formatCount(words)} ${causeWording(cause, words)}`);
  if (texts.length <= MAX_CAUSES + 1) return ` (${texts.join(", ")})`;
  const rest = causes.slice(MAX_CAUSES).reduce((sum, { words }) => sum + words, 0);
  return ` (${texts.slice(0, MAX_CAUSES).join(", ")}, ${formatCount(rest)} for other causes)`;
}
function tallyText(tally, of = "") {
  const share = `${formatCount(tally.differing)} of ${counted(tally.words, "word")}`;
  return `${share}${of} ${tally.differing === 1 ? "differs" : "differ"}${causesText(tally)}`;
}
function spaceName(space) {
  return space === "extra" ? "the extra bytes" : space === "lds" ? "the LDS" : `the image in ${space}`;
}
function ofText({ space, sampled }) {
  return sampled ? " in the sample" : isMemory(space) ? ` of ${spaceName(space)}` : "";
}
function whereEnding({ where, blocks, differing, words }) {
  if (blocks) return [`, within ${rangesText(blocks.ranges)}.`];
  return where?.phrase && differing < words ? [", ", ...where.phrase, "."] : ["."];
}
function blocksText({ words }, differing) {
  return `${formatCount(differing)} of ${counted(words / 2, "block")} of inputs`;
}
function differenceSentence(sheet) {
  const count = sheet.blocks?.differing;
  const start = count ? `${blocksText(sheet, count)} ${count === 1 ? "differs" : "differ"}` : tallyText(sheet, ofText(sheet));
  return [start, ...whereEnding(sheet)];
}
function effectSentence(axis, sheet, withCauses) {
  const share = sheet.blocks ? blocksText(sheet, sheet.blocks.differing) : `${formatCount(sheet.differing)} of ${counted(sheet.words, "word")}${ofText(sheet)}`;
  return [code(axis), ` changes ${share}${withCauses ? causesText(sheet) : ""}`, ...whereEnding(sheet)];
}
function differingSheets(sheets) {
  return sheets.filter(({ differing }) => differing > 0).sort((a, b) => Number(!a.blocks) - Number(!b.blocks));
}
function partNotes(parts) {
  return parts.map(({ output, cause = "", phrase }) => [
    output === void 0 ? cause[0].toUpperCase() + cause.slice(1) : quoted(output),
    ": ",
    ...phrase,
    "."
  ]);
}
function isLocated({ where, sampled }) {
  return sampled || where !== void 0 && (where.phrase && where.extent !== "all" || where.parts.length > 0);
}
function blockListings({ blocks }) {
  return blocks?.probe ? [{ language: "yaml", caption: "This probe lists the first such block", text: blocks.probe }] : [];
}
function inexactNotes({ approximate, unstable, unknown }) {
  const notes = [
    ["Unstable between repeats", unstable],
    ["Only approximated by the emulator", approximate],
    ["Unknown to the model, or not pinned", unknown]
  ];
  return notes.flatMap(
    ([why, words]) => words > 0 ? [[`${why}, and never compared: ${counted(words, "word")}.`]] : []
  );
}
function waitsNote(whose, waits, body) {
  const lines = body.trimEnd().split("\n").length;
  const places = waits.slice(0, MAX_WAITS).map(({ line, text }) => {
    return [code(text), line > lines ? " at the end" : ` before line ${line}`];
  });
  const more = waits.length > MAX_WAITS ? ` and ${formatCount(waits.length - MAX_WAITS)} more` : "";
  return [`Waits inserted for ${whose}: `, ...joined(places, ", "), `${more}.`];
}

// src/views/findings/changed.ts
var VERDICTS = {
  definition: "",
  drift: "the results drifted: nothing in the probe accounts for it. ",
  device: "the devices differ. ",
  model: ""
};
function changeFinding(entry, labels, ofModel = false) {
  const { result } = entry;
  if (!result) return void 0;
  const { reason, inexact, bodies } = result;
  const edits = editPhrases(result);
  if (!reason && (ofModel || edits.length === 0 && inexact.unstable === 0)) return void 0;
  const verdict = VERDICTS[reason ?? "definition"];
  const opening = verdict ? [verdict] : edits.length > 0 ? [...joined(edits, ", "), ". "] : [];
  const told = differenceParts(opening, result.sheets, labels) ?? { summary: [...opening, agreementText(result)] };
  const isEdited = bodies !== void 0 && bodies[0] !== bodies[1];
  const kind = ofModel ? "mismatch" : reason === "model" ? "surprise" : reason ? "changed" : "remark";
  return finding(kind, entry, {
    ...told,
    notes: [...told.notes ?? [], ...reasonNotes(result, edits), ...inexactNotes(inexact)],
    listings: [...isEdited ? [bodyDiff(...bodies)] : [], ...told.listings ?? []],
    tables: [...told.tables ?? [], ...result.additions.map(additionTable)],
    body: bodies?.[1],
    fingerprint: result.fingerprint
  });
}
function disagreementFinding(disagreement) {
  const { groups, askedOtherwise, sheets, waits, body, fingerprint } = disagreement;
  const labels = groups.map((devices) => listed(devices, 8));
  const others = `Not compared, since the report has another definition or other rows: ${listed(askedOtherwise, 8)}.`;
  const told = differenceParts([`${labels.join(" against ")}. `], sheets, labels);
  const notes = [...told?.notes ?? [], ...askedOtherwise.length > 0 ? [[others]] : []];
  return finding("disagreement", disagreement, {
    ...told ? { ...told, notes } : { summary: [others] },
    deviceNotes: told ? waits.map(({ label, inserted }) => waitsNote(label, inserted, body)) : [],
    among: [...groups.flat(), ...askedOtherwise],
    body,
    fingerprint
  });
}
function differenceParts(opening, all, labels) {
  const sheets = differingSheets(all);
  if (sheets.length === 0) return void 0;
  const [first] = sheets;
  const isPlain = sheets.length === 1 && first.space === ROWS && first.where?.extent === "exact";
  const leans = labels.length === 2 ? sheets.flatMap((sheet) => leanNotes(sheet, labels[1])) : [];
  return {
    summary: [...opening, ...differenceSentence(first)],
    notes: [
      ...sheets.flatMap((sheet) => [
        ...sheet === first ? [] : [differenceSentence(sheet)],
        ...partNotes(sheet.where?.parts ?? [])
      ]),
      ...leans
    ],
    listings: blockListings(first),
    tables: sheets.flatMap((sheet) => {
      const { space, excerpt } = sheet;
      const caption = isMemory(space) ? `In ${spaceName(space)}` : void 0;
      return excerpt && space !== DIGESTS ? [{ caption, excerpt, labels, examples: isLocated(sheet) }] : [];
    }),
    tally: first.blocks ? void 0 : sumTallies(all.filter(({ space }) => space !== DIGESTS)),
    gist: isPlain && all.length === 1 ? [opening, whereEnding(first)] : void 0
  };
}
function leanNotes({ leans, excerpt }, side) {
  const isNamed = excerpt !== void 0 && excerpt.outputColumns.length > 1;
  return groupBy(leans, ({ lean }) => lean).map((alike) => [
    "Rounding direction",
    ...isNamed ? [
      " in ",
      ...series(
        alike.map(({ output }) => [quoted(output)]),
        "and"
      )
    ] : [],
    ": the value under ",
    quoted(side),
    ` is always ${alike[0].lean}.`
  ]);
}
function agreementText(result) {
  const compared = comparedWords(result);
  const digests = result.sheets.find(({ space }) => space === DIGESTS);
  const blocks = digests ? comparedWords(digests) / 2 : 0;
  if (compared + blocks === 0) return "No word could be compared.";
  return `No difference in ${counted(compared, "compared word")}${blocks > 0 ? ` and ${counted(blocks, "digest")}` : ""}.`;
}
function additionTable({ what, excerpt }) {
  return { caption: what === "memory" ? `Newly captured in ${spaceName(excerpt.space)}` : `Added ${what}`, excerpt };
}
function editPhrases({ edits, sheets: [{ rows }, ...further], registers }) {
  const fields = new Set(edits.map(({ field }) => field));
  const phrases = edits.flatMap((change) => {
    const { field } = change;
    if (field === "body") return [[canExplain(change) ? "body edited" : "body's comments or spacing edited"]];
    if (field === "extra_sha256") return fields.has("extra_bytes") ? [] : [["extra bytes edited"]];
    if (/_sha256$|^(same_as|exhaust)$/.test(field)) return [[code(shortName(field).replace("_sha256", "")), " edited"]];
    if (field === "output_registers" || field === "sweep" && edits.length > 1) return [];
    if (isLabel(field)) return fields.has("output_registers") ? [] : [[`${field.replace("_", " ")} edited`]];
    return [changePhrase(change)];
  });
  const inMemory = (key) => further.reduce((sum, sheet) => sum + sheet.rows[key], 0);
  const counts = [
    [rows.added, "row", "added"],
    [rows.removed, "row", "removed"],
    [rows.added + rows.removed === 0 ? rows.moved : 0, "row", "reordered"],
    [registers.added.length, "output word", "added"],
    [registers.removed.length, "output word", "removed"],
    [inMemory("added"), "captured word", "added"],
    [inMemory("removed"), "captured word", "removed"]
  ];
  return [
    ...phrases,
    ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${counted(count, noun)} ${verb}`])
  ];
}
function shortName(field) {
  return field.replace(/^(floating_point_modes|device|descriptors)\./, "");
}
function changePhrase({ field, before, after }) {
  const name = code(shortName(field));
  if (typeof before === "number" && typeof after === "number") return [name, ` ${before} -> ${after}`];
  return [name, " ", code(before ?? "none"), " -> ", code(after ?? "none")];
}
function reasonNotes({ reason, sheets, positionMatters, setupChanges }, edits) {
  if (sheets.every(({ differing }) => differing === 0)) return [];
  const notes = [];
  if (reason !== "definition" && edits.length > 0)
    notes.push(["Edits that cannot change these words: ", ...joined(edits, ", "), "."]);
  if (positionMatters)
    notes.push([
      "This body's results may depend on a row's lane or on its neighbours, so the new rows or their order can account for this."
    ]);
  if (reason === "model") return notes;
  if (setupChanges.length > 0)
    notes.push(["The set-up differs: ", ...joined(setupChanges.map(changePhrase), ", "), "."]);
  else if (reason === "drift")
    notes.push([
      "No recorded part of the set-up differs. If the body races, ",
      code("repeat"),
      " marks the words that vary."
    ]);
  return notes;
}
var MAX_EDIT_LENGTH = 200;
function bodyDiff(before, after) {
  const patch = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: MAX_EDIT_LENGTH });
  if (!patch) return { language: "asm", text: after };
  return { language: "diff", text: patch.hunks.map(({ lines }) => lines.join("\n")).join("\n ...\n") };
}

// src/views/findings/fold.ts
var MAX_CASES_NAMED = 6;
var MAX_SEPARATE = 4;
var MAX_SEPARATE_WARNINGS = 8;
var MAX_WAYS = 8;
var MAX_MESSAGES = 3;
var Sweep = class {
  constructor(members) {
    this.members = members;
  }
  members;
  locator;
  scopeOf(cases) {
    const { members } = this;
    if (cases.length < 2 || cases.length >= members.length) return void 0;
    this.locator ??= this.prepare();
    const chosen = new Set(cases);
    return { of: members.length, where: this.locator?.locate((i) => chosen.has(members[i].name)) };
  }
  prepare() {
    const axes = Object.keys(this.members.find(({ sweep }) => sweep)?.sweep ?? {});
    const points = this.members.map((member) => member.sweep ?? pointInName(member, axes)).filter((point) => point !== void 0);
    return axes.length > 0 && points.length === this.members.length ? new CaseLocator(points) : null;
  }
};
function pointInName({ name, probe }, axes) {
  const point = {};
  let end = name.length;
  for (const axis of axes.toReversed()) {
    const start = name.lastIndexOf(`.${axis}=`, end - 1);
    if (start < probe.length) return void 0;
    point[axis] = name.slice(start + axis.length + 2, end);
    end = start;
  }
  return end === probe.length ? point : void 0;
}
function foldCases(findings, members) {
  const sweeps = new Map(groupBy(members, ({ probe }) => probe).map((all) => [all[0].probe, new Sweep(all)]));
  return groupBy(findings, ({ kind, probe }) => `${kind} ${probe}`).flatMap((group) => {
    const [{ kind, probe }] = group;
    if (kind === "new") return group;
    const sweep = sweeps.get(probe) ?? new Sweep([]);
    const ways = groupBy(group, wayKey).map(foldWay);
    const isMany = ways.length > (kind === "warning" ? MAX_SEPARATE_WARNINGS : MAX_SEPARATE) && casesOf(ways).length > 1;
    return (isMany ? [foldWays(ways, sweep)] : ways).map((one) => withScope(one, sweep));
  });
}
function foldDevices(findings) {
  const kinds = Object.keys(HEADINGS);
  return groupBy(findings, (one) => contentKey(one) + JSON.stringify(one.cases)).map((group) => ({
    ...group[0],
    devices: group.flatMap(({ devices }) => devices),
    deviceNotes: distinct(group.flatMap(({ deviceNotes }) => deviceNotes))
  })).sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
function contentKey({ kind, probe, summary, notes, listings, tables, fingerprint }) {
  return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), fingerprint]);
}
function wayKey(one) {
  return one.gist ? JSON.stringify([one.gist, one.notes, one.listings]) : contentKey(one);
}
function distinct(items) {
  return groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
}
function casesOf(findings) {
  return [...new Set(findings.flatMap(({ cases }) => cases))];
}
function foldWay(group) {
  const [first] = group;
  const tally = first.tally && sumTallies(group.flatMap((one) => one.tally ?? []));
  const whole = { ...first, cases: casesOf(group), tally };
  const alike = first.gist ? groupBy(group, contentKey).map((same) => ({ ...same[0], cases: casesOf(same) })) : [];
  if (alike.length < 2 || !first.gist || !tally) return whole;
  const [opening, ending] = first.gist;
  return { ...whole, ...partsOf(alike), summary: [...opening, tallyText(tally, " in all"), ...ending] };
}
function partsOf(parts) {
  const tablesOf2 = ({ tables, cases, probe }) => tables.map((table) => ({ part: { cases, label: shortNames(cases, probe) }, ...table }));
  return { tables: parts.flatMap(tablesOf2), fingerprint: parts.map(({ fingerprint }) => fingerprint).join() };
}
function shortNames(cases, probe, most = 1) {
  const short = (name) => name.startsWith(`${probe}.`) ? name.slice(probe.length + 1) : name;
  return listed(cases.map(short), most);
}
function foldWays(ways, sweep) {
  const [first] = ways;
  const tallies = ways.flatMap(({ tally }) => tally ?? []);
  const isOneSummary = distinct(ways.map(({ summary: summary2 }) => summary2)).length === 1;
  const lines = ways.slice(0, MAX_WAYS).map(({ cases, probe, summary: summary2 }) => {
    const where = sweep.scopeOf(cases)?.where;
    return [
      ...where ? [`${counted(cases.length, "case")} `, ...where] : [code(shortNames(cases, probe, 2))],
      ": ",
      ...summary2
    ];
  });
  if (ways.length > MAX_WAYS) lines.push([`And ${counted(casesOf(ways.slice(MAX_WAYS)).length, "more case")}.`]);
  const inWays = `in ${formatCount(ways.length)} ways`;
  const summary = tallies.length > 0 ? [`its cases differ ${inWays}. In all, ${tallyText(sumTallies(tallies))}.`] : isOneSummary ? first.summary : [`it goes ${inWays}.`];
  const notes = ways.map((one) => new Set(one.notes.map(plain)));
  const listings = distinct(ways.flatMap((one) => one.listings));
  return {
    ...first,
    ...partsOf(ways),
    cases: casesOf(ways),
    summary,
    notes: [
      ...isOneSummary && tallies.length === 0 ? [] : lines,
      ...first.notes.filter((note) => notes.every((own) => own.has(plain(note))))
    ],
    listings: listings.slice(0, listings[0]?.language === "text" ? MAX_MESSAGES : 1)
  };
}
function withScope(one, sweep) {
  const scope = sweep.scopeOf(one.cases);
  if (!scope || scope.where) return { ...one, scope };
  return { ...one, scope, notes: [...one.notes, ["In ", code(shortNames(one.cases, one.probe, MAX_CASES_NAMED)), "."]] };
}

// src/views/findings/results.ts
var MAX_COLUMNS = 5;
var MAX_AXES_NAMED = 8;
var MAX_ALIKE = 4;
function resultsFinding(results) {
  const { cases, description, outcomes, unexamined, sheets } = results;
  const notes = [
    ...description ? [[description]] : [],
    ...axisNotes(results),
    ...sheets.flatMap(memoryNotes),
    ...approximateNotes(results),
    ...inexactNotes({ ...results.inexact, approximate: 0 }),
    ...exhaustedNotes(results),
    settingsNote(results),
    ...unexamined > 0 ? [[`All this leaves out ${counted(unexamined, "case")} with yet other results.`]] : []
  ];
  const distinct2 = `, with ${unexamined > 0 ? "more than " : ""}${formatCount(outcomes.length)} distinct outcomes`;
  const variety = outcomes.length > 1 ? distinct2 : cases.length > 1 ? `, the same in every case${caveat(results)}` : "";
  return finding("new", results, {
    cases,
    summary: [`${inputsText(results)}${variety}.`],
    notes,
    deviceNotes: [...resourceNotes(results), ...waitNotes(results)],
    listings: [{ language: "asm", text: results.body }],
    tables: sheets.flatMap((sheet) => tablesOf(sheet, results)),
    fingerprint: results.fingerprint
  });
}
function caveat({ inexact, exhausted, unexamined }) {
  return inexact.unstable + (exhausted?.inexact ?? 0) + unexamined > 0 ? " as far as can be compared" : "";
}
function approximateNotes({ inexact: { approximate }, cases }) {
  const doubt = cases.length > 1 ? "On a GPU they may have other values, and the sweep other effects." : "A GPU may give others.";
  return approximate > 0 ? [[`Only approximated by the emulator: ${counted(approximate, "word")}. ${doubt}`]] : [];
}
function inputsText({ rowCount, exhausted }) {
  if (!exhausted) return counted(rowCount, "row");
  return `all ${counted(exhausted.rows, "input")} (${rangesText(exhausted.ranges)})`;
}
function exhaustedNotes({ exhausted, rowCount }) {
  if (!exhausted) return [];
  const { blocks, inexact } = exhausted;
  const digests = inexact > 0 ? `digests for ${formatCount(blocks - inexact)} of ` : "a digest for each of ";
  const why = inexact > 0 ? " A block with a word that is not exact has no digest." : "";
  return [
    [`The report holds ${digests}${counted(blocks, "block")}, and a sample of ${counted(rowCount, "row")}.${why}`]
  ];
}
function hasCauses({ isParam }, { outcomes }) {
  return !isParam || outcomes.length === 2;
}
function axisNotes(results) {
  const { axes } = results;
  const notes = axes.flatMap((axis) => {
    const { name, sheets, among, alike } = axis;
    if (!sheets) return [[code(name), ": no two of these cases differ in it alone."]];
    const withCauses = hasCauses(axis, results);
    const [first, ...rest] = differingSheets(sheets).flatMap((sheet) => [
      effectSentence(name, sheet, withCauses),
      ...withCauses && axes.length === 1 ? partNotes(sheet.where?.parts ?? []) : []
    ]);
    if (!first) return [];
    const sets = alike.slice(0, MAX_ALIKE).map((values) => [code(listed(values, 6).replaceAll(", ", "/"))]);
    const more = alike.length > MAX_ALIKE ? ` and ${counted(alike.length - MAX_ALIKE, "more set")}` : "";
    const isHidden = sets.length > 0 && axes.length > 1 && isByOutcome(results);
    return [
      [
        ...first,
        ...among ? [" It matters only ", ...among.where ?? [amongText(among)], "."] : [],
        ...isHidden ? [" Values that act alike: ", ...joined(sets, ", "), `${more}.`] : []
      ],
      ...rest
    ];
  });
  const idle = axes.filter(({ sheets }) => sheets?.every(({ differing }) => differing === 0)).map(({ name }) => [code(name)]);
  if (idle.length > 0)
    notes.push([...joined(idle, ", "), ` ${idle.length === 1 ? "changes" : "change"} nothing${caveat(results)}.`]);
  return notes;
}
function amongText({ mattering, of }) {
  return `in ${formatCount(mattering)} of the ${formatCount(of)} combinations of the other axes`;
}
function memoryNotes({ steady: { space, total }, swept, rowCount }) {
  if (!isMemory(space) || swept) return [];
  const share = `${total === 0 ? "none" : formatCount(total)} of the ${counted(rowCount, "word")}`;
  return [[`The body changes ${share} of ${spaceName(space)}.`]];
}
function settingsNote({ definition, varying }) {
  const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name));
  const wave = varying.includes("wave_size") ? "" : ` in wave${definition.waveSize}`;
  return ["Under ", modes.length > 0 ? code(pointText(modes)) : "the swept modes", `${wave}.`];
}
function resourceNotes({ definition, target, varying }) {
  return definition.descriptors.map((record) => {
    const register = `s${record.register}`;
    const fields = Object.entries(shownFields(record, target)).filter(
      ([name]) => !varying.includes(`${register}.${name}`)
    );
    return [
      `With the ${String(record.kind ?? "buffer")} in ${register}`,
      ...fields.length > 0 ? [": ", code(pointText(fields))] : [],
      "."
    ];
  });
}
function waitNotes({ waits, cases, target, body }) {
  if (waits.length === 0) return [];
  const [commonest] = waits.toSorted((a, b) => b.cases - a.cases);
  const share = commonest.cases < cases.length ? `, in ${formatCount(commonest.cases)} of the cases` : "";
  const others = waits.length > 1 ? [" Other cases have other waits."] : [];
  return [[...waitsNote(target + share, commonest.inserted, body), ...others]];
}
function isByOutcome({ outcomes, axes }) {
  const named = axes.filter(({ sheets }) => !sheets || differingSheets(sheets).length > 0);
  return outcomes.length > MAX_COLUMNS || outcomes.length * named.length > MAX_AXES_NAMED;
}
function tablesOf({ swept, steady }, results) {
  const { axes, outcomes, unexamined, exhausted } = results;
  const { space } = steady;
  const within = isMemory(space) ? ` in ${spaceName(space)}` : exhausted ? " in the sample" : "";
  if (!swept)
    return [
      {
        caption: isMemory(space) ? `What changed${within}` : exhausted && "The sample",
        excerpt: steady,
        examples: !!exhausted
      }
    ];
  const causeless = !axes.every((axis) => hasCauses(axis, results));
  const effects = axes.flatMap(({ sheets = [] }) => differingSheets(sheets)).filter((sheet) => sheet.space === space);
  return [
    {
      caption: `What the sweep changes${within}${isByOutcome(results) && swept.total > 2 ? ", in the values that best tell its outcomes apart" : ""}`,
      excerpt: swept,
      labels: outcomes,
      byOutcome: isByOutcome(results),
      causeless,
      examples: !isByOutcome(results) && (causeless || effects.every(isLocated))
    },
    {
      caption: `${isMemory(space) ? "Changed alike" : "The same"} in every case${unexamined > 0 ? " examined" : ""}`,
      excerpt: steady,
      minor: true
    }
  ];
}

// src/views/findings/collect.ts
function collectFindings(input) {
  const { devices, disagreements = [], errors = [], warnings = [] } = input;
  const labels = deviceLabels(devices.map(({ comparison }) => comparison.after));
  const sides = [input.base?.label ?? "baseline", input.head.label];
  const manifest = groupBy(errors, ({ file }) => file ?? "").map((problems) => {
    const listings = [{ language: "text", text: problems.map(formatProblem).join("\n") }];
    const summary = [`${counted(problems.length, "error")}.`];
    return finding("error", { probe: problems[0].file ?? "manifest" }, { summary, listings });
  });
  const measured = devices.flatMap(({ comparison }) => comparison.cases.filter(({ sweep }) => sweep));
  const members = groupBy(measured, ({ name }) => name).map(([first]) => first);
  return foldDevices([
    ...manifest,
    ...warnings.map((warning) => finding("warning", { probe: "The manifest" }, { summary: problemPhrase(warning) })),
    ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
    ...foldCases(disagreements.map(disagreementFinding), members)
  ]);
}
function deviceFindings({ comparison, surprises }, label, sides) {
  const { before, after, cases } = comparison;
  const ofModel = isOfModel(comparison);
  const headers = ofModel && before ? [before.pinned ? "pinned" : deviceLabels([before])[0], "model"] : sides;
  const surprising = surprises?.cases.filter(({ result }) => result?.reason === "model") ?? [];
  const findings = [
    ...cases.flatMap((entry) => [...statusFindings(entry, after), changeFinding(entry, headers, ofModel) ?? []].flat()),
    ...newFindings(comparison),
    ...surprising.flatMap((entry) => changeFinding(entry, ["emulator", label]) ?? [])
  ];
  const devices = [ofModel ? headers[0] : label];
  return foldCases(findings, cases).map((one) => one.among ? { ...one, among: devices } : { ...one, devices });
}
function newFindings({ cases, results }) {
  const notes = new Map(cases.map(({ name, note }) => [name, note]));
  return results.map(resultsFinding).map((one) => {
    const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []));
    return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] };
  });
}

// src/views/findings/grid.ts
function cutOf({ shown, total, noun }) {
  return shown < total ? `${formatCount(shown)} of ${formatCount(total)} ${noun}` : void 0;
}
var SPOTS_SEARCHED = 4096;
function gridOf(table, limit, width = 100) {
  const { excerpt, labels = [], causeless } = table;
  const { outputColumns, rows, sides, total } = excerpt;
  if (table.byOutcome) return outcomeGrid(table, limit, width);
  if (!excerpt.causes) {
    const length = Math.min(rows.length, limit);
    const chosen = Array.from({ length }, (_, i) => table.examples ? Math.floor(i * rows.length / length) : i);
    const lines2 = chosen.map((line) => [
      ...inputCells(excerpt, line),
      ...outputColumns.map((column) => resultAt(sides[0], line, column))
    ]);
    const results = outputColumns.map(({ name }) => ({ header: name, holds: "result", output: name }));
    return {
      columns: [...inputHeaders(excerpt), ...results],
      lines: lines2,
      shown: lines2.length,
      total,
      noun: excerpt.space === ROWS ? "rows" : "words"
    };
  }
  const named = outputColumns.length > 1;
  const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit, table.examples).map(
    ({ line, column, cause }) => [
      ...inputCells(excerpt, line),
      ...named ? [column.name] : [],
      ...sides.map((side) => resultAt(side, line, column)),
      ...causeless ? [] : [CAUSE_NAMES[cause]]
    ]
  );
  const columns = [
    ...inputHeaders(excerpt),
    ...named ? [{ header: "Output", holds: "output name" }] : [],
    ...labels.map((header) => ({ header, holds: "side", output: named ? void 0 : outputColumns[0].name })),
    ...causeless ? [] : [{ header: "Cause", holds: "cause" }]
  ];
  return { columns, lines, shown: lines.length, total, noun: "differences" };
}
function briefGrids(tables) {
  const shown = tables.filter(({ excerpt }) => excerpt.total > 0);
  const keyOf = (table, i) => table.part ? JSON.stringify([table.caption, gridOf(table, 0).columns]) : i;
  return groupBy(shown, keyOf).map((stack) => ({
    table: { ...stack[0], examples: stack.every(({ examples }) => examples) },
    grid: (limit) => withoutIdleCauses(stack[0].part ? stackedGrid(stack, limit) : gridOf(stack[0], limit))
  }));
}
function stackedGrid(tables, limit) {
  const some = tables.slice(0, limit);
  const grids = some.map((table, i) => gridOf(table, Math.ceil((limit - i) / some.length)));
  const { columns, noun } = grids.at(0) ?? gridOf(tables[0], 0);
  return {
    columns: [{ header: "Case", holds: "label" }, ...columns],
    lines: grids.flatMap(({ lines }, i) => lines.map((line) => [some[i].part?.label ?? "", ...line])),
    shown: grids.reduce((sum, { shown }) => sum + shown, 0),
    total: tables.reduce((sum, { excerpt }) => sum + excerpt.total, 0),
    noun
  };
}
function withoutIdleCauses(grid) {
  if (grid.columns.at(-1)?.holds !== "cause" || grid.lines.some((line) => line.at(-1) !== "other")) return grid;
  return { ...grid, columns: grid.columns.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) };
}
function inputHeaders({ space, inputColumns }) {
  const inputs = inputColumns.map(({ name }) => ({ header: name, holds: "input" }));
  return space === ROWS ? [{ header: "Row", holds: "label" }, ...inputs] : inputs;
}
function inputCells(excerpt, line) {
  const cells = excerpt.inputColumns.map((column) => inputAt(excerpt, line, column));
  return excerpt.space === ROWS ? [rowLabel(excerpt, line), ...cells] : cells;
}
function rowLabel({ rows, names }, line) {
  return names?.[line] ? `${rows[line] + 1} ${names[line]}` : String(rows[line] + 1);
}
function inputAt({ inputs }, line, { type, word, role }) {
  const at = line * inputs.width + word;
  return role === "place" ? String(inputs.words[at]) : decode(type, inputs.words, at);
}
function resultAt(results, line, { type, word }) {
  const at = line * results.outputs.width + word;
  const mark = markOf(results, at, TYPE_WORDS[type]);
  if (mark === "unknown") return { hex: "?", value: "" };
  const decoded = decode(type, results.outputs.words, at);
  return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded;
}
function spotsOf({ causes = new Uint8Array(), outputColumns, rows }, limit) {
  const spots = [];
  const width = causes.length / rows.length;
  for (let line = 0; line < rows.length && spots.length < limit; line++) {
    for (const column of outputColumns) {
      const at = line * width + column.word;
      const cause = causes[at] || causes[at + TYPE_WORDS[column.type] - 1];
      if (cause !== 0) spots.push({ line, column, cause });
    }
  }
  return spots;
}
function varied(spots, limit, spread = false) {
  if (spots.length <= limit) return spots;
  const byCause = groupBy(spots, ({ cause }) => cause);
  const shares = byCause.map(() => 0);
  for (let i = 0, left = limit; left > 0; i = (i + 1) % shares.length) {
    if (shares[i] === byCause[i].length) continue;
    shares[i]++;
    left--;
  }
  const chosen = byCause.flatMap(
    (all, i) => Array.from({ length: shares[i] }, (_, n) => all[spread ? Math.floor(n * all.length / shares[i]) : n])
  );
  return chosen.sort((a, b) => a.line - b.line || a.column.word - b.column.word);
}
function outcomeGrid({ excerpt, labels = [] }, limit, width) {
  const { inputColumns, outputColumns, sides, space } = excerpt;
  const shown = sides.slice(0, limit);
  const cellsOf = ({ line, column }) => [
    ...inputColumns.map((input) => inputAt(excerpt, line, input)),
    ...shown.map((side) => resultAt(side, line, column))
  ];
  const names = [...inputColumns.map(({ name, role }) => role ? name : `input ${name}`), ...labels.slice(0, limit)];
  const lengthOf = (cell) => (typeof cell === "string" ? cell : `${cell.hex} ${cell.value}`).length;
  const widest = (cells) => cells.reduce((most, cell) => Math.max(most, lengthOf(cell)), 8) + 2;
  const chosen = [];
  let room = width - widest(names);
  for (const spot of tellingSpots(excerpt)) {
    const cells = cellsOf(spot);
    room -= widest(cells);
    if (room < 0 && chosen.length >= LEAST_SPOTS) break;
    chosen.push({ spot, cells });
  }
  chosen.sort(({ spot: a }, { spot: b }) => a.line - b.line || a.column.word - b.column.word);
  const columns = chosen.map(({ spot: { line, column } }) => {
    const output = outputColumns.length > 1 ? ` ${column.name}` : "";
    return {
      header: space === ROWS ? `row ${rowLabel(excerpt, line)}${output}` : "word",
      holds: "result",
      output: column.name
    };
  });
  return {
    columns: [{ header: "Outcome", holds: "label" }, ...columns],
    lines: names.map((name, i) => [name, ...chosen.map(({ cells }) => cells[i])]),
    shown: shown.length,
    total: sides.length,
    noun: "outcomes"
  };
}
var [LEAST_SPOTS, MOST_SPOTS] = [2, 24];
var MAX_VALUES_WEIGHED = 1 << 16;
var tellingSpotsOf = /* @__PURE__ */ new WeakMap();
function tellingSpots(excerpt) {
  const known = tellingSpotsOf.get(excerpt);
  if (known) return known;
  const { sides } = excerpt;
  const all = spotsOf(excerpt, SPOTS_SEARCHED);
  const left = varied(all, Math.max(MOST_SPOTS, Math.floor(MAX_VALUES_WEIGHED / sides.length)), true).map((spot) => {
    const at = spot.line * sides[0].outputs.width + spot.column.word;
    const last = at + TYPE_WORDS[spot.column.type] - 1;
    return {
      spot,
      values: renumbered(sides.map(({ outputs: { words } }) => words[at] + (last > at ? 0.618 * words[last] : 0)))
    };
  });
  const chosen = [];
  let classes = sides.map(() => 0);
  while (left.length > 0 && chosen.length < MOST_SPOTS) {
    const splits = left.map(({ values }) => renumbered(classes.map((one, side) => one * sides.length + values[side])));
    const sizes = splits.map((split) => split.reduce((most, one) => Math.max(most, one)));
    const best = sizes.indexOf(Math.max(...sizes));
    const isNews = sizes[best] > classes.reduce((most, one) => Math.max(most, one));
    if (!isNews) break;
    classes = splits[best];
    chosen.push(left.splice(best, 1)[0].spot);
  }
  const rest = left.map(({ spot }) => spot);
  const spots = [...chosen, ...varied(rest, MOST_SPOTS - chosen.length, true)];
  tellingSpotsOf.set(excerpt, spots);
  return spots;
}
function renumbered(numbers) {
  const indices = /* @__PURE__ */ new Map();
  return numbers.map((number) => indices.get(number) ?? indices.set(number, indices.size).size - 1);
}

// src/views/findings/overview.ts
var COLUMNS = ["changed", "new", "removed", "failed", "unmet", "skipped", "same"];
var MODEL_COLUMNS = ["same", "changed", "failed", "declined", "skipped"];
var MODEL_HEADERS = { same: "Matches", changed: "Differs" };
function overviewOf(input) {
  const comparisons = input.devices.map(({ comparison }) => comparison);
  const ofModel = comparisons.length > 0 && comparisons.every(isOfModel);
  const subjects = comparisons.map(({ before, after }) => ofModel && before || after);
  const labels = deviceLabels(subjects);
  const counts = comparisons.map((comparison) => countCases([comparison]));
  const columns = (ofModel ? MODEL_COLUMNS : COLUMNS).filter(
    (column) => !["unmet", "skipped"].includes(column) || counts.some((count) => count[column] > 0)
  );
  return {
    verdict: ofModel ? modelVerdict(comparisons, subjects) : verdictOf(input, comparisons),
    commits: commitsOf(input, ofModel),
    cautions: [
      ofModel ? notHardwareWarning(subjects)?.replace("these results", "the results that the model was checked against") : notHardwareWarning(comparisons.flatMap(({ before, after }) => before ? [before, after] : after)),
      input.missing?.length ? `Never reported: ${input.missing.join("; ")}.` : void 0,
      ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, subjects[i], labels[i]))
    ].filter((caution) => caution !== void 0),
    headers: columns.map((column) => ofModel && MODEL_HEADERS[column] || column[0].toUpperCase() + column.slice(1)),
    devices: input.devices.map(({ artifactUrls = [] }, i) => ({
      title: deviceTitle(subjects[i]),
      line: `${ofModel ? "Against" : "On"} ${deviceTitle(subjects[i])}`,
      counts: columns.map((column) => counts[i][column] > 0 ? formatCount(counts[i][column]) : ""),
      urls: artifactUrls
    })),
    notes: [
      ...perDevice(
        input.devices.map(({ baseline }) => baseline),
        labels
      ),
      ...perDevice(input.devices.map(emulatorNote), labels),
      ...perDevice(comparisons.map(uncomparedNote), labels),
      ...perDevice(comparisons.map(toleratedNote), labels),
      ...input.absent ?? [],
      ...agreementNote(input, comparisons),
      ...input.notices ?? []
    ]
  };
}
function verdictOf({ errors = [], missing = [], disagreements = [] }, comparisons) {
  const counts = countCases(comparisons);
  const overTime = comparisons.every(({ before, after }) => !before || relationOf(before, after) === "history");
  const changed = overTime ? "changed" : "different";
  const parts = [
    [counts.changed, counts.drifted > 0 ? `changed (${formatCount(counts.drifted)} drifted)` : changed],
    [counts.failed, "failed"],
    [counts.new, "new"],
    [counts.removed, "removed"],
    [counts.skipped, "skipped"],
    [counts.same, "the same"]
  ];
  const cases = parts.filter(([count]) => count > 0).map(([count, word], i) => {
    if (i > 0) return `${formatCount(count)} ${word}`;
    return word === "new" ? counted(count, "new case") : `${counted(count, "case")} ${word}`;
  });
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name)).size;
  return [
    errors.length > 0 && `${counted(errors.length, "error")} in the manifest`,
    cases.length > 0 ? cases.join(", ") : errors.length === 0 && "nothing was measured",
    counts.unmet > 0 && `${formatCount(counts.unmet)} with unmet expectations`,
    disputed > 0 && `GPUs disagree on ${formatCount(disputed)}`,
    (missing.length > 0 || comparisons.some(({ after }) => after.stopped !== void 0)) && "incomplete"
  ].filter(Boolean).join("; ");
}
function modelVerdict(comparisons, truths) {
  const { same, changed, failed, declined, skipped } = countCases(comparisons);
  const asked = new Set(comparisons.flatMap(({ cases }) => cases.map(({ name }) => name))).size - skipped;
  const truth = listed([...new Set(truths.map((side) => side.pinned ? deviceTitle(side) : targetText(side)))], 4);
  const share = same === asked && same > 1 ? `all ${counted(same, "case")}` : `${formatCount(same)} of ${counted(asked, "case")}`;
  const rest = [
    [changed, changed === 1 ? "differs" : "differ"],
    [failed, "failed"],
    [declined, "declined"],
    [skipped, "skipped"]
  ];
  return [
    same + changed > 0 ? `the model matches ${truth} on ${share}` : `nothing could be compared with ${truth}`,
    rest.flatMap(([count, word]) => count > 0 ? `${formatCount(count)} ${word}` : []).join(", "),
    comparisons.some(({ after }) => after.stopped !== void 0) && "incomplete"
  ].filter(Boolean).join("; ");
}
function commitsOf({ head, base }, ofModel) {
  if (!head.commit && !base?.commit) return [];
  const short = (commit) => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit);
  if (ofModel && !head.commit && base?.commit) return ["The results are from ", short(base.commit), "."];
  const against = base && [code(base.label), ...base.commit ? [" at ", short(base.commit)] : []];
  return joined([[head.commit ? short(head.commit) : code(head.label)], ...against ? [against] : []], " against ");
}
function cautionsOf({ before, after }, subject, label) {
  const override = subject.setup?.device.targetOverride;
  return [
    after.stopped !== void 0 ? `The ${subject === after ? "run on" : "check against"} ${label} is incomplete: ${after.stopped}` : void 0,
    override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : void 0,
    before && subject === after && relationOf(before, after) !== "history" ? `Before: ${deviceTitle(before)}. After: ${deviceTitle(after)}. They are not one device, so a difference is not drift.` : void 0
  ];
}
function perDevice(sentences, labels) {
  const told = sentences.flatMap((sentence, i) => sentence ? [{ sentence, label: labels[i] }] : []);
  return groupBy(told, ({ sentence }) => sentence).map((group) => {
    const names = listed(
      group.map(({ label }) => label),
      8
    );
    return group.length === labels.length ? group[0].sentence : `${names}: ${group[0].sentence}`;
  });
}
function emulatorNote({ surprises }) {
  if (!surprises) return void 0;
  const compared = surprises.cases.flatMap(({ result }) => result ?? []);
  const differing = compared.filter(({ reason }) => reason === "model").length;
  return `The emulator models ${counted(compared.length, "measured case")}, and is surprised by ${differing === 0 ? "none" : formatCount(differing)}.`;
}
function uncomparedNote(comparison) {
  const sheets = comparison.cases.flatMap(({ result }) => result?.sheets ?? []);
  const count = (mark, ofDigests = false) => sheets.reduce((sum, { space, inexact }) => sum + (space === DIGESTS === ofDigests ? inexact[mark] : 0), 0);
  const marks = MARK_NAMES.filter((mark) => count(mark) > 0 && (mark !== "unstable" || isOfModel(comparison)));
  const blocks = count("approximate", true) / 2;
  const sentences = [
    ...marks.map((mark) => `Left out of the comparison as ${mark}: ${counted(count(mark), "word")}.`),
    ...blocks > 0 ? [`Left out for want of a digest: ${counted(blocks, "block")} of inputs.`] : []
  ];
  return sentences.join(" ") || void 0;
}
function toleratedNote({ cases }) {
  const words = cases.reduce((sum, { result }) => sum + (result?.sheets[0].tolerated ?? 0), 0);
  return words > 0 ? `Different, but within the mask or the ulps that the manifest allows: ${counted(words, "word")}.` : void 0;
}
function agreementNote({ disagreements }, comparisons) {
  const measured = comparisons.flatMap(
    ({ cases, after }) => cases.filter(({ status }) => ["same", "changed", "new"].includes(status)).map(({ name }) => `${after.setup?.kind} ${name}`)
  );
  const shared = groupBy(measured, (key) => key).filter((devices) => devices.length > 1).length;
  return disagreements?.length === 0 && shared > 0 ? [`The GPUs agree with each other on the ${counted(shared, "case")} that they share.`] : [];
}

export {
  changeFinding,
  collectFindings,
  cutOf,
  gridOf,
  briefGrids,
  overviewOf
};
