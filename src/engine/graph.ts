import type { Data, TensorSpec } from './program';

export type Attributes = Record<string, number | number[] | string | { float: number }>;

/** One operation, by its name and meaning in ONNX. Values are referred to by name. */
export interface Node {
  operation: string;
  inputs: string[];
  outputs: string[];
  attributes: Attributes;
}

export interface Constant {
  shape: number[];
  data: Data | BigInt64Array;
}

/** A traced program as plain data. It knows nothing of what will run it. */
export interface Graph {
  inputs: Record<string, TensorSpec>;
  /** By the program's name for each: the value that holds it. */
  outputs: Record<string, TensorSpec & { value: string }>;
  constants: Map<string, Constant>;
  /** Each after the nodes that it reads. */
  nodes: Node[];
}

/** Constants up to this size are compared, so that equal ones share a name. */
const SMALL = 8;

/** Collects nodes. What is asked for twice is computed once, and what nothing needs is dropped. */
export class GraphBuilder {
  private readonly nodes = new Map<string, Node>();
  private readonly constants = new Map<string, Constant>();
  private readonly makers = new Map<string, Node>();

  constant(shape: number[], data: Constant['data']): string {
    const content = data.length <= SMALL ? data.join() : `#${this.constants.size}`;
    const name = `${data.constructor.name}[${shape.join()}]=${content}`;
    this.constants.set(name, { shape, data });
    return name;
  }

  /** A list of sizes or axes, as ONNX wants them. */
  list(values: number[]): string {
    return this.constant([values.length], BigInt64Array.from(values, BigInt));
  }

  add(operation: string, inputs: string[], attributes: Attributes = {}): string {
    return this.addWithOutputs(1, operation, inputs, attributes)[0]!;
  }

  addWithOutputs(count: number, operation: string, inputs: string[], attributes: Attributes) {
    const key = JSON.stringify([operation, inputs, attributes]);
    let node = this.nodes.get(key);
    if (!node) {
      const outputs = Array.from(
        { length: count },
        (_, i) => `${operation}#${this.nodes.size}.${i}`,
      );
      this.nodes.set(key, (node = { operation, inputs, outputs, attributes }));
      this.makers.set(outputs[0]!, node);
    }
    return node.outputs;
  }

  /** The node whose first output this is, if it does that operation. */
  makerOf(value: string, operation: string): Node | undefined {
    const node = this.makers.get(value);
    return node?.operation === operation ? node : undefined;
  }

  /** The number that a value stands for, if it is a constant without axes. */
  scalarOf(value: string): number | undefined {
    const constant = this.constants.get(value);
    return constant?.shape.length === 0 ? Number(constant.data[0]) : undefined;
  }

  finish(inputs: Graph['inputs'], outputs: Graph['outputs']): Graph {
    const needed = new Set(Object.values(outputs).map(({ value }) => value));
    const nodes = [...this.nodes.values()].reverse().filter((node) => {
      if (!node.outputs.some((value) => needed.has(value))) return false;
      for (const value of node.inputs) needed.add(value);
      return true;
    });
    const constants = new Map([...this.constants].filter(([name]) => needed.has(name)));
    return { inputs, outputs, constants, nodes: nodes.reverse() };
  }
}
