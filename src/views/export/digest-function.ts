import { TYPE_WORDS } from '../../model/columns.js'
import { type Exhausted, HASH, stridesOf } from '../../model/exhaustive.js'
import { bitsOf, UNTYPED_INPUTS } from '../../model/values.js'
import { pascalCase, type TablePlan } from './languages.js'
import type { ProbePlan } from './plan.js'

const literal = (value: bigint | number): string => `0x${value.toString(16)}u`

/** C++11 that gives a block's digest from the user's own model. docs/exhaustive.md specifies the digest. */
export function digestFunction(
  { shape: report, axes, inputs, outputs }: ProbePlan,
  probe: string,
  rows: TablePlan,
  blocks: TablePlan,
): string {
  const members = rows.fields.map(({ name }) => name)
  const names = {
    row: pascalCase(rows.name),
    block: pascalCase(blocks.name),
    function: pascalCase(`${probe}_digest`),
    axes: members.slice(0, axes.length),
    inputs: members.slice(axes.length),
    outputs: members.slice(axes.length + inputs.length),
  }
  const { ranges } = report.exhausted as Exhausted
  const strides = stridesOf(ranges)
  const setInputs = ranges.map(({ first, step, count }, column) => {
    const bits = bitsOf((report.inputColumns ?? UNTYPED_INPUTS)[column].type)
    const value = `${literal(first)} + index / ${literal(strides[column])} % ${literal(count)} * ${literal(step)}`
    const type = TYPE_WORDS[inputs[column].type] === 2 ? 'std::uint64_t' : 'std::uint32_t'
    return `        row.${names.inputs[column]} = ${type}((${value}) & ${literal((1n << BigInt(bits)) - 1n)});`
  })
  const words = outputs.flatMap(({ type }, column) => {
    const member = `row.${names.outputs[column]}`
    return TYPE_WORDS[type] === 2 ? [`std::uint32_t(${member})`, `std::uint32_t(${member} >> 32)`] : [member]
  })
  return [
    '',
    `// Calls model(${names.row}&) with each of the block's inputs. The model sets the row's outputs, and is right`,
    '// on the whole block if this returns block.digest.',
    'template <typename Model>',
    `std::uint64_t ${names.function}(const ${names.block}& block, Model model) {`,
    '    std::uint32_t high = 0, low = 0, key = 0;',
    '    for (std::uint64_t index = block.first_row; index < block.first_row + block.row_count; index++) {',
    `        ${names.row} row = {};`,
    ...names.axes.map((axis) => `        row.${axis} = block.${axis};`),
    ...setInputs,
    '        model(row);',
    `        const std::uint32_t words[] = {${words.join(', ')}};`,
    `        std::uint32_t left = key += ${literal(HASH.keyStep)}, right = 0;`,
    '        for (std::uint32_t word : words) {',
    '            right ^= word;',
    `            for (int round = 0; round < ${HASH.rounds}; round++) {`,
    `                const std::uint64_t product = std::uint64_t(right) * ${literal(HASH.multiplier)};`,
    '                right = std::uint32_t(product >> 32) ^ left;',
    '                left = std::uint32_t(product);',
    '            }',
    '        }',
    '        high += left;',
    '        low += right;',
    '    }',
    '    return std::uint64_t(high) << 32 | low;',
    '}',
    '',
  ].join('\n')
}
