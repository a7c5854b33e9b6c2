import { readFileSync } from 'node:fs'
import { withoutLabels } from '../body/registers.js'
import { fenceOf } from '../body/waits.js'
import { groupBy } from '../common/collections.js'
import { packageFile } from '../common/package.js'
import { EXTRA_OFFSET_SYMBOL, LABEL_PREFIX, type Statement } from '../model/body.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import type { KernelSpec } from './kernel-spec.js'
import { kernelName, metadataNote } from './metadata.js'

/**
 * A table of offsets into the text. For each kernel: its entry, then its body's start and each statement's end; and
 * those again for a second copy without the waits, where the body has any.
 */
export const OFFSETS_SECTION = '.hw_oracle_offsets'

export interface AssemblySource {
  text: string
  /** The kernel and the statement on each line that a user wrote. Lines count from 1. */
  origins: Map<number, { kernel: number; statement: Statement }>
}

const TEXT_START = '.Lhw_oracle_text'

let template: string[] | undefined

/** Labels cannot go between a trusted body's lines, which may be a macro's, so it counts as one statement. */
export function markedStatements({ body }: KernelSpec): number {
  return body.trusted ? 1 : body.statements.length
}

/** The template, after what it asks of the table of architectures. */
function preamble(target: Target, waveSize: WaveSize): string[] {
  template ??= readFileSync(packageFile('templates/kernel.s'), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith(';'))
  const facts = {
    wave: waveSize,
    separate_counters: target.counters === 'separate',
    store_counter: target.counters === 'stores-apart',
    split_barrier: target.hasSplitBarrier,
    id_in_ttmp: target.workgroupIdIn === 'ttmp9',
    scalar_waits: target.waitsForScalarWrites,
    code_end: target.hasCodeEnd,
    wave32: target.waveSizes.includes(32),
    accumulators: target.hasAccumulators,
    scalar_registers: target.scalarRegisters,
    user_registers: waveSize === 32 && target.padsUserRegisters ? 15 : 2,
  }
  return [
    `.amdgcn_target "amdgcn-amd-amdhsa--${target.name}"`,
    ...Object.entries(facts).map(([name, value]) => `.set hw_oracle_${name}, ${Number(value)}`),
    ...['.macro hw_oracle_fence', ...fenceOf(target), '.endm'],
    ...template,
    '.text',
    `${TEXT_START}:`,
  ]
}

/** One assembly file for kernels of one wave size. Those that share a frame lie between its two routines. */
export function renderSource(specs: KernelSpec[], target: Target): AssemblySource {
  const lines = preamble(target, specs[0].waveSize)
  const origins: AssemblySource['origins'] = new Map()
  const labels = specs.map((_, kernel) => [kernelName(kernel)])

  function writeBody(kernel: number, copy: 'running' | 'own'): void {
    const { body, waits } = specs[kernel]
    const mark = (): void => {
      const label = `.Lhw_oracle_mark_${kernel}_${labels[kernel].length}`
      labels[kernel].push(label)
      lines.push(`${label}:`)
    }
    const named = (text: string): string => text.replaceAll(LABEL_PREFIX, `.L${copy}${kernel}_`)
    let nextWait = copy === 'running' ? 0 : waits.length
    mark()
    body.statements.forEach((statement, index) => {
      let { assembly } = statement
      if (waits[nextWait]?.statement === index) {
        const instruction = withoutLabels(assembly)
        lines.push(named(assembly.slice(0, assembly.length - instruction.length)))
        while (waits[nextWait]?.statement === index) lines.push(waits[nextWait++].text)
        assembly = instruction
      }
      lines.push(body.trusted ? assembly : named(assembly))
      if (copy === 'running') origins.set(lines.length, { kernel, statement })
      if (!body.trusted) mark()
    })
    if (body.trusted) mark()
    for (const { text } of waits.slice(nextWait)) lines.push(text)
  }

  for (const kernels of groupBy([...specs.keys()], (kernel) => specs[kernel].frame)) {
    const { frame } = specs[kernels[0]]
    const [start, finish] = [`.Lhw_oracle_start_${kernels[0]}`, `.Lhw_oracle_finish_${kernels[0]}`]
    lines.push(`${start}:`, ...frame.start)
    for (const kernel of kernels) {
      const { layout, ldsBytes, waits } = specs[kernel]
      const name = kernelName(kernel)
      lines.push(`hw_oracle_open ${name}`, `s_call_b64 ${frame.link}, ${start}`, ...frame.arrival)
      lines.push(`.set ${EXTRA_OFFSET_SYMBOL}, ${layout.extra - layout.input}`)
      writeBody(kernel, 'running')
      // A raw word that lacks its second half swallows the s_nop, not the branch.
      lines.push('s_nop 0', `s_branch ${finish}`)
      // A wait moves the labels after it, so the body's own words need a copy, which never runs.
      if (waits.length > 0) writeBody(kernel, 'own')
      lines.push(`hw_oracle_describe ${name}, ${ldsBytes}, ${frame.vectorRegisters}`)
    }
    lines.push(`${finish}:`, ...frame.finish)
  }
  const offsets = labels.flat().map((label) => `.long ${label} - ${TEXT_START}`)
  const note = metadataNote(specs, target)
  const text = [lines, 'hw_oracle_end', `.section ${OFFSETS_SECTION}`, offsets, note, ''].flat().join('\n')
  return { text, origins }
}
