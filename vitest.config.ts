import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { OWN_PLATFORM, runtimeFor } from './scripts/onnxruntime/runtime.ts';

// See scripts/build-tensorflow.sh. It has to be set before the tests' processes start.
const runtime = resolve('.tensorflow/runtime');
if (existsSync(runtime)) {
  process.env.LD_LIBRARY_PATH = [runtime, process.env.LD_LIBRARY_PATH].filter(Boolean).join(':');
}

// The product then refuses every address but loopback.
process.env.SEQUITUR_OFFLINE = '1';
process.env.ORT_DISABLE_TELEMETRY = '1';

export default defineConfig({
  define: { BUILD_ID: '"test"' },
  resolve: {
    alias: { 'onnxruntime-node': runtimeFor(process.env.SEQUITUR_RUNTIME_OF ?? OWN_PLATFORM) },
  },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**'],
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
