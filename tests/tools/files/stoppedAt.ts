const MISHAPS = {
  kill: "process.kill(process.pid, 'SIGKILL')",
  'full disk': "throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'write' })",
};

/** The environment in which the built command meets this mishap, as it is about to put this file in its place. */
export function stoppedAt(file: string, mishap: keyof typeof MISHAPS) {
  const script = `import fs from 'node:fs';
    const rename = fs.renameSync;
    fs.renameSync = (from, to) => { if (to.endsWith(${JSON.stringify(file)})) ${MISHAPS[mishap]}; rename(from, to); };`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}
