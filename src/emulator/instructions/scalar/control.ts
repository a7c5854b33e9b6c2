import { GFX9_TO_GFX12 } from '../../architectures.js'
import type { Compiler, Context, Execute } from '../../compile/context.js'
import { readBig, scalarSlot, setScalars } from '../../compile/operands.js'
import { I16, U64 } from '../../compile/types.js'
import { Fault, notModelled } from '../../fault.js'
import { Queue } from '../../machine/pending-loads.js'
import { EXEC, SCC, VCC } from '../../machine/registers.js'
import type { Wave } from '../../machine/wave.js'
import { each, type InstructionGroup } from '../table.js'

/** An instruction whose operands cannot change a result. */
function always(execute: Execute): Compiler {
  return (context) => {
    context.takeAll()
    return execute
  }
}

const noEffect = always(() => undefined)

const prefetch: Compiler = (context) =>
  context.rules.errata.includes('prefetch-hangs') ? notModelled('it can hang this GPU') : noEffect(context)

function stops(reason: string): Compiler {
  return always(() => {
    throw new Fault('illegal-instruction', reason)
  })
}

const jump: Compiler = (context) => {
  const distance = I16.wrap(context.integerOperand())
  if (distance === 0x3f && context.rules.errata.includes('branch-of-3f'))
    notModelled('this GPU mishandles a branch over exactly 63 words')
  const target = context.placement.next + 4 * distance
  return (wave) => {
    wave.pc = target
    wave.forcedJumps++
  }
}

function jumpIf(condition: (wave: Wave) => boolean): Compiler {
  return (context) => {
    const take = jump(context)
    return (wave) => {
      if (condition(wave)) take(wave)
      wave.forcedJumps = 0
      wave.steer()
    }
  }
}

const jumpToAddress: Compiler = (context) => {
  const read = readBig(context.operand(), U64)
  return (wave) => {
    wave.pc = Number(read(wave, 0)) - context.placement.codeAddress
    wave.forcedJumps = 0
    wave.steer()
  }
}

const saveAddress: Compiler = (context) => {
  const slot = scalarSlot(context.operand())
  const address = BigInt(context.placement.codeAddress + context.placement.next)
  return (wave) => setScalars(wave, slot, 64, address)
}

function call(transfer: Compiler): Compiler {
  return (context) => {
    const save = saveAddress(context)
    const go = transfer(context)
    return (wave) => {
      go(wave)
      save(wave)
    }
  }
}

/** The queues that each counter follows. Stores and exports load no register, so theirs have none. */
const COUNTERS: Record<string, Queue[]> = {
  vmcnt: [Queue.vector],
  lgkmcnt: [Queue.lds, Queue.scalar],
  vscnt: [],
  expcnt: [],
}

const GFX12_COUNTERS: Record<string, Queue[]> = {
  loadcnt: [Queue.vector],
  dscnt: [Queue.lds],
  kmcnt: [Queue.scalar],
  storecnt: [],
  samplecnt: [],
  bvhcnt: [],
  expcnt: [],
}

function waitFor(limits: [queues: Queue[], outstanding: number][]): Execute {
  return (wave) => {
    for (const [queues, outstanding] of limits) for (const queue of queues) wave.loads.wait(queue, outstanding)
  }
}

function waitForNamedCounters(context: Context): Execute {
  context.takeAll()
  const named = [...context.text.matchAll(/(vmcnt|lgkmcnt|expcnt)\((\d+)\)/g)]
  if (named.length === 0 || context.placement.target.counters === 'separate')
    notModelled('the emulator cannot tell what it waits for')
  return waitFor(named.map(([, counter, outstanding]) => [COUNTERS[counter], Number(outstanding)]))
}

function waitForCounter(queues: Queue[]): Compiler {
  return (context) => {
    if (context.operandsLeft === 2 && context.operand() !== 'null') notModelled('its count is in a register')
    return waitFor([[queues, context.integerOperand()]])
  }
}

/** gfx12 packs two counts into one operand: the LDS's is the low one. */
function waitForLdsAnd(queues: Queue[]): Compiler {
  return (context) => {
    const counts = context.integerOperand()
    return waitFor([
      [[Queue.lds], counts & 63],
      [queues, (counts >> 8) & 63],
    ])
  }
}

const barrier: Execute = (wave) => {
  wave.status = 'at-barrier'
}

/** gfx12 splits the barrier in two. Arriving only at the wait is one of the orders that the hardware allows. */
function onWorkgroupBarrier(execute: Execute): Compiler {
  return (context) => (I16.wrap(context.integerOperand()) === -1 ? execute : notModelled('it names another barrier'))
}

export const CONTROL: InstructionGroup = {
  title: 'Control flow, waits and hints',
  file: 'instructions/scalar/control.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    s_branch: jump,
    s_cbranch_scc0: jumpIf((wave) => wave.scalar(SCC) === 0),
    s_cbranch_scc1: jumpIf((wave) => wave.scalar(SCC) === 1),
    s_cbranch_vccz: jumpIf((wave) => wave.maskIsEmpty(VCC)),
    s_cbranch_vccnz: jumpIf((wave) => !wave.maskIsEmpty(VCC)),
    s_cbranch_execz: jumpIf((wave) => wave.maskIsEmpty(EXEC)),
    s_cbranch_execnz: jumpIf((wave) => !wave.maskIsEmpty(EXEC)),
    s_getpc_b64: saveAddress,
    s_setpc_b64: jumpToAddress,
    s_call_b64: call(jump),
    s_swappc_b64: call(jumpToAddress),
    s_endpgm: always((wave) => {
      wave.status = 'ended'
    }),
    s_barrier: always(barrier),
    s_barrier_signal: onWorkgroupBarrier(() => undefined),
    s_barrier_wait: onWorkgroupBarrier(barrier),
    s_waitcnt: waitForNamedCounters,
    s_wait_idle: always(waitFor([[Object.values(Queue), 0]])),
    ...each(Object.entries(COUNTERS), ([name, queues]) => ({ [`s_waitcnt_${name}`]: waitForCounter(queues) })),
    ...each(Object.entries(GFX12_COUNTERS), ([name, queues]) => ({ [`s_wait_${name}`]: waitForCounter(queues) })),
    s_wait_loadcnt_dscnt: waitForLdsAnd([Queue.vector]),
    s_wait_storecnt_dscnt: waitForLdsAnd([]),
    s_trap: stops('it traps'),
    s_code_end: stops('it marks the end of the code'),
    's_nop v_nop ds_nop s_sleep s_wakeup s_setprio s_clause s_delay_alu s_waitcnt_depctr s_wait_alu s_version':
      noEffect,
    's_inst_prefetch s_set_inst_prefetch_distance': prefetch,
    's_incperflevel s_decperflevel v_pipeflush': noEffect,
    's_icache_inv s_dcache_inv s_gl1_inv buffer_gl0_inv buffer_gl1_inv global_inv global_wb global_wbinv': noEffect,
  },
}
