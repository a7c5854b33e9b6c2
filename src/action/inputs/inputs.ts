import path from 'node:path'
import * as z from 'zod'
import { OracleError } from '../../common/errors.js'
import { ROLES } from '../../github/labels.js'
import { RUNTIME_NAMES } from '../../model/device.js'
import { planSchema } from './fleet-plan.js'
import { commandWords, flag, listOf, namePart, numberFrom, oneOf, parsedBy, shard, targetName } from './input-types.js'

/** As in action.yml. An input that is given as empty takes its default too. */
export const DEFAULTS: Record<string, string> = {
  mode: 'all',
  manifest: 'hw-oracle.yml',
  source: 'auto',
  label: 'hw-oracle',
  'label-role': 'write',
  'require-label': 'true',
  baseline: 'auto',
  'compare-emulator': 'false',
  'fail-on': 'errors, expectations',
  comment: 'true',
  key: 'hw-oracle',
  upload: 'true',
  'wait-minutes': '20',
  'rate-limit-minutes': '5',
  'max-artifact-size': '8192',
}

/** The jobs of a fleet must agree on these, so the plan carries them. */
export const SHARED_INPUTS = [
  'manifest',
  'source',
  'baseline',
  'baseline-workflow',
  'compare-emulator',
  'fail-on',
  'comment',
  'key',
  'retention-days',
  'max-artifact-size',
]

const repositoryPath = z
  .string()
  .transform((text) => path.posix.normalize(text.replaceAll('\\', '/')))
  .refine(
    (file) => !path.win32.isAbsolute(file) && file.split('/')[0] !== '..',
    "must be a path from the repository's root",
  )

