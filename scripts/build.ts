/** Bundles the product into dist/, for this platform. */
import { bundle } from './bundle';
import { OWN_PLATFORM } from './onnxruntime/runtime';

await bundle('dist', OWN_PLATFORM);
