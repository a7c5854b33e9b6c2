import { isDeepStrictEqual } from 'node:util'
import { isMapping } from '../../common/collections.js'
import { itemsOf, type YamlNode, type YamlTree, type YamlValue } from './tree.js'
import { blockLines, flowText, itemLines, valueLines } from './write.js'

export interface TextEdit {
  start: number
  end: number
  text: string
}

export function applyEdits(text: string, edits: TextEdit[]): string {
  let at = 0
  const pieces = edits
    .toSorted((a, b) => a.start - b.start)
    .map((edit) => {
      const before = text.slice(at, edit.start)
      at = edit.end
      return before + edit.text
    })
  return pieces.join('') + text.slice(at)
}

/** The text with one of its top-level keys set. */
export function withKey({ text, root }: YamlTree, key: string, value: YamlValue): string {
  return applyEdits(text, new YamlEditor(text).set(root, key, value))
}

/** Finds small edits that give a YAML text new values, and leave its comments and layout be. */
export class YamlEditor {
  constructor(private readonly text: string) {}

  /** Sets a key of a mapping. */
  set(mapping: YamlNode, key: string, value: YamlValue): TextEdit[] {
    const node = mapping.entries?.get(key)
    const isMerged = node !== undefined && node.start < mapping.start
    if (node?.key && !isMerged && mapping.style === 'block' && node.items?.length === 0) {
      return this.fillList(node, node.key, value)
    }
    if (node && !isMerged) return this.change(node, value)
    if (node && isDeepStrictEqual(node.value, value)) return []
    if (mapping.style === 'block') return [this.append(mapping, blockLines({ [key]: value }))]
    const at = this.endOfChildren(mapping)
    return [{ start: at, end: at, text: `, ${flowText(key)}: ${flowText(value)}` }]
  }

  /** Moves the value under a key of a block mapping into a new list, after `lead`, and adds more items to that list. */
  wrapInList(node: YamlNode, key: YamlNode, lead: string, more: YamlValue[]): TextEdit {
    const start = this.text.indexOf(':', key.end) + 1
    const end = this.lineEnd(this.endOf(node))
    const indent = `\n${' '.repeat(this.column(key.start) + 2)}`
    const moved = this.text.slice(start, end).replace(/\n(?=.)/g, '\n    ')
    return { start, end, text: indent + [lead + moved, ...more.flatMap((item) => itemLines(item))].join(indent) }
  }

  /** Turns `key: []` into a list of lines. */
  private fillList(node: YamlNode, key: YamlNode, value: YamlValue): TextEdit[] {
    if (!Array.isArray(value) || value.length === 0) return this.change(node, value)
    const end = this.endOf(node)
    const lines = blockLines(value).map((line) => `\n${' '.repeat(this.column(key.start) + 2)}${line}`)
    return [
      { start: this.text.indexOf(':', key.end) + 1, end, text: '' },
      { start: this.lineEnd(end), end: this.lineEnd(end), text: lines.join('') },
    ]
  }

  private change(node: YamlNode, value: YamlValue): TextEdit[] {
    if (isDeepStrictEqual(node.value, value)) return []
    const { items, entries, style } = node
    if (style !== 'alias' && items && Array.isArray(value)) {
      const added = value.slice(items.length)
      if (value.length === items.length || (added.length > 0 && style === 'block')) {
        const changes = itemsOf(node).flatMap((item, index) => this.change(item, value[index]))
        return added.length > 0 ? [...changes, this.append(node, added.flatMap(itemLines))] : changes
      }
    }
    if (
      style !== 'alias' &&
      entries?.size &&
      isMapping(value) &&
      [...entries.keys()].every((key) => Object.hasOwn(value, key))
    ) {
      return Object.entries(value).flatMap(([key, entry]) => this.set(node, key, entry))
    }
    return this.replace(node, value)
  }

  private replace(node: YamlNode, value: YamlValue): TextEdit[] {
    const { style, key } = node
    const end = this.endOf(node)
    const isEmpty = Object.keys(value ?? '').length === 0
    // A list may stand as far left as its key, where nothing else can.
    if (style === 'block' && key && (isEmpty || Array.isArray(node.value) !== Array.isArray(value))) {
      const text = valueLines(value).join(`\n${' '.repeat(this.column(key.start))}`)
      return [{ start: this.text.indexOf(':', key.end) + 1, end, text }]
    }
    const text =
      style === 'block' && !isEmpty
        ? blockLines(value).join(`\n${' '.repeat(this.column(node.start))}`)
        : flowText(value)
    return [{ start: node.start - Number(style === 'quoted'), end, text }]
  }

  private append(block: YamlNode, lines: string[]): TextEdit {
    const at = this.lineEnd(this.endOf(block))
    return {
      start: at,
      end: at,
      text: lines.map((line) => `\n${' '.repeat(this.column(block.start))}${line}`).join(''),
    }
  }

  private column(offset: number): number {
    const before = this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset)
    return before.replace(/["']$/, '').length
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset)
    return end < 0 ? this.text.length : end
  }

  private endOf(node: YamlNode): number {
    const { style, start, end } = node
    if (style === 'quoted') return end + 1
    if (style === 'literal' || style === 'folded') return start + this.text.slice(start, end).trimEnd().length
    if (style === 'block') return this.endOfChildren(node)
    if (style !== 'flow') return end
    const closer = /(?:[\s,]|#.*\n)*[\]}]/y
    closer.lastIndex = this.endOfChildren(node)
    return closer.test(this.text) ? closer.lastIndex : end
  }

  private endOfChildren({ items, entries, end }: YamlNode): number {
    const last = items?.at(-1) ?? [...(entries?.values() ?? [])].at(-1)
    // A mapping that ends with a merge has no entry for it.
    return last && last.end === end ? this.endOf(last) : end
  }
}
