import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { BUILD_ID: '"test"' },
  test: { include: ['test/**/*.test.ts'], exclude: ['test/editor/**'], testTimeout: 120_000 },
});
