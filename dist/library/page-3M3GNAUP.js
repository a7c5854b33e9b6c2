import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  collectFindings,
  cutOf,
  gridOf,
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
  oneLine
} from "./chunk-KTJ5ZJ7M.js";
import "./chunk-J43DZMEF.js";
import "./chunk-IMUJWJCX.js";
import "./chunk-LJKSS3OX.js";
import {
  inertJson
} from "./chunk-WBAUIHJ3.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-7N7GJXID.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-AKXTBTJJ.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import "./chunk-FDDPARTA.js";
import "./chunk-2F4A4QGQ.js";
import "./chunk-YLP2NUSS.js";
import "./chunk-CTRFZ2RZ.js";

// src/views/html/page.ts
import { createHash } from "node:crypto";

// src/views/html/page-script.ts
var PAGE_SCRIPT = String.raw`
const LINES_AT_ONCE = 100
const TABLES_AT_ONCE = 8
const SECTIONS_AT_ONCE = 40
const sections = JSON.parse(document.getElementById('data').textContent)
const form = document.forms[0]
const main = document.querySelector('main')

function make(tag, children, className) {
  const element = document.createElement(tag)
  if (className) element.className = className
  element.append(...[children].flat())
  return element
}

const phrase = (parts) => parts.map((part) => (typeof part === 'string' ? part : make('code', part.code)))
const binary = (hex) => [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join(' ')

/** Marks each run of characters that differs from the other text. */
function marked(text, other) {
  const flags = [...text].map((character, i) => (character === other[i] ? '=' : '!')).join('')
  return [...flags.matchAll(/=+|!+/g)].map(({ 0: run, index }) => {
    const piece = text.slice(index, index + run.length)
    return run[0] === '!' ? make('mark', piece) : piece
  })
}

/** A decoded cell is [hex, value]. A side's bits are marked against the first side that differs from it. */
function cell(content, sides) {
  if (typeof content === 'string') return make('td', content)
  const value = make('span', ' ' + content[1], 'value')
  const rival = sides.includes(content) && sides.find(([hex]) => hex !== content[0])
  if (!rival) return make('td', [make('code', content[0]), value])
  const width = Math.max(content[0].length, rival[0].length)
  const [own, other] = [content, rival].map(([hex]) => hex.padStart(width, '0'))
  return make('td', [make('code', marked(own, other)), value, make('code', marked(binary(own), binary(other)), 'bits')])
}

/** Adds the first of the items, and returns the button that adds more. */
function paged(items, size, add) {
  let shown = 0
  const button = make('button', '')
  button.onclick = () => {
    items.slice(shown, shown + size).forEach((item, i) => add(item, shown + i))
    shown = Math.min(items.length, shown + size)
    button.textContent = 'Show more (' + (items.length - shown).toLocaleString('en') + ' left)'
    button.hidden = shown === items.length
  }
  button.onclick()
  return button
}

const placeOf = ({ columns }, holds) => columns.findIndex((column) => column.holds === holds)

function table({ caption, columns, lines, cut }) {
  const body = make('tbody', [])
  const more = paged(lines, LINES_AT_ONCE, (line) => {
    const compared = line.filter((content, i) => columns[i].holds === 'side' && content[0] !== '?')
    body.append(make('tr', line.map((content) => cell(content, compared))))
  })
  const head = make('thead', make('tr', columns.map(({ header }) => make('th', header))))
  return [
    caption ? make('p', caption + ':') : '',
    make('div', make('table', [head, body]), 'scroll'),
    more,
    cut ? make('p', 'This page holds ' + cut + '. The rest are in the reports.', 'count') : '',
  ]
}

function listing({ language, caption, text }) {
  const style = (line) => language === 'diff' && { '+': 'added', '-': 'removed' }[line[0]]
  const block = make('pre', text.split('\n').map((line) => make('span', line + '\n', style(line))))
  return caption ? [make('p', caption + ':'), block] : [block]
}

function section({ title, summary, body, notes, listings, tables }) {
  const list = make('div', [])
  const more = paged(tables, TABLES_AT_ONCE, (one) => list.append(...table(one)))
  return make('section', [
    make('p', [make('strong', title), ...phrase(summary)]),
    make('ul', notes.map((note) => make('li', phrase(note)))),
    ...(body ? listing({ language: 'asm', caption: listings.length > 0 && 'The body', text: body }) : []),
    ...listings.flatMap(listing),
    list,
    more,
  ])
}

function withLines(one, holds, wanted) {
  const at = placeOf(one, holds)
  return { ...one, lines: one.lines.filter((line) => at >= 0 && line[at] === wanted) }
}

/** A table names its outputs either in a column, or in its columns' heads. */
function withOutput(one, wanted) {
  if (placeOf(one, 'output name') >= 0) return withLines(one, 'output name', wanted)
  if (!one.columns.some(({ output }) => output === wanted)) return { ...one, lines: [] }
  const isKept = (_, i) => (one.columns[i].output ?? wanted) === wanted
  return { ...one, columns: one.columns.filter(isKept), lines: one.lines.map((line) => line.filter(isKept)) }
}

function narrowed(one, name, output, cause, gpu) {
  const has = (text) => text.toLowerCase().includes(name)
  if (!one.names.some(has) || (gpu && !one.gpus.includes(gpu))) return []
  const named = one.tables.filter(({ cases }) => !cases || cases.some(has))
  const tables = (named.length > 0 ? named : one.tables)
    .map((some) => (output ? withOutput(some, output) : some))
    .map((some) => (cause ? withLines(some, 'cause', cause) : some))
    .filter(({ lines }) => lines.length > 0)
  return (output || cause) && tables.length === 0 ? [] : [{ ...one, tables }]
}

function show() {
  const { name, column, cause, gpu } = form.elements
  const found = sections.flatMap((one) => narrowed(one, name.value.trim().toLowerCase(), column.value, cause.value, gpu.value))
  const differences = found.flatMap(({ tables }) => tables).reduce((sum, one) => sum + (placeOf(one, 'side') < 0 ? 0 : one.lines.length), 0)
  form.querySelector('output').textContent = 'Sections: ' + found.length + '. Differences: ' + differences.toLocaleString('en') + '.'
  const list = make('div', [])
  const more = paged(found, SECTIONS_AT_ONCE, (one, i) => {
    if (one.heading !== found[i - 1]?.heading) list.append(make('h2', one.heading))
    list.append(section(one))
  })
  main.replaceChildren(list, more)
}

const showBits = () => main.classList.toggle('with-bits', form.elements.bits.checked)
form.oninput = (event) => (event.target.name === 'bits' ? showBits() : show())
form.onsubmit = (event) => event.preventDefault()
showBits()
show()
`;

