import fs from 'node:fs/promises'
import path from 'node:path'
import { fileError } from '../common/errors.js'
import { packageFile } from '../common/package.js'

/** Starts a repository off. Returns the paths from `folder` that it wrote, and those that it left as they were. */
export async function init(folder: string): Promise<{ written: string[]; kept: string[] }> {
  const workflows = (await fs.readdir(packageFile('templates/workflows'))).sort()
  const copies = [
    ['templates/hw-oracle.yml', 'hw-oracle.yml'],
    // The starter manifest points editors at this copy, which needs no network and no node_modules.
    ['hw-oracle.schema.json', '.github/hw-oracle.schema.json'],
    ...workflows.map((name) => [`templates/workflows/${name}`, `.github/workflows/${name}`]),
  ]
  const result = { written: [] as string[], kept: [] as string[] }
  for (const [from, to] of copies) {
    const isNew = await copyIfAbsent(packageFile(from), path.join(folder, to))
    result[isNew ? 'written' : 'kept'].push(to)
  }
  return result
}

async function copyIfAbsent(from: string, to: string): Promise<boolean> {
  try {
    await fs.mkdir(path.dirname(to), { recursive: true })
    await fs.copyFile(from, to, fs.constants.COPYFILE_EXCL)
    return true
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (code === 'EEXIST' && syscall === 'copyfile') return false
    throw fileError(to, 'write', error)
  }
}
