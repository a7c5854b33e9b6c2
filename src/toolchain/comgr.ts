import type { Attempt } from '../common/errors.js'
import type { Target } from '../model/target.js'
import { bytesAt, callback, out64, outTextPointer } from '../native/binding.js'
import { loadLibraries } from '../native/libraries.js'
import { assemblerFlags, type AssemblerTool, type Assembly, type Decoder, SOURCE_NAME } from './assembler.js'
import { bindComgr, COMGR, type Comgr, COMGR_ACTIONS_FROM_2_9, COMGR_ACTIONS_TO_2_8 } from './comgr-api.js'
import { LinkCache } from './link-cache.js'

type Actions = typeof COMGR_ACTIONS_TO_2_8

interface Opened {
  comgr: Comgr
  isa: string
  links: LinkCache
}

interface ComgrAction {
  action: number
  options: string[]
  input: { kind: number; name: string; bytes: Uint8Array }
  outputKind: number
}

/** Otherwise clang's driver searches for CUDA at every build, and reads the header of any that it finds. */
const NO_CUDA = '--cuda-path=none'

function contents({ api }: Comgr, set: bigint, kind: number): Buffer[] {
  const count = Number(out64((out) => api.amd_comgr_action_data_count(set, kind, out)))
  return Array.from({ length: count }, (_, index) => {
    const data = out64((out) => api.amd_comgr_action_data_get_data(set, kind, index, out))
    const size = BigUint64Array.of(out64((out) => api.amd_comgr_get_data(data, out, null)))
    const bytes = Buffer.alloc(Number(size[0]))
    if (bytes.length > 0) api.amd_comgr_get_data(data, size, bytes)
    api.amd_comgr_release_data(data)
    return bytes
  })
}

function perform(comgr: Comgr, isa: string, { action, options, input, outputKind }: ComgrAction): Assembly {
  const { api, raw } = comgr
  const data = out64((out) => api.amd_comgr_create_data(input.kind, out))
  const [inputs, results] = [out64(api.amd_comgr_create_data_set), out64(api.amd_comgr_create_data_set)]
  const info = out64(api.amd_comgr_create_action_info)
  try {
    api.amd_comgr_set_data(data, input.bytes.length, input.bytes)
    api.amd_comgr_set_data_name(data, input.name)
    api.amd_comgr_data_set_add(inputs, data)
    api.amd_comgr_action_info_set_isa_name(info, isa)
    if (options.length > 0) api.amd_comgr_action_info_set_option_list(info, options, options.length)
    api.amd_comgr_action_info_set_logging(info, true)
    const status = raw.amd_comgr_do_action(action, info, inputs, results)
    const outputs = contents(comgr, results, outputKind)
    const log = contents(comgr, results, COMGR.AMD_COMGR_DATA_KIND_LOG).join('\n')
    if (status === 0 && outputs.length === 1) return { object: outputs[0], log }
    return { log: `comgr action 0x${action.toString(16)} gave status ${status} and ${outputs.length} outputs\n${log}` }
  } finally {
    api.amd_comgr_destroy_action_info(info)
    api.amd_comgr_destroy_data_set(results)
    api.amd_comgr_destroy_data_set(inputs)
    api.amd_comgr_release_data(data)
  }
}

function assembleAndLink({ comgr, isa, links }: Opened, actions: Actions, source: string, options: string[]): Assembly {
  const assembled = perform(comgr, isa, {
    action: actions.AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE,
    options,
    input: { kind: COMGR.AMD_COMGR_DATA_KIND_SOURCE, name: SOURCE_NAME, bytes: Buffer.from(source) },
    outputKind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE,
  })
  if (!assembled.object) return assembled
  const relocatable = assembled.object
  const linked = links.link(relocatable, () =>
    perform(comgr, isa, {
      action: actions.AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE,
      options: [],
      input: { kind: COMGR.AMD_COMGR_DATA_KIND_RELOCATABLE, name: 'k.o', bytes: relocatable },
      outputKind: COMGR.AMD_COMGR_DATA_KIND_EXECUTABLE,
    }),
  )
  return { object: linked.object, log: `${assembled.log}\n${linked.log}` }
}

function knows({ api }: Comgr, isa: string): boolean {
  const length = Number(out64(api.amd_comgr_get_isa_count))
  return Array.from({ length }, (_, index) => outTextPointer((out) => api.amd_comgr_get_isa_name(index, out))).includes(
    isa,
  )
}

/** The newest installed comgr, if it knows the target. Otherwise the reasons go into `attempts`. */
export function openComgr(target: Target, attempts: Attempt[]): AssemblerTool | undefined {
  // Two copies of LLVM in one process clash, so only the first library that loads is asked.
  const loadFailures: Attempt[] = []
  const library = loadLibraries('comgr', loadFailures).next().value
  if (!library) return void attempts.push(...loadFailures)

  const comgr = bindComgr(library.handle)
  const [major, minor] = [new BigUint64Array(1), new BigUint64Array(1)]
  comgr.raw.amd_comgr_get_version(major, minor)
  const version = `${major[0]}.${minor[0]}`
  const isa = `amdgcn-amd-amdhsa--${target.name}`
  if (!knows(comgr, isa)) {
    attempts.push({ stage: 'start', message: `comgr ${version} (${library.file}) does not know ${target.name}` })
    return undefined
  }

  const opened = { comgr, isa, links: new LinkCache() }
  let numberings = [COMGR_ACTIONS_TO_2_8, COMGR_ACTIONS_FROM_2_9]
  if (major[0] > 2n || minor[0] >= 9n) numberings.reverse()
  let disassembler: ReturnType<typeof comgrDisassembler> | undefined
  return {
    name: 'comgr',
    version,
    assemble(source, waveSize, flags = []) {
      const logs: string[] = []
      for (const actions of numberings) {
        const assembly = assembleAndLink(opened, actions, source, [NO_CUDA, ...assemblerFlags(waveSize), ...flags])
        // A code object, or a message about our source, shows that this numbering is the library's.
        if (assembly.object || assembly.log.includes(`${SOURCE_NAME}:`)) {
          numberings = [actions]
          return assembly
        }
        logs.push(assembly.log)
      }
      return { log: logs.join('\n') }
    },
    decoder: (code) => (disassembler ??= comgrDisassembler(comgr, isa))(code),
  }
}

/** comgr has no wave-size setting here: it prints wave64 code with wave32's register names. */
function comgrDisassembler({ api, raw }: Comgr, isa: string): (code: Uint8Array) => Decoder {
  let current: Uint8Array = new Uint8Array()
  let printed = ''
  const read = callback(
    ['uint64_t', 'uint64_t', 'void *', 'uint64_t', 'void *'],
    (from: number, to: bigint, size: number) => {
      const bytes = current.subarray(from, from + size)
      if (bytes.length > 0) bytesAt(to, bytes.length).set(bytes)
      return bytes.length
    },
  )
  const print = callback(['void', 'const char *', 'void *'], (text: string) => void (printed = text))
  const annotate = callback(['void', 'uint64_t', 'void *'], () => undefined)
  const info = out64((out) => api.amd_comgr_create_disassembly_info(isa, read, print, annotate, out))
  const size = new BigUint64Array(1)

  return (code) => (offset) => {
    if (offset < 0 || offset + 4 > code.length) return undefined
    current = code
    if (raw.amd_comgr_disassemble_instruction(info, offset, null, size) !== 0) return { bytes: 4 }
    return { text: printed.split(/\/\/|;/)[0].trim(), bytes: Number(size[0]) }
  }
}
