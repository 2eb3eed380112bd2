// Loaded before a command, with `node --import`: writes its peak memory in bytes to standard error.
import { isMainThread } from 'node:worker_threads';

if (isMainThread)
  process.on('exit', () => process.stderr.write(String(1024 * process.resourceUsage().maxRSS)));
