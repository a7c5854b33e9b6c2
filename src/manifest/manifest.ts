import * as z from 'zod/mini'
import { decodeText } from '../common/decode-text.js'
import { OracleError } from '../common/errors.js'
import { Problems } from '../common/mistakes.js'
import { formatCount } from '../common/wording.js'
import type { Case, SizedCase } from '../model/case.js'
import { LIMITS } from '../model/limits.js'
import { type FileSource, locateManifest } from './files/file-source.js'
import { ManifestFiles } from './files/manifest-files.js'
import { type GivenParts, loadProbe, type Probe, type ProbeContext } from './probe.js'
import { MANIFEST_VERSION, manifestSchema, type ProbeKeys, probeSchema } from './schema/manifest.js'
import { countPoints, parseSweep, type Sweep } from './sweeps/sweep.js'
import { Totals } from './totals.js'
import { CheckedMapping } from './yaml/checked.js'
import { type Attempted, Place } from './yaml/place.js'
import { YamlTree, type YamlValue } from './yaml/tree.js'

interface LoadOptions {
  /** Lifts the body's grammar. Only for one's own manifest. */
  trustBody?: boolean
  /** Hears of each sound probe's cases as it is read. The manifest may still be refused. */
  onCases?: (cases: SizedCase[]) => Promise<void> | void
}

const topLevelSchema = manifestSchema(z.unknown())

/** Reads and checks a manifest and the files that it names. Its error lists every mistake that was found. */
export async function loadManifest(source: FileSource, manifestPath: string, options?: LoadOptions): Promise<Case[]> {
  return casesOf((await loadProbes(source, manifestPath, options)).probes)
}

/** The cases of a manifest on disk. */
export function readManifest(file: string, trustBody = false, onCases?: LoadOptions['onCases']): Promise<Case[]> {
  const { source, manifest } = locateManifest(file)
  return loadManifest(source, manifest, { trustBody, onCases })
}

/**
 * The cases of a probe that a program gives as an object with a manifest's keys, checked as a manifest's are. It needs
 * no `id`, and can name no file.
 */
export async function casesFromOptions(
  options: Record<string, unknown>,
  given: GivenParts = {},
  { trustBody = false }: LoadOptions = {},
): Promise<Case[]> {
  const problems = new Problems()
  const list = new Place({ problems }, [asYaml({ id: 'probe', ...options }, 0)])
  const files = new ManifestFiles(NO_FILES, '')
  const probes = await loadEach(list, { files, trustBody, given, modeSets: () => ({}) })
  problems.throwIfAny()
  return casesOf(probes)
}

const NO_FILES: FileSource = {
  display: (file) => file,
  read: (file) => Promise.reject(new OracleError({ file, message: 'only a manifest can name a file' })),
}

/** As a manifest would have it written, so that one schema reads both. */
function asYaml(value: unknown, depth: number): YamlValue {
  if (depth > LIMITS.manifestNesting)
    throw new OracleError(`the options are nested more than ${LIMITS.manifestNesting} deep`)
  if (value === null || value === undefined) return null
  if (typeof value === 'number' && Object.is(value, -0)) return '-0'
  // A whole number is written out, since 1e21 is no integer's text.
  if (typeof value !== 'object') return String(Number.isInteger(value) ? BigInt(value as number) : (value as string))
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => asYaml(item, depth + 1))
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined)
  return Object.fromEntries(entries.map(([key, entry]) => [key, asYaml(entry, depth + 1)]))
}

export async function loadProbes(
  source: FileSource,
  manifestPath: string,
  { trustBody = false, onCases }: LoadOptions = {},
): Promise<{ probes: Probe[]; tree: YamlTree; bytes: Uint8Array }> {
  const file = source.display(manifestPath)
  const problems = new Problems()
  const bytes = await source.read(manifestPath, LIMITS.manifestBytes)
  const tree = new YamlTree(decodeText(bytes, file), file, problems)
  const root = new Place({ tree, problems }, tree.root.value)
  refuseOtherFormats(root)
  const top = new CheckedMapping(root, topLevelSchema, 'the manifest')
  if (!tree.root.entries) problems.throwIfAny()
  const files = new ManifestFiles(source, manifestPath)
  const probes = await loadEach(
    root.at('probes'),
    { files, trustBody, modeSets: () => top.get('modes') ?? {} },
    onCases,
  )
  files.close()
  problems.throwIfAny()
  return { probes, tree, bytes }
}

export function casesOf(probes: Probe[]): Case[] {
  return probes.flatMap(({ cases, extra: plan }) => {
    const extra = plan.make()
    return cases.map((testCase) => ({ extra, ...testCase }))
  })
}

function refuseOtherFormats(root: Place): void {
  if (root.has('schema_version') && !root.has('version')) {
    const kind = root.has('probes') ? 'a catalogue of probes' : 'a report'
    root.refuse(
      `this is ${kind}, not a manifest: make one from it with "hw-oracle import ${root.tree?.file} --out hw-oracle.yml"`,
    )
  }
  const place = root.at('version')
  const { value } = place
  if (typeof value === 'string' && /^\d{1,9}$/.test(value) && Number(value) > MANIFEST_VERSION) {
    place.refuse(
      `this manifest is of version ${value}, and this hw-oracle reads version ${MANIFEST_VERSION}: update it`,
    )
  }
}

async function loadEach(list: Place, context: ProbeContext, onCases?: LoadOptions['onCases']): Promise<Probe[]> {
  const probes: Probe[] = []
  const totals = new Totals()
  for (const { keys, sweep } of outlineProbes(list, context)) {
    const probe = await loadProbe(keys, sweep, context).catch((error: unknown) => void keys.place.failed(error))
    if (!probe) continue
    probes.push(probe)
    const excess = totals.add(probe)
    if (excess) {
      keys.place.complain(excess)
      break
    }
    if (onCases) await onCases(probe.cases.map((testCase) => ({ extra: probe.extra, ...testCase })))
  }
  return probes
}

/** Checks the probes' keys, and counts their cases before any is made or any file is read. */
function outlineProbes(list: Place, { modeSets }: ProbeContext): { keys: ProbeKeys; sweep: Attempted<Sweep> }[] {
  const ids = new Map<string, Place>()
  let cases = 0
  return (Array.isArray(list.value) ? list.value : []).map((_, index) => {
    const place = list.at(index)
    const keys: ProbeKeys = new CheckedMapping(place, probeSchema, 'a probe')
    place.attempt(() => claimId(keys.get('id'), place.at('id'), ids))
    let points = 1
    const sweep = place.attempt(() => {
      const parsed = parseSweep(keys, modeSets)
      points = countPoints(parsed.axes)
      return parsed
    })
    if ((cases += points) > LIMITS.cases)
      place.refuse(`with this probe, the manifest is over the limit of ${formatCount(LIMITS.cases)} cases`)
    return { keys, sweep }
  })
}

const OWN_FILES = /^(?:run|check)$/i
const WINDOWS_DEVICES = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i

export function isReservedId(id: string): boolean {
  return OWN_FILES.test(id) || WINDOWS_DEVICES.test(id)
}

/** An id names files, on systems that ignore case too. */
function claimId(id: string, place: Place, claimed: Map<string, Place>): void {
  if (OWN_FILES.test(id)) place.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`)
  if (WINDOWS_DEVICES.test(id)) place.refuse(`the id "${id}" is reserved on Windows`)
  const earlier = claimed.get(id.toLowerCase())
  if (earlier) {
    const remark = earlier.value === id ? '' : ': ids name files, so they must differ by more than case'
    place.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`)
  }
  claimed.set(id.toLowerCase(), place)
}
