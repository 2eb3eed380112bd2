import { run } from '../support/run.js';

/** Runs a command in English from this folder. It is in this process, so that the parsers are loaded once. */
export async function runIn(folder: string, ...args: string[]) {
  const usual = process.cwd();
  process.chdir(folder);
  try {
    return await run([...args, '--lang', 'en']);
  } finally {
    process.chdir(usual);
  }
}
