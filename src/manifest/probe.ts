import { hasMemoryAtomic } from '../body/analysis.js'
import { counted, formatBytes } from '../common/wording.js'
import type { Case, SweepPoint } from '../model/case.js'
import { type Column, wordsOf } from '../model/columns.js'
import { LIMITS } from '../model/limits.js'
import { texelBytesOf } from '../model/resources/image-layout.js'
import { shapeOf } from '../model/resources/image.js'
import { type Settings, SETTINGS, settingsFrom, type WaveSize } from '../model/settings.js'
import { UNTYPED_INPUTS } from '../model/values.js'
import { partition } from '../model/workgroups.js'
import {
  type BodiesPlan,
  type BodyContext,
  BodyTemplate,
  type CaseBodies,
  loadSameAs,
  loadTemplate,
  planBodies,
} from './bodies.js'
import { inputColumns, outputColumns, refuseSharedInputs } from './columns.js'
import { expectationsAt, parseExpectations, type ProbeExpectation } from './expect/read-expectations.js'
import { type BytePlan, fixedBytes, planExtra } from './extra.js'
import { planResources } from './resources/resources.js'
import { planRows, type ProbeRows } from './rows/probe-rows.js'
import type { ModeSets, ProbeFields, ProbeKeys } from './schema/manifest.js'
import { caseName, modesAt, pointsOf, type Sweep } from './sweeps/sweep.js'
import type { Attempted, Place } from './yaml/place.js'

/** What a program already holds, in place of the probe's key of that name. */
export type GivenParts = Partial<Pick<Case, 'body' | 'rows' | 'extra'>>

export interface ProbeContext extends BodyContext {
  modeSets: () => ModeSets
  given?: GivenParts
}

export type PlannedCase = Omit<Case, 'extra'>

/** A checked probe, whose extra bytes are not yet made. */
export interface Probe {
  place: Place
  /** Of all its different bodies. */
  bodyBytes: number
  extra: BytePlan
  /** The most that one case's images take. */
  resourceBytes: number
  /** Declared or not. */
  outputs: Column[]
  /** One for each entry of `expect`. */
  expectations: ProbeExpectation[]
  cases: PlannedCase[]
}

/** Each part is tried whatever became of the others, so that all of the probe's mistakes are recorded. */
export async function loadProbe(keys: ProbeKeys, sweep: Attempted<Sweep>, context: ProbeContext): Promise<Probe> {
  const { place } = keys
  const { files, modeSets, given = {} } = context
  const inputs = place.attempt(() => inputColumns(keys))
  const outputs = place.attempt(() => outputColumns(keys))
  const rows = await place.attemptAsync<ProbeRows>(async () =>
    given.rows ? { rows: given.rows } : planRows(keys, inputs(), files),
  )
  const extra = await place.attemptAsync(async () => (given.extra ? fixedBytes(given.extra) : planExtra(keys, files)))
  const points = place.attempt(() => pointsOf(sweep().axes))
  const bodies = await place.attemptAsync(() => loadBodies(keys, { sweep, points, outputs }, context))
  const modes = place.attempt(() => points().map((point) => modesAt(point, keys, modeSets)))
  const resources = await place.attemptAsync(async () =>
    planResources(keys, { points: withoutParams(points(), sweep()), extraBytes: extra().length, files }),
  )
  const capture = capturedSpaces(keys)
  const expectations = await parseExpectations(keys, { columns: outputs(), ...sweep(), ...rows(), capture, files })

  const targets = keys.get('targets')
  const shared = {
    probe: keys.get('id'),
    description: keys.get('description')?.trim(),
    location: { file: bodies().cases[0].body.file, ...place.location },
    ...rows(),
    inputColumns: inputs() === UNTYPED_INPUTS ? undefined : inputs(),
    outputColumns: typeof keys.get('outputs') === 'object' ? outputs() : undefined,
    outputWords: wordsOf(outputs()),
    capture,
    targets: targets ? [targets].flat() : undefined,
    warnings: place.takeWarnings(),
  }
  const cases = points().map((point, index) => {
    const settings = settingsAt(point, keys, bodies().cases[index])
    return {
      name: checkedName(keys, point),
      sweep: point,
      modes: modes()[index],
      resources: resources().resources[index],
      expectations:
        expectations.length === 0
          ? []
          : expectationsAt(expectations, point, { wave: settings.waveSize, ...modes()[index] }),
      ...shared,
      ...bodies().cases[index],
      ...settings,
    }
  })
  for (const testCase of cases) {
    const { inputColumns: columns, waveSize } = testCase
    if (columns) refuseSharedInputs(columns, waveSize, testCase.resources, place.at('inputs'))
    if (capture) checkCapture(testCase, extra().length, place.at('capture'))
  }
  const sizes = { bodyBytes: bodies().bytes, resourceBytes: resources().bytes }
  return { place, ...sizes, extra: extra(), outputs: outputs(), expectations, cases }
}

