import type { Build } from '../kernel/build.js'
import { kernelSpec, type KernelSpec, whyUnsupported } from '../kernel/kernel-spec.js'
import type { Body } from '../model/body.js'
import type { Case } from '../model/case.js'
import type { Outcome } from '../model/outcome.js'
import { runsOn } from '../model/selection.js'
import type { Target } from '../model/target.js'
import { type Supervisor, TOOL_DEADLINE_MS } from './supervisor.js'
import { WorkerLost, type WorkerProcess } from './worker-process.js'

export type Unmeasured = Exclude<Outcome, { status: 'measured' }>
export type Prepared = Exclude<Build, { error: unknown }> | Unmeasured

/** Gives a living worker whose assembler is open. */
export type WorkerSupply = () => Promise<WorkerProcess>

/** Short bodies take 256 bytes each, and a branch reaches 128 KiB. */
const MOST_KERNELS = 256

function obstacle(testCase: Case, target: Target): Unmeasured | undefined {
  if (!runsOn(testCase, target.name))
    return { status: 'skipped', reason: `its targets are ${testCase.targets?.join(', ')}` }
  const message = whyUnsupported(testCase, target)
  return message ? { status: 'failed', failure: { kind: 'unsupported', ...testCase.location, message } } : undefined
}

/** When a body crashes the assembler, halving finds it. */
async function build(supply: WorkerSupply, specs: KernelSpec[]): Promise<Build[]> {
  const worker = await supply()
  try {
    const builds = await worker.call(TOOL_DEADLINE_MS, 'build', specs)
    // comgr prints its late errors instead of logging them.
    const late = builds.some((entry) => 'error' in entry && entry.error.line === undefined) && worker.readLog()
    if (!late) return builds
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message: late } }]
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error
    const message = `the assembler crashed: ${worker.explain(error)}`
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message } }]
  }
  const half = specs.length >> 1
  return [...(await build(supply, specs.slice(0, half))), ...(await build(supply, specs.slice(half)))]
}

function prepared({ location, body }: Case, built: Build): Prepared {
  if (!('error' in built)) return built
  const place = built.error.line === undefined && body.file === location.file ? location : {}
  return { status: 'failed', failure: { kind: 'assembly', ...built.error, ...place } }
}

/** The next cases, as many as make one build, each with its kernel or with what stops it. */
function takeBatch(cases: Case[], first: number, target: Target): (KernelSpec | Unmeasured)[] {
  const batch: (KernelSpec | Unmeasured)[] = []
  const known = new Map<Body, Map<string, KernelSpec>>()
  for (let kernels = 0; first + batch.length < cases.length;) {
    const testCase = cases[first + batch.length]
    const blocked = obstacle(testCase, target)
    if (blocked) {
      batch.push(blocked)
      continue
    }
    const spec = kernelSpec(testCase, target)
    const key = [spec.waveSize, spec.ldsBytes, ...spec.prelude].join()
    const ofBody = known.get(spec.body) ?? new Map<string, KernelSpec>()
    if (!ofBody.has(key) && kernels++ === MOST_KERNELS) break
    known.set(spec.body, ofBody.set(key, ofBody.get(key) ?? spec))
    batch.push(ofBody.get(key) ?? spec)
  }
  return batch
}

/** A trusted body may define macros and symbols, so it shares a file with no other. */
function compatibleGroups(specs: KernelSpec[], separately: boolean): KernelSpec[][] {
  if (separately) return specs.map((spec) => [spec])
  const shared = [32, 64].map((size) => specs.filter(({ body, waveSize }) => !body.trusted && waveSize === size))
  return [
    ...shared.filter((group) => group.length > 0),
    ...specs.filter(({ body }) => body.trusted).map((spec) => [spec]),
  ]
}

/** Builds the cases' kernels, many to a code object, and gives them batch by batch in the cases' order. */
export async function* prepareCases(
  cases: Case[],
  target: Target,
  supervisor: Supervisor | WorkerSupply,
  { separately = false } = {},
): AsyncGenerator<[Case, Prepared][]> {
  const supply = typeof supervisor === 'function' ? supervisor : () => supervisor.worker()
  for (let first = 0; first < cases.length;) {
    const batch = takeBatch(cases, first, target)
    const builds = new Map<KernelSpec, Build>()
    for (const group of compatibleGroups([...new Set(batch.filter((entry) => 'body' in entry))], separately)) {
      for (const [index, built] of (await build(supply, group)).entries()) builds.set(group[index], built)
    }
    yield batch.map((entry) => {
      const testCase = cases[first++]
      return [testCase, 'body' in entry ? prepared(testCase, builds.get(entry) as Build) : entry]
    })
  }
}
