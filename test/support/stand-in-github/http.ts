import type { IncomingHttpHeaders } from 'node:http'

export interface Call {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  body: Buffer
  /** Where downloads and uploads are sent: the same host, and another port. */
  storage: string
}

export interface Reply {
  status: number
  /** Sent as JSON, unless it is a buffer. */
  body?: unknown
  headers?: Record<string, string>
  /** The connection is reset half way through the body. */
  isDropped?: boolean
}

export function ok(body: unknown, status = 200): Reply {
  return { status, body }
}

export function refuse(status: number, message: string, headers?: Reply['headers']): Reply {
  return { status, body: { message }, headers }
}

export const NOT_FOUND = refuse(404, 'Not Found')

/** One page of a list: 30 items unless asked otherwise, and never more than 100. */
export function page<T>({ url }: Call, items: T[], field?: string): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const number = Number(url.searchParams.get('page') ?? 1)
  const shown = items.slice((number - 1) * size, number * size)
  const next = new URL(url)
  next.searchParams.set('page', String(number + 1))
  return {
    status: 200,
    body: field ? { total_count: items.length, [field]: shown } : shown,
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  }
}