async function loadBodies(
  keys: ProbeKeys,
  {
    sweep,
    points,
    outputs,
  }: { sweep: Attempted<Sweep>; points: Attempted<SweepPoint[]>; outputs: Attempted<Column[]> },
  context: ProbeContext,
): Promise<BodiesPlan> {
  const { place } = keys
  const given = context.given?.body
  const first = await place.attemptAsync(async () =>
    given
      ? new BodyTemplate(given.text, { file: given.file }, { trusted: given.trusted })
      : loadTemplate((key) => keys.get(key), place, context),
  )
  // Its mistakes show even where the sweep has some too.
  place.attempt(() => first().uses.size === 0 && first().plainBody())
  const second = place.has('same_as') ? await loadSameAs(keys, outputs(), context) : undefined
  const waves = points().map((point) => ({
    point,
    waveSize: (statedAt(point, keys, SETTINGS.waveSize.key) ?? SETTINGS.waveSize.default) as WaveSize,
  }))
  return planBodies({ first: first(), second, params: sweep().params }, waves, place)
}

/** A param may have the name of a descriptor's field, such as `offset`. */
function withoutParams(points: SweepPoint[], { params }: Sweep): SweepPoint[] {
  if (params.length === 0) return points
  return points.map((point) => Object.fromEntries(Object.entries(point).slice(params.length)))
}

function statedAt(point: SweepPoint, keys: ProbeKeys, key: string): unknown {
  return point[key] ?? keys.get(key as keyof ProbeFields)
}

function settingsAt(point: SweepPoint, keys: ProbeKeys, bodies: CaseBodies): Settings {
  return settingsFrom(({ key }, name) => {
    const stated = statedAt(point, keys, key)
    if (stated !== undefined || name !== 'memory') return stated
    // Fine memory is the host's, and PCIe carries only a few kinds of atomic.
    return [bodies.body, bodies.sameAs?.body].some((body) => body && hasMemoryAtomic(body)) ? 'coarse' : undefined
  })
}

function checkedName(keys: ProbeKeys, point: SweepPoint): string {
  const name = caseName(keys.get('id'), point)
  if (name.length <= LIMITS.caseNameLength) return name
  const place = keys.place.at(keys.place.has('sweep') ? 'sweep' : 'params')
  return place.refuse(`this sweep makes case names of more than ${LIMITS.caseNameLength} characters`)
}

function capturedSpaces(keys: ProbeKeys): string[] | undefined {
  const written = keys.get('capture')
  return written === undefined ? undefined : [...new Set([written].flat())]
}

/** A body that needs many registers gets smaller workgroups, and so more of them. */
export function fewestWorkgroups(testCase: PlannedCase): number {
  return partition(testCase.rows.count, testCase.waveSize, testCase).workgroups
}

function checkCapture(testCase: PlannedCase, extraBytes: number, place: Place): void {
  const { capture = [], ldsBytes, resources } = testCase
  const bytesOf = (space: string): number => {
    if (space === 'extra')
      return extraBytes || place.refuse('there are no extra bytes to capture: add extra: { zeros: 64 }')
    if (space === 'lds') return ldsBytes || place.refuse('there is no LDS to capture, since "lds" is 0')
    const image = resources.find(({ register }) => `s${register}` === space)
    if (image?.kind === 'image') return texelBytesOf(shapeOf(image.fields))
    return place.refuse(`there is no image ${space} to capture; a buffer's bytes are captured as extra`)
  }
  const workgroups = fewestWorkgroups(testCase)
  const bytes = capture.reduce((sum, space) => sum + bytesOf(space), 0)
  if (bytes * workgroups > LIMITS.capturedBytes) {
    place.refuse(
      `this captures ${formatBytes(bytes)} from ${counted(workgroups, 'workgroup')}, over the limit of ${formatBytes(LIMITS.capturedBytes)} a case`,
    )
  }
}
