import { posix } from 'node:path';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Inspection } from '../../find/Inspection.js';
import { drawableBlocksOf, readDiagram } from '../../read/drawn/readDiagram.js';
import type { CommitTree } from '../../read/project/CommitTree.js';
import { pathFrom } from '../../read/markdown/references.js';
import { ProjectFiles } from '../../read/project/ProjectFiles.js';
import { DOCUMENT } from '../../read/project/ReportFinder.js';
import type { Html } from '../../show/markdown/Html.js';
import { renderMarkdown } from '../../show/markdown/renderMarkdown.js';
import type { CodePicture, Dossier, DrawnPicture } from '../../show/review/Dossier.js';
import { folderDiagrams } from '../../show/uml/listDiagrams.js';
import { type Draw, drawnPicture } from './drawnPicture.js';
import type { Reading } from './Reviewer.js';

/** Of one diagram, and of the sheets of one program. */
const MOST_PICTURES = 20;
/** All that a page carries of a report's pictures, or of a report that is no text. It must still fit in a mail. */
const MOST_BYTES = 8 * 1024 * 1024;

const MEDIA: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
  '.pdf': 'application/pdf',
};

/** Gathers all that the page of a rendu shows. */
export async function dossierOf(
  team: string,
  { handover, review, inspection }: Reading,
  draw: Draw,
): Promise<Dossier> {
  const { project, papers } = handover;
  const unsorted = { sources: [], tests: [], unread: [], built: [], links: [] };
  const sorted = inspection?.code ?? unsorted;
  const [diagram] = papers.diagram;
  const [report] = papers.report;
  const shown = [...sorted.sources, ...papers.diagram.slice(0, 1)];
  const files = await ProjectFiles.of(project.files, { ...sorted, sources: shown });
  const text = files.text(diagram ?? '');
  const drawn: DrawnPicture[] = [];
  for (const block of drawableBlocksOf(text).slice(0, MOST_PICTURES))
    drawn.push(await drawnPicture(block, draw));
  const isDocument = report !== undefined && DOCUMENT.test(report);
  const document = isDocument ? (await dataAddresses(project.files, [report])).get(report) : undefined;
  return {
    team,
    review,
    inspection,
    files,
    listed: [...shown, ...sorted.tests, review.report?.file ?? ''].filter((path) => files.text(path) !== ''),
    drawn: diagram === undefined ? null : { diagram: readDiagram(diagram, text), pictures: drawn },
    coded: inspection ? await codePictures(inspection, draw) : [],
    report:
      review.report && (await reportBody(project.files, review.report.file, files.lines(review.report.file))),
    document:
      isDocument && document !== undefined ? { name: posix.basename(report), address: document } : null,
  };
}

async function codePictures({ code }: Inspection, draw: Draw): Promise<CodePicture[]> {
  const whole = folderDiagrams(code.model).filter(({ kind }) => kind === 'classes');
  const sheets = whole.flatMap((diagram) => diagram.asSheets?.() ?? [diagram]);
  const pictures: CodePicture[] = [];
  for (const { text, boxes } of sheets.length > MOST_PICTURES ? sheets.slice(0, 1) : sheets)
    pictures.push({ rendering: await draw(text), boxes });
  return pictures;
}

/** It is written twice: once to learn which pictures it shows, then with them. */
async function reportBody(tree: CommitTree, file: string, lines: readonly string[]): Promise<Html> {
  const write = async (address: (path: string) => string | null): Promise<Html> => {
    const links = {
      address: (written: string) => address(pathFrom(file, written)),
      pictures: () => Promise.resolve(new Map()),
    };
    return (await renderMarkdown(lines.map(printable).join('\n'), links)).body;
  };
  const asked = new Set<string>();
  const bare = await write((path) => {
    if (MEDIA[posix.extname(path).toLowerCase()]?.startsWith('image/')) asked.add(path);
    return null;
  });
  const addresses = await dataAddresses(tree, [...asked]);
  return addresses.size === 0 ? bare : write((path) => addresses.get(path) ?? null);
}

/** Files of the commit, and of nowhere else, as addresses that hold them. */
async function dataAddresses(tree: CommitTree, paths: readonly string[]): Promise<Map<string, string>> {
  const addresses = new Map<string, string>();
  let room = MOST_BYTES;
  for (const path of paths) {
    const size = await tree.sizeOf(path);
    if (Number.isNaN(size) || size > room) continue;
    room -= size;
    const type = MEDIA[posix.extname(path).toLowerCase()] ?? 'application/octet-stream';
    addresses.set(path, `data:${type};base64,${Buffer.from(await tree.bytes(path)).toString('base64')}`);
  }
  return addresses;
}
