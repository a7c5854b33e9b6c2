import type { Body, Case, MemoryKind, WaveSize } from './case.js'
import { MAX_OUTPUT_WORDS, outputRegister, wordsOf, type Column } from './columns.js'
import { type Expectation, expectationCheck, parseExpectations } from './expectations.js'
import { type BytePlan, planExtra } from './extra.js'
import type { RowPlan } from './generate.js'
import { LIMITS } from './limits.js'
import type { ManifestFiles } from './manifest-files.js'
import { loadBody } from './probe-body.js'
import { planRows, toColumns } from './probe-rows.js'
import { DEFAULTS, type ModeSets, type ProbeFields } from './schema.js'
import type { Section } from './section.js'
import { descriptorsAt, modesAt } from './settings.js'
import { needed } from './site.js'
import { type Axis, caseName, type Point, pointsOf } from './sweep.js'
import { UNTYPED_INPUTS } from './values.js'
import type { YamlNode } from './yaml-tree.js'

export interface ProbeContext {
  files: ManifestFiles
  modeSets: () => ModeSets
  trustBody: boolean
}

/** A checked probe, whose rows and extra bytes are not yet made. */
export interface Probe {
  node: YamlNode
  body: Body
  rows: RowPlan
  extra: BytePlan
  /** Declared or not. */
  outputs: Column[]
  expectations: Expectation[]
  cases: Omit<Case, 'rows' | 'extra'>[]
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
  const descriptors = site.attempt(() => points.map((point) => descriptorsAt(point, section, needed(extra).length)))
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
    descriptors: needed(descriptors)[index],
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
  return Array.from({ length: outputs }, (_, word) => ({ name: `v${outputRegister(word)}`, type: 'b32' }))
}

async function loadExpectations(
  section: Section<ProbeFields>,
  files: ManifestFiles,
  columns: Column[],
  axes: Axis[],
  rows: RowPlan,
): Promise<Expectation[]> {
  const fields = section.get('expect')
  return fields
    ? parseExpectations(fields, { columns, axes, rowCount: rows.count, files }, section.site.at('expect'))
    : []
}

function caseAt(
  point: Point,
  section: Section<ProbeFields>,
  parts: Parts,
): Omit<Probe['cases'][number], 'modes' | 'descriptors'> {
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
    waveSize: (point.wave ?? section.get('wave') ?? DEFAULTS.wave) as WaveSize,
    ldsBytes: (point.lds ?? section.get('lds') ?? DEFAULTS.lds) as number,
    memory: (point.memory ?? section.get('memory') ?? DEFAULTS.memory) as MemoryKind,
    rowCount: parts.rows.count,
    inputColumns: parts.inputs === UNTYPED_INPUTS ? undefined : parts.inputs,
    outputColumns: typeof section.get('outputs') === 'number' ? undefined : parts.outputs,
    outputWords: wordsOf(parts.outputs),
    targets: targets ? [targets].flat() : undefined,
    timeoutSeconds: section.get('timeout') ?? DEFAULTS.timeout,
    repeat: section.get('repeat') ?? DEFAULTS.repeat,
    checkExpectations: expectationCheck(parts.expectations, point),
  }
}