// src/views/html/page-style.ts
var PAGE_STYLE = `
:root { color-scheme: light dark; --faint: #8882; --line: #8885; --dim: color-mix(in srgb, CanvasText 65%, Canvas) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 84rem; margin: 0 auto; padding: 1.5rem 1.5rem 4rem }
h1 { font-size: 1.4rem; margin: 0 }
h2 { font-size: 1.1rem; margin: 2rem 0 0.5rem; border-bottom: 1px solid var(--line) }
p, ul { margin: 0.4rem 0 }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace }
p code, li code, pre { background: var(--faint); border-radius: 4px; padding: 0.1em 0.3em }
pre { padding: 0.5rem 0.75rem; overflow: auto; max-height: 20rem }
.added { color: #2da44e }
.removed { color: #e5534b }
.caution { border-left: 4px solid #d4a72c; background: #d4a72c22; padding: 0.4rem 0.75rem }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.5rem 1.25rem; align-items: center;
  margin-top: 1rem; padding: 0.6rem 0; background: Canvas; border-bottom: 1px solid var(--line) }
input, select, button { font: inherit; padding: 0.15rem 0.4rem }
section { margin: 1rem 0 1.5rem; overflow-wrap: anywhere }
.scroll { overflow-x: auto; margin: 0.5rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { border: 1px solid var(--line); padding: 0.15rem 0.6rem; text-align: left; white-space: nowrap; vertical-align: top }
th { background: var(--faint) }
.value, .count { color: var(--dim) }
.bits { display: none; font-size: 12px }
.with-bits .bits { display: block }
mark { background: #ffd33d; color: #000; border-radius: 2px }
`;

