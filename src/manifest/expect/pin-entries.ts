import { isDeepStrictEqual } from 'node:util'
import { mapValues } from '../../common/collections.js'
import { OracleError } from '../../common/errors.js'
import { Problems } from '../../common/mistakes.js'
import { formatBytes } from '../../common/wording.js'
import type { SweepPoint } from '../../model/case.js'
import { applyingExpectation, coversPoint } from '../../model/expectations.js'
import { LIMITS } from '../../model/limits.js'
import type { Results } from '../../model/results.js'
import type { Probe } from '../probe.js'
import { applyEdits, type TextEdit, YamlEditor } from '../yaml/edit.js'
import { type YamlNode, YamlTree, type YamlValue } from '../yaml/tree.js'
import { PINNED_KEYS, type PinnedKey } from './pinned-values.js'
import { isNamedRows, isRow } from './read-expectations.js'

export type ExpectEntry = Record<string, YamlValue>

/** Gives an entry's keys for some parts of the results. `old` is the entry that it replaces, if any. */
export type StoreResults = (keys: PinnedKey[], entry: { targeted: boolean; old: ExpectEntry }) => ExpectEntry

/**
 * A probe's `expect` while one GPU's results are pinned into it. Only what that GPU alone gave is ever replaced: an
 * entry that was written by hand or that another GPU agreed with stays, and one for this target is added after it.
 */
export class PinnedEntries {
  readonly entries: ExpectEntry[]

  constructor(
    private readonly probe: Probe,
    private readonly target: string,
  ) {
    this.entries = entriesOf((probe.place.value as ExpectEntry).expect)
  }

  /** Whether an entry applies to the case and, unless it was written by hand, has every part of its results. */
  cover(point: SweepPoint, { outputs, captured, exhausted }: Results): boolean {
    const index = applyingExpectation(this.probe.expectations, point, this.target)
    if (index < 0 || !this.witnesses(index)) return index >= 0
    const pinned = this.probe.expectations[index]
    const needsDigests = exhausted && keysFor(this.entries[index]).includes('digests')
    return (
      (outputs.width === 0 || pinned.rowsOf !== undefined) &&
      (!needsDigests || pinned.digests !== undefined) &&
      (captured ?? []).every(({ space }) => pinned.captured?.some((one) => one.space === space))
    )
  }

  /** Notes that the GPU met the case's expectation. Returns whether that is news. */
  confirm(point: SweepPoint): boolean {
    const index = applyingExpectation(this.probe.expectations, point, this.target)
    const witnesses = this.witnesses(index)
    if (!witnesses || witnesses.includes(this.target)) return false
    this.entries[index] = { ...this.entries[index], measured_on: [...witnesses, this.target].sort() }
    return true
  }

  pin(point: SweepPoint, store: StoreResults): void {
    const { probe, target, entries } = this
    const index = applyingExpectation(probe.expectations, point, target)
    const old = entries[index] ?? {}
    const others = this.witnesses(index)?.filter((witness) => witness !== target)
    if (others?.length === 0) {
      const stored = store(keysFor(old), { targeted: 'targets' in old, old })
      entries[index] = { ...only(old, ['targets', 'when', 'mask', 'ulps', 'measured_on']), ...stored }
      return
    }
    if (others) entries[index] = { ...old, measured_on: others }
    const targeted = probe.expectations.some((expectation) => coversPoint(expectation, point))
    entries.push({
      ...(targeted && { targets: [target] }),
      ...(Object.keys(point).length > 0 && { when: mapValues(point, String) }),
      ...only(old, ['mask', 'ulps']),
      measured_on: [target],
      ...store(keysFor(old), { targeted, old: {} }),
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

/** A digest covers every bit, so an entry that lets some differ gets none. */
function keysFor(entry: ExpectEntry): PinnedKey[] {
  return PINNED_KEYS.filter((key) => key !== 'digests' || !('mask' in entry || 'ulps' in entry))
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
  const byValue = new Map([...changes].map(([{ place }, { entries }]) => [place.value, entries]))
  const probes = ((root.value as ExpectEntry).probes as ExpectEntry[]).map((probe) => ({
    ...probe,
    ...(byValue.has(probe) && { expect: byValue.get(probe) }),
  }))
  if (!readsAs(edited, { ...(root.value as ExpectEntry), probes })) {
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

function editsOf(editor: YamlEditor, probe: YamlNode, entries: ExpectEntry[]): TextEdit[] {
  const old = probe.entries?.get('expect')
  const isShort = !Array.isArray(old?.value) || old.value.every(isRow)
  const isKept = isDeepStrictEqual(entriesOf(old?.value), entries.slice(0, 1))
  if (old?.key && isShort && isKept && probe.style === 'block' && old.start > probe.start) {
    return [editor.wrapInList(old, old.key, old.items || isNamedRows(old.value) ? '- rows:' : '-', entries.slice(1))]
  }
  return editor.set(probe, 'expect', entries)
}

function entriesOf(expect: YamlValue | undefined): ExpectEntry[] {
  if (expect === undefined) return []
  if (isNamedRows(expect)) return [{ rows: expect }]
  const entries = Array.isArray(expect) ? [...expect] : [expect]
  return entries.every(isRow) ? [{ rows: entries }] : (entries as ExpectEntry[])
}

function only(entry: ExpectEntry, keys: string[]): ExpectEntry {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => keys.includes(key)))
}
