import { readFileSync } from 'node:fs';
import { decodeText } from '../../../../src/storage/core/decodeText.js';
import type { Repository } from '../../../read/git/Repository.js';
import { FolderTree } from '../../../read/project/FolderTree.js';
import { Project } from '../../../read/project/Project.js';
import { isProgram } from '../../../read/project/sortFiles.js';
import { WEEKLY_KINDS } from '../../../read/project/Week.js';
import { RenduError } from '../RenduError.js';
import type { RenduRequest } from '../RenduRequest.js';
import { figuresOf } from '../report/FrozenReport.js';
import { isGenerated } from '../../../read/project/DiagramFinder.js';

/** Refuses a rendu that would lack work which the student sees in their folder, and which git ignores or has as a link. */
export async function checkNothingIsHidden(
  repository: Repository,
  committed: Project,
  { week, verifies }: RenduRequest,
): Promise<void> {
  const ignored = new Set(await repository.ignored());
  const { links } = committed.files;
  if (ignored.size === 0 && links.length === 0) return;
  const paths = [...committed.files.paths, ...links, ...ignored];
  const onDisk = new Project(
    new FolderTree(repository.home, (file) => decodeText(readFileSync(file)), paths),
  );
  const hidden: string[] = [];
  for (const kind of WEEKLY_KINDS) {
    const found = await onDisk.find(kind, week);
    const texts = await onDisk.files.skim(kind === 'diagram' ? found : []);
    const written = found.filter((path) => !isGenerated(path, texts.get(path) ?? ''));
    // A build may have copied a committed file, and that copy hides nothing.
    if (written.some((path) => committed.files.paths.includes(path))) continue;
    const link = written.find((path) => links.includes(path));
    if (link !== undefined) throw new RenduError({ kind: 'link', path: link });
    hidden.push(...written);
  }
  if (verifies) {
    const { sourceFolder } = onDisk;
    const [report] = await committed.find('report', week);
    const figures = report === undefined ? [] : await figuresOf(committed, report);
    const sources = [...ignored].filter(
      (path) => sourceFolder !== '' && path.startsWith(sourceFolder) && isProgram(path),
    );
    hidden.push(...figures.filter((path) => ignored.has(path)), ...sources);
  }
  if (hidden.length > 0) throw new RenduError({ kind: 'ignored', paths: hidden });
}
