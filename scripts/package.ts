/** Makes sequitur.vsix from dist/, for this platform only, since it holds native code. */
import { createVSIX } from '@vscode/vsce';

await createVSIX({
  target: `${process.platform}-${process.arch}`,
  packagePath: 'sequitur.vsix',
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
