import { MODE_MAXIMUM, MODE_NAMES, type ModeName } from '../../../model/modes.js'
import { GFX9_TO_GFX12 } from '../../architectures.js'
import type { Compiler, Context } from '../../compile/context.js'
import { readWord, scalarSlot } from '../../compile/operands.js'
import { notModelled } from '../../fault.js'
import type { Wave } from '../../machine/wave.js'
import type { InstructionGroup } from '../table.js'

/** Where each mode is in the MODE register. Its other bits enable traps and debugging, and start as zero. */
const POSITIONS: Record<ModeName, number> = {
  round32: 0,
  round16: 2,
  denorm32: 4,
  denorm16: 6,
  dx10_clamp: 8,
  ieee: 9,
  fp16_overflow: 23,
}

interface ModeField {
  shift: number
  mask: number
}

/** A mode that the target dropped has no bit. */
function modesIn({ setup }: Wave): ModeName[] {
  return MODE_NAMES.filter((name) => !setup.target.absentModes.includes(name))
}

function toRegister(wave: Wave, modes = wave.modes): number {
  return modesIn(wave).reduce((word, name) => word | (modes[name] << POSITIONS[name]), 0)
}

function setField(wave: Wave, { shift, mask }: ModeField, value: number): void {
  const word = (toRegister(wave) & ~mask) | ((value << shift) & mask)
  const modes = { ...wave.modes }
  for (const name of modesIn(wave)) modes[name] = (word >>> POSITIONS[name]) & MODE_MAXIMUM[name]
  if (toRegister(wave, modes) !== word) notModelled('it sets a bit that is not a float mode')
  wave.modes = modes
  wave.steer()
}

function takeField(context: Context): ModeField {
  const [, shift = 0, width = 32] =
    /^hwreg\(HW_REG_(?:WAVE_)?MODE(?:, (\d+), (\d+))?\)$/.exec(context.operand()) ??
    notModelled('the only hardware register that the emulator knows is MODE')
  return { shift: Number(shift), mask: (-1 >>> (32 - Number(width))) << Number(shift) }
}

function set(take: (context: Context) => ModeField): Compiler {
  return (context) => {
    const field = take(context)
    const read = readWord(context.operand())
    return (wave) => setField(wave, field, read(wave, 0))
  }
}

const get: Compiler = (context) => {
  const slot = scalarSlot(context.operand())
  const { shift, mask } = takeField(context)
  return (wave) => wave.setScalar(slot, (toRegister(wave) & mask) >>> shift)
}

export const MODE_REGISTER: InstructionGroup = {
  title: 'Float modes',
  file: 'instructions/scalar/mode-register.ts',
  on: GFX9_TO_GFX12,
  note: 'The only hardware register is `HW_REG_MODE`.',
  instructions: {
    's_setreg_b32 s_setreg_imm32_b32': set(takeField),
    s_getreg_b32: get,
    s_round_mode: set(() => ({ shift: POSITIONS.round32, mask: 0x0f })),
    s_denorm_mode: set(() => ({ shift: POSITIONS.denorm32, mask: 0xf0 })),
  },
}
