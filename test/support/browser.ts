import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { chromium, type Browser } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** Headless Chromium from PATH, with its background traffic off. */
export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(path.delimiter)
  const executablePath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync)
  if (!executablePath) throw new Error('These tests need chromium on PATH')
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((name) => `--disable-${name}`)
  return chromium.launch({ executablePath, args: [...quiet, '--no-first-run'] })
}

/** GitHub-flavoured Markdown with nothing sanitised, so that whatever escapes shows. */
export function markdownToHtml(markdown: string): string {
  return micromark(markdown, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  })
}

/** A page that looks like the comment on GitHub. Its alerts are no part of GFM, so they are imitated. */
export function commentPage(markdown: string): string {
  const style = readFileSync(
    createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
    'utf8',
  )
  const html = markdownToHtml(markdown).replace(
    /<blockquote>\n<p>\[!WARNING]\n([^]*?)<\/blockquote>/,
    '<div class="markdown-alert markdown-alert-warning"><p class="markdown-alert-title">Warning</p><p>$1</div>',
  )
  const frame = 'font-size: 14px; width: 814px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px'
  return `<!doctype html><meta charset="utf-8"><style>${style}</style><article class="markdown-body" style="${frame}">${html}</article>`
}
