import * as z from 'zod/mini'
import { decodeText } from '../common/decode-text.js'
import { Problems } from '../common/mistakes.js'
import { formatCount } from '../common/wording.js'
import type { Axis, Case } from '../model/case.js'
import { LIMITS } from '../model/limits.js'
import type { FileSource } from './files/file-source.js'
import { ManifestFiles } from './files/manifest-files.js'
import { loadProbe, type Probe, type ProbeContext } from './probe.js'
import { MANIFEST_VERSION, manifestSchema, type ProbeFields, probeSchema } from './schema/manifest.js'
import { countPoints, parseSweep } from './sweeps/sweep.js'
import { Totals } from './totals.js'
import { Section } from './yaml/section.js'
import { Site } from './yaml/site.js'
import { YamlTree } from './yaml/tree.js'

interface LoadOptions {
  /** Lifts the body's grammar. Only for one's own manifest. */
  trustBody?: boolean
}

const topLevelSchema = manifestSchema(z.unknown())

/** Reads and checks a manifest and the files that it names. Its error lists every mistake that was found. */
export async function loadManifest(source: FileSource, manifestPath: string, options?: LoadOptions): Promise<Case[]> {
  return casesOf((await loadProbes(source, manifestPath, options)).probes)
}

export async function loadProbes(
  source: FileSource,
  manifestPath: string,
  { trustBody = false }: LoadOptions = {},
): Promise<{ probes: Probe[]; tree: YamlTree }> {
  const file = source.display(manifestPath)
  const problems = new Problems()
  const tree = new YamlTree(decodeText(await source.read(manifestPath, LIMITS.manifestBytes), file), file, problems)
  const root = new Site(tree, tree.root, problems)
  refuseNewerFormat(root.at('version'))
  const top = new Section(root, topLevelSchema, 'the manifest')
  if (!tree.root.entries) problems.throwIfAny()
  const files = new ManifestFiles(source, manifestPath)
  const probes = await loadEach(root.at('probes'), { files, trustBody, modeSets: () => top.get('modes') ?? {} })
  files.close()
  problems.throwIfAny()
  return { probes, tree }
}

export function casesOf(probes: Probe[]): Case[] {
  return probes.flatMap(({ cases, extra: plan }) => {
    const extra = plan.make()
    return cases.map((testCase) => ({ ...testCase, extra }))
  })
}

function refuseNewerFormat(site: Site): void {
  const { value } = site.node
  if (typeof value === 'string' && /^\d{1,9}$/.test(value) && Number(value) > MANIFEST_VERSION) {
    site.refuse(`this manifest is of version ${value}, and this hw-oracle reads version ${MANIFEST_VERSION}: update it`)
  }
}

async function loadEach(list: Site, context: ProbeContext): Promise<Probe[]> {
  const probes: Probe[] = []
  const totals = new Totals()
  for (const { section, axes } of outlineProbes(list, context)) {
    const probe = await section.site.attemptAsync(() => loadProbe(section, axes, context))
    if (!probe) continue
    probes.push(probe)
    const excess = totals.add(probe)
    if (excess) {
      section.site.complain(excess)
      break
    }
  }
  return probes
}

/** Checks the probes' keys, and counts their cases before any is made or any file is read. */
function outlineProbes(list: Site, { modeSets }: ProbeContext): { section: Section<ProbeFields>; axes?: Axis[] }[] {
  const ids = new Map<string, Site>()
  let cases = 0
  return (list.node.items ?? []).map((_, index) => {
    const site = list.at(index)
    const section = new Section<ProbeFields>(site, probeSchema, 'a probe')
    site.attempt(() => claimId(section.get('id'), site.at('id'), ids))
    const axes = site.attempt(() => parseSweep(section, modeSets))
    cases += countPoints(axes ?? [])
    if (cases > LIMITS.cases)
      site.refuse(`with this probe, the manifest is over the limit of ${formatCount(LIMITS.cases)} cases`)
    return { section, axes }
  })
}

/** An id names files, on systems that ignore case too. */
function claimId(id: string, site: Site, claimed: Map<string, Site>): void {
  if (/^(?:run|check)$/i.test(id)) site.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`)
  if (/^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(id)) site.refuse(`the id "${id}" is reserved on Windows`)
  const earlier = claimed.get(id.toLowerCase())
  if (earlier) {
    const remark = earlier.node.value === id ? '' : ': ids name files, so they must differ by more than case'
    site.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`)
  }
  claimed.set(id.toLowerCase(), site)
}
