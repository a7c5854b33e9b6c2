import type { Comparison } from '../compare/comparison.js'

export const VIEW_FORMATS = ['text', 'markdown', 'json', 'html'] as const
export type ViewFormat = (typeof VIEW_FORMATS)[number]

export const DEFAULT_MAX_DIFFERENCES = 20

/** One comparison, as a command prints it. `limit` is `--max-differences`. Each view is loaded only when it is needed. */
export async function renderComparison(
  comparison: Required<Comparison>,
  format: ViewFormat,
  limit?: number,
): Promise<AsyncIterable<string> | Iterable<string>> {
  const input = (await import('./comment-input.js')).viewOf(comparison)
  switch (format) {
    case 'text':
      return (await import('./text/comparison-text.js')).renderText(input, limit)
    case 'markdown': {
      const { MAX_COMMENT_LENGTH, renderComment } = await import('./markdown/comment.js')
      return [renderComment(input, MAX_COMMENT_LENGTH)]
    }
    case 'json':
      return (await import('./comparison-json.js')).renderJson(comparison, limit ?? DEFAULT_MAX_DIFFERENCES)
    case 'html':
      return [(await import('./html/page.js')).renderHtml(input)]
  }
}
