import { explainFailure, type GitHub } from '../github/client.js'
import { editComment, findComment } from '../github/comment.js'
import { log } from '../github/log.js'
import { RecordedFiles } from './handed-files.js'
import { shortCommit, type Subject } from './inputs/fleet-plan.js'
import { filesByApi, readCases } from './sources.js'
import type { ActionStep } from './step.js'

type Measured = Pick<Subject, 'commit' | 'probes'>

/** A comment's text starts by saying what it measured. Its warning, if it has one, comes next. */
const PREAMBLE =
  /^<!-- hw-oracle commit=(\w+) probes=(\w*) -->\r?\n(?:> \[!IMPORTANT\]\r?\n> \*\*Outdated\.\*\*.*\r?\n\r?\n)?/

/** What to leave free in a comment, for a warning that is added later. */
export const MAX_PREAMBLE_LENGTH = 400

async function asksTheSame(step: ActionStep, { commit, probes }: Measured, head: string): Promise<boolean> {
  if (head === commit) return true
  // A workspace's files may be generated from anything.
  if (!probes) return false
  const files = new RecordedFiles(filesByApi(step, head))
  await readCases(files, step.inputs.manifest)
  return files.digest === probes
}

async function preambleAt(step: ActionStep, measured: Measured, head: string): Promise<string> {
  const note = `<!-- hw-oracle commit=${measured.commit} probes=${measured.probes ?? ''} -->\n`
  if (await asksTheSame(step, measured, head)) return note
  const change = measured.probes ? 'The probes have changed' : 'The pull request has changed'
  const [then, now] = [measured.commit, head].map((commit) => `\`${shortCommit(commit)}\``)
  const warning = `${change} since ${then}, which these results are of. The last commit, ${now}, is not measured yet.`
  return `${note}> [!IMPORTANT]\n> **Outdated.** ${warning}\n\n`
}

async function headOf({ api, repository }: GitHub, pull: number): Promise<string> {
  return (await api.rest.pulls.get({ ...repository, pull_number: pull })).data.head.sha
}

/** For a comment that is about to be written. A push may have come while its commit was measured. */
export async function preambleOf(step: ActionStep, subject: Subject, pull: number): Promise<string> {
  return preambleAt(step, subject, await headOf(step.github, pull))
}

/** After a push: warns in the comment if the probes are no longer the measured ones, or takes the warning back. */
export async function markOutdated(step: ActionStep, pull: number, head: string): Promise<void> {
  const { github, inputs } = step
  try {
    const comment = await findComment(github, pull, inputs.key)
    const match = PREAMBLE.exec(comment?.text ?? '')
    if (!comment || !match) return
    const preamble = await preambleAt(step, { commit: match[1], probes: match[2] }, head)
    // Reading the probes takes a while, in which newer results may have come.
    if (preamble === match[0] || (await findComment(github, pull, inputs.key))?.text !== comment.text) return
    await editComment(github, comment.id, comment, preamble + comment.text.slice(match[0].length))
    log(`The comment is ${preamble.includes('Outdated') ? 'marked as' : 'no longer'} outdated.`)
  } catch (error) {
    log(`It is not known whether the comment is outdated: ${explainFailure(error)}`)
  }
}
