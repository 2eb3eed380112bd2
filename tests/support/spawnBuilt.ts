import { type ChildProcessWithoutNullStreams, spawn, type SpawnOptions } from 'node:child_process';
import { packagePath } from '../../src/storage/core/packageRoot.js';

export const BUILT = packagePath('dist/pookemon.js');

const RELAY = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('message', (signal) => process.emit(signal, signal) || process.exit(1)).channel.unref();`;

/**
 * Starts the built command. Windows has no signal to send, and `kill` ends a process at once: there, a signal
 * that can be caught goes as a message, which the child raises in itself.
 */
export function spawnBuilt(args: readonly string[], options: Pick<SpawnOptions, 'cwd' | 'env'>) {
  if (process.platform !== 'win32') return spawn(process.execPath, [BUILT, ...args], options);
  const relay = ['--import', `data:text/javascript,${encodeURIComponent(RELAY)}`];
  const child = spawn(process.execPath, [...relay, BUILT, ...args], {
    ...options,
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  const kill = child.kill.bind(child);
  child.kill = (signal) => (signal && signal !== 'SIGKILL' && child.connected ? child.send(signal) : kill());
  return child as ChildProcessWithoutNullStreams;
}
