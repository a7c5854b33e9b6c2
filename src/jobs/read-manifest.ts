import type { Case } from '../probe/case.js'
import { locateManifest } from '../probe/folder-source.js'
import { loadManifest } from '../probe/manifest.js'

/** The cases of a manifest on disk. */
export function readManifest(file: string, trustBody = false): Promise<Case[]> {
  const { source, manifest } = locateManifest(file)
  return loadManifest(source, manifest, { trustBody })
}
