import type { ArchitectureName } from '../../model/architectures.js'
import { STRIDE_SCALES, SWIZZLE_BYTES } from '../../model/resources/buffer.js'
import { type Bitfields, selectsOf, styleOf } from '../../model/resources/descriptor-fields.js'
import type { Target } from '../../model/target.js'
import type { Addressing } from '../compile/access.js'
import type { Context } from '../compile/context.js'
import { readWord, vectorRegister } from '../compile/operands.js'
import { notModelled } from '../fault.js'
import { OUT_OF_RANGE } from '../machine/memory.js'
import type { Wave } from '../machine/wave.js'
import { refuseFields, takeDescriptor } from './descriptors.js'

// The manuals leave some questions about buffers open, and hardware has contradicted them on others. A reading answers
// each question. An access is worked out under the likeliest reading, and is approximate where the other answer to
// any question that is open would move it. docs/resources.md gives the basis of each answer that counts as settled.

/** The questions. A reading has the bits of those that it answers with yes. */
const Q = {
  /** Is an access in range if its first byte is? */
  firstByteSuffices: 1 << 0,
  /** Does the raw check apply to the address, with the index in it, and not to the offset? */
  checksAddress: 1 << 1,
  /** Does the scalar offset count against a raw buffer's bytes? */
  scalarOffsetTakesBytes: 1 << 2,
  /** And against a swizzled buffer's records? */
  scalarOffsetTakesRecords: 1 << 3,
  /** On gfx9, must an indexed access lie inside its record? */
  checksStride: 1 << 4,
  /** On gfx9, is an indexed access with no stride checked by its index? */
  checksIndexWithoutStride: 1 << 5,
  /** Is the lane's number added to an index from a register? */
  addsLaneToIndex: 1 << 6,
  swizzlesWithoutIndex: 1 << 7,
  swizzlesWithoutStride: 1 << 8,
  /** Or do a wide access's later words follow its first? */
  swizzlesEachWord: 1 << 9,
  swizzlesScalarOffset: 1 << 10,
  /** Is a swizzled buffer's stride cut to whole elements? */
  cutsStride: 1 << 11,
  /** Does the sum of the register's and the instruction's offsets wrap at 32 bits? */
  offsetWraps: 1 << 12,
  /** And every later sum and product, up to the scalar offset? */
  addressWraps: 1 << 13,
  /** Is a misaligned access moved down? The driver chooses. */
  aligns: 1 << 14,
}

const SWIZZLING = Q.swizzlesWithoutIndex | Q.swizzlesWithoutStride | Q.swizzlesEachWord | Q.cutsStride
const ALWAYS_OPEN = Q.addressWraps | Q.aligns | Q.scalarOffsetTakesRecords
/** Those that measurements have settled for RDNA2 alone. */
const RDNA2_MEASURED = SWIZZLING | Q.addsLaneToIndex | Q.offsetWraps

/** A sum below this stays under 32 bits, even once a swizzle has multiplied it. */
const NEVER_WRAPS = 2 ** 24

interface BufferRules {
  /** The questions whose likeliest answer is yes. */
  likely: number
  open: number
  /** Whether the range check is known to cover every byte of any access, and not only of a loaded word. */
  checksWholeAccess: boolean
}

const LIKELY = Q.swizzlesWithoutStride | Q.offsetWraps | Q.addressWraps
const RDNA2: BufferRules = { likely: LIKELY | Q.scalarOffsetTakesBytes, open: ALWAYS_OPEN, checksWholeAccess: false }
const RDNA3: BufferRules = { ...RDNA2, open: ALWAYS_OPEN | RDNA2_MEASURED, checksWholeAccess: true }
const GFX9: BufferRules = {
  likely: LIKELY | Q.scalarOffsetTakesBytes | Q.addsLaneToIndex | Q.swizzlesEachWord,
  open:
    RDNA3.open |
    Q.firstByteSuffices |
    Q.checksAddress |
    Q.scalarOffsetTakesBytes |
    Q.checksStride |
    Q.checksIndexWithoutStride,
  checksWholeAccess: false,
}

const RULES: Partial<Record<ArchitectureName, BufferRules>> = {
  gcn5: GFX9,
  cdna1: GFX9,
  cdna2: GFX9,
  cdna3: GFX9,
  cdna4: GFX9,
  rdna1: { ...RDNA2, open: RDNA3.open | Q.checksAddress },
  rdna2: RDNA2,
  rdna3: RDNA3,
  'rdna3.5': RDNA3,
  rdna4: { ...RDNA3, open: RDNA3.open | Q.swizzlesScalarOffset },
}

