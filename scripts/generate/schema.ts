import * as z from 'zod/mini'
import { manifestSchema, probeSchema } from '../../src/manifest/schema/manifest.js'

/** The manifest's JSON Schema, for editors. It describes values as YAML's own types, which is what editors see. */
export default function schema(): Record<string, string> {
  const jsonSchema = z.toJSONSchema(manifestSchema(probeSchema), { target: 'draft-7', io: 'output', reused: 'ref' })
  return { 'hw-oracle.schema.json': `${JSON.stringify({ title: 'hw-oracle manifest', ...jsonSchema }, null, 2)}\n` }
}
