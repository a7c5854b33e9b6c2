import { parseBody } from '../body/parse.js'
import { decodeText } from '../common/decode-text.js'
import type { Body } from '../model/body.js'
import type { Axis, Case, SweepPoint } from '../model/case.js'
import { type Column, MAX_OUTPUT_WORDS, wordsOf } from '../model/columns.js'
import { coversPoint, type Expectation } from '../model/expectations.js'
import { LIMITS } from '../model/limits.js'
import { outputRegisters } from '../model/registers.js'
import type { Rows } from '../model/rows.js'
import { settingsFrom } from '../model/settings.js'
import { UNTYPED_INPUTS } from '../model/values.js'
import { parseExpectations } from './expect/read-expectations.js'
import { type BytePlan, planExtra } from './extra.js'
import type { ManifestFiles } from './files/manifest-files.js'
import { resourcesAt } from './resources/buffers.js'
import { planRows, toColumns } from './rows/probe-rows.js'
import type { ModeSets, ProbeFields } from './schema/manifest.js'
import { modesAt } from './settings.js'
import { caseName, pointsOf } from './sweeps/sweep.js'
import { type Section, soleKey } from './yaml/section.js'
import { needed, type Site } from './yaml/site.js'
import type { YamlNode } from './yaml/tree.js'

export interface ProbeContext {
  files: ManifestFiles
  modeSets: () => ModeSets
  trustBody: boolean
}

/** A checked probe, whose extra bytes are not yet made. */
export interface Probe {
  node: YamlNode
  body: Body
  rows: Rows
  extra: BytePlan
  /** Declared or not. */
  outputs: Column[]
  expectations: Expectation[]
  cases: Omit<Case, 'extra'>[]
}

type Parts = Omit<Probe, 'node' | 'cases'> & { inputs: Column[] }

/** Each part is tried whatever became of the others, so that all of the probe's mistakes are recorded. */
export async function loadProbe(
  section: Section<ProbeFields>,
  axes: Axis[] | undefined,
  { files, modeSets, trustBody }: ProbeContext,
): Promise<Probe> {
  const { site } = section
  const body = await site.attemptAsync(() => loadBody(section, files, trustBody))
  const inputs = site.at('inputs').attempt(() => inputColumns(section))
  const outputs = site.at('outputs').attempt(() => outputColumns(section))
  const rows = await site.attemptAsync(() => planRows(section, needed(inputs), files))
  const extra = await site.attemptAsync(() => planExtra(section, files))
  const points = pointsOf(needed(axes))
  const modes = site.attempt(() => points.map((point) => modesAt(point, section, modeSets)))
  const resources = site.attempt(() => points.map((point) => resourcesAt(point, section, needed(extra).length)))
  const expectations = await loadExpectations(section, files, needed(outputs), needed(axes), needed(rows))

  const parts = {
    body: needed(body),
    rows: needed(rows),
    extra: needed(extra),
    inputs: needed(inputs),
    outputs: needed(outputs),
    expectations,
  }
  const cases = points.map((point, index) => ({
    ...caseAt(point, section, parts),
    modes: needed(modes)[index],
    resources: needed(resources)[index],
  }))
  return { ...parts, node: site.node, cases }
}

function inputColumns(section: Section<ProbeFields>): Column[] {
  const types = section.get('inputs')
  return types ? toColumns(types) : UNTYPED_INPUTS
}

function outputColumns(section: Section<ProbeFields>): Column[] {
  const outputs = section.get('outputs')
  if (typeof outputs !== 'number') return toColumns(outputs, MAX_OUTPUT_WORDS)
  return outputRegisters(outputs).map((name) => ({ name, type: 'b32' }))
}

async function loadExpectations(
  section: Section<ProbeFields>,
  files: ManifestFiles,
  columns: Column[],
  axes: Axis[],
  rows: Rows,
): Promise<Expectation[]> {
  const fields = section.get('expect')
  return fields
    ? parseExpectations(fields, { columns, axes, rowCount: rows.count, files }, section.site.at('expect'))
    : []
}

function caseAt(
  point: SweepPoint,
  section: Section<ProbeFields>,
  parts: Parts,
): Omit<Probe['cases'][number], 'modes' | 'resources'> {
  const name = caseName(section.get('id'), point)
  if (name.length > LIMITS.caseNameLength) {
    section.site.at('sweep').refuse(`this sweep makes case names of more than ${LIMITS.caseNameLength} characters`)
  }
  const targets = section.get('targets')
  return {
    name,
    probe: section.get('id'),
    description: section.get('description')?.trim(),
    location: section.site.location,
    sweep: point,
    body: parts.body,
    ...settingsFrom(({ key }) => point[key] ?? section.get(key as keyof ProbeFields)),
    rows: parts.rows,
    inputColumns: parts.inputs === UNTYPED_INPUTS ? undefined : parts.inputs,
    outputColumns: typeof section.get('outputs') === 'number' ? undefined : parts.outputs,
    outputWords: wordsOf(parts.outputs),
    targets: targets ? [targets].flat() : undefined,
    expectations: parts.expectations.filter((expectation) => coversPoint(expectation, point)),
  }
}

export async function loadBody(
  probe: Section<ProbeFields>,
  files: ManifestFiles,
  trusted: boolean,
): Promise<Body | undefined> {
  const site = probe.site.at(soleKey(['body', 'body_file'], (key) => probe.get(key), probe.site))
  const text = probe.get('body')
  if (text !== undefined) return inlineBody(text, site, trusted)
  return site.attemptAsync(async () => {
    const { bytes, file } = await files.read(needed(probe.get('body_file')), LIMITS.bodyBytes)
    return files.once(['body', file], () => parseBody(decodeText(bytes, file), { file }, { trusted }))
  })
}

function inlineBody(text: string, site: Site, trusted: boolean): Body {
  const { style, start, end } = site.node.anchored ?? site.node
  const location = site.tree.locate(start)
  if (style === 'literal') return parseBody(text, location, { trusted })
  // YAML would join these lines, and a comment on one would swallow the next.
  if (site.tree.text.slice(start, end).trim().includes('\n'))
    site.refuse('write a body of several lines under "body: |"')
  return parseBody(text, location, { trusted, oneLine: true })
}
