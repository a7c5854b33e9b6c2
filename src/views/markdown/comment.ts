import { groupBy } from '../../common/collections.js'
import { firstLines, inert, oneLine } from '../../common/inert-text.js'
import { counted } from '../../common/wording.js'
import { listed } from '../../compare/phrase.js'
import type { CommentInput } from '../comment-input.js'
import { collectFindings } from '../findings/collect.js'
import { type Finding, HEADINGS, titleOf } from '../findings/finding.js'
import { type Overview, overviewOf } from '../findings/overview.js'
import { fence, lineStart, link, paragraphs, phrase, table, text } from './escape.js'
import { section } from './section.js'

export type { CommentInput, DeviceComparison } from '../comment-input.js'

/** GitHub's limit on a comment, in characters. */
export const MAX_COMMENT_LENGTH = 65_536

/** Lines in each table, from the most that is worth reading here. */
const SHORTEST_TABLE = 4
const TABLE_LIMITS = [256, 128, 64, 32, 16, 8, SHORTEST_TABLE]
const MAX_OVERVIEW_LINES = 64

/**
 * The pull request's comment or the job's summary. `maxLength` is counted in UTF-8 bytes, so it bounds characters too.
 * To fit, all tables shrink together; then whole sections go, evenly from each kind and device.
 */
export function renderComment(input: CommentInput, maxLength: number): string {
  const overview = overviewOf(input)
  const findings = collectFindings(input)
  const top = paragraphs([fitTop(overview, maxLength / 2, input.pageUrl), patchNote(input.patch)])
  const url = input.pageUrl ?? overview.devices.flatMap(({ urls }) => urls).at(0)
  const name = input.pageUrl ? 'the page of results' : 'the reports'
  const where = url ? link(name, url) : name
  const attempt = (kept: Finding[], limit: number): string | undefined =>
    fitted(blocks(top, kept, limit, cutNote(findings, kept, limit, where)), maxLength)

  for (const limit of TABLE_LIMITS) {
    const whole = attempt(findings, limit)
    if (whole) return whole
  }
  const ranked = byImportance(findings)
  const firstOf = (count: number): Finding[] => {
    const kept = new Set(ranked.slice(0, count))
    return findings.filter((one) => kept.has(one))
  }
  // Sections with short tables are worth more than twice as many with none, unless not even one fits.
  const limit = attempt(firstOf(1), SHORTEST_TABLE) ? SHORTEST_TABLE : 0
  const count = mostThatFit(findings.length, (count) => attempt(firstOf(count), limit) !== undefined)
  return attempt(firstOf(count), limit) ?? bareVerdict(overview, maxLength)
}

function* blocks(top: string, findings: Finding[], limit: number, note?: string): Iterable<string> {
  yield top
  for (const [i, one] of findings.entries()) {
    if (one.kind !== findings[i - 1]?.kind) yield `#### ${HEADINGS[one.kind]}`
    yield section(one, limit)
  }
  if (note) yield note
}

/** Stops rendering as soon as the text is too long. */
function fitted(parts: Iterable<string>, maxLength: number): string | undefined {
  const kept: string[] = []
  let length = -1
  for (const part of parts) {
    kept.push(inert(part))
    length += Buffer.byteLength(kept[kept.length - 1]) + 2
    if (length > maxLength) return undefined
  }
  return `${kept.join('\n\n')}\n`
}

function mostThatFit(most: number, fits: (count: number) => boolean): number {
  let least = 0
  while (least < most) {
    const middle = Math.ceil((least + most) / 2)
    if (fits(middle)) least = middle
    else most = middle - 1
  }
  return least
}

/** The first finding of each kind and device, then the second of each, and so on. */
function byImportance(findings: Finding[]): Finding[] {
  return groupBy(findings, ({ kind, devices }) => `${kind} ${devices.join()}`)
    .flatMap((group) => group.map((one, rank) => ({ one, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ one }) => one)
}

function cutNote(all: Finding[], kept: Finding[], limit: number, where: string): string | undefined {
  const shown = new Set(kept)
  const dropped = groupBy(
    all.filter((one) => !shown.has(one)),
    ({ kind }) => kind,
  ).map((group) => {
    const names = listed(
      group.map((one) => oneLine(titleOf(one), 40)),
      3,
    )
    return `${counted(group.length, 'section')} under "${HEADINGS[group[0].kind]}" (${names})`
  })
  const shortened = kept.some(({ tables }) =>
    tables.some(
      ({ excerpt, byOutcome, examples }) =>
        (byOutcome ? excerpt.sides.length : excerpt.total) > limit && (!examples || limit === 0),
    ),
  )
  const cuts = shortened ? [...dropped, limit === 0 ? 'all tables' : `each table's lines past ${limit}`] : dropped
  if (cuts.length === 0) return undefined
  return `---\n\n**Cut to fit:** ${cuts.map(text).join('; ')}. Everything is in ${where}.`
}

function bareVerdict({ verdict, cautions }: Overview, maxLength: number): string {
  const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => lineStart(text(caution)))]
  return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength)
}

function patchNote(patch: CommentInput['patch']): string {
  if (!patch) return ''
  const what = `the hardware's results for ${counted(patch.cases, 'case')}`
  return paragraphs([
    `To pin ${what}, run this on the branch. It applies ${link('a patch', patch.url)} to the manifest.`,
    fence(firstLines(patch.command, 8, 2000), 'sh'),
  ])
}

function fitTop(overview: Overview, room: number, pageUrl?: string): string {
  const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count, pageUrl)) <= room)
  return topOf(overview, Math.max(lines, 1), pageUrl)
}

function topOf(
  { verdict, commits, cautions, headers, devices, notes }: Overview,
  most: number,
  pageUrl?: string,
): string {
  const first = (lines: string[]): string[] => {
    const shown = lines.slice(0, most).map((line) => lineStart(text(line)))
    return lines.length > most ? [...shown, `And ${counted(lines.length - most, 'more note')}.`] : shown
  }
  const linked = devices.some(({ urls }) => urls.length > 0)
  const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
    const links = urls.slice(0, most).map((url, i) => link(urls.length > 1 ? `reports ${i + 1}` : 'reports', url))
    return [text(title), ...counts, ...(linked ? [links.join(', ')] : [])]
  })
  const subtitle = [phrase(commits), pageUrl && link('Open the page of results', pageUrl)]
  return paragraphs([
    `### hw-oracle: ${verdict}\n${subtitle.filter(Boolean).join(' · ')}`.trim(),
    cautions.length > 0 ? `> [!WARNING]\n> ${first(cautions).join('\n>\n> ')}` : '',
    rows.length > 0
      ? table(['GPU', ...headers, ...(linked ? [''] : [])], rows, (column) => column > 0 && column <= headers.length)
      : '',
    devices.length > most ? `And ${counted(devices.length - most, 'more GPU')}.` : '',
    ...first(notes),
  ])
}
