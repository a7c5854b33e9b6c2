import { createHash } from 'node:crypto'
import path from 'node:path'
import { OracleError } from '../../common/errors.js'
import { counted } from '../../common/wording.js'
import { type CaseComparison, type Comparison, whereOf } from '../../compare/comparison.js'
import { listArtifacts } from '../../github/artifacts.js'
import { endedRun, isFork, pullOfEvent, pullsOfRun } from '../../github/authorise.js'
import { publishedRuns, type RunQuery } from '../../github/baseline-search.js'
import { explainFailure } from '../../github/client.js'
import { runUrl } from '../../github/job.js'
import { annotate, log } from '../../github/log.js'
import { verifyCases } from '../../jobs/verify/verify.js'
import { folderSource } from '../../manifest/files/file-source.js'
import { loadManifest } from '../../manifest/manifest.js'
import type { Case } from '../../model/case.js'
import { runsOn } from '../../model/selection.js'
import type { Run } from '../../report/run.js'
import { renderComment } from '../../views/markdown/comment.js'
import { downloadPublished, searchBaselines } from '../baseline.js'
import { failStep } from '../findings.js'
import type { PublishedBaseline } from '../inputs/fleet-plan.js'
import {
  type CaseVerdict,
  countWhere,
  downloadVerdict,
  headlineOf,
  type ModelVerdict,
  renderVerdict,
  type TargetVerdict,
  uploadVerdict,
  withNews,
} from '../model-verdict.js'
import { MAX_SUMMARY_BYTES, setOutputs, writeSummary } from '../outputs.js'
import { keepComment } from '../publish.js'
import { readFleet, workspace } from '../sources.js'
import type { ActionStep } from '../step.js'

const MEASURING_WORKFLOW = 'hw-oracle.yml'
/** Under the others, the job has the default branch's token and caches, whoever's code it checks out. */
const UNPRIVILEGED_EVENTS = ['pull_request', 'push', 'schedule', 'workflow_dispatch', 'merge_group']

interface Verified {
  verdict: TargetVerdict
  comparison: Comparison
}

function refuseUnsafeJob({ job }: ActionStep): void {
  const pull = pullOfEvent(job)
  if (!UNPRIVILEGED_EVENTS.includes(job.event))
    throw new OracleError(
      `"mode: verify" runs a pull request's code, so it takes the event pull_request, and not ${job.event}`,
    )
  if (pull && isFork(pull) && !job.isHosted)
    throw new OracleError(
      `"mode: verify" runs a fork's code only on GitHub's own runners: use "runs-on: ubuntu-latest"`,
    )
}

/** The commit that the checkout builds on. */
function baseQuery({ job }: ActionStep, workflow: string): RunQuery {
  const { merge_group: queue } = job.payload as { merge_group?: { base_sha: string } }
  const commit = pullOfEvent(job)?.base.sha ?? queue?.base_sha ?? job.commit
  return { commit, ancestors: true, workflow, defaultBranch: job.defaultBranch }
}

/** For each target, its nearest published results, if any. With no targets named, those of the nearest run. */
async function findTruths(step: ActionStep): Promise<Map<string | undefined, PublishedBaseline | undefined>> {
  const { target, baseline, baselineWorkflow = MEASURING_WORKFLOW } = step.inputs
  const named = [...target, ...(await readFleet(step)).map((runner) => runner.target)]
  const ofGpus = (found: PublishedBaseline[]): (PublishedBaseline & { target: string })[] =>
    ['hardware', 'stand-in'].flatMap((kind) =>
      found.flatMap((it) => {
        const match = new RegExp(`^${kind}-(gfx\\w+)`).exec(it.shards[0].device)
        return match ? { ...it, target: match[1] } : []
      }),
    )
  const isEnough = (found: PublishedBaseline[]): boolean =>
    ofGpus(found).length > 0 && named.every((one) => ofGpus(found).some((it) => it.target === one))
  const found =
    baseline === 'none' ? [] : ofGpus(await searchBaselines(step, baseQuery(step, baselineWorkflow), isEnough))
  const targets = named.length > 0 ? named : found.map((it) => it.target).sort()
  if (targets.length === 0) return new Map([[undefined, undefined]])
  return new Map(targets.map((one) => [one, found.find((it) => it.target === one)]))
}

