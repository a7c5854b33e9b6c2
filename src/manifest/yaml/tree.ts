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
import { foldRuns, plainValues } from './folding.js'

/** Every scalar stays text, so that no digit and no sign of zero is lost to YAML's numbers. An empty one is null. */
export type YamlValue = string | null | YamlValue[] | { [key: string]: YamlValue }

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
  /** A long table's are made only when they are asked for. */
  items?: Pick<YamlNode[], 'length' | 'at'>
  entries?: Map<string, YamlNode>
  /** What an alias stands for. */
  anchored?: YamlNode
}

export function itemsOf({ items = [] }: YamlNode): YamlNode[] {
  return Array.from({ length: items.length }, (_, index) => items.at(index) as YamlNode)
}

const SCALAR_STYLES: Record<number, YamlNode['style']> = {
  [SCALAR_STYLE.PLAIN]: 'plain',
  [SCALAR_STYLE.SINGLE_QUOTED]: 'quoted',
  [SCALAR_STYLE.DOUBLE_QUOTED]: 'quoted',
  [SCALAR_STYLE.LITERAL_BLOCK]: 'literal',
  [SCALAR_STYLE.FOLDED_BLOCK]: 'folded',
}

/** The items of a list of which some were folded. A number is where a run starts. */
class FoldedItems {
  private firstIndexes?: number[]

  constructor(
    private readonly parts: (YamlNode | number)[],
    readonly length: number,
    private readonly unfold: (start: number) => YamlNode[],
  ) {}

  at(index: number): YamlNode | undefined {
    const nodesOf = (part: YamlNode | number): YamlNode[] => (typeof part === 'number' ? this.unfold(part) : [part])
    if (index === -1) return nodesOf(this.parts[this.parts.length - 1]).at(-1)
    let count = 0
    this.firstIndexes ??= this.parts.map((part) => {
      const first = count
      count += nodesOf(part).length
      return first
    })
    const part = lastAtMost(this.firstIndexes, index)
    return nodesOf(this.parts[part])[index - this.firstIndexes[part]]
  }
}

/** Events, and where the text that they came from starts. */
interface EventCursor {
  events: Event[]
  next: number
  source: string
  base: number
}

/** One YAML document, with the place of each value. */
export class YamlTree {
  readonly root: YamlNode
  private readonly lineStarts = [0]
  private readonly anchors = new Map<string, YamlNode>()
  private readonly runEnds: Uint32Array
  private cursor: EventCursor
  private offset = 0
  private lastRun?: { start: number; nodes: YamlNode[] }

