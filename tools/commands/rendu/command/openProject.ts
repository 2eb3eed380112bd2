import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { Repository } from '../../../read/git/Repository.js';
import { projectsAround, projectsMeantBy } from '../../../read/project/projectFolders.js';
import { RenduError } from '../RenduError.js';

/** The project that was named, or else the one that the user is in. */
export async function openProject(named: string | undefined, signal: AbortSignal): Promise<Repository> {
  if (named !== undefined && !statSync(named, { throwIfNoEntry: false })?.isDirectory())
    throw new RenduError({ kind: 'not-root', folder: named });
  const here = await Repository.around(named ?? process.cwd(), signal);
  const committed = await here.inFolder('').paths();
  const [project = '', loose] = projectsAround(here.root, here.folder, committed);
  if (named !== undefined) {
    // Git climbs from any folder to the repository around it, which is not what was named.
    if (here.folder !== project && here.folder !== loose)
      throw new RenduError({ kind: 'not-root', folder: named });
    return here;
  }
  const around = here.inFolder(project);
  if (around.isCheckout()) return around;
  const meant = loose === undefined ? projectsMeantBy(project, committed) : [project, loose];
  if (meant.length === 1) return here.inFolder(meant[0] ?? project);
  const paths = meant.map((folder) => relative('.', resolve(here.root, folder)) || '.');
  throw new RenduError({ kind: 'which-project', paths });
}
