import fc from 'fast-check'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { compareRuns } from '../../src/compare/compare-runs.js'
import { renderHtml } from '../../src/views/html/page.js'
import { MAX_COMMENT_LENGTH, renderComment } from '../../src/views/markdown/comment.js'
import { commentPage, launchBrowser } from '../support/browser.js'
import { makeRun, makeSetup, type CaseParts } from '../support/reports.js'
import { hostileText, inputFilledWith } from './hostile.js'

let browser: Browser
beforeAll(async () => {
  browser = await launchBrowser()
})
afterAll(() => browser.close())

/** `trouble` gathers every error, dialog and request. */
async function newPage() {
  const page = await browser.newPage()
  const trouble: string[] = []
  page.on('pageerror', (error) => trouble.push(error.message))
  page.on('console', (message) => trouble.push(message.text()))
  page.on('dialog', (dialog) => trouble.push(dialog.message()))
  page.on('request', (request) => trouble.push(request.url()))
  return { page, trouble }
}

async function load(page: Page, html: string) {
  await page.goto('about:blank')
  await page.setContent(html)
}

test('filters 65,536 differences by case, cause and GPU, and marks the bits', async () => {
  const every = (output: (i: number) => number): CaseParts => ({
    name: 'every-f16',
    rows: Array.from({ length: 65_536 }, (_, i) => [[i], [output(i)]]),
  })
  const small = (word: number): CaseParts => ({ name: 'small', rows: [[[1], [word]]] })
  const compare = (target: string, before: CaseParts[], after: CaseParts[]) => {
    const setup = makeSetup({ target, kind: 'stand-in' })
    return compareRuns(makeRun(before, { setup }), makeRun(after, { setup }))
  }
  const comparisons = [
    await compare(
      'gfx1030',
      [every(() => 0x3c00), small(1)],
      [every((i) => (i === 65_535 ? 0x3c02 : 0x3c01)), small(0)],
    ),
    await compare('gfx1100', [small(0x7c01)], [small(0x7e01)]),
  ]
  const { page, trouble } = await newPage()
  await load(page, renderHtml({ head: { label: 'after' }, devices: comparisons.map((comparison) => ({ comparison })) }))
  const rows = page.locator('main tbody tr')

  expect(await page.locator('.caution').textContent()).toContain('Not hardware')
  expect(await page.locator('output').textContent()).toBe('Sections: 3. Differences: 65,538.')
  expect(await rows.count()).toBe(102)
  await page.getByText('Show more (65,436 left)').click()
  expect(await rows.count()).toBe(202)

  await page.selectOption('[name=cause]', '2 ulp')
  expect(await rows.locator('td:first-child').allTextContents()).toEqual(['65536'])
  await page.selectOption('[name=cause]', '')
  await page.fill('[name=name]', 'SMA')
  expect(await rows.locator('td:last-child').allTextContents()).toEqual(['flushed denormal', 'quiet bit'])
  await page.selectOption('[name=gpu]', 'stand-in gfx1100')
  expect(await rows.locator('.bits').last().innerHTML()).toBe('0111 11<mark>1</mark>0 0000 0001')
  expect(await rows.count()).toBe(1)
  await page.uncheck('[name=bits]')
  expect(await rows.locator('.bits').last().isVisible()).toBe(false)
  expect(trouble).toEqual([])
})

test('shows the body and the condition, and filters by output', async () => {
  const probe = (name: string, high: number): CaseParts => ({
    name,
    body: 'v_lshlrev_b64 v[10:11], v4, 1\n',
    inputColumns: [{ name: 'shift', type: 'u32' }],
    outputColumns: ['low', 'high'].map((name) => ({ name, type: 'u32' })),
    rows: [0, 1, 31, 32, 33, 63].map((shift) => [[shift], [shift === 63 ? high : 7, shift >= 32 ? high : 7]]),
  })
  const comparison = await compareRuns(makeRun([probe('old', 7)]), makeRun([probe('old', 70), probe('new', 7)]))
  const { page, trouble } = await newPage()
  await load(page, renderHtml({ head: { label: 'after' }, devices: [{ comparison }] }))
  const [changed, fresh] = await page.locator('section').all()
  expect(await changed.textContent()).toMatch(/exactly where shift >= 32[^]*v_lshlrev_b64 v\[10:11\], v4, 1/)
  expect(await changed.locator('tbody tr').count()).toBe(4)
  await page.selectOption('[name=column]', 'low')
  expect(await changed.locator('tbody td:first-child').allTextContents()).toEqual(['6'])
  expect(await fresh.locator('th').allTextContents()).toEqual(['Row', 'shift', 'low'])
  expect(trouble).toEqual([])
})

test("a stranger's text stays text", async () => {
  const { page, trouble } = await newPage()
  async function elementsWith(text: string) {
    const html = renderHtml(await inputFilledWith(text))
    expect(html).not.toMatch(/^\s*::|##\[/m)
    await load(page, html)
    return page.evaluate('[...document.querySelectorAll(":not(pre > span)")].map((element) => element.tagName).join()')
  }
  const expected = await elementsWith('harmless')
  const worst = '</script></title></option>"><img src=x onerror=alert(1)><!--<script>'
  expect(await elementsWith(worst)).toBe(expected)
  expect(await page.locator('main').textContent()).toContain(worst)
  await fc.assert(
    fc.asyncProperty(hostileText, async (text) => (await elementsWith(text)) === expected),
    { seed: 1, numRuns: 15 },
  )
  expect(trouble).toEqual([])
})

test("a comment's long table shows its start, and unfolds to all of its rows", async () => {
  const rows: CaseParts['rows'] = Array.from({ length: 196 }, (_, i) => [[i, 1], [i + 1]])
  const devices = [{ comparison: await compareRuns(undefined, makeRun([{ rows }])) }]
  const { page } = await newPage()
  await load(page, commentPage(renderComment({ head: { label: 'this pull request' }, devices }, MAX_COMMENT_LENGTH)))
  const shown = page.locator('tbody tr:has(code):visible')
  expect(await shown.count()).toBe(8)
  await page.getByText('Show all 196 rows').click()
  expect(await shown.count()).toBe(8 + 196)
})