export interface BufferView {
  base: number
  stride: number
  records: number
  /** Bytes in an element of a swizzled buffer; 0 where it is linear. */
  swizzleBytes: number
  /** How many records a swizzled buffer interleaves. */
  indexStride: number
  addsLane: boolean
  /** Absent on gfx9, where the kind of access chooses the check. */
  oobSelect?: number
  /** A buffer with no format is unbound. */
  format: number
  selects: string
}

function viewOf(fields: Bitfields, target: Target): BufferView {
  if (fields.TYPE) notModelled('its descriptor is not that of a buffer')
  refuseFields('buffer', fields, [
    'USER_VM_ENABLE',
    'COMPRESSION_EN',
    'WRITE_COMPRESS_ENABLE',
    'COMPRESSION_ACCESS_MODE',
  ])
  const addsLane = fields.ADD_TID_ENABLE === 1
  const strideTop = addsLane ? (fields.DATA_FORMAT ?? 0) << 14 : 0
  return {
    base: fields.BASE_ADDRESS,
    stride: (fields.STRIDE + strideTop) * STRIDE_SCALES[fields.STRIDE_SCALE ?? 0],
    records: fields.NUM_RECORDS,
    swizzleBytes:
      SWIZZLE_BYTES[styleOf(target)][fields.SWIZZLE_ENABLE] ?? notModelled('its descriptor has a reserved swizzle'),
    indexStride: 8 << fields.INDEX_STRIDE,
    addsLane,
    oobSelect: fields.OOB_SELECT,
    format: fields.FORMAT ?? fields.DATA_FORMAT,
    selects: selectsOf(fields),
  }
}

/** What an instruction moves for one lane: `count` elements of `size` bytes. */
export interface Transfer {
  count: number
  size: number
  use: 'load' | 'store' | 'atomic'
  /** `each` element has its own range check, or the `whole` has one. Of a whole, the registers may take only a `part`. */
  checked: 'each' | 'whole' | 'part'
}

/** One lane's operands. */
interface Request {
  lane: number
  /** Absent without `idxen`. */
  index?: number
  offset: number
  scalarOffset: number
}

function checkOf({ oobSelect, addsLane, stride }: BufferView, { index }: Request, reading: number): number | undefined {
  if (oobSelect !== undefined) return oobSelect
  if (addsLane) return index !== undefined && reading & Q.checksStride ? 0 : undefined
  if (index === undefined) return 3
  if (stride === 0) return reading & Q.checksIndexWithoutStride ? 1 : 3
  return reading & Q.checksStride ? 0 : 1
}

function interleave(
  { swizzleBytes, indexStride, stride }: BufferView,
  index: number,
  offset: number,
  reading: number,
): number {
  const record = reading & Q.cutsStride ? stride - (stride % swizzleBytes) : stride
  const inElement = offset % swizzleBytes
  const outer = Math.floor(index / indexStride) * record + offset - inElement
  return outer * indexStride + (index % indexStride) * swizzleBytes + inElement
}

function addressOf(view: BufferView, transfer: Transfer, request: Request, element: number, reading: number): number {
  const { stride, records, addsLane } = view
  const { lane, scalarOffset } = request
  const { size } = transfer
  if (!view.format && !addsLane) return OUT_OF_RANGE

  const hasIndex = request.index !== undefined
  const index = (request.index ?? 0) + (addsLane && (!hasIndex || reading & Q.addsLaneToIndex) ? lane : 0)
  const isSwizzled =
    view.swizzleBytes > 0 &&
    (hasIndex || addsLane || reading & Q.swizzlesWithoutIndex) &&
    (stride > 0 || reading & Q.swizzlesWithoutStride)
  const start = reading & Q.offsetWraps ? request.offset >>> 0 : request.offset
  const wraps = reading & Q.offsetWraps && reading & Q.addressWraps
  const further = 4 * element
  const added = isSwizzled && reading & Q.swizzlesScalarOffset ? 0 : scalarOffset
  let within = index * stride + start + further
  if (isSwizzled) {
    const after = reading & Q.swizzlesEachWord ? 0 : further
    within = interleave(view, index, start + further - after + scalarOffset - added, reading) + after
  }
  if (wraps && within >= 2 ** 32) within %= 2 ** 32
  const address = view.base + added + within

  const isWhole = transfer.checked !== 'each'
  let offset = isWhole ? start : wraps ? (start + further) >>> 0 : start + further
  let bytes = reading & Q.firstByteSuffices ? 1 : isWhole ? size * transfer.count : size
  const misalignment = reading & Q.aligns ? address % size : 0
  if (reading & Q.aligns && (misalignment || offset % size))
    [offset, bytes] = [offset - Math.max(misalignment, offset % size), 1]

  const check = checkOf(view, request, reading)
  let inRange = check === undefined || records > 0
  if (check === 0) inRange = index < records && offset + bytes <= stride
  else if (check === 1) inRange = index < records
  else if (check === 3) {
    const left = records - (reading & Q.scalarOffsetTakesBytes ? scalarOffset : 0)
    if (reading & Q.checksAddress) inRange = within - (isWhole ? further : 0) + bytes <= left
    else if (!isSwizzled || stride === 0) inRange = offset + bytes <= left
    else inRange = index < (reading & Q.scalarOffsetTakesRecords ? left : records) && offset + bytes <= stride
  }
  return inRange ? address - misalignment : OUT_OF_RANGE
}

