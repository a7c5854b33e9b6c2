import fs from 'node:fs/promises'
import path from 'node:path'
import { fileError, OracleError } from '../common/errors.js'
import { packageFile } from '../common/package.js'
import { folderSource, type FileSource } from '../manifest/files/file-source.js'
import { loadManifest } from '../manifest/manifest.js'
import { parseTarget } from '../model/target.js'
import { git } from './run-cases.js'

export interface InitOptions {
  /** Where the action is published, as `OWNER/NAME`, perhaps with `@REF`. */
  action?: string
  targets?: string[]
  /** The default branch, where git does not tell it. */
  branch?: string
  /** Measure pushes to the repository's own pull requests with no label. */
  ownBranches?: boolean
  mergeQueue?: boolean
}

export interface Initialised {
  /** Paths from the repository's root. */
  written: string[]
  kept: string[]
  /** With its ref. */
  action: string
  targets: string[]
  branch: string
  /** Whether `branch` is only a guess. */
  isBranchGuessed: boolean
  /** `OWNER/NAME`, where the remote `origin` is on GitHub. */
  repository?: string
}

export const FLEET_FILE = '.github/hw-oracle-fleet.yml'
const MANIFEST = 'hw-oracle.yml'
const TEMPLATE_ACTION = 'OWNER/hw-oracle-action@v1'
const TEMPLATE_TARGET = 'gfx1030'
const TEMPLATE_PATH = '      - probes/**\n'

function actionWithRef(action: string): string {
  if (!/^[\w-]+\/[\w.-]+(@[\w./-]+)?$/.test(action))
    throw new OracleError(`"${action}" does not name an action: write it as OWNER/NAME, or OWNER/NAME@REF`)
  return action.includes('@') ? action : `${action}@v1`
}

/** A clone knows its remote's default. Otherwise a usual name that exists is likelier than the branch in hand. */
async function defaultBranchOf(folder: string): Promise<{ branch: string; isGuessed: boolean }> {
  const remote = await git(folder, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')
  if (remote) return { branch: remote.replace(/^origin\//, ''), isGuessed: false }
  const usual =
    (await git(folder, 'branch', '--list', '--format=%(refname:short)', 'main', 'master'))?.split('\n') ?? []
  const current = await git(folder, 'branch', '--show-current')
  return { branch: [usual.find((it) => it === current), usual[0], current].find(Boolean) ?? 'main', isGuessed: true }
}

async function repositoryOf(folder: string): Promise<string | undefined> {
  const url = await git(folder, 'config', '--get', 'remote.origin.url')
  return /github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url ?? '')?.[1]
}

/** What a manifest that is there already needs in the `paths` filters: each folder, or each root file, that it reads. */
async function pathsOfManifest(folder: string): Promise<string[]> {
  const files = folderSource(folder)
  const patterns = new Set<string>()
  const noting: FileSource = {
    ...files,
    read(file, maxBytes) {
      const literal = (file.includes('/') ? path.posix.dirname(file) : file).replace(/[*?+[\]!]/g, '\\$&')
      if (!/^(hw-oracle\.yml$|hw-oracle\.expected\/|probes\/)/.test(file))
        patterns.add(file.includes('/') ? `${literal}/**` : literal)
      return files.read(file, maxBytes)
    },
  }
  // A manifest's mistakes are for `check` to tell.
  await loadManifest(noting, MANIFEST).catch((error: unknown) => {
    if (!(error instanceof OracleError)) throw error
  })
  return [...patterns].sort()
}

/** Quoted unless YAML is sure to read it as that very text. */
function scalar(text: string): string {
  return /^(?!(true|false|null)$)[a-z][\w./-]*(\/\*\*)?$/i.test(text) ? text : JSON.stringify(text)
}

function fleetText(template: string, targets: string[]): string {
  return template.replace(`- target: ${TEMPLATE_TARGET}\n`, targets.map((target) => `- target: ${target}\n`).join(''))
}

function workflowText(
  template: string,
  { action, branch }: Initialised,
  paths: string[],
  options: InitOptions,
): string {
  const edits: [wanted: unknown, from: string, to: string][] = [
    [true, TEMPLATE_ACTION, action],
    [true, 'branches: [main]', `branches: [${scalar(branch)}]`],
    [true, TEMPLATE_PATH, TEMPLATE_PATH + paths.map((pattern) => `      - ${scalar(pattern)}\n`).join('')],
    [options.ownBranches, 'require-label: true', 'require-label: forks'],
    [options.mergeQueue, '  issue_comment:\n', '  merge_group:\n  issue_comment:\n'],
  ]
  return edits.reduce((text, [wanted, from, to]) => (wanted ? text.split(from).join(to) : text), template)
}

/** Starts a repository off, and overwrites nothing. */
export async function init(folder: string, options: InitOptions = {}): Promise<Initialised> {
  const action = actionWithRef(options.action ?? TEMPLATE_ACTION)
  const targets = [...new Set((options.targets ?? [TEMPLATE_TARGET]).map((target) => parseTarget(target).name))]
  if (options.branch !== undefined && !/^(?!refs\/)[^\s*?[\\~^:]+$/.test(options.branch))
    throw new OracleError(`"${options.branch}" is not a branch's name, such as main`)
  const [found, repository, paths] = await Promise.all([
    defaultBranchOf(folder),
    repositoryOf(folder),
    pathsOfManifest(folder),
  ])
  const [branch, isBranchGuessed] = [options.branch ?? found.branch, options.branch === undefined && found.isGuessed]
  const result: Initialised = { written: [], kept: [], action, targets, branch, isBranchGuessed, repository }

  const write = async (from: string, to: string, edit = (text: string): string => text): Promise<void> => {
    // A checkout on Windows may have given the templates other line ends.
    const text = edit((await fs.readFile(packageFile(from), 'utf8')).replaceAll('\r\n', '\n'))
    result[(await writeIfAbsent(path.join(folder, to), text)) ? 'written' : 'kept'].push(to)
  }
  await write(`templates/${MANIFEST}`, MANIFEST)
  // The starter manifest points editors at this copy, which needs no network and no node_modules.
  await write('hw-oracle.schema.json', '.github/hw-oracle.schema.json')
  await write('templates/hw-oracle-fleet.yml', FLEET_FILE, (text) => fleetText(text, targets))
  for (const name of (await fs.readdir(packageFile('templates/workflows'))).sort())
    await write(`templates/workflows/${name}`, `.github/workflows/${name}`, (text) =>
      workflowText(text, result, paths, options),
    )
  return result
}

async function writeIfAbsent(file: string, text: string): Promise<boolean> {
  try {
    await fs.mkdir(path.dirname(file), { recursive: true })
    await fs.writeFile(file, text, { flag: 'wx' })
    return true
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (code === 'EEXIST' && syscall === 'open') return false
    throw fileError(file, 'write', error)
  }
}