async function findEarlierVerdict(step: ActionStep): Promise<ModelVerdict | undefined> {
  const { github, job, inputs } = step
  if (inputs.baseline === 'none') return undefined
  const query = baseQuery(step, job.workflow)
  for await (const run of publishedRuns(github, {
    ...query,
    beforeRun: query.commit === job.commit ? job.runId : undefined,
  })) {
    const verdict = await downloadVerdict(step, run.artifacts).catch((error: unknown) => {
      if (!(error instanceof OracleError)) throw error
      annotate('warning', `The verdict of run ${run.runId} is not used: ${explainFailure(error)}`)
    })
    if (verdict) return verdict
  }
  return undefined
}

/** Notes the digest of each report's words as it is read. */
function digesting(run: Run, digests: Map<string, string>): Run {
  return {
    index: run.index,
    async report(name) {
      const report = await run.report(name)
      const hash = createHash('sha256').update(report.outputs.words)
      for (const { contents } of report.captured ?? []) hash.update(contents.outputs.words)
      digests.set(name, hash.digest('hex').slice(0, 16))
      return report
    },
  }
}

function detailOf(entry: CaseComparison): string | undefined {
  if (entry.status === 'changed') return whereOf(entry)?.replaceAll('`', '') ?? undefined
  return (entry.failure?.message ?? entry.note)?.slice(0, 300)
}

/** The model is the pull request's code, and has no use for the job's tokens. */
function modelEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|ACTIONS)_/.test(name)))
}

async function verifyOn(
  step: ActionStep,
  cases: Case[],
  asked?: string,
  published?: PublishedBaseline,
): Promise<Verified> {
  const digests = new Map<string, string>()
  const against = published && digesting(await downloadPublished(step, published), digests)
  const comparison = await verifyCases(cases, {
    command: step.inputs.command ?? [],
    cwd: workspace(),
    env: modelEnvironment(),
    against,
    target: asked,
    out: path.join(step.results, asked ?? 'model'),
    signal: step.signal,
    onStderr: (text) => log(text.replace(/\n$/, '')),
    onNote: log,
  })
  const compared = comparison.cases.flatMap((entry): CaseVerdict[] => {
    const { name, status } = entry
    if (status === 'skipped' || status === 'new' || status === 'removed') return []
    return [{ name, status, detail: status === 'same' ? undefined : detailOf(entry), truth: digests.get(name) }]
  })
  const truth = against ? (against.index.setup.kind as 'hardware' | 'stand-in') : 'pinned'
  const uncompared = comparison.cases.length - compared.length
  return {
    comparison,
    verdict: { target: comparison.after.target, truth, measuredAt: published?.commit, cases: compared, uncompared },
  }
}

/** A target with nothing to be held to, such as an optional runner's that has not woken yet, is passed over. */
async function verifyOnEach(step: ActionStep, cases: Case[]): Promise<Verified[]> {
  const truths = await findTruths(step)
  const verified: Verified[] = []
  for (const [target, published] of truths) {
    const isPinned = cases.some(({ expectations }) => expectations.some((it) => !target || runsOn(it, target)))
    if (published || isPinned) verified.push(await verifyOn(step, cases, target, published))
    else if (target)
      annotate('warning', `No results of ${target} are published or pinned, so the model is not checked against it.`)
  }
  if (verified.length > 0) return verified
  const workflow = step.inputs.baselineWorkflow ?? MEASURING_WORKFLOW
  throw new OracleError(
    `There is nothing to check the model against: ${workflow} has published no GPU's results for the base, and the manifest pins none`,
  )
}

function summarise(verdict: ModelVerdict, verified: Verified[]): void {
  const top = renderVerdict(verdict, MAX_SUMMARY_BYTES / 4)
  const room = Math.floor((MAX_SUMMARY_BYTES * 0.7) / verified.length)
  const details = verified.map(({ comparison, verdict: { target } }) =>
    renderComment({ base: { label: target }, head: { label: 'model' }, devices: [{ comparison }] }, room),
  )
  writeSummary([top, ...details].join('\n---\n\n'))
  for (const target of verdict.targets) log(`hw-oracle verify: the model ${headlineOf(target, verdict)}`)
}

