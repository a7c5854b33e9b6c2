import type { Problem } from '../common/errors.js'
import { counted, formatBytes } from '../common/wording.js'
import type { Case } from '../model/case.js'
import { LIMITS } from '../model/limits.js'
import { inputRegisters } from '../model/registers.js'
import { bufferExtent } from '../model/resources/buffer.js'
import { type KindName, styleOf } from '../model/resources/descriptor-fields.js'
import { formatNumbered } from '../model/resources/formats.js'
import { kindOfResource, type Resource } from '../model/resources/resource.js'
import type { Target } from '../model/target.js'
import { registersAmong } from './analysis.js'
import { effectsOf } from './effects.js'
import { type PlacedText, registersIn, writtenInstructions } from './registers.js'

// What makes an instruction's descriptor other than its author meant. On a GPU, that can be a hang.

const TAKES_DESCRIPTOR = /^(t?buffer|s_buffer|image)_(?!bvh)/

/** A descriptor as an instruction names it. */
interface Use {
  kind: KindName
  first: number
  last: number
}

function usesIn(mnemonic: string, operands: string[]): Use[] {
  // The first operand is the data, which for a scalar load is in scalar registers too.
  const ranges = registersIn(operands.slice(1).join(', ')).filter(
    ({ kind, first, last }) => kind === 's' && last - first >= 3,
  )
  const kinds: KindName[] = mnemonic.startsWith('image') ? ['image', 'sampler'] : ['buffer']
  return ranges.slice(0, kinds.length).map(({ first, last }, index) => ({ kind: kinds[index], first, last }))
}

/** The words of which at least one must be set: the type and format, a scalar load's size, or any of a sampler's. */
function essentialWords({ kind }: Use, mnemonic: string): number[] {
  if (kind === 'sampler') return [0, 1, 2, 3]
  return mnemonic.startsWith('s_') ? [2] : [3]
}

function dimMismatch(text: string, resource: Resource): string | undefined {
  const stated = /\bdim ?: ?(?:sq_rsrc_img_)?(\w+)/i.exec(text)?.[1].toLowerCase()
  if (resource.kind !== 'image' || !stated || stated === resource.fields.dim) return undefined
  const { dim } = resource.fields
  return `says that the image s${resource.register} is ${stated}, but it is ${dim}: write dim:SQ_RSRC_IMG_${dim.toUpperCase()}, or change the image`
}

const withArticle = (kind: KindName): string => (kind === 'image' ? 'an image' : `a ${kind}`)

function descriptorWarnings({ resources, waveSize, inputColumns }: Case, instructions: PlacedText[]): Problem[] {
  const users = instructions.filter(({ text = '' }) => TAKES_DESCRIPTOR.test(text))
  if (users.length === 0) return []
  const { writes, complete } = registersAmong(instructions, waveSize)
  if (!complete) return []
  const set = new Set([...writes, ...inputRegisters(inputColumns)])

  return users.flatMap(({ text = '', location }) => {
    const { mnemonic, operands } = effectsOf(text, waveSize)
    const flawOf = (use: Use): string | undefined => {
      const { kind, first, last } = use
      if (essentialWords(use, mnemonic).some((word) => set.has(`s${first + word}`))) return undefined
      const found = resources.find(
        (resource) => resource.register <= last && first < resource.register + kindOfResource(resource).registers,
      )
      if (found?.kind === kind && found.register === first) return dimMismatch(text, found)
      const takes = `takes ${withArticle(kind)} descriptor from s[${first}:${last}]`
      if (found) return `${takes}, but the probe declares ${withArticle(found.kind)} at s${found.register}`
      return `${takes}, which the body does not build: declare s${first} under "${kind}s"`
    }
    const flaws = usesIn(mnemonic, operands).flatMap((use) => flawOf(use) ?? [])
    return flaws.map((flaw) => ({ ...location, message: `${mnemonic} ${flaw}` }))
  })
}

function overhangs({ resources, extra, location }: Case): Problem[] {
  return resources.flatMap((resource) => {
    if (resource.kind !== 'buffer') return []
    const { offset } = resource.fields
    const end = offset + bufferExtent(resource)
    if (end <= extra.length) return []
    const beyond =
      end <= LIMITS.extraBytes
        ? 'the rest of it holds zeros, which look like loads that are out of range'
        : `over ${formatBytes(LIMITS.extraBytes)} we cannot add the rest, so an access there can fault the GPU`
    const message = `the records of the buffer s${resource.register} end past the ${counted(extra.length, 'extra byte')}: ${beyond}`
    return [{ ...location, message }]
  })
}

export function resourceWarnings(testCase: Case, instructions: PlacedText[]): Problem[] {
  return [...descriptorWarnings(testCase, instructions), ...overhangs(testCase)]
}

function ambiguity(number: number, targets: Target[]): string | undefined {
  const meanings = new Map<string, string>()
  for (const target of targets) {
    const meaning =
      styleOf(target) === 'gfx9' ? 'numbered in another way' : (formatNumbered(number, target) ?? 'no format')
    if (!meanings.has(meaning)) meanings.set(meaning, `${meaning} on ${target.name}`)
  }
  return meanings.size > 1 ? `format ${number} is ${[...meanings.values()].join(' and ')}` : undefined
}

/** Format numbers, in a declared buffer or in an instruction, that mean different things on these targets. */
export function formatWarnings({ resources, body, location }: Case, targets: Target[]): Problem[] {
  const numbered = targets.filter((target) => styleOf(target) !== 'gfx9')
  const declared = resources.flatMap(({ kind, register, fields }) => {
    const clash = kind === 'buffer' && typeof fields.format === 'number' && ambiguity(fields.format, numbered)
    return clash ? [{ ...location, message: `in the buffer s${register}, ${clash}: write the format's name` }] : []
  })
  if (!/tbuffer_/i.test(body.text)) return declared
  const written = writtenInstructions(body).flatMap(({ text = '', location }) => {
    const number = /^tbuffer_.*\bformat ?: ?(0x[\da-f]+|\d+)\b/.exec(text)?.[1]
    const clash = number && ambiguity(Number(number), targets)
    return clash ? [{ ...location, message: `${clash}: name it, as in format:[BUF_FMT_32_FLOAT]` }] : []
  })
  return [...declared, ...written]
}
