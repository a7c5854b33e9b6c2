import { locateManifest } from '../manifest/files/folder-source.js'
import { loadManifest } from '../manifest/manifest.js'
import type { Case } from '../model/case.js'

/** The cases of a manifest on disk. */
export function readManifest(file: string, trustBody = false): Promise<Case[]> {
  const { source, manifest } = locateManifest(file)
  return loadManifest(source, manifest, { trustBody })
}
