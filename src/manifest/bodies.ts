import { parseBody } from '../body/parse.js'
import { statementsOf } from '../body/reading.js'
import { decodeText } from '../common/decode-text.js'
import { type Location, OracleError, type Problem } from '../common/errors.js'
import { quote, suggest } from '../common/mistakes.js'
import { formatBytes } from '../common/wording.js'
import type { Body } from '../model/body.js'
import type { Case, SecondBody, SweepPoint } from '../model/case.js'
import { type Column, wordsOf } from '../model/columns.js'
import { LIMITS } from '../model/limits.js'
import type { WaveSize } from '../model/settings.js'
import { layoutOf, storeBits } from '../model/values.js'
import { parseMasks } from './columns.js'
import type { ManifestFiles } from './files/manifest-files.js'
import type { ProbeKeys } from './schema/manifest.js'
import { BUILT_IN_TEXTS, type Param, PLACEHOLDER } from './sweeps/params.js'
import { soleKey } from './yaml/checked.js'
import type { Place } from './yaml/place.js'

// A probe's `body` and `same_as`, from their written text to each case's own.

export interface BodyContext {
  files: ManifestFiles
  trustBody: boolean
}

/** What stands for each name in one case. */
type Texts = Map<string, string>

/** A body as it was written, perhaps with `${name}` in it. */
export class BodyTemplate {
  /** How often each name is used. */
  readonly uses = new Map<string, number>()
  private readonly bodies = new Map<string, Body>()
  private plain?: Body

  constructor(
    readonly text: string,
    private readonly location: Location,
    private readonly options: { trusted: boolean; oneLine?: boolean },
  ) {
    if (!text.includes('${')) return
    for (const [, name] of text.matchAll(PLACEHOLDER)) this.uses.set(name, (this.uses.get(name) ?? 0) + 1)
  }

  /** A comment may hold any name. */
  refuseUnknownNames(known: string[]): void {
    if ([...this.uses.keys()].every((name) => known.includes(name))) return
    const problems = namesIn(statementsOf(this.text).join('\n'))
      .filter((name) => !known.includes(name))
      .slice(0, 10)
      .map((name) => ({
        file: this.location.file,
        line: this.lineAt(this.text.slice(0, this.text.indexOf(`\${${name}}`)).split('\n').length - 1),
        message: `there is no param ${quote(name)}${suggest(name, known)}`,
      }))
    if (problems.length > 0) throw new OracleError(problems)
  }

  /** The same for the cases that share a body. */
  keyOf(texts: Texts): string {
    return [...texts].flatMap(([name, text]) => (this.uses.has(name) ? [text] : [])).join('\n')
  }

  /** Known before the text is made, which may be far too long. */
  lengthWith(texts: Texts): number {
    const growth = ([name, text]: [string, string]): number =>
      (this.uses.get(name) ?? 0) * (text.length - `\${${name}}`.length)
    return [...texts].reduce((length, entry) => length + growth(entry), this.text.length)
  }

  /** Of a template that uses no name, and so is the same in every case. */
  plainBody(): Body {
    return (this.plain ??= parseBody(this.text, this.location, this.options))
  }

  /** The grammar sees the text only once it is whole, so a param can add nothing that a body could not hold. */
  bodyWith(texts: Texts): Body {
    if (this.uses.size === 0) return this.plainBody()
    const key = this.keyOf(texts)
    const known = this.bodies.get(key)
    if (known) return known
    try {
      if (this.lengthWith(texts) > LIMITS.bodyBytes) {
        const message = `the body is over the limit of ${formatBytes(LIMITS.bodyBytes)}`
        throw new OracleError({ ...this.location, message })
      }
      const body = parseBody(substituted(this.text, texts), this.location, this.options)
      this.bodies.set(key, body)
      return body
    } catch (error) {
      if (!(error instanceof OracleError) || key === '') throw error
      throw new OracleError(error.problems.map((problem) => this.withValues(problem, texts)))
    }
  }

  private lineAt(index: number): number {
    return (this.location.line ?? 1) + (this.options.oneLine ? 0 : index)
  }

  /** Only the params on the mistake's own line are named, so that it is not told again for each value of the others. */
  private withValues(problem: Problem, texts: Texts): Problem {
    const written = this.text.split('\n').filter((_, index) => this.lineAt(index) === problem.line)
    const values = namesIn(written.join('\n')).flatMap((name) => {
      const text = texts.get(name)
      return text === undefined ? [] : [`${name} is ${quote(text)}`]
    })
    return values.length > 0 ? { ...problem, message: `${problem.message} (where ${values.join(' and ')})` } : problem
  }
}

function namesIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name))]
}

function substituted(text: string, texts: Texts): string {
  return text.replace(PLACEHOLDER, (written, name: string) => texts.get(name) ?? written)
}

