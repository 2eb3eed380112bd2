import { join } from 'node:path';
import { ProjectFiles } from '../../guide/ProjectFiles.js';
import { IMAGE_FOLDER, imageNameOf } from '../../projectLayout.js';
import type { Diagram } from '../Diagram.js';
import { DiagramFolder } from './DiagramFolder.js';

/** The folders whose Markdown pages may show a diagram. */
const PAGE_FOLDERS = ['.', 'docs', 'rapports'];

/** `docs/images` holds a picture of each diagram that a page links to, as `images/GAME-overview.svg`. */
export function documentationImages(project: string, diagrams: readonly Diagram[]): DiagramFolder {
  const files = new ProjectFiles(project);
  const pages = PAGE_FOLDERS.flatMap((folder) => files.list(folder, '.md')).map((path) => files.text(path));
  const images = diagrams.map((diagram) => [imageNameOf(diagram.name), diagram] as const);
  const shown = images.filter(([image]) => pages.some((page) => page.includes(`images/${image}`)));
  return new DiagramFolder(join(project, IMAGE_FOLDER), new Map(shown));
}
