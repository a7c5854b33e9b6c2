import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff'
import { OracleError } from '../common/errors.js'
import type { Comparison } from '../compare/comparison.js'
import { explainFailure, isRateLimited } from '../github/client.js'
import { annotate } from '../github/log.js'
import { pinnedTexts, whyNotPinned } from '../jobs/pin.js'
import type { FileSource } from '../manifest/files/file-source.js'
import { loadManifest } from '../manifest/manifest.js'
import type { Case } from '../model/case.js'
import { LIMITS } from '../model/limits.js'
import type { CaseEntry, Run } from '../report/run.js'
import type { CommentInput } from '../views/comment-input.js'
import type { Subject } from './inputs/fleet-plan.js'
import { PATCH_FILE } from './results-artifact.js'
import { filesOf } from './sources.js'
import type { ActionStep } from './step.js'

/** Finding the shortest edit takes time with the square of its length. Past this, a file is replaced whole. */
const MAX_EDIT_LINES = 2000

/** About 11 MB of text. A case that would take the patch past it is left out. */
const MAX_PINNED_WORDS = 2 ** 20

function linesOf(text: string, sign: string): string[] {
  const lines = text.split('\n').map((line) => sign + line)
  return lines.at(-1) === sign ? lines.slice(0, -1) : [...lines, '\\ No newline at end of file']
}

function wholeHunk(before: string, after: string): StructuredPatchHunk {
  const [removed, added] = [linesOf(before, '-'), linesOf(after, '+')]
  const count = (lines: string[]): number => lines.length - Number(lines.at(-1)?.startsWith('\\') ?? false)
  return { oldStart: 1, oldLines: count(removed), newStart: 1, newLines: count(added), lines: removed.concat(added) }
}

/** As `git diff` would give it. `before` is absent for a new file. */
export function patchOf(file: string, before: string | undefined, after: string): string {
  const options = { context: 3, maxEditLength: MAX_EDIT_LINES }
  const shortest = before === undefined ? undefined : structuredPatch('', '', before, after, '', '', options)
  return formatPatch({
    isGit: true,
    isCreate: before === undefined,
    oldFileName: before === undefined ? '/dev/null' : `a/${file}`,
    newFileName: `b/${file}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: shortest?.hunks ?? [wholeHunk(before ?? '', after)],
  })
}

function newsOf({ cases }: Comparison): string[] {
  const news = cases.filter(
    ({ status, expectations }) => status === 'new' || status === 'changed' || expectations?.unmet,
  )
  return news.map(({ name }) => name)
}

function cutTo(run: Run, isKept: (entry: CaseEntry) => boolean): Run {
  return { ...run, index: { ...run.index, cases: run.index.cases.filter(isKept) } }
}

/** Each GPU's run, cut to the cases to pin. Pins go by target, so a case on which twin GPUs may differ is left out. */
function runsToPin(runs: Run[], { devices, disagreements = [] }: CommentInput): Run[] {
  const isPinnable = ({ index: { setup } }: Run): boolean => whyNotPinned(setup) === undefined
  const targetOf = ({ index }: Run): string => index.setup.device.target
  // Every GPU gets a case that is news on any, or it would be held to another's pins.
  const news = new Set(devices.flatMap(({ comparison }, at) => (isPinnable(runs[at]) ? newsOf(comparison) : [])))
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name))
  const pinnable = runs.filter(isPinnable)
  const hasTwins = new Set(pinnable.map(targetOf)).size < pinnable.length
  const isPinned = ({ name, status }: CaseEntry): boolean =>
    status === 'measured' && news.has(name) && !(hasTwins && disputed.has(name))
  return pinnable.map((run) => cutTo(run, isPinned)).filter(({ index }) => index.cases.length > 0)
}

function withinBudget(runs: Run[], cases: Case[]): Run[] {
  const wanted = new Set(runs.flatMap(({ index }) => index.cases.map(({ name }) => name)))
  const fitting = new Set<string>()
  let words = 0
  for (const { name, rows, outputWords } of cases) {
    const size = rows.count * outputWords
    if (!wanted.has(name) || words + size > MAX_PINNED_WORDS) continue
    fitting.add(name)
    words += size
  }
  return runs.map((run) => cutTo(run, ({ name }) => fitting.has(name)))
}

async function makePatch(files: FileSource, manifest: string, runs: Run[]): Promise<string> {
  const edited = new Map<string, string>()
  const asEdited: FileSource = {
    display: (file) => files.display(file),
    read(file, maxBytes) {
      const text = edited.get(file)
      return text === undefined ? files.read(file, maxBytes) : Promise.resolve(Buffer.from(text))
    },
  }
  for (const run of runs)
    for (const [file, text] of (await pinnedTexts(asEdited, manifest, run)).files) edited.set(file, text)

  const patches: string[] = []
  for (const [file, after] of edited) {
    const bytes = await files.read(file, LIMITS.rowsFileBytes).catch((error: unknown) => {
      if (!(error instanceof OracleError)) throw error
    })
    const before = bytes ? Buffer.from(bytes).toString() : undefined
    if (before !== after) patches.push(patchOf(file, before, after))
  }
  return patches.join('')
}

/**
 * Writes the patch that pins what hardware newly gave, for an author who has no such GPU. `runs` are those of the
 * findings' devices. Gives the number of cases that it covers, which is 0 where there is no patch.
 */
export async function writePatch(
  step: ActionStep,
  subject: Subject,
  folder: string,
  runs: Run[],
  findings: CommentInput,
): Promise<number> {
  const wanted = runsToPin(runs, findings)
  if (wanted.length === 0 || !step.inputs.upload) return 0
  try {
    const files = await filesOf(step, subject.commit)
    const chosen = withinBudget(wanted, await loadManifest(files, step.inputs.manifest))
    const patch = await makePatch(files, step.inputs.manifest, chosen)
    if (!patch) return 0
    await writeFile(path.join(folder, PATCH_FILE), patch)
    return new Set(chosen.flatMap(({ index }) => index.cases.map(({ name }) => name))).size
  } catch (error) {
    if (isRateLimited(error)) throw error
    annotate('notice', `There is no patch to pin the results: ${explainFailure(error)}`)
    return 0
  }
}
