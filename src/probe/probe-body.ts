import { parseBody } from './body.js'
import type { Body } from './case.js'
import { LIMITS } from './limits.js'
import type { ManifestFiles } from './manifest-files.js'
import type { ProbeFields } from './schema.js'
import { type Section, soleKey } from './section.js'
import { needed, type Site } from './site.js'
import { decodeText } from './text.js'

export async function loadBody(
  probe: Section<ProbeFields>,
  files: ManifestFiles,
  trusted: boolean,
): Promise<Body | undefined> {
  const site = probe.site.at(soleKey(['body', 'body_file'], (key) => probe.get(key), probe.site))
  const text = probe.get('body')
  if (text !== undefined) return inlineBody(text, site, trusted)
  return site.attemptAsync(async () => {
    const { bytes, file } = await files.read(needed(probe.get('body_file')), LIMITS.bodyBytes)
    return files.once(['body', file], () => parseBody(decodeText(bytes, file), { file }, { trusted }))
  })
}

function inlineBody(text: string, site: Site, trusted: boolean): Body {
  const { style, start, end } = site.node.anchored ?? site.node
  const location = site.tree.locate(start)
  if (style === 'literal') return parseBody(text, location, { trusted })
  // YAML would join these lines, and a comment on one would swallow the next.
  if (site.tree.text.slice(start, end).trim().includes('\n'))
    site.refuse('write a body of several lines under "body: |"')
  return parseBody(text, location, { trusted, oneLine: true })
}
