import { FAMILIES } from '../../src/emulator/instruction-set.js'
import type { Family } from '../../src/emulator/instructions/family.js'

const INTRODUCTION = `# Emulated instructions

<!-- Made from the tables in src/emulator/instructions/ by "npm run generate". -->

These are the mnemonics that the [emulator](emulator.md) runs on gfx10 and gfx11, in each spelling that LLVM prints.
Any other fails its case as not modelled. Vector instructions take their \`_e32\`, \`_e64\`, \`_dpp\`, \`_sdwa\` and \`v_dual_\`
forms.
`

function section({ title, note, instructions }: Family): string {
  const names = Object.keys(instructions).flatMap((spellings) => spellings.split(' '))
  const list = names.sort().map((name) => `\`${name}\``)
  return [`## ${title}`, note, list.join('\n')].filter(Boolean).join('\n\n')
}

export default function instructions(): Record<string, string> {
  return { 'docs/instructions.md': `${INTRODUCTION}\n${FAMILIES.map(section).join('\n\n')}\n` }
}
