import type { GeneratedFiles } from '../files/GeneratedFolder.js';

const GITIGNORE = '.gitignore';

/** What git would read as a pattern, or trim. */
const SPECIAL = /[\\*?[ ]/g;

/**
 * A site can be made again at any time, and must not stand in the way of a rendu. Its files are named one by one,
 * because the folder may hold work of the user's, which git must still see.
 */
export function withGitignore(site: GeneratedFiles, ledger: string): GeneratedFiles {
  const paths = [GITIGNORE, ledger, ...site.keys()];
  const rules = paths.map((path) => `/${path.replace(SPECIAL, '\\$&')}`);
  return new Map([[GITIGNORE, ['.DS_Store', ...rules, ''].join('\n')], ...site]);
}
