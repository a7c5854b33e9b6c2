import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseBody } from '../../src/body/parse.js'
import { loadProbe, refusal, SEEDED } from './manifests.js'

test('params are axes before the sweep, in alphabetical order, and the built-in names follow the wave', async () => {
  const body = '|\nv_cmp_${op}_f32 ${vcc}, v4, v5 ; ${nothing}\ns_lshl_b${wave} ${exec}, ${exec}, ${n}'
  const cases = await loadProbe({
    body,
    params: '{ op: [lt, nge], n: { from: -1, to: 3, step: 4 } }',
    sweep: '{ wave: all }',
  })
  expect(cases.map(({ name }) => name).slice(0, 5)).toEqual([
    'p.n=-1.op=lt.wave=32',
    'p.n=-1.op=lt.wave=64',
    'p.n=-1.op=nge.wave=32',
    'p.n=-1.op=nge.wave=64',
    'p.n=3.op=lt.wave=32',
  ])
  expect(cases[0].body.text).toBe('v_cmp_lt_f32 vcc_lo, v4, v5 ; ${nothing}\ns_lshl_b32 exec_lo, exec_lo, -1\n')
  expect(cases[7]).toMatchObject({
    sweep: { n: 3, op: 'nge', wave: 64 },
    family: { template: `${body.slice(2)}\n`, params: { n: '3', op: 'nge' } },
    body: {
      statements: [
        { line: 6, assembly: 'v_cmp_nge_f32 vcc, v4, v5' },
        { line: 7, assembly: 's_lshl_b64 exec, exec, 3' },
      ],
    },
  })
})

test('a text gives its case a name that a file can have, or has one given', async () => {
  const load = async (params: string) =>
    (await loadProbe({ body: 'v_add_f32_e64 v10, v4, v5 ${m}', params })).map(({ name, family }) => [
      name,
      family?.params.m,
    ])
  expect(await load('{ m: ["", clamp, "mul:2"] }')).toEqual([
    ['p.m=none', ''],
    ['p.m=clamp', 'clamp'],
    ['p.m=mul_2', 'mul:2'],
  ])
  expect(await load('{ m: { 4: "mul:4", 2: "mul:2", ../x: "; ${wave}" } }')).toEqual([
    ['p.m=4', 'mul:4'],
    ['p.m=2', 'mul:2'],
    ['p.m=.._x', '; 32'],
  ])
})

test('cases with the same text share one body', async () => {
  const [a, b, c] = await loadProbe({
    body: 'v_${op}_b32 v10, v4',
    params: '{ op: [mov, not] }',
    sweep: '{ wave: all }',
  })
  expect([a.body === b.body, a.body === c.body]).toEqual([true, false])
})

test("a param can have a descriptor field's name, and leaves the field alone", async () => {
  const fields = { extra: '{ zeros: 8 }', buffers: '{ s8: { stride: 0, records: 8, format: 32_UINT, oob_select: 3 } }' }
  const [plain] = await loadProbe(fields)
  const [one] = await loadProbe({ ...fields, body: 'v_mov_b32 v10, ${offset}', params: '{ offset: [4] }' })
  expect(one.resources).toEqual(plain.resources)
})

test('a mistake is told once, with its line and its value', async () => {
  const body = '|\nv_mov_b32 v10, ${a}\nv_mov_b32 v11, ${b}'
  expect(await refusal(loadProbe({ body, params: '{ a: [1, 2, 3], b: [v4, secret] }' }))).toEqual([
    'm.yml:7: "secret" is not a register, a number, a modifier or a label of this body (where b is "secret")',
  ])
})

test.each([
  ['${x}', '{ x: [".incbin \\"/etc/passwd\\""] }', 'the directive ".incbin" is not allowed'],
  ['.${x} 4', '{ x: [rept] }', 'the directive ".rept"'],
  ['v_nop ; ${x}', '{ x: ["\\n.text"] }', 'must be one line'],
  ['v_nop ; ${x}', '{ x: ["\\r.text"] }', 'must be one line'],
  ['/* ${x} */ v_nop', '{ x: { a: "*/ .text /*" } }', 'the directive ".text"'],
  ['v_nop ${x}${y}', '{ x: { a: "${y}" }, y: [""] }', '"$" is not allowed'],
  ['v_${opp} v10, v4', '{ op: [a] }', 'm.yml:5: there is no param "opp": did you mean "op"?'],
  ['v_nop', '{ op: [a] }', 'm.yml:6: the body never uses this param'],
  ['v_${op}', '{ op: [nop, nop] }', '"nop" is in this list twice'],
  ['v_${op}', '{ op: [nop, NOP] }', 'would name the same case'],
  ['v_${op}', '{ op: {} }', 'this param has no values'],
  ['v_${op}', '{ op: nop }', '"op" must be a list of texts'],
  ['v_${op}', `{ op: [${'x'.repeat(49)}] }`, "too long for a case's name"],
  ['s_nop ${wave}', '{ wave: [1] }', 'is built in'],
  ['s_nop ${ieee}', '{ ieee: [1] }', 'is the name of a setting'],
  ['s_nop ${n}', '{ n: { from: 0, to: 0xffffffffff } }', 'over the limit of 4,096'],
  ['s_nop ${n}+${m}', '{ n: { from: 0, to: 64 }, m: { from: 0, to: 63 } }', '4,160 cases, over the limit of 4,096'],
  [`v_nop ; ${'${x}'.repeat(300)}`, `{ x: { a: ${'x'.repeat(1000)} } }`, 'the body is over the limit of 256 KiB'],
  [`s_nop \${n} ; ${'x'.repeat(5000)}`, '{ n: { from: 1, to: 4096 } }', 'the limit of 16 MiB of bodies'],
])('refuses %j with %s', async (body, params, message) => {
  expect(await refusal(loadProbe({ body, params }))).toEqual([expect.stringContaining(message)])
})

test('a body with a param is accepted exactly where the same text without one is', async () => {
  const piece = fc.constantFrom(...'v_nop v4 .long .text 1 , ; /* */ " $ { } $& x: s_branch x \\'.split(' '), ' ')
  const text = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''))
  const agrees = fc.asyncProperty(text, text, async (before, value) => {
    const fields = { body: JSON.stringify(`${before} \${p}`), params: `{ p: { a: ${JSON.stringify(value)} } }` }
    const direct = async () => parseBody(`${before} ${value}`, { file: 'm.yml', line: 5 }).statements
    const loaded = loadProbe(fields).then(([{ body }]) => body.statements)
    expect(await loaded.catch(() => 'refused')).toEqual(await direct().catch(() => 'refused'))
  })
  await fc.assert(agrees, { ...SEEDED, numRuns: 150 })
})

test.each<[Record<string, string>, string[]]>([
  [{ body: 'global_${op} v1, v4, s[4:5]', params: '{ op: [atomic_add, store_dword] }' }, ['coarse', 'fine']],
  [{ body: 'buffer_atomic_inc v4, off, s[8:11], 0', memory: 'fine' }, ['fine']],
  [{ body: 'flat_atomic_xor v[0:1], v4', sweep: '{ memory: all }' }, ['fine', 'coarse']],
  [{ same_as: 'flat_atomic_xor v[0:1], v4' }, ['coarse']],
  [{ body: 'ds_add_u32 v1, v4 ; not global_atomic_add' }, ['fine']],
])('with %j, memory is %j', async (fields, kinds) => {
  expect((await loadProbe(fields)).map(({ memory }) => memory)).toEqual(kinds)
})
