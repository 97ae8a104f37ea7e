/** An XML element. Its text includes that of its descendants. */
export class Element {
  readonly children: Element[] = [];
  text = '';

  constructor(
    readonly name: string,
    readonly attributes: Record<string, string>,
  ) {}
}

/**
 * What lies at a path such as `authors/name` or `id/@type`, in XML or in JSON of any shape. Arrays
 * on the way are flattened, and whatever is missing or of another type yields nothing.
 */
export function select(root: unknown, path: string): unknown[] {
  let nodes = [root];
  for (const step of path.split('/')) {
    const found: unknown[] = [];
    for (const node of nodes) {
      if (node instanceof Element) {
        if (step.startsWith('@')) found.push(node.attributes[step.slice(1)]);
        else for (const child of node.children) if (child.name === step) found.push(child);
      } else if (isObject(node)) {
        const value = node[step];
        if (Array.isArray(value)) for (const item of value) found.push(item);
        else if (value !== undefined && value !== null) found.push(value);
      }
    }
    nodes = found;
  }
  return nodes;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function contentOf(node: unknown): string {
  if (node instanceof Element) return node.text.trim();
  return typeof node === 'string' || typeof node === 'number' ? String(node).trim() : '';
}

/** The texts at a path that are not empty. */
export function textsAt(root: unknown, path: string): string[] {
  return select(root, path).map(contentOf).filter(Boolean);
}

/** The first text at any of the paths, or the empty string. */
export function textAt(root: unknown, ...paths: string[]): string {
  for (const path of paths) {
    const [text] = textsAt(root, path);
    if (text) return text;
  }
  return '';
}