/** From the `body` or the `body_file` of the mapping at `owner`. */
export async function loadTemplate(
  valueOf: (key: 'body' | 'body_file') => string | undefined,
  owner: Place,
  { files, trustBody: trusted }: BodyContext,
): Promise<BodyTemplate> {
  const key = soleKey(['body', 'body_file'], valueOf, owner)
  const [place, text] = [owner.at(key), valueOf(key) ?? '']
  if (key === 'body') return inlineTemplate(text, place, trusted)
  const { bytes, file } = await files.read(text, LIMITS.bodyBytes, place)
  return files.once(['body', file], () => new BodyTemplate(decodeText(bytes, file), { file }, { trusted }))
}

function inlineTemplate(text: string, place: Place, trusted: boolean): BodyTemplate {
  const { node, tree } = place
  if (!node || !tree) return new BodyTemplate(text, { file: place.key ?? 'body' }, { trusted })
  const { style, start, end } = node.anchored ?? node
  // YAML would join these lines, and a comment on one would swallow the next.
  if (style !== 'literal' && tree.text.slice(start, end).trim().includes('\n'))
    place.refuse(`write a body of several lines under "${place.key}: |"`)
  return new BodyTemplate(text, tree.locate(start), { trusted, oneLine: style !== 'literal' })
}

export type SecondTemplate = Omit<SecondBody, 'body'> & { template: BodyTemplate }

export async function loadSameAs(
  keys: ProbeKeys,
  outputs: Column[],
  context: BodyContext,
): Promise<SecondTemplate | undefined> {
  const [written, place] = [keys.get('same_as'), keys.place.at('same_as')]
  if (written === undefined) return undefined
  if (outputs.length === 0) place.refuse('"same_as" compares outputs, and the probe has none')
  const fields = typeof written === 'string' ? { body: written } : written
  const nansAlike = fields.nans === 'alike'
  if (nansAlike && !outputs.some(({ type }) => layoutOf(type).float))
    place.at('nans').refuse('"nans: alike" needs an output column with a float type, as in outputs: { result: f32 }')
  const masks = new Uint32Array(wordsOf(outputs))
  parseMasks(fields.mask, outputs, place.at('mask')).reduce(
    (at, mask, column) => storeBits(masks, at, BigInt.asUintN(64, mask), outputs[column].type),
    0,
  )
  if (masks.every((mask) => mask === 0)) place.at('mask').refuse('this mask leaves no bit to compare')
  return { template: await loadTemplate((key) => fields[key], place, context), masks: [...masks], nansAlike }
}

export type CaseBodies = Pick<Case, 'body' | 'family' | 'sameAs'>

export interface BodiesPlan {
  /** Of all the different bodies. */
  bytes: number
  /** For each point of the sweep. */
  cases: CaseBodies[]
}

export function planBodies(
  { first, second, params }: { first: BodyTemplate; second?: SecondTemplate; params: Param[] },
  points: { point: SweepPoint; waveSize: WaveSize }[],
  probe: Place,
): BodiesPlan {
  if (first.uses.size === 0 && !second && params.length === 0) {
    const alike = { body: probe.attempt(() => first.plainBody())() }
    return { bytes: first.text.length, cases: points.map(() => alike) }
  }
  const templates = second ? [first, second.template] : [first]
  const known = [...params.map(({ name }) => name), ...BUILT_IN_TEXTS[32].keys()]
  for (const template of templates) template.refuseUnknownNames(known)
  const unused = params.find(({ name }) => !templates.some(({ uses }) => uses.has(name)))?.name
  if (unused) probe.at('params', unused).refuse(`the body never uses this param: write \${${unused}} in it`)

  const own = points.map(({ point, waveSize }) =>
    params.map(
      ({ name, texts }) => [name, substituted(texts.get(point[name]) ?? '', BUILT_IN_TEXTS[waveSize])] as const,
    ),
  )
  const all = points.map(({ waveSize }, index): Texts => new Map([...own[index], ...BUILT_IN_TEXTS[waveSize]]))
  const lengths = templates.flatMap((template) => [
    ...new Map(all.map((texts) => [template.keyOf(texts), template.lengthWith(texts)])).values(),
  ])
  const bytes = lengths.reduce((sum, length) => sum + length, 0)
  if (bytes > LIMITS.totalBodyBytes)
    probe
      .at('params')
      .refuse(`these params make more than the limit of ${formatBytes(LIMITS.totalBodyBytes)} of bodies`)

  const isFamily = params.length > 0 || known.some((name) => first.uses.has(name))
  const template = first.text.replace(/(?<!\n)$/, '\n')
  const attempts = all.map((texts, index) =>
    probe.attempt(() => ({
      body: first.bodyWith(texts),
      family: isFamily ? { template, params: Object.fromEntries(own[index]) } : undefined,
      sameAs: second && { body: second.template.bodyWith(texts), masks: second.masks, nansAlike: second.nansAlike },
    })),
  )
  return { bytes, cases: attempts.map((attempt) => attempt()) }
}
