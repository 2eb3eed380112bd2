import { isStaticCall } from '../../../read/code/relations.js';
import type { Relation } from '../../../read/code/SourceModel.js';
import { type Box, typesOf } from '../drawing/Box.js';

const MODEL = /^mod[eè]le?s?$/i;
const VIEW = /^(views?|vues?|ui|ihm|affichage|display)$/i;

/**
 * The uses without which an overview would look tidier than its code: every static call, every use of a view by a
 * model, and one for any two layers that no other arrow joins.
 */
export function crossings(
  boxes: readonly Box[],
  drawn: readonly Relation[],
  all: readonly Relation[],
): Relation[] {
  const layers = new Map(boxes.flatMap((box) => typesOf(box).map(({ id }) => [id, box.folders.join()])));
  const layersOf = ({ from, to }: Relation): string => `${layers.get(from) ?? ''} ${layers.get(to) ?? ''}`;
  const joinedTypes = new Set(drawn.map(({ from, to }) => `${from} ${to}`));
  const joinedLayers = new Set(drawn.map(layersOf));
  const added: Relation[] = [];
  for (const use of all.filter(({ kind }) => kind === 'use')) {
    const from = layers.get(use.from);
    const to = layers.get(use.to);
    if (from === undefined || to === undefined || joinedTypes.has(`${use.from} ${use.to}`)) continue;
    const isFirst = from !== to && !joinedLayers.has(layersOf(use));
    if (!isFirst && !isStaticCall(use) && !(MODEL.test(from) && VIEW.test(to))) continue;
    joinedLayers.add(layersOf(use));
    added.push(use);
  }
  return added;
}
