import { setImmediate } from 'node:timers/promises'
import { groupBy } from '../common/collections.js'
import { OracleError } from '../common/errors.js'
import { type Build, type BuiltKernel, type FailedBuild, isMerelyLacking } from '../kernel/build.js'
import { endingsAmong } from '../kernel/code-object.js'
import { kernelKey, kernelSpec, type KernelSpec, needsListing, whyUnsupported } from '../kernel/kernel-spec.js'
import { whyTooMuchCaptured } from '../kernel/layout.js'
import { NoRegistersLeft } from '../kernel/register-plan.js'
import type { Body } from '../model/body.js'
import type { Case, SizedCase } from '../model/case.js'
import type { InsertedWait, Outcome } from '../model/outcome.js'
import { runsOn } from '../model/selection.js'
import type { Target } from '../model/target.js'
import { requireTemporarySpace } from '../toolchain/temporary-folder.js'
import { knownAnswerCase } from './known-answer.js'
import { type Supervisor, TOOL_DEADLINE_MS } from './supervisor.js'
import { WorkerLost } from './worker-process.js'

export type Unmeasured = Exclude<Outcome, { status: 'measured' }>
export type PreparedKernel = BuiltKernel & Pick<Extract<Outcome, { status: 'measured' }>, 'insertedWaits'>
export type Prepared = PreparedKernel | Unmeasured

/** One kernel of a batch, for all the cases that share it. */
interface Order {
  /** The first of them. */
  testCase: SizedCase
  /** Its `kernelKey`. */
  key: string
  spec: KernelSpec
  built?: Build
}

/** With more, this process would wait longer for each batch than the saved builds take. */
const MOST_KERNELS = 128

/** An assembler's time and memory grow faster than its source. */
const MOST_STATEMENTS = 8192

/** Fewer cases are not worth a build of their own. */
const LEAST_FORESEEN = 32

/** The first dispatch waits for all of these. */
const MOST_BUILDS_AHEAD = 3

/** Cases that are prepared one at a time, again and again, keep this many kernels. */
const MOST_KEPT = 8

function lacking({ unsupported, location }: SizedCase, message: string): Unmeasured {
  return unsupported === 'skip'
    ? { status: 'skipped', reason: message }
    : { status: 'failed', failure: { kind: 'unsupported', ...location, message } }
}

function unassembled(testCase: Case, failed: FailedBuild, target: Target): Unmeasured {
  const { error } = failed
  const { location, body, unsupported } = testCase
  if (unsupported === 'skip' && isMerelyLacking(failed, testCase))
    return lacking(testCase, `${target.name} lacks it: ${error.message}`)
  const place = error.line === undefined && body.file === location.file ? location : {}
  return { status: 'failed', failure: { kind: 'assembly', ...error, ...place } }
}

/** Raw words and macros can hide an `s_endpgm`. Such a body has no waits, so its listing is of the copy that runs. */
function withListedEndings(built: Build, { trusted }: Body): Build {
  if ('error' in built || !built.listing) return built
  // In a body that can read its own code, such a word may be a number in a table.
  const mayHoldData = built.listing.some(({ text }) => text?.startsWith('s_getpc'))
  built.kernel.endings = endingsAmong(built.listing.filter(({ raw }) => !(mayHoldData && (raw || trusted))))
  return built
}

function prepared(testCase: Case, { spec, built }: Order, target: Target): Prepared {
  if (!built || 'error' in built) return unassembled(testCase, built as FailedBuild, target)
  const excess = whyTooMuchCaptured(testCase, spec.layout, target)
  if (excess) return { status: 'failed', failure: { kind: 'unsupported', ...testCase.location, message: excess } }
  const waits = spec.waits.map(({ line, text }): InsertedWait => ({ line, text }))
  const { object, kernel, listing, warnings } = built
  return {
    object,
    kernel,
    listing,
    warnings: warnings.concat(spec.warnings),
    insertedWaits: waits.length ? waits : undefined,
  }
}