function judge({ inputs: { failOn }, job }: ActionStep, verdict: ModelVerdict, cases: Case[]): void {
  const all = verdict.targets.flatMap(({ target, cases: entries }) => entries.map((entry) => ({ ...entry, target })))
  const count = (passes: (entry: CaseVerdict) => boolean): number =>
    new Set(all.filter(passes).map(({ name }) => name)).size
  const [broken, wrong] = [
    count(({ news }) => news === 'broken'),
    count(({ status }) => status === 'changed' || status === 'failed'),
  ]
  setOutputs({
    same: count(() => true) - count(({ status }) => status !== 'same'),
    changed: count(({ status }) => status === 'changed'),
    failed: count(({ status }) => status === 'failed'),
    fixed: count(({ news }) => news === 'fixed'),
    broken,
    'hardware-executed': false,
  })
  const places = new Map(cases.map(({ name, location }) => [name, location]))
  for (const { name, target, detail } of all.filter(({ news }) => news === 'broken'))
    annotate('warning', {
      ...places.get(name),
      message: `${name} no longer matches ${target}${detail ? `: ${detail}` : ''}`,
    })

  // What is merged has been accepted.
  const isMerged = job.ref === `refs/heads/${job.defaultBranch}`
  const isSilent = verdict.targets.every((it) => countWhere(it, 'same') + countWhere(it, 'changed') === 0)
  if (isSilent && failOn.includes('errors'))
    failStep('Nothing was compared: the model answered no case that has results.')
  if (broken > 0 && !isMerged && failOn.includes('expectations'))
    failStep(`The model is newly wrong on ${counted(broken, 'case')}.`)
  if (wrong > 0 && failOn.includes('mismatches'))
    failStep(`"fail-on" has mismatches: the model is wrong on ${counted(wrong, 'case')}.`)
}

async function comment(
  step: ActionStep,
  pull: number,
  verdict: ModelVerdict,
  runId: number,
  attempt: number,
): Promise<void> {
  const { inputs, job } = step
  if (inputs.comment === 'false') return
  const hasNews = verdict.targets.some(({ cases }) => cases.some(({ news }) => news))
  const marker = { key: `${inputs.key}/verify`, order: runId, attempt }
  const render = (room: number): string => renderVerdict(verdict, room, runUrl(job, runId))
  await keepComment(step, pull, marker, inputs.comment === 'true' || hasNews, render)
}

/** Checks the workspace's model against the default branch's published results, and against that branch's own model. */
export async function verify(step: ActionStep): Promise<void> {
  refuseUnsafeJob(step)
  const { job, inputs } = step
  const cases = await loadManifest(folderSource(workspace()), inputs.manifest)
  const verified = await verifyOnEach(step, cases)
  const earlier = await findEarlierVerdict(step)
  const pull = pullOfEvent(job)
  const verdict: ModelVerdict = {
    commit: pull?.head.sha ?? job.commit,
    isOfPull: pull !== undefined,
    targets: verified.map((it) => withNews(it.verdict, earlier)),
  }
  setOutputs({ commit: verdict.commit, 'pull-request': pull?.number, 'run-folder': step.results })
  summarise(verdict, verified)
  judge(step, verdict, cases)
  await uploadVerdict(step, verdict)
  if (pull && !isFork(pull)) await comment(step, pull.number, verdict, job.runId, job.attempt)
}

/** Under `workflow_run`, where the token can write and none of the pull request's code runs. */
export async function commentOnVerdict(step: ActionStep): Promise<void> {
  const { github, job } = step
  const run = endedRun(job)
  if (!run)
    throw new OracleError(
      '"mode: verify-comment" takes the event workflow_run, of the workflow that has "mode: verify"',
    )
  const pulls = run.event === 'pull_request' ? await pullsOfRun(github, run) : []
  const pull = pulls.find(({ head }) => head.sha === run.head_sha)
  if (!pull) return log('That run is not of the last commit of an open pull request.')
  const verdict = await downloadVerdict(step, await listArtifacts(github, run.id))
  if (!verdict) return log('That run gave no verdict. Its own check says why.')
  await comment(step, pull.number, { ...verdict, commit: run.head_sha, isOfPull: true }, run.id, run.run_attempt ?? 1)
}