  constructor(
    readonly text: string,
    readonly file: string,
    private readonly problems: Problems,
    private readonly subject = 'the manifest',
  ) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1)
    const folded = foldRuns(text)
    this.runEnds = folded.runEnds
    this.cursor = { events: this.parse(folded.text, 0), next: 1, source: text, base: 0 }
    const { events } = this.cursor
    if (events.length === 0) throw new OracleError({ file, message: `${subject} is empty` })
    this.root = this.node()
    if (this.cursor.next + 1 < events.length)
      this.refuse(this.offset, `${subject} must be one YAML document: remove the "---" after this`)
    this.cursor.events = []
  }

  locate(offset: number): Required<Location> {
    return { file: this.file, line: lastAtMost(this.lineStarts, offset) + 1 }
  }

  private refuse(offset: number, message: string): never {
    throw new OracleError({ ...this.locate(offset), message })
  }

  private parse(source: string, base: number): Event[] {
    try {
      return parseEvents(source, { maxDepth: LIMITS.manifestNesting })
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error
      const position = base + (error.mark?.position ?? 0)
      const { line } = this.locate(position)
      const hardSpace = this.text.search(/^[ -]*(?:\w+:)?\u00a0/m)
      if (hardSpace >= 0)
        this.refuse(hardSpace, 'this line has a no-break space (U+00A0), where YAML needs an ordinary one')
      return this.refuse(
        position,
        explainSyntax(error.reason, this.text.slice(this.lineStarts[line - 1], this.lineStarts[line])),
      )
    }
  }

  /** The items of the run that starts here. */
  private readonly unfold = (start: number): YamlNode[] => {
    if (this.lastRun?.start === start) return this.lastRun.nodes
    const outer = this.cursor
    const source = `[${this.text.slice(start, this.runEnds[start])}]`
    this.cursor = { events: this.parse(source, start - 1), next: 1, source, base: start - 1 }
    const nodes = this.node().items as YamlNode[]
    this.cursor = outer
    this.lastRun = { start, nodes }
    return nodes
  }

  /** Lets go of each event, so that the nodes can take its memory. */
  private take(): Event {
    const { events } = this.cursor
    const event = events[this.cursor.next]
    events[this.cursor.next++] = events[0]
    return event
  }

  /** Where the next event stands for a run, takes it and returns the run's start. */
  private takeRun(): number | undefined {
    const { events, next, source } = this.cursor
    const event = events[next]
    if (source !== this.text || event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN) return undefined
    if (this.runEnds[event.valueStart] !== event.valueEnd) return undefined
    this.take()
    return event.valueStart
  }

  private node(): YamlNode {
    const event = this.take() as AliasEvent | ScalarEvent | SequenceEvent | MappingEvent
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
    const { source, base } = this.cursor
    if (event.valueStart < 0)
      return { value: null, start: this.offset, end: this.offset, style: 'plain', size: 1, key: undefined }
    const [start, end] = [base + event.valueStart, base + event.valueEnd]
    this.offset = end
    const style = SCALAR_STYLES[event.style]
    return { value: getScalarValue(source, event), start, end, style, size: end - start + 1, key: undefined }
  }

  private collection(event: SequenceEvent | MappingEvent): YamlNode {
    const isList = event.type === EVENT_ID.SEQUENCE
    const start = this.cursor.base + event.start
    const parts: (YamlNode | number)[] = []
    const values: YamlValue[] = []
    let size = 1
    this.offset = start + 1
    while (this.cursor.events[this.cursor.next].type !== EVENT_ID.POP) {
      const run = this.takeRun()
      if (run !== undefined && !isList) this.refuse(run, 'a key here has no value: write key: value, or a list in [ ]')
      if (run === undefined) {
        const child = this.node()
        parts.push(child)
        values.push(child.value)
        size += child.size
      } else {
        const written = this.text.slice(run, this.runEnds[run])
        parts.push(run)
        values.push(...(plainValues(written) ?? this.unfold(run).map(({ value }) => value)))
        size += written.length
        this.offset = run + written.search(/[^\]}, ][\]}, ]*$/) + 1
      }
      if (size > LIMITS.expandedManifestBytes)
        this.refuse(
          this.offset,
          `aliases expand ${this.subject} past the limit of ${formatBytes(LIMITS.expandedManifestBytes)}`,
        )
    }
    this.take()
    const style = event.style === COLLECTION_STYLE.FLOW ? 'flow' : 'block'
    const end = this.offset
    if (isList) {
      // A copy has no room to grow, which a table of short rows would mostly consist of.
      const isFolded = parts.some((part) => typeof part === 'number')
      const items = isFolded
        ? new FoldedItems(parts.slice(), values.length, this.unfold)
        : (parts.slice() as YamlNode[])
      return { value: values.slice(), start, end, style, size, key: undefined, items }
    }
    const entries = this.entries(parts as YamlNode[])
    const value: Record<string, YamlValue> = {}
    for (const [name, entry] of entries) value[name] = entry.value
    return { value, start, end, style, size, key: undefined, entries }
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
    for (const other of merge.items ? itemsOf(merge) : [merge]) {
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
  let hint = ''
  if (line.startsWith('```')) hint = '. Remove the lines of ``` around it'
  if (/[[{].*\$\{/.test(line)) hint = '. Inside brackets, put quotes around a text that has ${...}'
  if (/^[\s-]*body:.*:/.test(line)) hint = '. Write a body that has a colon under "body: |", on lines of its own'
  if (/ in [sv]\[/.test(line)) hint = '. Name only the first register, as in "u64 in s8"'
  return `this is not valid YAML: ${reason}${hint}`
}