function unbuilt(batch: (Order | Unmeasured)[]): Order[] {
  return [...new Set(batch.filter((entry) => 'spec' in entry).filter(({ built }) => !built))]
}

/** Builds cases' kernels for one target, many to a code object. */
export class Builder {
  private readonly kept: Order[] = []
  private readonly foreseen = new WeakMap<Body, Map<string, Order>>()
  /** Builds ahead take turns, since a crash of the assembler must be one build's alone. */
  private foreseeing: Promise<unknown> = Promise.resolve()
  private buildsAhead = 0

  /** `separately` gives each kernel a code object of its own. */
  constructor(
    private readonly target: Target,
    private readonly supervisor: Supervisor,
    private readonly separately = false,
  ) {}

  /**
   * Starts on the first of some cases that `prepare` may be given later, and says how many it took: none while it has
   * enough to do, or had better wait for more to come. What goes wrong here is left for `prepare` to meet again.
   */
  foresee(cases: SizedCase[], { areLast = false } = {}): number {
    const least = areLast ? 1 : this.buildsAhead > 0 ? MOST_KERNELS : LEAST_FORESEEN
    if (cases.length < least || this.buildsAhead === MOST_BUILDS_AHEAD) return 0
    const batch = this.takeBatch(cases, 0)
    const orders = unbuilt(batch)
    const keep = (): void => {
      for (const order of orders) {
        const {
          testCase: { body },
          built,
        } = order
        // Such an error's text comes from the log, which the device's opening may have taken.
        if (built && 'error' in built && built.error.line === undefined) continue
        this.foreseen.set(body, (this.foreseen.get(body) ?? new Map<string, Order>()).set(order.key, order))
      }
    }
    this.buildsAhead++
    this.foreseeing = this.foreseeing
      .then(() => this.fulfil(orders))
      .then(keep, () => undefined)
      .finally(() => this.buildsAhead--)
    return batch.length
  }

  /** Batch by batch, in the cases' order. */
  async *prepare(cases: Case[]): AsyncGenerator<[Case, Prepared][]> {
    await this.foreseeing
    let next = this.takeBatch(cases, 0)
    for (let first = 0; first < cases.length;) {
      const batch = next
      const building = this.fulfil(unbuilt(batch))
      // The next batch is planned once the call has left, while the worker builds this one.
      const end = first + batch.length
      ;[, next] = await Promise.all([
        building,
        end < cases.length ? setImmediate().then(() => this.takeBatch(cases, end)) : [],
      ])
      yield batch.map((entry) => {
        const testCase = cases[first++]
        return [testCase, 'spec' in entry ? prepared(testCase, entry, this.target) : entry]
      })
    }
  }

  /** One case, whose kernel is not built again if it is one of the last few that were asked for in this way. */
  async prepareOne(testCase: Case): Promise<Prepared> {
    const obstacle = this.obstacle(testCase)
    if (obstacle) return obstacle
    const key = kernelKey(testCase, this.target)
    let order = this.kept.find((kept) => kept.spec.body === testCase.body && kept.key === key)
    if (!order) {
      const placed = this.order(testCase, key)
      if (!('spec' in placed)) return placed
      order = placed
      await this.fulfil([order])
      if (this.kept.push(order) > MOST_KEPT) this.kept.shift()
    }
    return prepared(testCase, order, this.target)
  }

  private obstacle(testCase: SizedCase): Unmeasured | undefined {
    if (!runsOn(testCase, this.target.name))
      return { status: 'skipped', reason: `its targets are ${testCase.targets?.join(', ')}` }
    const message = whyUnsupported(testCase, this.target)
    return message ? lacking(testCase, message) : undefined
  }

  private order(testCase: SizedCase, key: string, listed?: string[]): Order | Extract<Outcome, { status: 'failed' }> {
    try {
      return { testCase, key, spec: kernelSpec(testCase, this.target, listed) }
    } catch (error) {
      if (!(error instanceof NoRegistersLeft)) throw error
      return { status: 'failed', failure: { kind: 'assembly', ...testCase.location, message: error.message } }
    }
  }

