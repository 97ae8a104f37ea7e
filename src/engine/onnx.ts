import proto from 'onnx-proto';
import type { Attributes, Constant, Graph } from './graph';
import type { TensorSpec } from './program';

const { AttributeProto, ModelProto, TensorProto } = proto.onnx;
const { FLOAT, INT32, INT64 } = TensorProto.DataType;

/** The graph as an ONNX model. Its outputs are named by their `value`s. */
export function encodeOnnx({ inputs, outputs, constants, nodes }: Graph): Uint8Array {
  const graph = {
    name: 'program',
    input: Object.entries(inputs).map(([name, spec]) => valueInfo(name, spec)),
    output: Object.values(outputs).map((output) => valueInfo(output.value, output)),
    initializer: Array.from(constants, ([name, constant]) => initializer(name, constant)),
    node: nodes.map((node) => ({
      name: node.outputs[0],
      opType: node.operation,
      input: node.inputs,
      output: node.outputs,
      attribute: Object.entries(node.attributes).map(([name, value]) => attribute(name, value)),
    })),
  };
  return ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 18 }], graph }).finish();
}

function valueInfo(name: string, { shape, dtype }: TensorSpec) {
  const elemType = dtype === 'int32' ? INT32 : FLOAT;
  const dim = shape.map((dimValue) => ({ dimValue }));
  return { name, type: { tensorType: { elemType, shape: { dim } } } };
}

function initializer(name: string, { shape, data }: Constant) {
  const dataType =
    data instanceof Float32Array ? FLOAT : data instanceof Int32Array ? INT32 : INT64;
  const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return { name, dataType, dims: shape, rawData };
}

function attribute(name: string, value: Attributes[string]) {
  const types = AttributeProto.AttributeType;
  if (typeof value === 'number') return { name, type: types.INT, i: value };
  if (typeof value === 'string') return { name, type: types.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: types.INTS, ints: value };
  return { name, type: types.FLOAT, f: value.float };
}
