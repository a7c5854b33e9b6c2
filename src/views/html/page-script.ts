/**
 * Runs in the page, on a list of `PageSection`. It builds elements and never parses HTML, so no text can become markup.
 * Sections and lines are added a page at a time, which keeps it quick however many there are.
 */
export const PAGE_SCRIPT = String.raw`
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
`
