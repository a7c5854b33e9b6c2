import * as z from 'zod'

const commit = z.string().regex(/^[0-9a-f]{40}$/)

const subjectSchema = z.object({
  commit,
  pull: z.int().optional(),
  /** For a pull request, its merge base. On the default branch, the commit itself. */
  base: z.object({ branch: z.string(), commit }),
  order: z.int(),
  /** The targets that a label narrowed the measurement to. */
  narrowedTo: z.array(z.string()).optional(),
})

/** What is measured, and what it is compared with. */
export type Subject = z.output<typeof subjectSchema>

export const planSchema = z.object({
  subject: subjectSchema,
  /** Artifacts of earlier attempts answer an earlier plan. */
  attempt: z.int(),
  runners: z.array(z.object({ name: z.string(), target: z.string(), shards: z.int() })),
  /** The planning step's inputs that hold for the later steps too. */
  inputs: z.record(z.string(), z.string()),
})

/** What `mode: plan` hands to the later jobs. */
export type FleetPlan = z.output<typeof planSchema>
