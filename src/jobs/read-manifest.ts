export { readManifest } from '../manifest/manifest.js'
