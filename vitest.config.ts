import { defineConfig } from 'vitest/config'

/** docs/testing.md says how each is run. */
const SUITES = {
  gpu: ['test/gpu/**/*.test.ts', 'test/emulator/instructions/**/*.test.ts'],
  faults: ['test/faults/**/*.test.ts'],
  rocm6: ['test/rocm6/**/*.test.ts', 'test/windows/**/*.test.ts'],
}

export default defineConfig({
  test: {
    // By default one core is left idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'main', include: ['test/**/*.test.ts'], exclude: Object.values(SUITES).flat() } },
      ...Object.entries(SUITES).map(([name, include]) => ({ extends: true as const, test: { name, include } })),
    ],
  },
})
