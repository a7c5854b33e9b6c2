import { spawnSync } from 'node:child_process'
import { HIP, HIP_FUNCTIONS, HIP_STRUCTS } from '../../src/backends/hip-api.js'
import { HSA, HSA_FUNCTIONS, HSA_STRUCTS } from '../../src/backends/hsa-api.js'
import type { Signature } from '../../src/native/binding.js'
import { COMGR, COMGR_ACTIONS_TO_2_8, COMGR_FUNCTIONS } from '../../src/toolchain/comgr-api.js'

/** Two functions are called alike when each of their types has the same size, and is a pointer in both or neither. */
const PRELUDE = `
#include <cstddef>
#include <cstdint>
#include <type_traits>
template <class T> constexpr int shape = sizeof(T) * 2 + std::is_pointer_v<T>;
template <> constexpr int shape<void> = 0;
template <int...> struct shapes {};
template <class R, class... A> shapes<shape<R>, shape<A>...> shapes_of(R (*)(A...));
`

export interface Bindings {
  headers: string[]
  constants: Record<string, number>
  structs: Record<string, Record<string, number>>
  functions: Record<string, Signature>
}

/** No package here has HIP 6's headers. The Windows tests measure its layout from the library itself. */
const beforeHip6 = <Value>(table: Record<string, Value>) =>
  Object.fromEntries(Object.entries(table).filter(([name]) => !name.endsWith('R0600')))

export const BINDINGS: Record<string, Bindings> = {
  comgr: {
    headers: ['amd_comgr.h'],
    constants: { ...COMGR, ...COMGR_ACTIONS_TO_2_8 },
    structs: {},
    functions: COMGR_FUNCTIONS,
  },
  hsa: { headers: ['hsa/hsa.h', 'hsa/hsa_ext_amd.h'], constants: HSA, structs: HSA_STRUCTS, functions: HSA_FUNCTIONS },
  hip: {
    headers: ['hip/hip_runtime_api.h'],
    constants: HIP,
    structs: beforeHip6(HIP_STRUCTS),
    functions: beforeHip6(HIP_FUNCTIONS),
  },
}

/** The compiler's complaints, where the bindings and the headers disagree. */
export function disagreements({ headers, constants, structs, functions }: Bindings, includeFolder: string): string {
  const claims = [
    ...Object.entries(constants).map(([name, value]) => `${name} == ${value}`),
    ...Object.entries(structs).flatMap(([struct, members]) =>
      Object.entries(members).map(
        ([member, value]) =>
          `${member === 'sizeof' ? `sizeof(${struct})` : `offsetof(${struct}, ${member})`} == ${value}`,
      ),
    ),
    ...Object.entries(functions).map(
      ([name, types]) =>
        `std::is_same_v<decltype(shapes_of(${name})), shapes<${types.map((type) => `shape<${type}>`)}>>`,
    ),
  ]
  const source = [
    PRELUDE,
    ...headers.map((header) => `#include <${header}>`),
    ...claims.map((claim) => `static_assert(${claim}, "${claim}");`),
  ]
  const defines = ['-D__HIP_PLATFORM_AMD__', '-D__HIP_DISABLE_CPP_FUNCTIONS__']
  const flags = ['-std=c++17', '-w', '-fsyntax-only', ...defines, `-I${includeFolder}`, '-x', 'c++', '-']
  const { stderr, error } = spawnSync('g++', flags, { input: source.join('\n'), encoding: 'utf8' })
  return error?.message ?? stderr
}
