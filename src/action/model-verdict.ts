import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import * as z from 'zod'
import { OracleError } from '../common/errors.js'
import { counted, formatCount } from '../common/wording.js'
import { downloadArtifact, type Artifact } from '../github/artifacts.js'
import { lineStart, link, paragraphs, table, text } from '../views/markdown/escape.js'
import { shortCommit } from './inputs/fleet-plan.js'
import { upload } from './publish.js'
import type { ActionStep } from './step.js'

const commit = z.string().regex(/^[0-9a-f]{40}$/)

const caseSchema = z.object({
  name: z.string(),
  status: z.enum(['same', 'changed', 'failed', 'declined']),
  /** Where it differs, or why it has no answer. */
  detail: z.string().optional(),
  /** The digest of the measured words that it was held to. */
  truth: z.string().optional(),
  /** Against the base's model. */
  news: z.enum(['fixed', 'broken']).optional(),
})

const targetSchema = z.object({
  target: z.string().regex(/^gfx[0-9a-f]{3,4}$/),
  truth: z.enum(['hardware', 'stand-in', 'pinned']),
  measuredAt: commit.optional(),
  /** Whose model this one is compared with. */
  base: commit.optional(),
  /** Those for which there is a truth. */
  cases: z.array(caseSchema),
  uncompared: z.int().nonnegative(),
})

const verdictSchema = z.object({ commit, isOfPull: z.boolean(), targets: z.array(targetSchema).max(64) })

export type CaseVerdict = z.output<typeof caseSchema>
export type TargetVerdict = z.output<typeof targetSchema>
/** How one commit's model fared. The default branch's is kept for its pull requests, and theirs for the comment. */
export type ModelVerdict = z.output<typeof verdictSchema>

const VERDICT_FILE = 'verdict.json'
const MAX_VERDICT_BYTES = 64 * 2 ** 20
const MAX_LINES = 40
const MAX_CELL_LENGTH = 240

function prefixOf({ inputs }: ActionStep): string {
  return `${inputs.key}.verdict.`
}

export async function uploadVerdict(step: ActionStep, verdict: ModelVerdict): Promise<void> {
  const folder = step.scratchFolder()
  await writeFile(path.join(folder, VERDICT_FILE), JSON.stringify(verdict))
  await upload(step, `${prefixOf(step)}${step.job.id}.attempt${step.job.attempt}`, folder)
}

/** The newest among a run's artifacts. A pull request's own code may have written it, so it is checked. */
export async function downloadVerdict(
  step: ActionStep,
  artifacts: (Artifact & { expired: boolean })[],
): Promise<ModelVerdict | undefined> {
  const artifact = artifacts.find(({ name, expired }) => !expired && name.startsWith(prefixOf(step)))
  if (!artifact) return undefined
  const folder = path.join(step.scratchFolder(), 'verdict')
  await downloadArtifact(step.github, artifact, folder, MAX_VERDICT_BYTES, (file) => file === VERDICT_FILE)
  try {
    return verdictSchema.parse(JSON.parse(await readFile(path.join(folder, VERDICT_FILE), 'utf8')))
  } catch {
    throw new OracleError(`The artifact ${artifact.name} holds no verdict that this version can read`)
  }
}

/** A case counts only if both models were held to the same words: hardware that drifted breaks nobody's model. */
export function withNews(now: TargetVerdict, earlier?: ModelVerdict): TargetVerdict {
  const before = earlier?.targets.find(({ target, truth }) => target === now.target && truth === now.truth)
  if (!earlier || !before) return now
  const known = new Map(before.cases.map((entry) => [entry.name, entry]))
  const cases = now.cases.map((entry): CaseVerdict => {
    const was = known.get(entry.name)
    if (!was || (was.status === 'same') === (entry.status === 'same') || was.truth !== entry.truth) return entry
    return { ...entry, news: entry.status === 'same' ? 'fixed' : 'broken' }
  })
  return { ...now, base: earlier.commit, cases }
}

export function countWhere({ cases }: TargetVerdict, what: CaseVerdict['status'] | CaseVerdict['news']): number {
  return cases.filter(({ status, news }) => status === what || news === what).length
}

export function headlineOf(target: TargetVerdict, { isOfPull }: ModelVerdict): string {
  const [same, fixed, broken] = (['same', 'fixed', 'broken'] as const).map((it) => formatCount(countWhere(target, it)))
  const truth = {
    hardware: target.target,
    'stand-in': `a stand-in ${target.target}`,
    pinned: `the results pinned for ${target.target}`,
  }
  const news = target.base ? `; this ${isOfPull ? 'pull request' : 'commit'} fixes ${fixed} and breaks ${broken}` : ''
  return `matches ${truth[target.truth]} on ${same} of ${counted(target.cases.length, 'case')}${news}`
}

function notesOf(target: TargetVerdict): string {
  const { truth, measuredAt, base, uncompared } = target
  const [declined, failed] = [countWhere(target, 'declined'), countWhere(target, 'failed')]
  return [
    truth === 'stand-in' && '**Not hardware:** these results come from the stand-in driver.',
    measuredAt
      ? `Held to the results that were published for \`${shortCommit(measuredAt)}\`.`
      : 'No measurement of this target is published.',
    base
      ? `Compared with the model of \`${shortCommit(base)}\`.`
      : 'No earlier verdict is published, so nothing counts as fixed or broken.',
    declined > 0 && `The model declined ${counted(declined, 'case')}.`,
    failed > 0 && `It failed on ${counted(failed, 'case')}.`,
    uncompared > 0 && `Left out, for want of results to compare with: ${counted(uncompared, 'case')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

const STATES = { same: 'matches', changed: 'differs', failed: 'failed', declined: 'declined' }

/** What is broken comes first, and then what is fixed. */
function tableOf({ cases }: TargetVerdict, most: number): string[] {
  const rank = ({ news, status }: CaseVerdict): number =>
    ['broken', 'fixed', 'failed', 'changed'].indexOf(news ?? status)
  const told = cases.filter((entry) => rank(entry) >= 0).sort((a, b) => rank(a) - rank(b))
  const cell = (raw = ''): string => text(raw.length > MAX_CELL_LENGTH ? `${raw.slice(0, MAX_CELL_LENGTH)}...` : raw)
  const rows = told.slice(0, most).map(({ name, status, news, detail }) => {
    const state = { fixed: 'fixed', broken: `**broken**: ${STATES[status]}`, none: STATES[status] }[news ?? 'none']
    return [cell(name), state, cell(detail)]
  })
  return [
    rows.length > 0 ? table(['Case', 'The model', 'Where, or why'], rows, () => false) : '',
    told.length > rows.length ? `And ${counted(told.length - rows.length, 'more case')}.` : '',
  ]
}

/** Every string of the verdict stays text. */
export function renderVerdict(verdict: ModelVerdict, maxBytes: number, detailsUrl?: string): string {
  const render = (most: number): string =>
    paragraphs([
      ...verdict.targets.flatMap((target) => [
        `### hw-oracle verify: the model ${headlineOf(target, verdict)}`,
        lineStart(notesOf(target)),
        ...tableOf(target, most),
      ]),
      `The model is that of \`${shortCommit(verdict.commit)}\`.${detailsUrl ? ` ${link('Its own run', detailsUrl)} gave these figures, and shows the rows.` : ''}`,
    ]) + '\n'
  return [MAX_LINES, 8].map(render).find((it) => Buffer.byteLength(it) <= maxBytes) ?? render(0)
}
