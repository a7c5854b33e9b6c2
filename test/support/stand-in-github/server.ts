import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { ArtifactService } from './artifact-service.js'
import { refuse, type Call, type Reply } from './http.js'
import { Repository } from './repository.js'
import { answerRest } from './rest-api.js'

interface Interception {
  pattern: RegExp
  times: number
  /** `usual` carries the request out. */
  answer(usual: () => Reply): Reply | Promise<Reply>
}

/** A GitHub on loopback: the REST API, the artifact service and its blob store, and a proxy in front of them. */
export class StandInGitHub extends Repository {
  /** Such as `GET /repos/project/emulator/pulls`. */
  requests: string[] = []
  /** How many of them came through the proxy. */
  proxied = 0
  treeLimit = 100_000
  rateLimit = { remaining: 1000, resetsAt: Date.now() + 3_600_000 }
  private interceptions: Interception[] = []
  private artifactService = new ArtifactService(this)
  private tunnels = new Set<Socket>()
  private server = createServer((request, response) => void this.serve(request, response))

  /** Listens until the current test ends. */
  static async start() {
    const github = new StandInGitHub()
    github.server.on('connect', (_request, socket: Socket) => github.tunnel(socket))
    await once(github.server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => {
      github.server.close().closeAllConnections()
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
    const call = { method: request.method!, url, headers: request.headers, body: await buffer(request) }
    const line = `${call.method} ${url.pathname}`
    this.requests.push(line)

    const interception = this.interceptions.find(({ pattern, times }) => times > 0 && pattern.test(line))
    if (interception) interception.times--
    const { status, body, headers } = await (interception?.answer(() => this.answer(call)) ?? this.answer(call))
    const isJson = body !== undefined && !Buffer.isBuffer(body)
    response.writeHead(status, { ...(isJson && { 'content-type': 'application/json; charset=utf-8' }), ...headers })
    response.end(isJson ? JSON.stringify(body) : body)
  }

  private answer(call: Call): Reply {
    if (call.url.pathname.startsWith('/twirp/')) return this.artifactService.answerTwirp(call)
    if (call.url.pathname.startsWith('/blobs/')) return this.artifactService.answerBlob(call)
    if (Date.now() >= this.rateLimit.resetsAt) this.rateLimit = { remaining: 1000, resetsAt: Date.now() + 3_600_000 }
    if (this.rateLimit.remaining-- > 0) return answerRest(this, call, this.treeLimit)
    return refuse(403, 'API rate limit exceeded for installation', {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Math.ceil(this.rateLimit.resetsAt / 1000)),
    })
  }
}
