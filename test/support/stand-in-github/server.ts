import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { ArtifactService, digestOf } from './artifact-service.js'
import { NOT_FOUND, refuse, type Call, type Reply } from './http.js'
import { Repository } from './repository.js'
import { answerRest } from './rest-api.js'

interface Interception {
  pattern: RegExp
  times: number
  /** `usual` carries the request out. */
  answer(usual: () => Reply | Promise<Reply>): Reply | Promise<Reply>
}

const HOURLY_REQUESTS = 1000

/** A GitHub on loopback: the API and the artifact service, storage at another origin, and a proxy in front of them. */
export class StandInGitHub extends Repository {
  /** Such as `GET /repos/project/emulator/pulls`. */
  requests: string[] = []
  /** How many of them came through the proxy. */
  proxied = 0
  treeLimit = 100_000
  /** Of the REST API. GraphQL has an allowance of its own. */
  rateLimit = { remaining: HOURLY_REQUESTS, resetsAt: Date.now() + 3_600_000 }
  /** The requests to either API that counted against its limit. */
  charged = 0
  /** The secondary rate limit. */
  writesPerMinute = 80
  private writes: number[] = []
  private interceptions: Interception[] = []
  private artifactService = new ArtifactService(this)
  private tunnels = new Set<Socket>()
  private server = createServer((request, response) => void this.serve(request, response))
  private storage = createServer((request, response) => void this.serve(request, response))

  /** Listens until the current test ends. */
  static async start() {
    const github = new StandInGitHub()
    github.server.on('connect', (_request, socket: Socket) => github.tunnel(socket))
    const servers = [github.server, github.storage]
    for (const server of servers) await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => {
      for (const server of servers) server.close().closeAllConnections()
      for (const tunnel of github.tunnels) tunnel.destroy()
    })
    return github
  }

  get port() {
    return (this.server.address() as AddressInfo).port
  }

  get url() {
    return `http://127.0.0.1:${this.port}`
  }

  /** Answers the next requests that match in another way. */
  intercept(pattern: RegExp, answer: Interception['answer'], times = Infinity) {
    this.interceptions.push({ pattern, answer, times })
  }

  /** Resets the connection half way through the next answers that match. */
  drop(pattern: RegExp, times = 1) {
    this.intercept(pattern, async (usual) => ({ ...(await usual()), isDropped: true }), times)
  }

  /** Whatever host is asked for, the tunnel ends at this server. */
  private tunnel(client: Socket) {
    const upstream = connect(this.port, '127.0.0.1', () => {
      client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
      client.pipe(upstream).pipe(client)
    })
    this.tunnels.add(upstream)
    for (const socket of [client, upstream]) socket.on('error', () => [client, upstream].map((end) => end.destroy()))
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, `http://${request.headers.host}`)
    const tunnelled = [...this.tunnels].some(({ localPort }) => localPort === request.socket.remotePort)
    if (tunnelled || request.url!.startsWith('http')) this.proxied++
    const storage = `http://${url.hostname}:${(this.storage.address() as AddressInfo).port}`
    const body = await buffer(request).catch(() => undefined)
    if (!body) return
    const call = { method: request.method!, url, headers: request.headers, body, storage }
    const line = `${call.method} ${url.pathname}`
    this.requests.push(line)

    const interception = this.interceptions.find(({ pattern, times }) => times > 0 && pattern.test(line))
    if (interception) interception.times--
    send(await (interception?.answer(() => this.answer(call)) ?? this.answer(call)), response)
  }

  private answer(call: Call): Reply | Promise<Reply> {
    const { origin, pathname } = call.url
    if (origin === call.storage) {
      if (call.headers.authorization) return refuse(400, 'A signed address takes no other authorization')
      if (pathname.startsWith('/archives/')) return this.artifactService.answerArchive(call)
      return pathname.startsWith('/blobs/') ? this.artifactService.answerBlob(call) : NOT_FOUND
    }
    return pathname.startsWith('/twirp/') ? this.artifactService.answerTwirp(call) : this.answerWithinLimits(call)
  }

  private answerWithinLimits(call: Call): Reply {
    if (call.url.pathname === '/graphql') {
      this.charged++
      return answerRest(this, call, this.treeLimit)
    }
    if (Date.now() >= this.rateLimit.resetsAt)
      this.rateLimit = { remaining: HOURLY_REQUESTS, resetsAt: Date.now() + 3_600_000 }
    const limitHeaders = () => ({
      'x-ratelimit-resource': 'core',
      'x-ratelimit-remaining': String(this.rateLimit.remaining),
      'x-ratelimit-reset': String(Math.ceil(this.rateLimit.resetsAt / 1000)),
    })
    if (this.rateLimit.remaining === 0) return refuse(403, 'API rate limit exceeded for installation', limitHeaders())
    if (call.method !== 'GET' && !this.admitsWrite()) {
      // The minute passes on GitHub's clock while the client waits its second.
      this.pass(60)
      return refuse(403, 'You have exceeded a secondary rate limit', { 'retry-after': '1' })
    }
    const reply = answerRest(this, call, this.treeLimit)
    const etag =
      call.method === 'GET' && reply.status === 200 && `"${digestOf(Buffer.from(JSON.stringify(reply.body)))}"`
    if (etag === call.headers['if-none-match']) return { status: 304, headers: limitHeaders() }
    this.rateLimit.remaining--
    this.charged++
    return { ...reply, headers: { ...reply.headers, ...limitHeaders(), ...(etag && { etag }) } }
  }

  private admitsWrite() {
    this.writes = this.writes.filter((time) => time > this.now - 60_000)
    return this.writes.push(this.now) <= this.writesPerMinute
  }
}

function send({ status, body, headers, isDropped }: Reply, response: ServerResponse) {
  const isJson = body !== undefined && !Buffer.isBuffer(body)
  const bytes = isJson ? Buffer.from(JSON.stringify(body)) : ((body as Buffer | undefined) ?? Buffer.alloc(0))
  response.writeHead(status, { ...(isJson && { 'content-type': 'application/json; charset=utf-8' }), ...headers })
  if (isDropped) response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy())
  else response.end(bytes)
}
