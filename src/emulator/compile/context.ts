import type { Target } from '../../model/target.js'
import { type Rules, rulesOf } from '../architectures.js'
import { notModelled } from '../fault.js'
import type { Wave } from '../machine/wave.js'
import { opSelOf } from './encoding.js'

/** One instruction, ready to run. */
export type Execute = (wave: Wave) => void
export type Compiler = (context: Context) => Execute

/** Where an instruction stands, and how it is encoded. */
export interface Placement {
  target: Target
  lanes: number
  /** Its encoding. */
  words: Uint32Array
  /** The offset of the instruction after it. */
  next: number
  codeAddress: number
}

/** A word, with any brackets in it, and the comma before it. */
const TOKEN = /(,\s*)?((?:[^\s,([]|\([^)]*\)|\[[^\]]*\])+)/g
/** A comment on a register, or the mark of a literal that could have been inline. */
const LLVM_REMARK = /\/\*.*?\*\/|\blit\((\w+)\)/g
const ENCODING_SUFFIX = /(_e32|_e64)?(_sdwa|_dpp)?$/

/** One instruction's text, taken piece by piece. Whatever no compiler takes makes it not modelled. */
export class Context {
  /** With no encoding suffix. */
  readonly mnemonic: string
  readonly isSdwa: boolean
  private opSel: number
  private readonly operands: string[] = []
  private readonly modifiers = new Map<string, string>()

  constructor(
    readonly text: string,
    readonly placement: Placement,
  ) {
    const [name, ...tokens] = text.replace(LLVM_REMARK, '$1').matchAll(TOKEN)
    this.mnemonic = name[2].replace(ENCODING_SUFFIX, '')
    this.isSdwa = name[2].endsWith('_sdwa')
    this.opSel = this.mnemonic.startsWith('v_') ? opSelOf(placement.words) : 0
    tokens.forEach(([, comma, token], index) => {
      if (index === 0 || comma) this.operands.push(token)
      else this.modifiers.set(token.split(':', 1)[0], token.slice(token.indexOf(':') + 1))
    })
  }

  get rules(): Rules {
    return rulesOf(this.placement.target)
  }

  get operandsLeft(): number {
    return this.operands.length
  }

  operand(): string {
    return this.operands.shift() ?? notModelled('it has fewer operands than expected')
  }

  integerOperand(): number {
    return toInteger(this.operand())
  }

  /** The text after the colon in `name:value`. */
  modifier(name: string): string | undefined {
    const value = this.modifiers.get(name)
    this.modifiers.delete(name)
    return value
  }

  flag(name: string): boolean {
    return this.modifier(name) !== undefined
  }

  integer(name: string): number | undefined {
    const value = this.modifier(name)
    return value === undefined ? undefined : toInteger(value)
  }

  /** Such as `op_sel:[1,0]`. */
  list(name: string): number[] | undefined {
    return this.modifier(name)?.slice(1, -1).split(',').map(toInteger)
  }

  /** A long instruction's `op_sel` bits, which LLVM does not always print. */
  takeOpSel(): number {
    const bits = this.opSel
    this.opSel = 0
    this.modifiers.delete('op_sel')
    return bits
  }

  /** For an instruction that is read from its whole text, or whose operands cannot change a result. */
  takeAll(): void {
    this.operands.length = 0
    this.modifiers.clear()
    this.opSel = 0
  }

  refuseLeftovers(): void {
    const [leftover] = [...this.operands, ...this.modifiers.keys(), this.opSel && 'op_sel']
    if (leftover) notModelled(`the emulator does not know what ${leftover} does here`)
  }
}

/** Decimal or hex, with a sign. */
export function toInteger(text: string): number {
  const [, minus, digits] = /^(-?)(\d+|0x[\da-f]+)$/i.exec(text) ?? notModelled(`${text} is not a number`)
  return minus ? -Number(digits) : Number(digits)
}
