import type { ArchitectureName } from '../model/architectures.js'
import type { Target } from '../model/target.js'
import { notModelled } from './fault.js'

/** Faults of the hardware that LLVM or Mesa work around. docs/emulator.md says what each does. */
type Erratum =
  | 'branch-of-3f'
  | 'flat-offset'
  | 'lds-misaligned'
  | 'prefetch-hangs'
  | 'mad-forwarding'
  | 'dpp-on-shifts'
  | 'dpp-on-packed-fmac'

/** Corners that the manuals leave open, and that measurements settle on some architectures. Elsewhere they are approximate. */
export type Evidence =
  // Which NaN arithmetic gives, and the signs of zeros.
  | 'nans'
  // How `v_div_scale` and `v_div_fmas` scale.
  | 'division'
  // What the division helpers do to a signalling NaN.
  | 'division-nans'
  // NaNs and denormals in the f32 LDS atomics that compare.
  | 'lds-floats'
  // Signalling NaNs and denormals in conversions, transcendentals, cube maps and the like.
  | 'float-specials'

/** How an architecture's instructions behave, where that differs between architectures. */
export interface Rules {
  /** Its own names for instructions that the tables know by another. */
  spellings?: Record<string, string>
  /** Mnemonics that are in its groups, but act differently here, or may. */
  unsure?: RegExp
  /** DPP and SDWA are modelled. */
  routesOperands: boolean
  /** A 16-bit result clears the register's other half, or keeps it. With `named` halves, any operand can be either. */
  halves: 'cleared' | 'kept' | 'named'
  /** `v_cmpx` writes a mask register as well as EXEC. */
  cmpxWritesMask: boolean
  /** How many lanes `ds_permute` and `ds_bpermute` reach across. */
  permuteLanes: 32 | 64
  /** When `mul:2`, `mul:4` and `div:2` act. */
  multiplier: 'by-mode' | 'always'
  /** The widths at which `v_div_scale` quiets a signalling NaN in IEEE mode. */
  divScaleQuiets: number[]
  errata: Erratum[]
  measured: Evidence[]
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
  unsure: /^v_(?!(add|sub|subrev|mul|min|max)_f16$).*16|^v_.*legacy|addtid/,
  routesOperands: false,
  halves: 'cleared',
  cmpxWritesMask: true,
  permuteLanes: 64,
  multiplier: 'by-mode',
  divScaleQuiets: [],
  errata: [],
  measured: [],
}

const GFX10_RULES = {
  routesOperands: true,
  halves: 'kept',
  cmpxWritesMask: false,
  permuteLanes: 32,
  multiplier: 'by-mode',
  divScaleQuiets: [],
} satisfies Partial<Rules>

const GFX11_RULES = { ...GFX10_RULES, halves: 'named', divScaleQuiets: [32] } satisfies Partial<Rules>

/** RDNA2, RDNA3 and RDNA4 agree on these, so RDNA1 and RDNA3.5 are taken to. */
const ON_ALL_RDNA: Evidence[] = ['nans', 'division']

/** An allow-list: the emulator runs nothing on an architecture that is not here. */
const RULES: Partial<Record<ArchitectureName, Rules>> = {
  gcn5: GFX9_RULES,
  cdna1: GFX9_RULES,
  cdna2: GFX9_RULES,
  cdna3: GFX9_RULES,
  cdna4: GFX9_RULES,
  rdna1: {
    ...GFX10_RULES,
    errata: ['branch-of-3f', 'flat-offset', 'lds-misaligned', 'prefetch-hangs', 'dpp-on-shifts'],
    measured: ON_ALL_RDNA,
  },
  rdna2: { ...GFX10_RULES, errata: ['dpp-on-shifts'], measured: [...ON_ALL_RDNA, 'lds-floats', 'division-nans'] },
  rdna3: {
    ...GFX11_RULES,
    errata: ['mad-forwarding', 'dpp-on-packed-fmac'],
    measured: [...ON_ALL_RDNA, 'float-specials'],
  },
  'rdna3.5': { ...GFX11_RULES, errata: ['dpp-on-packed-fmac'], measured: ON_ALL_RDNA },
  rdna4: {
    ...GFX11_RULES,
    unsure: /addtid|^ds_(append|consume)/,
    permuteLanes: 64,
    multiplier: 'always',
    divScaleQuiets: [32, 64],
    errata: ['dpp-on-packed-fmac'],
    measured: [...ON_ALL_RDNA, 'float-specials'],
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
