import { AsyncLocalStorage } from 'node:async_hooks';
import { ExitError } from './ExitError.js';

type Handler = (thrown: unknown) => void;

/** Node hands the handler down to each promise and timer that a task starts. */
const handlers = new AsyncLocalStorage<Handler>();

process.on('uncaughtException', (thrown) => {
  const handler = handlers.getStore();
  if (handler === undefined) throw thrown;
  handler(thrown);
});

// A task that calls `process.exit` only ends itself.
const exit = process.exit.bind(process);
process.exit = (...code): never => {
  if (handlers.getStore() === undefined) return exit(...code);
  throw new ExitError(`process.exit(${code.join()})`);
};

/** Runs a task. If what it leaves running throws later, as an async function may, the handler gets the error. */
export function catchingLateErrors<Result>(task: () => Result, handler: Handler): Result {
  return handlers.run(handler, task);
}
