export { folderSource, locateManifest } from './file-source.js'
