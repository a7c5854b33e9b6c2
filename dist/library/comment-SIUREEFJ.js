import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  briefGrids,
  collectFindings,
  cutOf,
  overviewOf
} from "./chunk-F7US6RT3.js";
import {
  HEADINGS,
  notesOf,
  scopeOf,
  titleOf
} from "./chunk-TPCLCP7U.js";
import {
  firstLines,
  inert,
  oneLine
} from "./chunk-KTJ5ZJ7M.js";
import "./chunk-J43DZMEF.js";
import {
  listed
} from "./chunk-IMUJWJCX.js";
import "./chunk-LJKSS3OX.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-AKXTBTJJ.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import "./chunk-FDDPARTA.js";
import {
  counted,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  groupBy
} from "./chunk-YLP2NUSS.js";
import "./chunk-CTRFZ2RZ.js";

// src/views/markdown/escape.ts
var WORD_JOINER = "\u2060";
function text(raw) {
  return oneLine(raw).replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bgh(?=-\d)/gi, `$&${WORD_JOINER}`).replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, "\\$&").replace(/[&<]/g, (character) => character === "&" ? "&amp;" : "&lt;");
}
function codeSpan(raw) {
  const line = oneLine(raw, 200).trim();
  return /^[^`|\\<]+$/.test(line) ? `\`${line}\`` : `<code>${text(line)}</code>`;
}
function phrase(parts) {
  return parts.map((part) => typeof part === "string" ? text(part) : codeSpan(part.code)).join("");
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
function paragraphs(blocks2) {
  return blocks2.filter(Boolean).join("\n\n");
}
function table(headers, rows, rightAligned) {
  const rule = headers.map((_, column) => rightAligned(column) ? "--:" : "---");
  return [headers, rule, ...rows].map((cells) => `|${cells.map((cell) => cell ? ` ${cell} ` : " ").join("|")}|`).join("\n");
}

// src/views/markdown/section.ts
var MAX_OPEN_LINES = 16;
var MAX_OPEN_MINOR_LINES = 4;
var PREVIEW_LINES = 8;
var [PREVIEW_EXAMPLES, MAX_EXAMPLE_LINES] = [4, 32];
var MAX_TABLES = 4;
var [PAGE_WIDTH, CELL_PADDING] = [104, 4];
function section(one, limit) {
  const tables = limit === 0 ? [] : briefGrids(one.tables);
  const hidden = tables.length - MAX_TABLES;
  return paragraphs([
    `**${text(oneLine(titleOf(one), 200).trim() || "?")}**${phrase([...scopeOf(one), ...one.summary])}`,
    notesOf(one).map((note) => `- ${lineStart(phrase(note))}`).join("\n"),
    ...one.listings.map((listing) => listingBlock(listing, limit)),
    ...tables.slice(0, MAX_TABLES).map(({ table: table2, grid }) => tableBlock(table2, grid, limit)),
    hidden > 0 ? `<sub>Not shown: ${counted(hidden, "more table")}.</sub>` : ""
  ]);
}
function listingBlock({ language, caption, text: text2 }, limit) {
  if (language === "text") return fence(firstLines(text2, Math.max(limit, PREVIEW_LINES), 500), language);
  if (limit === 0) return "";
  const lines = firstLines(text2, Math.max(limit, MAX_OPEN_LINES));
  const block = fence(lines, language);
  if (lines.length > MAX_OPEN_LINES + 1)
    return folded(caption ?? (language === "diff" ? "The edit" : "The body"), block);
  return paragraphs([caption ? `${caption}:` : "", block]);
}
function tableBlock(some, grid, limit) {
  const caption = some.caption ? `${lineStart(text(some.caption))}:` : "";
  const whole = grid(some.examples ? Math.min(limit, MAX_EXAMPLE_LINES) : limit);
  const cut = cutOf(whole);
  if (whole.shown <= (some.minor ? MAX_OPEN_MINOR_LINES : some.examples ? PREVIEW_LINES : MAX_OPEN_LINES))
    return paragraphs([caption, gridTable(whole), cut ? `<sub>Showing ${cut}.</sub>` : ""]);
  const preview = some.minor ? "" : gridTable(grid(some.examples ? PREVIEW_EXAMPLES : PREVIEW_LINES));
  return paragraphs([
    caption,
    preview,
    folded(`Show ${cut ?? `all ${formatCount(whole.shown)} ${whole.noun}`}`, gridTable(whole))
  ]);
}
function gridTable({ columns, lines }) {
  const lengthOf = (cell) => typeof cell === "string" ? cell.length : cell.hex.length + cell.value.length + 1;
  const width = columns.reduce(
    (sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))),
    0
  );
  const gap = width > PAGE_WIDTH ? "<br>" : " ";
  const cellText = (cell) => typeof cell === "string" ? text(oneLine(cell, 160)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`;
  return table(
    columns.map(({ header }) => text(oneLine(header, 160))),
    lines.map((line) => line.map(cellText)),
    (column) => lines.every((line) => typeof line[column] === "string" && /^\d+$/.test(line[column]))
  );
}
function folded(summary, markdown) {
  return `<details><summary>${summary}</summary>

${markdown}

</details>`;
}

// src/views/markdown/comment.ts
var MAX_COMMENT_LENGTH = 65536;
var SHORTEST_TABLE = 4;
var TABLE_LIMITS = [256, 128, 64, 32, 16, 8, SHORTEST_TABLE];
var MAX_OVERVIEW_LINES = 64;
function renderComment(input, maxLength) {
  const overview = overviewOf(input);
  const findings = collectFindings(input);
  const top = paragraphs([fitTop(overview, maxLength / 2, input.pageUrl), patchNote(input.patch)]);
  const url = input.pageUrl ?? overview.devices.flatMap(({ urls }) => urls).at(0);
  const name = input.pageUrl ? "the page of results" : "the reports";
  const where = url ? link(name, url) : name;
  const attempt = (kept, limit2) => fitted(blocks(top, kept, limit2, cutNote(findings, kept, limit2, where)), maxLength);
  for (const limit2 of TABLE_LIMITS) {
    const whole = attempt(findings, limit2);
    if (whole) return whole;
  }
  const ranked = byImportance(findings);
  const firstOf = (count2) => {
    const kept = new Set(ranked.slice(0, count2));
    return findings.filter((one) => kept.has(one));
  };
  const limit = attempt(firstOf(1), SHORTEST_TABLE) ? SHORTEST_TABLE : 0;
  const count = mostThatFit(findings.length, (count2) => attempt(firstOf(count2), limit) !== void 0);
  return attempt(firstOf(count), limit) ?? bareVerdict(overview, maxLength);
}
function* blocks(top, findings, limit, note) {
  yield top;
  for (const [i, one] of findings.entries()) {
    if (one.kind !== findings[i - 1]?.kind) yield `#### ${HEADINGS[one.kind]}`;
    yield section(one, limit);
  }
  if (note) yield note;
}
function fitted(parts, maxLength) {
  const kept = [];
  let length = -1;
  for (const part of parts) {
    kept.push(inert(part));
    length += Buffer.byteLength(kept[kept.length - 1]) + 2;
    if (length > maxLength) return void 0;
  }
  return `${kept.join("\n\n")}
`;
}
function mostThatFit(most, fits) {
  let least = 0;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (fits(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}
function byImportance(findings) {
  return groupBy(findings, ({ kind, devices }) => `${kind} ${devices.join()}`).flatMap((group) => group.map((one, rank) => ({ one, rank }))).sort((a, b) => a.rank - b.rank).map(({ one }) => one);
}
function cutNote(all, kept, limit, where) {
  const shown = new Set(kept);
  const dropped = groupBy(
    all.filter((one) => !shown.has(one)),
    ({ kind }) => kind
  ).map((group) => {
    const names = listed(
      group.map((one) => oneLine(titleOf(one), 40)),
      3
    );
    return `${counted(group.length, "section")} under "${HEADINGS[group[0].kind]}" (${names})`;
  });
  const shortened = kept.some(
    ({ tables }) => tables.some(
      ({ excerpt, byOutcome, examples }) => (byOutcome ? excerpt.sides.length : excerpt.total) > limit && (!examples || limit === 0)
    )
  );
  const cuts = shortened ? [...dropped, limit === 0 ? "all tables" : `each table's lines past ${limit}`] : dropped;
  if (cuts.length === 0) return void 0;
  return `---

**Cut to fit:** ${cuts.map(text).join("; ")}. Everything is in ${where}.`;
}
function bareVerdict({ verdict, cautions }, maxLength) {
  const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => lineStart(text(caution)))];
  return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength);
}
function patchNote(patch) {
  if (!patch) return "";
  const what = `the hardware's results for ${counted(patch.cases, "case")}`;
  return paragraphs([
    `To pin ${what}, run this on the branch. It applies ${link("a patch", patch.url)} to the manifest.`,
    fence(firstLines(patch.command, 8, 2e3), "sh")
  ]);
}
function fitTop(overview, room, pageUrl) {
  const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count, pageUrl)) <= room);
  return topOf(overview, Math.max(lines, 1), pageUrl);
}
function topOf({ verdict, commits, cautions, headers, devices, notes }, most, pageUrl) {
  const first = (lines) => {
    const shown = lines.slice(0, most).map((line) => lineStart(text(line)));
    return lines.length > most ? [...shown, `And ${counted(lines.length - most, "more note")}.`] : shown;
  };
  const linked = devices.some(({ urls }) => urls.length > 0);
  const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
    const links = urls.slice(0, most).map((url, i) => link(urls.length > 1 ? `reports ${i + 1}` : "reports", url));
    return [text(title), ...counts, ...linked ? [links.join(", ")] : []];
  });
  const subtitle = [phrase(commits), pageUrl && link("Open the page of results", pageUrl)];
  return paragraphs([
    `### hw-oracle: ${verdict}
${subtitle.filter(Boolean).join(" \xB7 ")}`.trim(),
    cautions.length > 0 ? `> [!WARNING]
> ${first(cautions).join("\n>\n> ")}` : "",
    rows.length > 0 ? table(["GPU", ...headers, ...linked ? [""] : []], rows, (column) => column > 0 && column <= headers.length) : "",
    devices.length > most ? `And ${counted(devices.length - most, "more GPU")}.` : "",
    ...first(notes)
  ]);
}
export {
  MAX_COMMENT_LENGTH,
  renderComment
};
