import { type Body, EXTRA_OFFSET_SYMBOL } from '../model/body.js'
import type { Case } from '../model/case.js'
import { inputWidth } from '../model/columns.js'
import { inputRegister } from '../model/registers.js'
import { kindOfResource } from '../model/resources/resource.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { roundUp, slotLayout } from './layout.js'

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

/** Why a target cannot run a case at all. */
export function whyUnsupported({ waveSize, resources }: Case, target: Target): string | undefined {
  if (!target.waveSizes.includes(waveSize))
    return `${target.name} has no wave${waveSize}: set wave to ${target.waveSizes[0]}`
  return resources.map((resource) => kindOfResource(resource).whyUnsupported(resource, target)).find(Boolean)
}

export function kernelSpec(testCase: Case, target: Target): KernelSpec {
  const layout = slotLayout(testCase)
  const extraOffset = layout.extra - layout.input
  const prelude = [`.set ${EXTRA_OFFSET_SYMBOL}, ${extraOffset}`]
  for (const resource of testCase.resources) {
    const values = [
      resource.register,
      extraOffset + resource.offset,
      ...kindOfResource(resource).words(resource, target).slice(1),
    ]
    prelude.push(`hw_oracle_load_descriptor ${values.join(', ')}`)
  }
  for (let word = 4; word < inputWidth(testCase.inputColumns); word++) {
    const offset = layout.furtherInputs - layout.input + (word - 4) * layout.capacity * 4
    prelude.push(`hw_oracle_load_input ${inputRegister(word)}, ${offset}`)
  }
  const { body, waveSize, ldsBytes } = testCase
  return { body, waveSize, ldsBytes: roundUp(ldsBytes, LDS_BLOCK_BYTES), prelude }
}
