import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'

const PLATFORMS = ['linux-x64', 'linux-arm64', 'win32-x64']
const DOWNLOADS = '.cache/addons'

interface LockFile {
  packages: Record<string, { version: string; integrity: string }>
}

/** Puts koffi's addon for each platform under dist/native/. npm installs only this machine's, so all are fetched. */
export function copyNativeAddons(): void {
  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8')) as LockFile
  mkdirSync(DOWNLOADS, { recursive: true })
  for (const platform of PLATFORMS) {
    const name = `@koromix/koffi-${platform}`
    const { version, integrity } = lock.packages[`node_modules/${name}`]
    const archive = path.join(DOWNLOADS, `koromix-koffi-${platform}-${version}.tgz`)
    if (!existsSync(archive)) execFileSync('npm', ['pack', '--silent', `${name}@${version}`], { cwd: DOWNLOADS })
    if (`sha512-${createHash('sha512').update(readFileSync(archive)).digest('base64')}` !== integrity) {
      throw new Error(`${archive} is not the package that package-lock.json names`)
    }
    const member = `package/${platform.replace('-', '_')}/koffi.node`
    mkdirSync(`dist/native/${platform}`, { recursive: true })
    writeFileSync(
      `dist/native/${platform}/koffi.node`,
      execFileSync('tar', ['-xzOf', archive, member], { maxBuffer: 1 << 26 }),
    )
  }
  copyFileSync('node_modules/koffi/LICENSE.txt', 'dist/native/licenses.txt')
}
