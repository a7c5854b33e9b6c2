import type { ArchitectureName } from '../model/architectures.js'
import type { Target } from '../model/target.js'
import { notModelled } from './fault.js'

/** How an architecture's instructions behave, where that differs between architectures. */
export interface Rules {
  /** Its own names for instructions that the tables know by another. */
  spellings?: Record<string, string>
  /** Mnemonics that are in its groups, but act differently here, or may. */
  unsure?: RegExp
  /** Where a wave finds its workgroup's number. */
  workgroupId: 'sgpr' | 'ttmp9'
  /** DPP and SDWA are modelled. */
  routesOperands: boolean
  /** A 16-bit result clears the register's other half, or keeps it. With `named` halves, any operand can be either. */
  halves: 'cleared' | 'kept' | 'named'
  /** `v_cmpx` writes a mask register as well as EXEC. */
  cmpxWritesMask: boolean
  /** Which counters `s_waitcnt` and its kin follow: one for loads and stores, one for each, or one for every unit. */
  counters: 'shared' | 'stores-apart' | 'by-unit'
  /** How many lanes `ds_permute` and `ds_bpermute` reach across. */
  permuteLanes: 32 | 64
  /** When `mul:2`, `mul:4` and `div:2` act. */
  multiplier: 'by-mode' | 'not-modelled'
  /** The widths at which `v_div_scale` quiets a signalling NaN in IEEE mode. */
  divScaleQuiets: number[]
  /** A wide LDS access works only if it is aligned to its size. */
  hasLdsMisalignedBug: boolean
}

const GFX9_RULES: Rules = {
  spellings: {
    v_add_u32: 'v_add_nc_u32',
    v_sub_u32: 'v_sub_nc_u32',
    v_subrev_u32: 'v_subrev_nc_u32',
    v_add_i32: 'v_add_nc_i32',
    v_sub_i32: 'v_sub_nc_i32',
    v_addc_co_u32: 'v_add_co_ci_u32',
    v_subb_co_u32: 'v_sub_co_ci_u32',
    v_subbrev_co_u32: 'v_subrev_co_ci_u32',
  },
  unsure:
    /^v_(?!(add|sub|subrev|mul|min|max)_f16$).*16|^v_sat|^v_.*legacy|^(ds|global|flat)_.*(_d16|addtid|atomic_.*f)|^ds_.*_f\d/,
  workgroupId: 'sgpr',
  routesOperands: false,
  halves: 'cleared',
  cmpxWritesMask: true,
  counters: 'shared',
  permuteLanes: 64,
  multiplier: 'by-mode',
  divScaleQuiets: [],
  hasLdsMisalignedBug: false,
}

const RDNA2_RULES: Rules = {
  workgroupId: 'sgpr',
  routesOperands: true,
  halves: 'kept',
  cmpxWritesMask: false,
  counters: 'stores-apart',
  permuteLanes: 32,
  multiplier: 'by-mode',
  divScaleQuiets: [],
  hasLdsMisalignedBug: false,
}

const RDNA3_RULES: Rules = { ...RDNA2_RULES, halves: 'named', divScaleQuiets: [32] }

/** An allow-list: the emulator runs nothing on an architecture that is not here. */
const RULES: Partial<Record<ArchitectureName, Rules>> = {
  gcn5: GFX9_RULES,
  cdna1: GFX9_RULES,
  cdna2: GFX9_RULES,
  cdna3: GFX9_RULES,
  cdna4: GFX9_RULES,
  rdna1: { ...RDNA2_RULES, hasLdsMisalignedBug: true },
  rdna2: RDNA2_RULES,
  rdna3: RDNA3_RULES,
  'rdna3.5': RDNA3_RULES,
  rdna4: {
    ...RDNA3_RULES,
    unsure: /^v_(mullit|cube)|dx9|addtid|^(global|flat)_atomic_.*f|^ds_.*_f\d|^s_[gs]etreg|^ds_(append|consume)/,
    workgroupId: 'ttmp9',
    counters: 'by-unit',
    permuteLanes: 64,
    multiplier: 'not-modelled',
    divScaleQuiets: [32, 64],
  },
}

// For a group's `on`. They are spelt out, so that a new architecture is in none until it is added.
export const GFX9: ArchitectureName[] = ['gcn5', 'cdna1', 'cdna2', 'cdna3', 'cdna4']
export const GFX10: ArchitectureName[] = ['rdna1', 'rdna2']
export const GFX11: ArchitectureName[] = ['rdna3', 'rdna3.5']
export const GFX12: ArchitectureName[] = ['rdna4']
export const RDNA = [...GFX10, ...GFX11, ...GFX12]
export const GFX9_TO_GFX12 = [...GFX9, ...RDNA]

export function rulesOf({ architecture }: Target): Rules {
  return RULES[architecture] ?? notModelled(`the emulator does not know ${architecture}`)
}
