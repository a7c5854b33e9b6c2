import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'

/** What each folder of src/ may import besides itself and common/. */
const READING = ['model', 'body']
const MEASURING = ['toolchain', 'kernel', 'backends', 'measure']
const TELLING = ['report', 'compare', 'views']
const LAYERS = {
  common: [],
  model: [],
  body: ['model'],
  manifest: READING,
  native: [],
  toolchain: ['model', 'native'],
  kernel: [...READING, 'toolchain'],
  backends: ['model', 'native', 'toolchain', 'kernel'],
  emulator: [...READING, 'toolchain', 'kernel', 'backends'],
  measure: [...READING, ...MEASURING, 'emulator'],
  report: READING,
  compare: [...READING, 'report'],
  views: [...READING, ...TELLING],
  jobs: [...READING, 'manifest', ...MEASURING, ...TELLING],
  host: [...READING, 'manifest', ...MEASURING, ...TELLING, 'jobs'],
  github: [...READING, 'manifest', ...TELLING],
  cli: [...READING, 'manifest', ...MEASURING, ...TELLING, 'jobs', 'host'],
  action: [...READING, 'manifest', ...MEASURING, ...TELLING, 'jobs', 'github'],
}

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = Object.keys(LAYERS).filter((name) => ![layer, 'common', ...allowed].includes(name))
  const patterns = [{ regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'See the layers in docs/architecture.md.' }]
  if (!['github', 'action'].includes(layer)) {
    patterns.push({ regex: '^@(actions|octokit)/', message: 'Only src/github/ and src/action/ talk to GitHub.' })
  }
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
})

export default defineConfig(
  { ignores: ['dist/', '.cache/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      ...importX.flatConfigs.typescript.settings,
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
  layerRules,
)
