import { existsSync } from 'node:fs'
import * as z from 'zod/mini'
import { decodeText } from '../../common/decode-text.js'
import { readFileWithin } from '../../common/files.js'
import { Problems } from '../../common/mistakes.js'
import { choice, list, mapping, numeric, text } from '../../manifest/schema/parts.js'
import { parseAt, parseYaml } from '../../manifest/yaml/checked.js'
import { withKey } from '../../manifest/yaml/edit.js'
import { Place } from '../../manifest/yaml/place.js'
import type { YamlTree } from '../../manifest/yaml/tree.js'
import { GUARD_EVENTS } from './events.js'

const MAX_POLICY_BYTES = 64 * 1024

const EMPTY_POLICY = `# The jobs that this runner takes: each must match one entry in all four fields. An edit holds from the next job on.
version: 1
allow: []
`

const ruleSchema = mapping(
  {
    repository: text('OWNER/NAME', /^[\w.-]+\/[\w.-]+$/),
    workflows: list(text('a file name, such as hw-oracle.yml', /^[^/\\*\p{Cc}]+\.ya?ml$/u), 'a list of file names'),
    branches: list(text('a branch name, such as main', /^(?!refs\/)[^\s*?[\\~^:]+$/), 'a list of branches'),
    events: list<string>(choice(GUARD_EVENTS), 'a list of events'),
  },
  'a mapping with "repository", "workflows", "branches" and "events"',
)

const policySchema = mapping(
  {
    version: numeric(z.literal(1, { error: '1 (a later one needs a newer hw-oracle)' })),
    allow: z.array(ruleSchema, { error: 'a list' }),
  },
  'a mapping with "version" and "allow"',
)

export type GuardRule = z.output<typeof ruleSchema>

/** For a rule from the command line. */
export function checkRule(rule: GuardRule): void {
  parseAt(new Place({ problems: new Problems() }, rule), ruleSchema, 'the rule')
}

function parsePolicy(
  file: string,
  source = decodeText(readFileWithin(file, MAX_POLICY_BYTES), file),
): { rules: GuardRule[]; tree: YamlTree } {
  const { value, tree } = parseYaml(source, file, policySchema, 'the policy')
  return { rules: value.allow, tree }
}

export function readPolicy(file: string): GuardRule[] {
  return parsePolicy(file).rules
}

export function sameRepository(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** The file's text with `rule` as its repository's only entry. Other entries and comments stay. */
export function policyWith(file: string, rule: GuardRule): string {
  const { rules, tree } = parsePolicy(file, existsSync(file) ? undefined : EMPTY_POLICY)
  const isReplaced = ({ repository }: GuardRule): boolean => sameRepository(repository, rule.repository)
  const kept = rules.filter((it) => !isReplaced(it))
  kept.splice(rules.some(isReplaced) ? rules.findIndex(isReplaced) : rules.length, 0, rule)
  return withKey(tree, 'allow', kept)
}
