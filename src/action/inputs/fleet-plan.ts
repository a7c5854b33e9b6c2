import * as z from 'zod'
import { parseResultsName } from '../../github/artifacts.js'

const commit = z.string().regex(/^[0-9a-f]{40}$/)

export function shortCommit(sha: string): string {
  return sha.slice(0, 7)
}

const subjectSchema = z.object({
  commit,
  pull: z.int().optional(),
  /** For a pull request, its merge base. On the default branch, the commit itself. */
  base: z.object({ branch: z.string(), commit }),
  order: z.int(),
  /** The targets that the request narrowed the measurement to. */
  narrowedTo: z.array(z.string()).optional(),
  /** Targets that were asked for too, and that no runner has. */
  lacking: z.array(z.string()).optional(),
  /** The digest of the manifest and its files, where they were read from the commit. */
  probes: z.string().optional(),
})

/** What is measured, and what it is compared with. */
export type Subject = z.output<typeof subjectSchema>

/** The default branch is compared with its own past. */
export function isOwnBase({ commit, base }: Subject): boolean {
  return commit === base.commit
}

/** A narrowed run has a context of its own, so that it cannot answer for the targets that it left out. */
export function statusContext(key: string, { narrowedTo }: Subject): string {
  return narrowedTo ? `${key}:${narrowedTo.join(',')}` : key
}

const artifactSchema = z.object({ id: z.int(), name: z.string(), digest: z.string().nullish() })

const resultsArtifactSchema = artifactSchema.transform((artifact, context) => {
  const fields = parseResultsName(artifact.name)
  if (!fields) context.addIssue('is not the name of results')
  return fields ? { ...fields, ...artifact } : z.NEVER
})

export const publishedBaselineSchema = z.object({
  commit,
  runId: z.int(),
  /** Whether that commit is known to have the very manifest and files that the base has. */
  hasSameProbes: z.boolean(),
  shards: z.array(resultsArtifactSchema).min(1),
})

/** One device's measurement of a commit of the default branch. */
export type PublishedBaseline = z.output<typeof publishedBaselineSchema>

export const planSchema = z.object({
  subject: subjectSchema,
  /** Artifacts of earlier attempts answer an earlier plan. */
  attempt: z.int(),
  runners: z.array(
    z.object({ name: z.string(), target: z.string(), shards: z.int(), optional: z.boolean().optional() }),
  ),
  /** The planning step's inputs that hold for the later steps too. */
  inputs: z.record(z.string(), z.string()),
  /** Holds the manifest and its files, of the commit and of its base. */
  files: artifactSchema.optional(),
  /** Nearest first. Absent where the planning job could not look, so that each measuring job has to. */
  baselines: z.array(publishedBaselineSchema).optional(),
})

/** What `mode: plan` hands to the later jobs. */
export type FleetPlan = z.output<typeof planSchema>
