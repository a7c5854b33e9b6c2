import { isDeepStrictEqual } from 'node:util'
import { mapValues } from '../../common/collections.js'
import { OracleError } from '../../common/errors.js'
import { Problems } from '../../common/mistakes.js'
import { formatBytes } from '../../common/wording.js'
import type { SweepPoint } from '../../model/case.js'
import { type Column, TYPE_WORDS } from '../../model/columns.js'
import { applyingExpectation, coversPoint } from '../../model/expectations.js'
import { LIMITS } from '../../model/limits.js'
import { isExact, type Results } from '../../model/results.js'
import { formatBits, loadBits } from '../../model/values.js'
import type { Probe } from '../probe.js'
import { ANY_VALUE } from '../rows/cells.js'
import { applyEdits, type TextEdit, YamlEditor } from '../yaml/edit.js'
import { type YamlNode, YamlTree, type YamlValue } from '../yaml/tree.js'
import { isRow } from './read-expectations.js'

type Entry = Record<string, YamlValue>

/** Gives an entry's `rows` or `rows_file`. It is told whether the entry names its targets, and whether it had a file. */
export type StoreRows = (entry: { targeted: boolean; hadFile: boolean }) => Entry

/**
 * A probe's `expect` while one GPU's results are pinned into it. Only what that GPU alone gave is ever replaced: an
 * entry that was written by hand or that another GPU agreed with stays, and one for this target is added after it.
 */
export class PinnedEntries {
  readonly entries: Entry[]

  constructor(
    private readonly probe: Probe,
    private readonly target: string,
  ) {
    this.entries = entriesOf((probe.place.value as Entry).expect)
  }

  applyTo(point: SweepPoint): boolean {
    return applyingExpectation(this.probe.expectations, point, this.target) >= 0
  }

  /** Notes that the GPU met the case's expectation. Returns whether that is news. */
  confirm(point: SweepPoint): boolean {
    const index = applyingExpectation(this.probe.expectations, point, this.target)
    const witnesses = this.witnesses(index)
    if (!witnesses || witnesses.includes(this.target)) return false
    this.entries[index] = { ...this.entries[index], measured_on: [...witnesses, this.target].sort() }
    return true
  }

  pin(point: SweepPoint, storeRows: StoreRows): void {
    const { probe, target, entries } = this
    const index = applyingExpectation(probe.expectations, point, target)
    const old = entries[index] ?? {}
    const others = this.witnesses(index)?.filter((witness) => witness !== target)
    if (others?.length === 0) {
      const rows = storeRows({ targeted: 'targets' in old, hadFile: 'rows_file' in old })
      entries[index] = { ...only(old, ['targets', 'when', 'mask', 'ulps', 'measured_on']), ...rows }
      return
    }
    if (others) entries[index] = { ...old, measured_on: others }
    const targeted = probe.expectations.some((expectation) => coversPoint(expectation, point))
    entries.push({
      ...(targeted && { targets: [target] }),
      ...(Object.keys(point).length > 0 && { when: mapValues(point, String) }),
      ...only(old, ['mask', 'ulps']),
      measured_on: [target],
      ...storeRows({ targeted, hadFile: false }),
    })
  }

  /** The GPUs behind an entry that was pinned, and is for one case. */
  private witnesses(index: number): string[] | undefined {
    const { expectations, cases } = this.probe
    const pinned = this.entries[index]?.measured_on as string[] | undefined
    return pinned && cases.filter(({ sweep }) => coversPoint(expectations[index], sweep)).length === 1
      ? pinned
      : undefined
  }
}

/** The cells of a row of results as raw bits, but for those that varied between repeats. */
export function pinnedCells(results: Results, row: number, columns: Column[]): string[] {
  let next = row * results.outputs.width
  return columns.map(({ type }) => {
    const at = next
    next += TYPE_WORDS[type]
    return isExact(results, at, TYPE_WORDS[type])
      ? formatBits(loadBits(results.outputs.words, at, type), type)
      : ANY_VALUE
  })
}

/** The manifest's text with each of the given probes' `expect` set to its entries, and all else as it was. */
export function withEntries({ text, file, root }: YamlTree, changes: Map<Probe, PinnedEntries>): string {
  const editor = new YamlEditor(text)
  const edited = applyEdits(
    text,
    [...changes].flatMap(([{ place }, { entries }]) => editsOf(editor, place.node as YamlNode, entries)),
  )
  if (Buffer.byteLength(edited) > LIMITS.manifestBytes) {
    throw new OracleError({
      file,
      message: `pinning would take the manifest past ${formatBytes(LIMITS.manifestBytes)}`,
    })
  }
  const byNode = new Map([...changes].map(([{ place }, { entries }]) => [place.node, entries]))
  const probes = root.entries
    ?.get('probes')
    ?.items?.map((node) => ({ ...(node.value as Entry), ...(byNode.has(node) && { expect: byNode.get(node) }) }))
  if (!readsAs(edited, { ...(root.value as Entry), probes })) {
    throw new OracleError({
      file,
      message: 'pinning would change other probes too: write out the aliases and merges that share "expect"',
    })
  }
  return edited
}

function readsAs(text: string, intended: unknown): boolean {
  try {
    return isDeepStrictEqual(new YamlTree(text, '', new Problems()).root.value, intended)
  } catch (error) {
    if (error instanceof OracleError) return false
    throw error
  }
}

function editsOf(editor: YamlEditor, probe: YamlNode, entries: Entry[]): TextEdit[] {
  const old = probe.entries?.get('expect')
  const isShort = old?.items?.every(({ value }) => isRow(value)) ?? true
  const isKept = isDeepStrictEqual(entriesOf(old?.value), entries.slice(0, 1))
  if (old?.key && isShort && isKept && probe.style === 'block' && old.start > probe.start) {
    return [editor.wrapInList(old, old.key, old.items ? '- rows:' : '-', entries.slice(1))]
  }
  return editor.set(probe, 'expect', entries)
}

function entriesOf(expect: YamlValue | undefined): Entry[] {
  if (expect === undefined) return []
  const entries = Array.isArray(expect) ? [...expect] : [expect]
  return entries.every(isRow) ? [{ rows: entries }] : (entries as Entry[])
}

function only(entry: Entry, keys: string[]): Entry {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => keys.includes(key)))
}
