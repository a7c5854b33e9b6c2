import { counted } from '../../common/wording.js'
import type { ProbeResults } from '../../compare/probe-results.js'
import { pointText } from '../../model/case.js'
import {
  causesText,
  code,
  finding,
  type Finding,
  type FindingTable,
  inexactNotes,
  joined,
  type Phrase,
  shareText,
} from './finding.js'

/** A probe's results: its table, or which of its sweep's axes change which results. */
export function resultsFinding(results: ProbeResults): Finding {
  const { cases, description, swept, unexamined } = results
  const notes = [...axisNotes(results), ...inexactNotes(results.inexact), settingsNote(results)]
  if (description) notes.unshift([description])
  if (unexamined > 0) notes.push([`All this leaves out ${counted(unexamined, 'case')} with yet other results.`])
  const outcomes = swept
    ? `, with ${unexamined > 0 ? 'more than ' : ''}${swept.outcomes} distinct outcomes`
    : cases.length > 1
      ? ', the same in every case'
      : ''
  return finding('new', results, {
    cases,
    summary: [`${counted(results.rowCount, 'row')}${outcomes}.`],
    notes,
    listings: [{ language: 'asm', text: results.definition.body }],
    tables: tablesOf(results),
    fingerprint: results.fingerprint,
  })
}

function axisNotes({ axes }: ProbeResults): Phrase[] {
  const notes = axes.flatMap(({ name, effect }): Phrase[] => {
    if (!effect) return [[code(name), ': no two of these cases differ in it alone.']]
    return effect.differing > 0 ? [[code(name), ` changes ${shareText(effect)}${causesText(effect)}.`]] : []
  })
  const idle = axes.filter(({ effect }) => effect?.differing === 0).map(({ name }) => [code(name)])
  if (idle.length > 0) notes.push([...joined(idle, ', '), idle.length === 1 ? ' changes nothing.' : ' change nothing.'])
  return notes
}

function settingsNote({ definition, varying }: ProbeResults): Phrase {
  const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name))
  const wave = varying.includes('wave_size') ? '' : ` in wave${definition.waveSize}`
  return ['Under ', modes.length > 0 ? code(pointText(modes)) : 'the swept modes', `${wave}.`]
}

function tablesOf({ swept, steady, unexamined }: ProbeResults): FindingTable[] {
  if (!swept) return [{ excerpt: steady }]
  const { excerpt, labels, outcomes } = swept
  const part = labels.length < outcomes ? `, in the first ${labels.length} outcomes` : ''
  return [
    { caption: `What the sweep changes${part}`, excerpt, labels },
    { caption: `The same in every case${unexamined > 0 ? ' examined' : ''}`, excerpt: steady, minor: true },
  ]
}
