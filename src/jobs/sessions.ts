import type { Builder } from '../measure/builder.js'
import { Session } from '../measure/session.js'
import { workerEnvironment } from '../measure/start-worker.js'
import type { DeviceRequest } from '../measure/worker/operations.js'

/** Lends a job an open device. */
export interface SessionLender {
  <Result>(request: DeviceRequest, use: (session: Session) => Promise<Result>): Promise<Result>
  /** That of the session which it will lend, where that is opened before the job asks. It may never come. */
  builder?: Promise<Builder>
}

/** A session for one job. */
export function ownSession(): SessionLender {
  return async (request, use) => {
    const session = await Session.open(request)
    try {
      return await use(session)
    } finally {
      await session.close()
    }
  }
}

/** One session for many jobs, taken in turn, for as long as the options and the variables stay the same. */
export function keptSession(): SessionLender {
  let kept: { key: string; session: Session } | undefined
  let queue: Promise<unknown> = Promise.resolve()
  return (request, use) => {
    const environment = workerEnvironment()
    const key = JSON.stringify([request, environment])
    const turn = async (): ReturnType<typeof use> => {
      if (kept?.key !== key || kept.session.closed) {
        await kept?.session.close()
        kept = { key, session: await Session.open(request) }
      }
      return use(kept.session)
    }
    return (queue = queue.then(turn, turn))
  }
}
