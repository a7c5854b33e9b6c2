import { GFX10, GFX11 } from '../architectures.js'
import { takeCachePolicy } from '../compile/access.js'
import { bufferAddressing } from './buffer-resource.js'
import { vectorRegister } from '../compile/operands.js'
import { memoryInstructions } from '../instructions/memory/global.js'
import type { InstructionGroup } from '../instructions/table.js'

export const BUFFERS: InstructionGroup = {
  title: 'Untyped buffers',
  file: 'resources/buffers.ts',
  on: [...GFX10, ...GFX11],
  instructions: memoryInstructions({
    prefix: 'buffer',
    takeOperands(context, shape, use) {
      takeCachePolicy(context)
      return [vectorRegister(context.operand()), bufferAddressing(context, shape, use === 'atomic')]
    },
  }),
}
