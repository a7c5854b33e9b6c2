import { readFileSync } from 'node:fs'
import { packageFile } from '../common/package.js'
import { LABEL_PREFIX, type Statement } from '../model/body.js'
import type { Target } from '../model/target.js'
import type { KernelSpec } from './kernel-spec.js'
import { ARGUMENT_BYTES, largestWorkgroup } from './layout.js'

/** A table of offsets into the text. For each kernel: its entry, its body's start, then each statement's end. */
export const OFFSETS_SECTION = '.hw_oracle_offsets'

export interface AssemblySource {
  text: string
  /** The kernel and the statement on each line that a user wrote. Lines count from 1. */
  origins: Map<number, { kernel: number; statement: Statement }>
}

let template: string[] | undefined

export function kernelName(index: number): string {
  return `hw_oracle_${index}`
}

/** Labels cannot go between a trusted body's lines, which may be a macro's, so it counts as one statement. */
export function markedStatements({ body }: KernelSpec): number {
  return body.trusted ? 1 : body.statements.length
}

/** What the template asks of the table of architectures. */
function templateFacts(target: Target): Record<string, number | boolean> {
  return {
    separate_counters: target.counters === 'separate',
    store_counter: target.counters === 'stores-apart',
    split_barrier: target.hasSplitBarrier,
    id_in_ttmp: target.workgroupIdIn === 'ttmp9',
    wait_states: target.hazardWait === 's_nop',
    code_end: target.hasCodeEnd,
    wave32: target.waveSizes.includes(32),
    accumulators: target.hasAccumulators,
  }
}

/** HIP finds kernels by this note. */
function metadata(specs: KernelSpec[], target: Target): string {
  const kernels = specs.map(({ waveSize, ldsBytes }, index) => ({
    '.name': kernelName(index),
    '.symbol': `${kernelName(index)}.kd`,
    '.args': [{ '.offset': 0, '.size': ARGUMENT_BYTES, '.value_kind': 'by_value' }],
    '.kernarg_segment_size': ARGUMENT_BYTES,
    '.kernarg_segment_align': 16,
    '.group_segment_fixed_size': ldsBytes,
    '.private_segment_fixed_size': 0,
    '.wavefront_size': waveSize,
    '.sgpr_count': 64,
    '.vgpr_count': 128,
    '.max_flat_workgroup_size': largestWorkgroup(waveSize),
  }))
  return JSON.stringify({
    'amdhsa.version': [1, 1],
    'amdhsa.target': `amdgcn-amd-amdhsa--${target.name}`,
    'amdhsa.kernels': kernels,
  })
}

/** One assembly file for kernels of one wave size. */
export function renderSource(specs: KernelSpec[], target: Target): AssemblySource {
  template ??= readFileSync(packageFile('templates/kernel.s'), 'utf8').split(/\r?\n/)
  const lines = [
    `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
    `.set hw_oracle_wave, ${specs[0].waveSize}`,
    ...Object.entries(templateFacts(target)).map(([name, value]) => `.set hw_oracle_${name}, ${Number(value)}`),
    ...template,
  ]
  const origins: AssemblySource['origins'] = new Map()
  const offsets: string[] = []
  const mark = (): void => {
    const label = `.Lhw_oracle_mark_${offsets.length}`
    lines.push(`${label}:`)
    offsets.push(`.long ${label} - .Lhw_oracle_start`)
  }

  specs.forEach(({ body, prelude, ldsBytes }, kernel) => {
    const name = kernelName(kernel)
    offsets.push(`.long ${name} - .Lhw_oracle_start`)
    lines.push(`hw_oracle_open ${name}`, ...prelude)
    mark()
    for (const statement of body.statements) {
      lines.push(body.trusted ? statement.assembly : statement.assembly.replaceAll(LABEL_PREFIX, `.Lbody${kernel}_`))
      origins.set(lines.length, { kernel, statement })
      if (!body.trusted) mark()
    }
    if (body.trusted) mark()
    lines.push(`hw_oracle_close ${name}, ${ldsBytes}`)
  })
  const note = ['.amdgpu_metadata', metadata(specs, target), '.end_amdgpu_metadata']
  const text = [lines, 'hw_oracle_end', `.section ${OFFSETS_SECTION}`, offsets, note, ''].flat().join('\n')
  return { text, origins }
}
