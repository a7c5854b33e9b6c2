import { counted, formatCount } from '../../common/wording.js'
import { rangesText } from '../../compare/comparison.js'
import { code, joined, listed, type Phrase } from '../../compare/phrase.js'
import type { AxisEffect, ProbeResults, SheetResults } from '../../compare/probe-results.js'
import { isMemory } from '../../compare/sheets.js'
import { pointText } from '../../model/case.js'
import { shownFields } from '../../model/resources/resource.js'
import { finding, type Finding, type FindingTable } from './finding.js'
import { differingSheets, effectSentence, inexactNotes, isLocated, partNotes, spaceName, waitsNote } from './wording.js'

/** With more outcomes than this, or more axes to name in all their heads, each takes a line rather than a column. */
const MAX_COLUMNS = 5
const MAX_AXES_NAMED = 8
const MAX_ALIKE = 4

/** A probe's results: its table, or which of its sweep's axes change which results. */
export function resultsFinding(results: ProbeResults): Finding {
  const { cases, description, outcomes, unexamined, sheets } = results
  const notes = [
    ...(description ? [[description]] : []),
    ...axisNotes(results),
    ...sheets.flatMap(memoryNotes),
    ...approximateNotes(results),
    ...inexactNotes({ ...results.inexact, approximate: 0 }),
    ...exhaustedNotes(results),
    settingsNote(results),
    ...(unexamined > 0 ? [[`All this leaves out ${counted(unexamined, 'case')} with yet other results.`]] : []),
  ]
  const distinct = `, with ${unexamined > 0 ? 'more than ' : ''}${formatCount(outcomes.length)} distinct outcomes`
  const variety = outcomes.length > 1 ? distinct : cases.length > 1 ? `, the same in every case${caveat(results)}` : ''
  return finding('new', results, {
    cases,
    summary: [`${inputsText(results)}${variety}.`],
    notes,
    deviceNotes: [...resourceNotes(results), ...waitNotes(results)],
    listings: [{ language: 'asm', text: results.body }],
    tables: sheets.flatMap((sheet) => tablesOf(sheet, results)),
    fingerprint: results.fingerprint,
  })
}

function caveat({ inexact, exhausted, unexamined }: ProbeResults): string {
  return inexact.unstable + (exhausted?.inexact ?? 0) + unexamined > 0 ? ' as far as can be compared' : ''
}

function approximateNotes({ inexact: { approximate }, cases }: ProbeResults): Phrase[] {
  const doubt =
    cases.length > 1 ? 'On a GPU they may have other values, and the sweep other effects.' : 'A GPU may give others.'
  return approximate > 0 ? [[`Only approximated by the emulator: ${counted(approximate, 'word')}. ${doubt}`]] : []
}

function inputsText({ rowCount, exhausted }: ProbeResults): string {
  if (!exhausted) return counted(rowCount, 'row')
  return `all ${counted(exhausted.rows, 'input')} (${rangesText(exhausted.ranges)})`
}

function exhaustedNotes({ exhausted, rowCount }: ProbeResults): Phrase[] {
  if (!exhausted) return []
  const { blocks, inexact } = exhausted
  const digests = inexact > 0 ? `digests for ${formatCount(blocks - inexact)} of ` : 'a digest for each of '
  const why = inexact > 0 ? ' A block with a word that is not exact has no digest.' : ''
  return [
    [`The report holds ${digests}${counted(blocks, 'block')}, and a sample of ${counted(rowCount, 'row')}.${why}`],
  ]
}

/** Between different instructions, a cause would mean nothing. */
function hasCauses({ isParam }: AxisEffect, { outcomes }: ProbeResults): boolean {
  return !isParam || outcomes.length === 2
}

