import { itemAt } from '../../../../src/model/core/lists.js';
import type { Relation } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import { slug } from '../../slug.js';
import type { Drawing } from '../Diagram.js';
import { Aliases } from '../drawing/Aliases.js';
import type { Box } from '../drawing/Box.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';
import { escapedName, plantUml } from '../drawing/plantUml.js';
import type { ClassModel } from './completeDiagram.js';
import { contentsOf, packageOf, pagesOf } from './pagesOf.js';
import { unlessTangled } from './unlessTangled.js';

/** `own` are the boxes that it draws whole. */
export type Sheet = Drawing & Readonly<{ name: string; title: string; own: readonly Box[] }>;

/** With more packages, those of a layer share a folder on the map. */
const MOST_FOLDERS = 20;
/** A title names so many packages at most. */
const MOST_NAMED = 3;

const MAP_TITLE = 'Carte des paquetages';

/** The map of the packages, then the classes, page by page. A diagram that fits a page needs none. */
export function sheetsOf(model: ClassModel): Sheet[] {
  const pages = pagesOf(model);
  if (pages.length <= 1) return [];

  const sheets = pages.map((own, index): Sheet => {
    const number = String(index + 1).padStart(String(pages.length).length, '0');
    const title = `Feuille ${index + 1} : ${subjectOf(own)}`;
    const name = slug(`${number} ${packageOf(itemAt(own, 0))}`).replace(/-$/, '');
    return { name, title, own, ...sheet(title, contentsOf(own, model)) };
  });
  const map = packageMap(groupBy(model.boxes, packageOf), model.relations);
  return [{ name: 'paquetages', title: MAP_TITLE, own: [], ...map }, ...sheets];
}

function subjectOf(own: readonly Box[]): string {
  const packages = [...new Set(own.map(packageOf))];
  return packages.slice(0, MOST_NAMED).join(', ') + (packages.length > MOST_NAMED ? '…' : '');
}

function sheet(title: string, { boxes, relations }: ClassModel): Drawing {
  const drawing = new ClassDrawing(title, boxes, 'paper').inFull(relations);
  // `uml --compare` then counts nothing as missing.
  return { ...drawing, text: drawing.text.replace('\n', "\n' excerpt\n") };
}

/**
 * Only inheritance and fields tie two folders here: with every dependency, the map would be a tangle. But a layer that
 * merely uses another, as a view does its model, still gets one arrow.
 */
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
  const links = relations
    .map(({ kind, from, to }) => ({ kind, source: homes.get(from) ?? '', target: homes.get(to) ?? '' }))
    .filter(({ source, target }) => source !== target);
  const layerOf = (folder: string): string => folder.replace(/\..*/, '');
  const byLayers = groupBy(links, ({ source, target }) => `${layerOf(source)} ${layerOf(target)}`);
  const arrows = [...byLayers.values()]
    .flatMap((group) => {
      const ties = group.filter(({ kind }) => kind !== 'use' && kind !== 'creation');
      const crossing = group.filter(({ source, target }) => layerOf(source) !== layerOf(target));
      return ties.length > 0 ? ties : crossing.slice(0, 1);
    })
    .map(({ source, target }) => `${aliases.of(source)} ..> ${aliases.of(target)}`);
  const style = ['left to right direction', 'skinparam nodesep 20', 'skinparam ranksep 30'];
  const lines = [...style, ...folders, ...unlessTangled([...new Set(arrows)])];
  return { text: plantUml(MAP_TITLE, lines), boxes: {} };
}
