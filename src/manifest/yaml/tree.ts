import {
  type AliasEvent,
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  type MappingEvent,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
  YAMLException,
} from 'js-yaml'
import { lastAtMost } from '../../common/collections.js'
import { type Location, OracleError } from '../../common/errors.js'
import { type Problems, quote } from '../../common/mistakes.js'
import { formatBytes } from '../../common/wording.js'
import { LIMITS } from '../../model/limits.js'

/** Every scalar stays text, so that no digit and no sign of zero is lost to YAML's numbers. An empty one is null. */
export type YamlValue = string | null | YamlValue[] | { [key: string]: YamlValue }

export function isMapping(value: YamlValue): value is Record<string, YamlValue> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export interface YamlNode {
  value: YamlValue
  /** Offsets into the text, without a scalar's quotes or a flow collection's closing bracket. */
  start: number
  end: number
  style: 'plain' | 'quoted' | 'literal' | 'folded' | 'flow' | 'block' | 'alias'
  /** About how many characters it would take with its aliases written out. */
  size: number
  /** The key that it stands under. */
  key?: YamlNode
  items?: YamlNode[]
  entries?: Map<string, YamlNode>
  /** What an alias stands for. */
  anchored?: YamlNode
}

const SCALAR_STYLES: Record<number, YamlNode['style']> = {
  [SCALAR_STYLE.PLAIN]: 'plain',
  [SCALAR_STYLE.SINGLE_QUOTED]: 'quoted',
  [SCALAR_STYLE.DOUBLE_QUOTED]: 'quoted',
  [SCALAR_STYLE.LITERAL_BLOCK]: 'literal',
  [SCALAR_STYLE.FOLDED_BLOCK]: 'folded',
}

/** One YAML document, with the place of each value. */
export class YamlTree {
  readonly root: YamlNode
  private readonly lineStarts = [0]
  private readonly anchors = new Map<string, YamlNode>()
  private events: Event[]
  private next = 1
  private offset = 0

  constructor(
    readonly text: string,
    readonly file: string,
    private readonly problems: Problems,
    private readonly subject = 'the manifest',
  ) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1)
    this.events = this.parse()
    if (this.events.length === 0) throw new OracleError({ file, message: `${subject} is empty` })
    this.root = this.node()
    if (this.next + 1 < this.events.length)
      this.refuse(this.offset, `${subject} must be one YAML document: remove the "---" after this`)
    this.events = []
  }

  locate(offset: number): Required<Location> {
    return { file: this.file, line: lastAtMost(this.lineStarts, offset) + 1 }
  }

  private refuse(offset: number, message: string): never {
    throw new OracleError({ ...this.locate(offset), message })
  }

  private parse(): Event[] {
    try {
      return parseEvents(this.text, { maxDepth: LIMITS.manifestNesting })
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error
      const { position = 0, line = 0 } = error.mark ?? {}
      return this.refuse(
        position,
        explainSyntax(error.reason, this.text.slice(this.lineStarts[line], this.lineStarts[line + 1])),
      )
    }
  }

  private node(): YamlNode {
    const event = this.events[this.next++] as AliasEvent | ScalarEvent | SequenceEvent | MappingEvent
    if (event.type === EVENT_ID.ALIAS) return this.alias(event)
    if (event.tagStart >= 0)
      this.refuse(event.tagStart, `${this.subject} takes no YAML tags: remove this "!", or quote the text`)
    const node = event.type === EVENT_ID.SCALAR ? this.scalar(event) : this.collection(event)
    if (event.anchorStart >= 0) this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), node)
    return node
  }

  private alias({ anchorStart, anchorEnd }: AliasEvent): YamlNode {
    const name = this.text.slice(anchorStart, anchorEnd)
    const anchored =
      this.anchors.get(name) ?? this.refuse(anchorStart, `no anchor ${quote(`&${name}`)} ends before this alias`)
    this.offset = anchorEnd
    return { ...anchored, start: anchorStart - 1, end: anchorEnd, style: 'alias', key: undefined, anchored }
  }

  private scalar(event: ScalarEvent): YamlNode {
    const { valueStart: start, valueEnd: end } = event
    if (start < 0) return { value: null, start: this.offset, end: this.offset, style: 'plain', size: 1 }
    this.offset = end
    return {
      value: getScalarValue(this.text, event),
      start,
      end,
      style: SCALAR_STYLES[event.style],
      size: end - start + 1,
    }
  }

  private collection(event: SequenceEvent | MappingEvent): YamlNode {
    const { start } = event
    const children: YamlNode[] = []
    let size = 1
    this.offset = start + 1
    while (this.events[this.next].type !== EVENT_ID.POP) {
      const child = this.node()
      children.push(child)
      size += child.size
      if (size > LIMITS.expandedManifestBytes) {
        this.refuse(
          child.start,
          `aliases expand ${this.subject} past the limit of ${formatBytes(LIMITS.expandedManifestBytes)}`,
        )
      }
    }
    this.next++
    const style = event.style === COLLECTION_STYLE.FLOW ? 'flow' : 'block'
    const end = this.offset
    if (event.type === EVENT_ID.SEQUENCE)
      return { value: children.map(({ value }) => value), start, end, style, size, items: children }
    const entries = this.entries(children)
    const value: Record<string, YamlValue> = {}
    for (const [name, entry] of entries) value[name] = entry.value
    return { value, start, end, style, size, entries }
  }

  private entries(keysAndValues: YamlNode[]): Map<string, YamlNode> {
    const entries = new Map<string, YamlNode>()
    for (let index = 0; index < keysAndValues.length; index += 2) {
      const key = keysAndValues[index]
      const entry = keysAndValues[index + 1]
      entry.key = key
      if (typeof key.value !== 'string' || key.value === '__proto__') this.refuse(key.start, 'this cannot be a key')
      if (entries.has(key.value))
        this.problems.add(this.locate(key.start), `the key ${quote(key.value)} is given twice`)
      else entries.set(key.value, entry)
    }
    const merge = entries.get('<<')
    if (!merge) return entries
    entries.delete('<<')
    const merged = new Map<string, YamlNode>()
    for (const other of merge.items ?? [merge]) {
      for (const [name, entry] of other.entries ?? this.refuse(merge.start, '"<<" merges mappings only')) {
        if (!merged.has(name)) merged.set(name, entry)
      }
    }
    return new Map([...merged, ...entries])
  }
}

function explainSyntax(reason: string, line: string): string {
  if (reason.includes('maxDepth')) return `this is nested more than ${LIMITS.manifestNesting} deep`
  if (/^ *\t/.test(line)) return 'this line is indented with a tab: YAML needs spaces'
  const hint = /^[\s-]*body:.*:/.test(line)
    ? '. Write a body that has a colon under "body: |", on lines of its own'
    : ''
  return `this is not valid YAML: ${reason}${hint}`
}
