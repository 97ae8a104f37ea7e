/** A child process that performs operations on the folder named in its arguments. */
import { z } from 'zod';
import { messageOf, UserError } from '../../base/errors';
import { Folder } from '../folder';
import { operations, perform, type Input, type Operation } from '../operations';
import type { Reply, Request } from './messages';

const requestSchema: z.ZodType<Request> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('perform'),
    id: z.int(),
    operation: z.enum(Object.keys(operations) as Operation[]),
    input: z.unknown(),
  }),
  z.object({ kind: z.literal('cancel'), id: z.int() }),
]);

const [root = '', media = ''] = process.argv.slice(2);
const folder = new Folder(root, media);
const running = new Map<number, AbortController>();
const send = (reply: Reply) => process.connected && process.send?.(reply);

async function answer(id: number, operation: Operation, input: unknown): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const output = await perform(folder, operation, input as Input<Operation>, {
      signal: controller.signal,
      report: (progress) => send({ id, kind: 'progress', progress }),
      onEpoch: (epoch, index) => send({ id, kind: 'epoch', epoch, index }),
    });
    send({ id, kind: 'done', output });
  } catch (error) {
    const stack = error instanceof UserError ? undefined : String((error as Error).stack);
    send({ id, kind: 'failed', message: messageOf(error), stack });
  } finally {
    running.delete(id);
  }
}

process.on('message', (message) => {
  const request = requestSchema.parse(message);
  if (request.kind === 'cancel') running.get(request.id)?.abort();
  else void answer(request.id, request.operation, request.input);
});
// Ctrl+C reaches every process of a terminal. The parent answers it with a cancel.
process.on('SIGINT', () => undefined);
// Whoever asked has gone, so nothing is left running behind a closed editor.
process.on('disconnect', () => process.exit());
