import { defineConfig } from 'vitest/config';
import { constants } from './scripts/build.js';

const define = await constants();
const shared = { setupFiles: ['tests/support/setup.ts'], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        define,
        test: { ...shared, name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/services/**'] },
      },
      { define, test: { ...shared, name: 'services', include: ['tests/services/*.test.ts'] } },
    ],
  },
});
