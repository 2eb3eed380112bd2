import { hang } from '../text/layout.js';
import { paint } from '../text/paint.js';

/** The lines of `--explain` for one thing that a pattern did. */
export function explanation(pattern: string, text: string): string[] {
  return hang(`  ┆ ${pattern.padEnd('Decorator '.length)}`, text).map((line) => paint('magenta', line));
}
