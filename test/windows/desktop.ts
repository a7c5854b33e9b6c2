import { execFileSync, spawn } from 'node:child_process'
import {
  closeSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { packageFile } from '../../src/common/package.js'
import { buildDlls } from './build-dlls.js'
import { answerRequests } from './mailbox.js'

export const NODE = packageFile('.cache/windows/node.exe')
const PREFIX = packageFile('.cache/windows/prefix')
const DRIVE = path.join(PREFIX, 'drive_c')
const SYSTEM32 = path.join(DRIVE, 'windows/system32')

/** Everything that the tests put on drive C has spaces in its path, and a letter outside ASCII. */
const HOME = path.join(DRIVE, 'Test Désktop')
export const PACKAGE = path.join(HOME, 'the package')
export const TEMP = path.join(HOME, 'temp files')
const DLLS = path.join(HOME, 'dlls')

const WINE = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
}

type Dll = 'hip5' | 'hip6' | 'hip7' | 'comgr'

/** What AMD's current driver puts in System32. */
export const DRIVER: Record<string, Dll> = {
  'amdhip64_7.dll': 'hip7',
  'amdhip64_6.dll': 'hip6',
  'amd_comgr_2.dll': 'comgr',
}

export const windowsPath = (file: string) => `C:\\${path.relative(DRIVE, file).replaceAll('/', '\\')}`
export const wine = (...command: string[]) => execFileSync('wine', command, { env: WINE, stdio: 'ignore' })

export function startWine() {
  execFileSync(packageFile('test/windows/set-up'), { stdio: 'inherit' })
  rmSync(HOME, { recursive: true, force: true })
  for (const name of ['package.json', 'hw-oracle.schema.json', 'dist', 'templates'])
    cpSync(packageFile(name), path.join(PACKAGE, name), { recursive: true })
  // Kept up between commands, for speed and for the registry's volatile keys; it ends by itself if the tests are killed.
  execFileSync('wineserver', ['--persistent=60'], { env: WINE, stdio: 'ignore' })
  // Wine lists its display adapters in the registry only once a program has asked for a desktop.
  wine('winecfg', '-v', 'win10')
  mkdirSync(TEMP)
  for (const name of ['TEMP', 'TMP']) wine('reg', 'add', 'HKCU\\Environment', '/v', name, '/d', windowsPath(TEMP), '/f')
  buildDlls(DLLS)
}

export function stopWine() {
  execFileSync('wineserver', ['--kill'], { env: WINE })
  execFileSync('wineserver', ['--wait'], { env: WINE })
  removeDriver()
  rmSync(HOME, { recursive: true, force: true })
}

function removeDriver() {
  for (const name of readdirSync(SYSTEM32)) if (/^amd(hip64|_comgr)/.test(name)) rmSync(path.join(SYSTEM32, name))
}

export function putDlls(folder: string, dlls: Record<string, Dll>) {
  mkdirSync(folder, { recursive: true })
  for (const [name, dll] of Object.entries(dlls)) copyFileSync(path.join(DLLS, `${dll}.dll`), path.join(folder, name))
}

/** A Windows machine with these DLLs in System32. There is one prefix, so one at a time. */
export class Desktop {
  private readonly root = mkdtempSync(path.join(HOME, 'a test '))
  readonly work = path.join(this.root, 'work tree')
  private readonly mailbox = path.join(this.root, 'mailbox')

  constructor(
    dlls = DRIVER,
    private readonly variables: Record<string, string> = {},
  ) {
    removeDriver()
    putDlls(SYSTEM32, dlls)
    for (const folder of [this.work, this.mailbox]) mkdirSync(folder)
  }

  write(name: string, text: string) {
    mkdirSync(path.dirname(path.join(this.work, name)), { recursive: true })
    writeFileSync(path.join(this.work, name), text)
  }

  read = (name: string) => readFileSync(path.join(this.work, name), 'utf8')

  /** What the DLLs recorded of one function, as `DLL FUNCTION DETAILS`. */
  calls(name: string) {
    const log = path.join(this.mailbox, '0.calls')
    return existsSync(log)
      ? readFileSync(log, 'utf8')
          .split('\n')
          .filter((line) => line.includes(` ${name}`))
      : []
  }

  cli = (...flags: string[]) => this.node([windowsPath(path.join(PACKAGE, 'dist/cli/index.js')), ...flags])

  /** Runs Windows' Node, and serves the DLLs until it ends. It cannot write to a Linux pipe, so it gets files. */
  async node(flags: string[], variables: Record<string, string> = {}) {
    const files = ['stdout', 'stderr'].map((name) => path.join(this.root, name))
    const streams = files.map((file) => openSync(file, 'w'))
    const env = {
      ...WINE,
      HW_ORACLE_LOCK_DIR: windowsPath(path.join(this.root, 'locks')),
      AMD_STANDIN_FOLDER: windowsPath(this.mailbox),
      AMD_STANDIN_COMGR_MINOR: '9',
      AMD_STANDIN_COMGR_DROPPED: '2',
      HIP_STANDIN_GPUS: 'gfx1030',
      ...this.variables,
      ...variables,
    }
    const child = spawn('wine', [NODE, ...flags], { cwd: this.work, env, stdio: ['ignore', ...streams] })
    streams.forEach((stream) => closeSync(stream))
    while (child.exitCode === null && child.signalCode === null) {
      answerRequests(this.mailbox)
      await setTimeout(5)
    }
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'))
    return { status: child.exitCode, stdout, stderr }
  }
}
