import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { variable } from '../common/system.js'
import { connect, type GitHub } from '../github/client.js'
import { currentJob } from '../github/job.js'
import { HandedFiles } from './handed-files.js'
import type { Subject } from './inputs/fleet-plan.js'
import type { ActionInputs } from './inputs/inputs.js'

/** What every mode works with. */
export class ActionStep {
  readonly job = currentJob()
  private readonly home = mkdtempSync(path.join(variable('RUNNER_TEMP') ?? tmpdir(), 'hw-oracle-'))
  /** Left for the job's later steps. The runner empties its temporary folder when the job ends. */
  readonly results = path.join(this.home, 'results')
  private readonly scratch = path.join(this.home, 'scratch')
  private readonly cancellation = new AbortController()
  readonly signal = this.cancellation.signal
  private client?: GitHub
  /** Files' contents by git's hash, which a commit mostly shares with its base. */
  readonly blobs = new Map<string, Promise<Uint8Array>>()
  handedFiles?: Promise<Map<string, HandedFiles> | undefined>
  /** From the plan, or once a request is approved. */
  subject?: Subject
  /** Whether whoever asked has been told the results, or why there are none. */
  isAnswered = false

  constructor(readonly inputs: ActionInputs) {
    this.subject = inputs.plan?.subject
    for (const folder of [this.results, this.scratch]) mkdirSync(folder)
  }

  get github(): GitHub {
    const { token, rateLimitMinutes } = this.inputs
    return (this.client ??= connect(token, this.job.apiUrl, this.job.repository, rateLimitMinutes))
  }

  /** A step whose token may write, and that owes a request its answer. */
  get answersRequests(): boolean {
    return ['all', 'plan', 'report'].includes(this.inputs.mode)
  }

  /** A step that only measures the workspace, and makes no request. */
  get isOffline(): boolean {
    const { mode, upload, plan, source } = this.inputs
    return mode === 'measure' && !upload && !plan && source !== 'commit'
  }

  get maxArtifactBytes(): number {
    return this.inputs.maxArtifactSize * 2 ** 20
  }

  scratchFolder(): string {
    return mkdtempSync(this.scratch + path.sep)
  }

  cancel(): void {
    this.cancellation.abort()
  }

  cleanUp(): void {
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}
