import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IMAGE_FOLDER, imageNameOf } from '../../read/steps/projectLayout.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import { DiagramFolder } from './DiagramFolder.js';

/** The folders whose Markdown pages may show a diagram. */
const PAGE_FOLDERS = ['.', 'docs', 'rapports'];

/** `docs/images` holds a picture of each diagram that a page links to, as `images/GAME-overview.svg`. */
export function documentationImages(project: string, diagrams: readonly Diagram[]): DiagramFolder {
  const folders = PAGE_FOLDERS.map((folder) => join(project, folder)).filter((folder) => existsSync(folder));
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const pages = files.filter((file) => file.endsWith('.md')).map((file) => readFileSync(file, 'utf8'));
  const images = diagrams.map((diagram) => [imageNameOf(diagram.name), diagram] as const);
  const shown = images.filter(([image]) => pages.some((page) => page.includes(`images/${image}`)));
  return new DiagramFolder(join(project, IMAGE_FOLDER), new Map(shown));
}
