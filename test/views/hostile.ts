import fc from 'fast-check'
import { compareRuns } from '../../src/compare/compare-runs.js'
import { findDisagreements } from '../../src/compare/disagreements.js'
import type { CommentInput } from '../../src/views/comment-input.js'
import { type CaseParts, makeRun, makeSetup } from '../support/reports.js'

const PIECES = [
  ...[
    '`',
    '```',
    '````',
    '~~~',
    '~~',
    '|',
    '\\',
    '\\|',
    '*',
    '**',
    '_',
    '__',
    '$',
    '$$',
    '&',
    '&#64;',
    '&lt;',
    '"',
    "'",
  ],
  ...['\n', '\r', '\r\n', '\n\n', '\t', ' ', '    ', '\0', '\x1b[2J', '\x85', '\u2028', '\u202e', '\ud800', 'é', '😀'],
  ...['# ', '- ', '+ ', '1. ', '> ', '---', '===', '[!NOTE]', '[x] ', '[a](b)', '![a](b)', '[^1]', '[a]: b', '<', '>'],
  ...['<img src=x onerror=alert(1)>', '</details>', '</code>', '</script>', '<script>', '<!--', '-->', '</title>'],
  ...[
    '@someone',
    '#12',
    'GH-12',
    ':smile:',
    'https://a.example',
    'www.a.example',
    'a@b.example',
    '::error::',
    '##[error]',
  ],
  ...[
    '=1+1',
    ';=1+1',
    ',=1+1',
    '-1',
    '*/',
    '/*',
    '??/',
    '"""',
    'coding: rot13',
    '#include <nothing>',
    'class',
    'a',
    '1',
  ],
]

/** Text made of everything that means something in Markdown, HTML, a log, a spreadsheet or source code. */
export const hostileText = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''))

/** Has `text` in every place that a pull request or a runner can fill, and every kind of finding. */
export async function inputFilledWith(text: string): Promise<CommentInput> {
  const probe = (name: string, word: number, parts: CaseParts = {}): CaseParts => ({
    name: `${name}${text}`,
    description: text || ' ',
    body: `v_add_f32 v10, v4, v5\n${text}.\n`,
    inputColumns: [{ name: text, type: 'f32' }],
    outputColumns: [
      { name: text, type: 'f32' },
      { name: text, type: 'b32' },
    ],
    rows: [0, 1, 2, 3].map((row) => [[row && 0x3f800000 + row], [row === 0 ? word : 0, 0]]),
    rowNames: [0, 1, 2, 3].map(() => `${text}.`),
    insertedWaits: [{ line: 1, text: `${text}.` }],
    ...parts,
  })
  const problem = { file: text, line: 1, message: `${text}.` }
  const setup = (target: string, driverVersion: string) =>
    makeSetup({ name: text, target, driverVersion, targetOverride: `${text}.` })
  const before = makeRun([probe('edited', 1, { body: 'v_nop\n' }), probe('drifted', 1), probe('removed', 1)], {
    setup: setup('gfx1030', '1'),
  })
  const cases = (word: number) => [
    probe('edited', 2),
    probe('drifted', word, { warnings: [problem] }),
    ...[0, 1].map((i) => probe(`swept${i}`, i, { probe: `swept${text}`, sweep: { [`${text}.`]: `${text}${i}` } })),
    probe('failed', 0, { failure: { ...problem, kind: 'assembly' } }),
    probe('skipped', 0, { skipped: `${text}.` }),
    probe('refuted', 0, {
      sameAs: {
        body: `${text}.`,
        masks: [],
        nansAlike: false,
        rows: 4,
        differingRows: 1,
        undecidedRows: 0,
        examples: [{ row: 1, input: [0, 0, 0, 0], output: [0, 0], other: [1, 0] }],
      },
    }),
    probe('unmet', 0, {
      expectations: { checked: 1, unmet: 1, examples: [{ row: 1, column: text, expected: text, actual: text }] },
    }),
  ]
  const runs = [
    makeRun(cases(2), { setup: setup('gfx1030', text), stopped: text }),
    makeRun(cases(3), { setup: setup('gfx1100', text) }),
  ]
  return {
    head: { commit: `${text}.`, label: text },
    base: { commit: `${text}.`, label: text },
    devices: [
      {
        comparison: await compareRuns(before, runs[0]),
        baseline: `${text}.`,
        artifactUrls: [`https://github.example/${text}`],
      },
      { comparison: await compareRuns(undefined, runs[1]) },
    ],
    disagreements: await findDisagreements(runs),
    missing: [text],
    errors: [problem],
    notices: [`${text}.`],
    absent: [`${text}.`],
    warnings: [problem],
    pageUrl: `https://github.example/${text}`,
    patch: { cases: 1, command: `${text}.`, url: `https://github.example/${text}` },
  }
}
