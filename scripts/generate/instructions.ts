import { GROUPS } from '../../src/emulator/instruction-set.js'
import type { InstructionGroup } from '../../src/emulator/instructions/table.js'

const INTRODUCTION = `# Emulated instructions

<!-- Made from the tables in src/emulator/ by "npm run generate". -->

These are the mnemonics that the [emulator](emulator.md) runs, in each spelling that LLVM prints. Any other fails its
case as not modelled. Vector instructions take their \`_e32\`, \`_e64\`, \`_dpp\`, \`_sdwa\` and \`v_dual_\` forms. Each
group names the file that defines it, since most mnemonics are built from parts there and cannot be searched for. It
also names the architectures that run it, with the exceptions under [what it covers](emulator.md#what-it-covers).
`

function section({ title, file, on, note, instructions }: InstructionGroup): string {
  const names = Object.keys(instructions).flatMap((spellings) => spellings.split(' '))
  const list = names.sort().map((name) => `\`${name}\``)
  const place = `In [${file}](../src/emulator/${file}), for ${on.join(', ')}.`
  return [`## ${title}`, place, note, list.join('\n')].filter(Boolean).join('\n\n')
}

export default function instructions(): Record<string, string> {
  return { 'docs/instructions.md': `${INTRODUCTION}\n${GROUPS.map(section).join('\n\n')}\n` }
}
