/** ONNX Runtime, whose native part can be missing or refuse to load. */
import { firstLineOf, UserError } from '../base/errors';

// Otherwise it keeps an id for the machine, and reports each session to Microsoft.
process.env.ORT_DISABLE_TELEMETRY = '1';

const CURE =
  process.platform === 'win32'
    ? "Install Microsoft's Visual C++ Redistributable, and Sequitur's package for this platform"
    : `Install Sequitur's package for ${process.platform}-${process.arch}`;

export const runtime = await import('./onnxruntime').catch((error: unknown) => {
  const cause = `The transformers need ONNX Runtime, which does not load (${firstLineOf(error)})`;
  throw new UserError(`${cause}. ${CURE}. The lists and the other models work without it.`);
});

/** Linux on Arm has none. That of 1.23, which Intel Macs get, multiplies some matrices wrongly. */
export function hasWebGpu(): boolean {
  const isBuiltIn = runtime.listSupportedBackends().some(({ name }) => name === 'webgpu');
  return isBuiltIn && !runtime.env.versions.common.startsWith('1.23.');
}
