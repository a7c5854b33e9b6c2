import type { Context } from './compile/context.js'
import { notModelled } from './fault.js'

/** gfx9's names for instructions that RDNA kept. */
const GFX9_NAMES = new Map([
  ['v_add_u32', 'v_add_nc_u32'],
  ['v_sub_u32', 'v_sub_nc_u32'],
  ['v_subrev_u32', 'v_subrev_nc_u32'],
  ['v_add_i32', 'v_add_nc_i32'],
  ['v_sub_i32', 'v_sub_nc_i32'],
  ['v_addc_co_u32', 'v_add_co_ci_u32'],
  ['v_subb_co_u32', 'v_sub_co_ci_u32'],
  ['v_subbrev_co_u32', 'v_subrev_co_ci_u32'],
])

/** The tables describe RDNA1 to RDNA3. These are the mnemonics that differ, or may, before and after. */
const UNSURE: Partial<Record<number, RegExp>> = {
  9: /^v_(?!(add|sub|subrev|mul|min|max)_f16$).*16|^v_(dot|sat|pk)|legacy|buffer_|_d16|addtid|_atomic_.*f|^ds_.*_f\d/,
  12: /^v_(dot|mullit|cube)|dx9|buffer_|addtid|_atomic_.*f|^ds_.*_f\d|^s_[gs]etreg|^ds_(append|consume)/,
}

/** The name under which the tables know an instruction of this generation. */
export function tableName({ mnemonic, generation, isSdwa }: Context): string {
  if (UNSURE[generation]?.test(mnemonic) || (generation === 9 && isSdwa))
    notModelled('the emulator knows it only on gfx10 and gfx11')
  return (generation === 9 ? GFX9_NAMES.get(mnemonic) : undefined) ?? mnemonic
}