  /** The next cases, as many as make one build, each with its kernel or with what stops it. */
  private takeBatch(cases: SizedCase[], first: number): (Order | Unmeasured)[] {
    const batch: (Order | Unmeasured)[] = []
    const known = new Map<Body, Map<string, Order>>()
    for (let [kernels, statements] = [0, 0]; first + batch.length < cases.length;) {
      const testCase = cases[first + batch.length]
      let entry: Order | Unmeasured | undefined = this.obstacle(testCase)
      if (!entry) {
        const key = kernelKey(testCase, this.target)
        const ofBody = known.get(testCase.body) ?? new Map<string, Order>()
        if (!ofBody.has(key)) {
          statements += testCase.body.statements.length
          if (kernels++ === MOST_KERNELS || (kernels > 1 && statements > MOST_STATEMENTS)) break
        }
        entry = ofBody.get(key) ?? this.foreseen.get(testCase.body)?.get(key) ?? this.order(testCase, key)
        if ('spec' in entry) known.set(testCase.body, ofBody.set(key, entry))
      }
      batch.push(entry)
    }
    return batch
  }

  /** A body whose text hides its registers is built again where its listing asks for another frame. */
  private async fulfil(orders: Order[]): Promise<void> {
    await this.buildAll(orders)
    const again: Order[] = []
    for (const order of orders) {
      const listing = order.built && 'kernel' in order.built ? order.built.listing : undefined
      if (!listing || !needsListing(order.spec.body)) continue
      const revised = this.order(
        order.testCase,
        order.key,
        listing.map(({ text = '' }) => text),
      )
      if ('failure' in revised) order.built = { error: revised.failure }
      else if (revised.spec.frame !== order.spec.frame) again.push(Object.assign(order, revised))
    }
    await this.buildAll(again)
  }

  /** A trusted body may define macros and symbols, so it shares a file with no other. */
  private async buildAll(orders: Order[]): Promise<void> {
    const fileOf = (order: Order): unknown => (this.separately || order.spec.body.trusted ? order : order.spec.waveSize)
    for (const group of groupBy(orders, fileOf)) {
      const builds = await this.build(group.map(({ spec }) => spec))
      group.forEach((order, at) => (order.built = builds[at]))
    }
  }

  /** When a body crashes the assembler, halving finds it. */
  private async build(specs: KernelSpec[]): Promise<Build[]> {
    const worker = await this.supervisor.worker()
    let message: string
    try {
      const builds = await worker.call(TOOL_DEADLINE_MS, 'build', specs)
      // comgr prints its late errors instead of logging them.
      message = builds.some((entry) => 'error' in entry && entry.error.line === undefined) ? worker.readLog() : ''
      if (!message) return builds.map((built, at) => withListedEndings(built, specs[at].body))
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error
      message = `the assembler crashed: ${worker.explain(error)}`
      requireTemporarySpace(specs.reduce((sum, { body }) => sum + body.text.length, 0))
      if (specs.length === 1) await this.requireWorkingAssembler()
    }
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message } }]
    const half = specs.length >> 1
    return [...(await this.build(specs.slice(0, half))), ...(await this.build(specs.slice(half)))]
  }

  /** A crash is a body's doing only if the assembler survives a body of ours. */
  private async requireWorkingAssembler(): Promise<void> {
    try {
      await this.supervisor.call(TOOL_DEADLINE_MS, 'build', [kernelSpec(knownAnswerCase(this.target), this.target)])
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error
      throw new OracleError(`The assembler crashes on every kernel: ${this.supervisor.explain(error)}`, 'machine')
    }
  }
}

/** Builds the cases' kernels, and gives them batch by batch in the cases' order. */
export function prepareCases(
  cases: Case[],
  target: Target,
  supervisor: Supervisor,
  { separately = false } = {},
): AsyncGenerator<[Case, Prepared][]> {
  return new Builder(target, supervisor, separately).prepare(cases)
}