const schema = z.object({
  mode: oneOf(['all', 'plan', 'measure', 'report', 'check', 'verify', 'verify-comment']),
  manifest: repositoryPath,
  source: oneOf(['auto', 'commit', 'workspace']),
  label: z.string(),
  labelRole: oneOf(ROLES),
  requireLabel: oneOf(['true', 'forks', 'false']),
  pullRequest: z
    .string()
    .regex(/^#?\d{1,9}$/, 'must be a number')
    .transform((text) => Number(text.replace('#', '')))
    .optional(),
  commit: z.string().optional(),
  onlyTargets: listOf(z.string().toLowerCase()).optional(),
  fleet: z.string().optional(),
  fleetFile: repositoryPath.optional(),
  plan: parsedBy(JSON.parse, planSchema).optional(),
  name: namePart.optional(),
  runtime: oneOf(RUNTIME_NAMES).optional(),
  assembler: oneOf(['comgr', 'clang']).optional(),
  device: z.string().optional(),
  target: listOf(targetName).default([]),
  shard: shard.optional(),
  command: commandWords.optional(),
  baseline: z.union(
    [z.enum(['auto', 'measure', 'none']), repositoryPath.transform((folder) => ({ folder }))],
    "must be auto, measure, none or a folder's path from the repository's root",
  ),
  baselineWorkflow: z
    .string()
    .transform((file) => path.posix.basename(file))
    .optional(),
  compareEmulator: flag,
  failOn: listOf(oneOf(['errors', 'expectations', 'drift', 'changes', 'mismatches', 'none'])),
  comment: oneOf(['true', 'false', 'on-change']),
  key: namePart,
  upload: flag,
  retentionDays: numberFrom(1, 400).int('must be a whole number').optional(),
  waitMinutes: numberFrom(0, 1440),
  rateLimitMinutes: numberFrom(0, 61),
  maxArtifactSize: numberFrom(1, 2 ** 20),
  token: z.string().default(''),
})

type InputTexts = Record<string, string>

export type ActionInputs = z.output<typeof schema> & {
  /** As they were written, for the plan. */
  sharedInputs: InputTexts
}

function inputName(field: PropertyKey): string {
  return String(field).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}

export const INPUT_NAMES = Object.keys(schema.shape).map(inputName)

function refusal(messages: string[]): OracleError {
  return new OracleError([...new Set(messages)].map((message) => ({ message })))
}

function parseInputs(given: InputTexts): ActionInputs {
  const inputs = { ...DEFAULTS, ...given }
  const fields = Object.keys(schema.shape).map((field) => [field, inputs[inputName(field)]])
  const { data, error } = schema.safeParse(Object.fromEntries(fields))
  if (error) throw refusal(error.issues.map(describeIssue))
  const shared = Object.entries(given).filter(([name]) => SHARED_INPUTS.includes(name))
  return { ...data, sharedInputs: Object.fromEntries(shared) }
}

function describeIssue({ path: [field], message }: z.core.$ZodIssue): string {
  if (field === 'plan') return 'The input "plan" must be the "plan" output of a step with "mode: plan"'
  return `The input "${inputName(field)}": ${message}`
}

function conflictsOf({ mode, fleet, fleetFile, plan, target, command, sharedInputs }: ActionInputs): string[] {
  const takesTargets = mode === 'check' || mode === 'verify'
  const rules: [boolean, string][] = [
    [
      mode === 'plan' && !fleet && !fleetFile,
      '"mode: plan" needs the input "fleet", such as "- target: gfx1030", or "fleet-file"',
    ],
    [!!fleet && !!fleetFile, 'Give either "fleet" or "fleet-file"'],
    [
      mode !== 'plan' && !takesTargets && !!fleetFile,
      'The input "fleet-file" belongs to the modes plan, check and verify',
    ],
    [mode === 'verify' && !command, '"mode: verify" needs the input "command", such as "build/model"'],
    [mode !== 'verify' && !!command, 'The input "command" belongs to "mode: verify"'],
    [mode !== 'plan' && !!fleet, 'The input "fleet" belongs to "mode: plan"'],
    [
      !!plan && mode !== 'measure' && mode !== 'report',
      'The input "plan" belongs to "mode: measure" and "mode: report"',
    ],
    [
      mode === 'check' && target.length === 0 && !fleetFile,
      '"mode: check" needs the input "target", such as "gfx1030, gfx1100", or "fleet-file"',
    ],
    [
      !takesTargets && target.length > 1,
      'Only "mode: check" and "mode: verify" take several targets: measure them as a fleet',
    ],
    ...Object.entries(sharedInputs).map(([name, value]): [boolean, string] => [
      !!plan && plan.inputs[name] !== value,
      `The input "${name}" comes from the plan: set it on the step with "mode: plan"`,
    ]),
  ]
  return rules.filter(([broken]) => broken).map(([, message]) => message)
}

function givenInputs(getInput: (name: string) => string): InputTexts {
  const entries = INPUT_NAMES.map((name) => [name, getInput(name)] as const)
  return Object.fromEntries(entries.filter(([name, value]) => value !== '' && value !== DEFAULTS[name]))
}

/** Reads every input once, and tells all their mistakes together. */
export function readInputs(getInput: (name: string) => string): ActionInputs {
  const given = givenInputs(getInput)
  const own = parseInputs(given)
  const conflicts = conflictsOf(own)
  if (conflicts.length > 0) throw refusal(conflicts)
  return own.plan ? parseInputs({ ...given, ...own.plan.inputs }) : own
}

/** The inputs that are right, with defaults for the others: enough to tell a pull request what is wrong. */
export function salvageInputs(getInput: (name: string) => string): ActionInputs | undefined {
  const given = givenInputs(getInput)
  const fields = Object.entries<z.ZodType>(schema.shape).map(([field, type]) => [inputName(field), type] as const)
  const wrong = fields
    .filter(([name, type]) => name in given && !type.safeParse(given[name]).success)
    .map(([name]) => name)
  if (wrong.includes('mode')) return undefined
  const right = Object.fromEntries(Object.entries(given).filter(([name]) => !wrong.includes(name)))
  return parseInputs({ ...right, ...parseInputs(right).plan?.inputs })
}
