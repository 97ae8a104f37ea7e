import { afterEach, expect, test, vi } from 'vitest';
import { unattended } from '../../src/base/task';
import { findGpu } from '../../src/engine/find-gpu';
import { gpuForTests, needGpu } from './reference';

afterEach(() => vi.unstubAllEnvs());

test.runIf(process.platform === 'linux')('finds nothing where there is no driver', async () => {
  vi.stubEnv('VK_DRIVER_FILES', '/no/such/driver.json');
  expect(await findGpu(unattended.signal)).toBeUndefined();
});

test('knows SwiftShader for software', async ({ skip }) => {
  const gpu = await gpuForTests();
  needGpu(gpu, skip);
  expect(gpu.software).toBe(/swiftshader/.test(process.env.VK_DRIVER_FILES ?? ''));
});
