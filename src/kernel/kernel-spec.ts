import { EXTRA_OFFSET_SYMBOL, type Body, type BufferDescriptor, type Case, type WaveSize } from '../probe/case.js'
import { inputRegister, inputWidth } from '../probe/columns.js'
import { roundUp, slotLayout } from './layout.js'
import type { Target } from './target.js'

/** All that decides a kernel's code. Cases that differ only in modes or in their rows' values share one. */
export interface KernelSpec {
  body: Body
  waveSize: WaveSize
  ldsBytes: number
  /** The lines between the template's set-up and the body. */
  prelude: string[]
}

/** The hardware hands out LDS in blocks of this size, and all that it hands out must start at zero. */
const LDS_BLOCK_BYTES = 512

function descriptorWords({ stride, records, format, oobSelect, dstSel }: BufferDescriptor, target: Target): number[] {
  const resourceLevel = target.generation === 10 ? 1 << 24 : 0
  return [stride << 16, records, dstSel | (format << 12) | resourceLevel | (oobSelect << 28)].map((word) => word >>> 0)
}

/** Why a target cannot run a case at all. */
export function whyUnsupported({ waveSize, descriptors }: Case, target: Target): string | undefined {
  if (target.generation === 9 && waveSize === 32) return `${target.name} has no wave32: set wave to 64`
  if (target.generation === 9 && descriptors.length > 0) return `${target.name} has no RDNA buffer descriptors`
  const tooWide = target.generation >= 11 && descriptors.find(({ format }) => format > 63)
  return tooWide ? `${target.name} has no buffer format ${tooWide.format}` : undefined
}

export function kernelSpec(testCase: Case, target: Target): KernelSpec {
  const layout = slotLayout(testCase)
  const extraOffset = layout.extra - layout.input
  const prelude = [`.set ${EXTRA_OFFSET_SYMBOL}, ${extraOffset}`]
  for (const descriptor of testCase.descriptors) {
    const values = [descriptor.register, extraOffset + descriptor.offset, ...descriptorWords(descriptor, target)]
    prelude.push(`hw_oracle_load_descriptor ${values.join(', ')}`)
  }
  for (let word = 4; word < inputWidth(testCase.inputColumns); word++) {
    const offset = layout.furtherInputs - layout.input + (word - 4) * layout.capacity * 4
    prelude.push(`hw_oracle_load_input ${inputRegister(word)}, ${offset}`)
  }
  const { body, waveSize, ldsBytes } = testCase
  return { body, waveSize, ldsBytes: roundUp(ldsBytes, LDS_BLOCK_BYTES), prelude }
}
