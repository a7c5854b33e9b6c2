import { parseBody } from '../body/parse.js'
import { decodeText } from '../common/decode-text.js'
import type { Body } from '../model/body.js'
import type { Case, SweepPoint } from '../model/case.js'
import { type Column, MAX_OUTPUT_WORDS, wordsOf } from '../model/columns.js'
import { coversPoint, type Expectation } from '../model/expectations.js'
import { LIMITS } from '../model/limits.js'
import { outputRegisters } from '../model/registers.js'
import type { Rows } from '../model/rows.js'
import { settingsFrom } from '../model/settings.js'
import { UNTYPED_INPUTS } from '../model/values.js'
import { parseExpectations } from './expect/read-expectations.js'
import { type BytePlan, fixedBytes, planExtra } from './extra.js'
import type { ManifestFiles } from './files/manifest-files.js'
import { planResources } from './resources/resources.js'
import { planRows, toColumns } from './rows/probe-rows.js'
import type { ModeSets, ProbeFields, ProbeKeys } from './schema/manifest.js'
import { caseName, modesAt, pointsOf, type ProbeAxis } from './sweeps/sweep.js'
import { soleKey } from './yaml/checked.js'
import type { Attempted, Place } from './yaml/place.js'

/** What a program already holds, in place of the probe's key of that name. */
export type GivenParts = Partial<Pick<Case, 'body' | 'rows' | 'extra'>>

export interface ProbeContext {
  files: ManifestFiles
  modeSets: () => ModeSets
  trustBody: boolean
  given?: GivenParts
}

/** A checked probe, whose extra bytes are not yet made. */
export interface Probe {
  place: Place
  body: Body
  rows: Rows
  extra: BytePlan
  /** The most that one case's images take. */
  resourceBytes: number
  /** Declared or not. */
  outputs: Column[]
  expectations: Expectation[]
  cases: Omit<Case, 'extra'>[]
}

/** Each part is tried whatever became of the others, so that all of the probe's mistakes are recorded. */
export async function loadProbe(keys: ProbeKeys, axes: Attempted<ProbeAxis[]>, context: ProbeContext): Promise<Probe> {
  const { place } = keys
  const { files, modeSets, given = {} } = context
  const body = await place.attemptAsync(async () => given.body ?? loadBody(keys, context))
  const inputs = place.at('inputs').attempt(() => inputColumns(keys))
  const outputs = place.at('outputs').attempt(() => outputColumns(keys))
  const rows = await place.attemptAsync(async () => given.rows ?? planRows(keys, inputs(), files))
  const extra = await place.attemptAsync(async () => (given.extra ? fixedBytes(given.extra) : planExtra(keys, files)))
  const points = pointsOf(axes())
  const modes = place.attempt(() => points.map((point) => modesAt(point, keys, modeSets)))
  const resources = await place.attemptAsync(async () =>
    planResources(keys, { points, extraBytes: extra().length, files }),
  )
  const expectations = await parseExpectations(keys, { columns: outputs(), axes: axes(), rows: rows(), files })

  const targets = keys.get('targets')
  const shared = {
    probe: keys.get('id'),
    description: keys.get('description')?.trim(),
    location: { file: body().file, ...place.location },
    body: body(),
    rows: rows(),
    inputColumns: inputs() === UNTYPED_INPUTS ? undefined : inputs(),
    outputColumns: typeof keys.get('outputs') === 'number' ? undefined : outputs(),
    outputWords: wordsOf(outputs()),
    targets: targets ? [targets].flat() : undefined,
  }
  const cases = points.map((point, index) => ({
    ...shared,
    name: checkedName(keys, point),
    sweep: point,
    ...settingsFrom(({ key }) => point[key] ?? keys.get(key as keyof ProbeFields)),
    modes: modes()[index],
    resources: resources().resources[index],
    expectations: expectations.filter((expectation) => coversPoint(expectation, point)),
  }))
  return {
    place,
    body: body(),
    rows: rows(),
    extra: extra(),
    resourceBytes: resources().bytes,
    outputs: outputs(),
    expectations,
    cases,
  }
}

function inputColumns(keys: ProbeKeys): Column[] {
  const types = keys.get('inputs')
  return types ? toColumns(types) : UNTYPED_INPUTS
}

function outputColumns(keys: ProbeKeys): Column[] {
  const outputs = keys.get('outputs')
  if (typeof outputs !== 'number') return toColumns(outputs, MAX_OUTPUT_WORDS)
  return outputRegisters(outputs).map((name) => ({ name, type: 'b32' }))
}

function checkedName(keys: ProbeKeys, point: SweepPoint): string {
  const name = caseName(keys.get('id'), point)
  if (name.length <= LIMITS.caseNameLength) return name
  return keys.place.at('sweep').refuse(`this sweep makes case names of more than ${LIMITS.caseNameLength} characters`)
}

async function loadBody(keys: ProbeKeys, { files, trustBody: trusted }: ProbeContext): Promise<Body> {
  const key = soleKey(['body', 'body_file'], (name) => keys.get(name), keys.place)
  const [place, text] = [keys.place.at(key), keys.get(key) ?? '']
  if (key === 'body') return inlineBody(text, place, trusted)
  const { bytes, file } = await files.read(text, LIMITS.bodyBytes, place)
  return files.once(['body', file], () => parseBody(decodeText(bytes, file), { file }, { trusted }))
}

function inlineBody(text: string, place: Place, trusted: boolean): Body {
  const { node, tree } = place
  if (!node || !tree) return parseBody(text, { file: 'body' }, { trusted })
  const { style, start, end } = node.anchored ?? node
  const location = tree.locate(start)
  if (style === 'literal') return parseBody(text, location, { trusted })
  // YAML would join these lines, and a comment on one would swallow the next.
  if (tree.text.slice(start, end).trim().includes('\n')) place.refuse('write a body of several lines under "body: |"')
  return parseBody(text, location, { trusted, oneLine: true })
}
