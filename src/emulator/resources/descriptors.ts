import { type Bitfields, type KindName, unpackDescriptor } from '../../model/resources/descriptor-fields.js'
import { kindOfResource } from '../../model/resources/resource.js'
import type { Context } from '../compile/context.js'
import { scalarSlot } from '../compile/operands.js'
import { notModelled } from '../fault.js'
import type { Wave } from '../machine/wave.js'

/** Takes a descriptor's operand. What `interpret` makes of its fields is kept until its words change. */
export function takeDescriptor<T>(
  context: Context,
  kind: KindName,
  interpret: (fields: Bitfields) => T,
): (wave: Wave) => T {
  const slot = scalarSlot(context.operand())
  const words = new Uint32Array(kindOfResource({ kind }).registers)
  let meaning: T | undefined
  return (wave) => {
    for (let index = 0; index < words.length; index++) {
      const word = wave.scalar(slot + index)
      if (word !== words[index]) meaning = undefined
      words[index] = word
    }
    return (meaning ??= interpret(unpackDescriptor(kind, context.placement.target, words)))
  }
}

/** Declines a descriptor in which any of these fields is set. */
export function refuseFields(kind: KindName, fields: Bitfields, names: string[]): void {
  const set = names.find((name) => fields[name])
  if (set) notModelled(`the emulator does not know what ${set} does in its ${kind} descriptor`)
}
