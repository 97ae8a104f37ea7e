/** Names the package's parts, since loaders disagree on what `import()` of CommonJS gives. */
export { env, InferenceSession, listSupportedBackends, Tensor } from 'onnxruntime-node';
