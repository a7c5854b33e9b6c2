import { decodeText } from '../common/decode-text.js'
import { OracleError } from '../common/errors.js'
import { variable } from '../common/system.js'
import { explainFailure, isRateLimited, unlessMissing } from '../github/client.js'
import { CommitFiles } from '../github/commit-files.js'
import { log } from '../github/log.js'
import { checkedOutCommit } from '../jobs/run-cases.js'
import { type FileSource, folderSource } from '../manifest/files/file-source.js'
import { loadManifest } from '../manifest/manifest.js'
import type { Case } from '../model/case.js'
import { type HandedFiles, receiveFiles } from './handed-files.js'
import { shortCommit, type Subject } from './inputs/fleet-plan.js'
import { type FleetEntry, parseFleet } from './inputs/fleet.js'
import type { ActionStep } from './step.js'

const MAX_FLEET_BYTES = 2 ** 20

export function workspace(): string {
  return variable('GITHUB_WORKSPACE') ?? process.cwd()
}

export function readsWorkspace({ inputs: { source, mode }, isOffline }: ActionStep): boolean {
  return source === 'workspace' || (source === 'auto' && (mode === 'check' || mode === 'verify' || isOffline))
}

export function filesByApi(step: ActionStep, commit: string): CommitFiles {
  return new CommitFiles(step.github, commit, step)
}

/** As the plan handed them on, or else through the API. */
export async function filesOfCommit(step: ActionStep, commit: string): Promise<HandedFiles | CommitFiles> {
  const artifact = step.inputs.plan?.files
  step.handedFiles ??=
    artifact &&
    receiveFiles(step, artifact).catch((error: unknown) => {
      if (isRateLimited(error)) throw error
      log(`The plan's files are not to be had, so they are read again: ${explainFailure(error)}`)
      return undefined
    })
  return (await step.handedFiles)?.get(commit) ?? filesByApi(step, commit)
}

/** The files to measure. A workspace that holds another commit is refused, since its results would get this one's name. */
export async function filesOf(step: ActionStep, commit: string): Promise<FileSource> {
  if (!readsWorkspace(step)) return filesOfCommit(step, commit)
  const checkedOut = (await checkedOutCommit(workspace())) ?? commit
  if (checkedOut === commit) return folderSource(workspace())
  throw new OracleError(
    `The workspace holds ${shortCommit(checkedOut)}, but ${shortCommit(commit)} is to be measured. Give actions/checkout that ` +
      'commit as its "ref" (and "allow-unsafe-pr-checkout" for a fork\'s), or leave out "source: workspace"',
  )
}

/** A broken manifest is a result to tell, so its error is returned. */
export async function readCases(source: FileSource, manifest: string): Promise<Case[] | OracleError> {
  try {
    return await loadManifest(source, manifest)
  } catch (error) {
    if (error instanceof OracleError) return error
    throw error
  }
}

/** A pull request that was opened before the manifest came has a better thing to hear than "no such file". */
export async function withAdvice(step: ActionStep, subject: Subject, error: OracleError): Promise<OracleError> {
  const { manifest } = step.inputs
  const { branch, commit: base } = subject.base
  const isUnread = error.problems.every(({ file, line }) => file === manifest && line === undefined)
  if (!isUnread || subject.pull === undefined || readsWorkspace(step)) return error
  const has = (commit: string): Promise<boolean> => filesByApi(step, commit).has(manifest)
  if ((await has(subject.commit)) || (await has(base)) || !(await has(branch))) return error
  const message = `${branch} got this file after this branch left it: merge ${branch} into this branch, and ask again`
  return new OracleError({ file: manifest, message })
}

/** The fleet as the workflow's own commit has it, so that a pull request cannot choose its runners. */
export async function readFleet(step: ActionStep): Promise<FleetEntry[]> {
  const { fleet, fleetFile: file, mode } = step.inputs
  if (file === undefined) return fleet === undefined ? [] : parseFleet(fleet, 'the input "fleet"')
  if (mode !== 'plan' && readsWorkspace(step))
    return parseFleet(decodeText(await folderSource(workspace()).read(file, MAX_FLEET_BYTES), file), file)
  const { api, repository } = step.github
  const answer = await api.rest.repos
    .getContent({ ...repository, path: file, ref: step.job.commit })
    .catch(unlessMissing)
  if (!answer || !('content' in answer.data))
    throw new OracleError({ file, message: `no such file in commit ${shortCommit(step.job.commit)}` })
  return parseFleet(decodeText(Buffer.from(answer.data.content, 'base64'), file), file)
}