/** The open questions that can bear on this access. */
function openQuestions(rules: BufferRules, view: BufferView, transfer: Transfer, request: Request): number {
  let { open } = rules
  const isLoadedWord = transfer.use === 'load' && transfer.checked === 'each' && transfer.size === 4
  if (transfer.checked === 'part' || !(rules.checksWholeAccess || isLoadedWord)) open |= Q.firstByteSuffices
  if (view.swizzleBytes === 0) open &= ~(SWIZZLING | Q.swizzlesScalarOffset | Q.scalarOffsetTakesRecords)
  // The measured accesses had their index in a register.
  else if (request.index === undefined && view.addsLane) open |= SWIZZLING & ~Q.swizzlesWithoutIndex
  if (view.swizzleBytes === 0 && (request.index !== undefined || view.addsLane)) open |= Q.checksAddress
  // The rest only saves time.
  const { offset, scalarOffset, index = 0 } = request
  if (((view.base | view.stride | offset | scalarOffset) & (transfer.size - 1)) === 0) open &= ~Q.aligns
  if (offset + scalarOffset + (index + 64) * view.stride < NEVER_WRAPS) open &= ~(Q.offsetWraps | Q.addressWraps)
  return view.addsLane ? open : open & ~Q.addsLaneToIndex
}

/** Is told each other address that an element may have. */
type OnStray = (address: number, element: number) => void

export interface BufferOperands {
  view(wave: Wave): BufferView
  /** Puts each element's address in `addresses`, and returns a bit for each that rests on a guess. */
  locate(wave: Wave, lane: number, transfer: Transfer, addresses: Float64Array, onStray?: OnStray): number
}

/** Takes a buffer instruction's address, descriptor and offsets. */
export function takeBufferOperands(context: Context): BufferOperands {
  const { target } = context.placement
  const rules = RULES[target.architecture] ?? notModelled(`the emulator does not know the buffers of ${target.name}`)
  const [hasIndex, hasOffset] = [context.flag('idxen'), context.flag('offen')]
  const address = context.operand()
  const register = hasIndex || hasOffset ? vectorRegister(address) : 0
  const readView = takeDescriptor(context, 'buffer', (fields) => viewOf(fields, target))
  const readScalarOffset = readWord(context.operand())
  const fixedOffset = context.integer('offset') ?? 0
  if (fixedOffset < 0 || fixedOffset >= 2 ** 23) notModelled('its offset is negative')
  return {
    view: readView,
    locate(wave, lane, transfer, addresses, onStray) {
      const view = readView(wave)
      const request = {
        lane,
        index: hasIndex ? wave.vector(register, lane) : undefined,
        offset: (hasOffset ? wave.vector(register + Number(hasIndex), lane) : 0) + fixedOffset,
        scalarOffset: readScalarOffset(wave, lane),
      }
      const open = openQuestions(rules, view, transfer, request)
      let doubts = 0
      for (let element = 0; element < transfer.count; element++) {
        addresses[element] = addressOf(view, transfer, request, element, rules.likely)
        for (let rest = open; rest; rest &= rest - 1) {
          const other = addressOf(view, transfer, request, element, rules.likely ^ (rest & -rest))
          if (other === addresses[element]) continue
          doubts |= 1 << element
          if (other !== OUT_OF_RANGE) onStray?.(other, element)
        }
      }
      return doubts
    },
  }
}

export function bufferAddressing(context: Context, transfer: Transfer): Addressing {
  const operands = takeBufferOperands(context)
  const strays: number[] = []
  return {
    space: 'global',
    locate(wave, lane, addresses) {
      strays.length = 0
      return operands.locate(wave, lane, transfer, addresses, (address, element) => {
        if (transfer.use !== 'load') wave.memory.doubt('global', address, transfer.size)
        strays[element] = address
      })
    },
    elsewhere: (_, element) => strays[element],
  }
}
