import { groupBy } from '../../../read/groupBy.js';
import type { Relation } from '../../../read/code/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { Aliases } from '../drawing/Aliases.js';
import type { Box } from '../drawing/Box.js';
import { boxLines } from '../drawing/boxLines.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';
import { escapedName, plantUml } from '../drawing/plantUml.js';
import { slug } from '../../slug.js';
import type { ClassModel } from './completeDiagram.js';
import { unlessTangled } from './unlessTangled.js';

/** `own` are the boxes that it draws whole. */
export type Sheet = Drawing & Readonly<{ name: string; title: string; own: readonly Box[] }>;

/** What an A3 page holds at 7 points, in lines of text. An arrow takes the room of a few. */
const PAGE = 70;
const ARROW = 2;

/** With more packages, those of a layer share a folder on the map. */
const MOST_FOLDERS = 20;
const MAP_TITLE = 'Carte des paquetages';

/** The map of the packages, then each package on one sheet or more. A diagram that fits a page needs none. */
export function sheetsOf({ boxes, relations }: ClassModel): Sheet[] {
  if (pagesOf(boxes, relations).length <= 1) return [];
  const packages = groupBy(boxes, packageOf);
  const sheets = [...packages].flatMap(([name, own]) => {
    const pages = pagesOf(own, relations);
    return pages.map((page, index) => {
      const title = pages.length > 1 ? `${name} (${index + 1}/${pages.length})` : name;
      const drawing = sheet(title, page, { boxes, relations });
      return { name: slug(title).replace(/-$/, ''), title, own: page, ...drawing };
    });
  });
  return [{ name: 'paquetages', title: MAP_TITLE, own: [], ...packageMap(packages, relations) }, ...sheets];
}

function packageOf({ folders }: Box): string {
  return folders.join('.') || 'src';
}

function pagesOf(boxes: readonly Box[], relations: readonly Relation[]): Box[][] {
  const pages: Box[][] = [];
  let room = 0;
  for (const box of boxes) {
    const lines = boxLines(box, '').join('\\n').split('\\n').length;
    const size = lines + ARROW * (1 + relations.filter(({ from }) => from === box.type.id).length);
    if (size > room) {
      pages.push([]);
      room = PAGE;
    }
    pages.at(-1)?.push(box);
    room -= size;
  }
  return pages;
}

/** An arrow is on the sheet of the class that it leaves. What it leads to elsewhere is a bare box. */
function sheet(title: string, own: readonly Box[], { boxes, relations }: ClassModel): Drawing {
  const leaving = relations.filter(({ from }) => own.some(({ type }) => type.id === from));
  const neighbours = boxes
    .filter((box) => !own.includes(box) && leaving.some(({ to }) => to === box.type.id))
    .map((box): Box => ({ ...box, folders: [], roles: [], detail: 'name' }));
  const drawing = new ClassDrawing(title, [...own, ...neighbours]).inFull(leaving);
  // `uml --compare` then counts nothing as missing.
  return { ...drawing, text: drawing.text.replace('\n', "\n' excerpt\n") };
}

/** Only inheritance and fields tie two folders here: with every dependency, the map would be a tangle. */
function packageMap(packages: ReadonlyMap<string, readonly Box[]>, relations: readonly Relation[]): Drawing {
  const aliases = new Aliases();
  const folderOf = (name: string): string => (packages.size > MOST_FOLDERS ? name.replace(/\..*/, '') : name);
  const homes = new Map(
    [...packages].flatMap(([name, own]) => own.map(({ type }) => [type.id, folderOf(name)])),
  );
  const folders = [...groupBy([...packages], ([name]) => folderOf(name))].map(([folder, inside]) => {
    const lines = inside.map(([name, own]) => `${escapedName(name)} (${own.length})`);
    return `folder "${lines.join('\\n')}" as ${aliases.of(folder)} #E3F0FC`;
  });
  const arrows = relations.flatMap(({ kind, from, to }) => {
    const [source = '', target = ''] = [homes.get(from), homes.get(to)];
    const isTie = source !== target && kind !== 'use' && kind !== 'creation';
    return isTie ? [`${aliases.of(source)} ..> ${aliases.of(target)}`] : [];
  });
  const style = ['left to right direction', 'skinparam nodesep 20', 'skinparam ranksep 30'];
  const lines = [...style, ...folders, ...unlessTangled([...new Set(arrows)])];
  return { text: plantUml(MAP_TITLE, lines), boxes: {} };
}
