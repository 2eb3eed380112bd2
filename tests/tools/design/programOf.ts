import { Program } from '../../../tools/find/design/code/Program.js';
import { readCode } from '../../../tools/read/code/readCode.js';

/** One text is a file of Java. */
export async function programOf(sources: string | Record<string, string>) {
  return new Program(await readCode(typeof sources === 'string' ? { 'Jeu.java': sources } : sources));
}