function axisNotes(results: ProbeResults): Phrase[] {
  const { axes } = results
  const notes = axes.flatMap((axis): Phrase[] => {
    const { name, sheets, among, alike } = axis
    if (!sheets) return [[code(name), ': no two of these cases differ in it alone.']]
    const withCauses = hasCauses(axis, results)
    const [first, ...rest] = differingSheets(sheets).flatMap((sheet) => [
      effectSentence(name, sheet, withCauses),
      ...(withCauses && axes.length === 1 ? partNotes(sheet.where?.parts ?? []) : []),
    ])
    if (!first) return []
    const sets = alike.slice(0, MAX_ALIKE).map((values) => [code(listed(values, 6).replaceAll(', ', '/'))])
    const more = alike.length > MAX_ALIKE ? ` and ${counted(alike.length - MAX_ALIKE, 'more set')}` : ''
    const isHidden = sets.length > 0 && axes.length > 1 && isByOutcome(results)
    return [
      [
        ...first,
        ...(among ? [' It matters only ', ...(among.where ?? [amongText(among)]), '.'] : []),
        ...(isHidden ? [' Values that act alike: ', ...joined(sets, ', '), `${more}.`] : []),
      ],
      ...rest,
    ]
  })
  const idle = axes
    .filter(({ sheets }) => sheets?.every(({ differing }) => differing === 0))
    .map(({ name }) => [code(name)])
  if (idle.length > 0)
    notes.push([...joined(idle, ', '), ` ${idle.length === 1 ? 'changes' : 'change'} nothing${caveat(results)}.`])
  return notes
}

function amongText({ mattering, of }: NonNullable<AxisEffect['among']>): string {
  return `in ${formatCount(mattering)} of the ${formatCount(of)} combinations of the other axes`
}

function memoryNotes({ steady: { space, total }, swept, rowCount }: SheetResults): Phrase[] {
  if (!isMemory(space) || swept) return []
  const share = `${total === 0 ? 'none' : formatCount(total)} of the ${counted(rowCount, 'word')}`
  return [[`The body changes ${share} of ${spaceName(space)}.`]]
}

function settingsNote({ definition, varying }: ProbeResults): Phrase {
  const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name))
  const wave = varying.includes('wave_size') ? '' : ` in wave${definition.waveSize}`
  return ['Under ', modes.length > 0 ? code(pointText(modes)) : 'the swept modes', `${wave}.`]
}

function resourceNotes({ definition, target, varying }: ProbeResults): Phrase[] {
  return definition.descriptors.map((record) => {
    const register = `s${record.register}`
    const fields = Object.entries(shownFields(record, target)).filter(
      ([name]) => !varying.includes(`${register}.${name}`),
    )
    return [
      `With the ${String(record.kind ?? 'buffer')} in ${register}`,
      ...(fields.length > 0 ? [': ', code(pointText(fields))] : []),
      '.',
    ]
  })
}

function waitNotes({ waits, cases, target, body }: ProbeResults): Phrase[] {
  if (waits.length === 0) return []
  const [commonest] = waits.toSorted((a, b) => b.cases - a.cases)
  const share = commonest.cases < cases.length ? `, in ${formatCount(commonest.cases)} of the cases` : ''
  const others = waits.length > 1 ? [' Other cases have other waits.'] : []
  return [[...waitsNote(target + share, commonest.inserted, body), ...others]]
}

function isByOutcome({ outcomes, axes }: ProbeResults): boolean {
  const named = axes.filter(({ sheets }) => !sheets || differingSheets(sheets).length > 0)
  return outcomes.length > MAX_COLUMNS || outcomes.length * named.length > MAX_AXES_NAMED
}

function tablesOf({ swept, steady }: SheetResults, results: ProbeResults): FindingTable[] {
  const { axes, outcomes, unexamined, exhausted } = results
  const { space } = steady
  const within = isMemory(space) ? ` in ${spaceName(space)}` : exhausted ? ' in the sample' : ''
  if (!swept)
    return [
      {
        caption: isMemory(space) ? `What changed${within}` : exhausted && 'The sample',
        excerpt: steady,
        examples: !!exhausted,
      },
    ]
  const causeless = !axes.every((axis) => hasCauses(axis, results))
  const effects = axes.flatMap(({ sheets = [] }) => differingSheets(sheets)).filter((sheet) => sheet.space === space)
  return [
    {
      caption: `What the sweep changes${within}${isByOutcome(results) && swept.total > 2 ? ', in the values that best tell its outcomes apart' : ''}`,
      excerpt: swept,
      labels: outcomes,
      byOutcome: isByOutcome(results),
      causeless,
      examples: !isByOutcome(results) && (causeless || effects.every(isLocated)),
    },
    {
      caption: `${isMemory(space) ? 'Changed alike' : 'The same'} in every case${unexamined > 0 ? ' examined' : ''}`,
      excerpt: steady,
      minor: true,
    },
  ]
}