// src/views/html/page.ts
var MAX_CELLS = 15e5;
var MAX_LISTING_LINES = 2e3;
var LINE_WIDTH = 400;
function renderHtml(input) {
  const overview = overviewOf(input);
  const findings = collectFindings(input);
  const cellsEach = fairShare(
    findings.flatMap(({ tables: tables2 }) => tables2.map(sizeOf).map(([lines, cells]) => lines * cells))
  );
  const sections = findings.map((one) => sectionOf(one, cellsEach));
  const tables = sections.flatMap((section) => section.tables);
  const outputs = [
    ...tables.flatMap(({ columns }) => columns.flatMap(({ output }) => output ?? [])),
    ...cellsIn(tables, "output name")
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allowed(PAGE_STYLE)}; script-src ${allowed(PAGE_SCRIPT)}">
<title>hw-oracle: ${overview.verdict}</title>
<style>${PAGE_STYLE}</style>
<header>${header(overview)}</header>
<form>
<label>Case <input name="name" type="search" placeholder="part of a name"></label>
<label>Output ${select("column", new Set(outputs))}</label>
<label>Cause ${select("cause", cellsIn(tables, "cause"))}</label>
<label>GPU ${select("gpu", new Set(sections.flatMap(({ gpus }) => gpus)))}</label>
<label><input name="bits" type="checkbox" checked> Bits</label>
<output class="count"></output>
</form>
<main><noscript>The tables need JavaScript.</noscript></main>
<script id="data" type="application/json">${inertJson(JSON.stringify(sections)).replaceAll("<", "\\u003c")}</script>
<script>${PAGE_SCRIPT}</script>
</html>
`;
}
function cellsIn(tables, holds) {
  const found = /* @__PURE__ */ new Set();
  for (const { columns, lines } of tables) {
    const at = columns.findIndex((column) => column.holds === holds);
    if (at >= 0) for (const line of lines) found.add(String(line[at]));
  }
  return found;
}
function sizeOf({ excerpt, byOutcome }) {
  const { inputColumns, outputColumns, sides, causes, total } = excerpt;
  if (byOutcome) return [sides.length, 16];
  return [total, 1 + inputColumns.length + (causes ? sides.length + 2 : outputColumns.length)];
}
function fairShare(sizes) {
  let room = MAX_CELLS;
  for (const [i, size] of sizes.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (sizes.length - i));
    if (size > share) return share;
    room -= size;
  }
  return MAX_CELLS;
}
function sectionOf(one, cellsEach) {
  const bounded = (text) => firstLines(text, MAX_LISTING_LINES, 1e3).join("\n");
  return {
    heading: HEADINGS[one.kind],
    title: titleOf(one),
    names: [one.probe, ...one.cases],
    gpus: one.among ?? one.devices,
    summary: [...scopeOf(one), ...one.summary],
    body: one.body && bounded(one.body),
    notes: notesOf(one),
    listings: one.listings.map((listing) => ({ ...listing, text: bounded(listing.text) })),
    tables: one.tables.map((table) => {
      const grid = gridOf({ ...table, examples: false }, Math.ceil(cellsEach / sizeOf(table)[1]), LINE_WIDTH);
      return {
        caption: [table.part?.label, table.caption].filter(Boolean).join(": "),
        cases: table.part?.cases,
        columns: grid.columns,
        lines: grid.lines.map((line) => line.map((cell) => typeof cell === "string" ? cell : [cell.hex, cell.value])),
        cut: cutOf(grid)
      };
    })
  };
}
function header({ verdict, commits, cautions, headers, devices, notes }) {
  const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join("")}</tr>`;
  const rows = devices.map(({ title, counts }) => row("td", [title, ...counts]));
  return [
    `<h1>hw-oracle: ${verdict}</h1>`,
    `<p>${commits.map((part) => typeof part === "string" ? escape(part) : `<code>${escape(part.code)}</code>`).join("")}</p>`,
    ...cautions.map((caution) => `<p class="caution">${escape(caution)}</p>`),
    `<div class="scroll"><table>${row("th", ["GPU", ...headers])}${rows.join("")}</table></div>`,
    ...notes.map((note) => `<p>${escape(note)}</p>`)
  ].join("\n");
}
function select(name, values) {
  const options = [...values].sort(new Intl.Collator("en", { numeric: true }).compare).map((value) => `<option value="${escape(value)}">${escape(value)}</option>`);
  return `<select name="${name}"><option value="">any</option>${options.join("")}</select>`;
}
function escape(text) {
  return oneLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function allowed(source) {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
export {
  renderHtml
};
