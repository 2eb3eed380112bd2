import { AsyncLocalStorage } from 'node:async_hooks';

type Handler = (thrown: unknown) => void;

/** Node hands the handler down to each promise and timer that a task starts. */
const handlers = new AsyncLocalStorage<Handler>();

process.on('uncaughtException', (thrown) => {
  const handler = handlers.getStore();
  if (handler === undefined) throw thrown;
  handler(thrown);
});

/** Runs a task. If what it leaves running throws later, as an async function may, the handler gets the error. */
export function catchingLateErrors<Result>(task: () => Result, handler: Handler): Result {
  return handlers.run(handler, task);
}
