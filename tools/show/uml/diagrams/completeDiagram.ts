import { participantsOf } from '../../../find/patterns/participantsOf.js';
import { foldersOf, type Scope } from '../../../find/Scope.js';
import { isAssociation, isStaticCall, relationsAmong, withAncestors } from '../../../read/code/relations.js';
import type { Relation, SourceType } from '../../../read/code/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import type { Box } from '../drawing/Box.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';

/** Java PlantUML crops a PNG at 4,096 pixels without a word. */
const FIT_PNG = 'scale max 4090*4090';

/** With more, scaling leaves nothing legible, and Graphviz may take minutes or give up. */
export const MOST_BOXES_IN_A_PICTURE = 60;

/** With more boxes, Graphviz may stack some of them to fit its frames. With no frame it never does. */
const MOST_FRAMED_BOXES = 130;

export type ClassModel = Readonly<{ boxes: readonly Box[]; relations: readonly Relation[] }>;

/** The packages are at most the layers, so that no box covers another. Sheets give the rest. */
export function completeDiagram(title: string, scope: Scope): Drawing {
  const { boxes, relations } = classModelOf(scope);
  const depth = boxes.length > MOST_FRAMED_BOXES ? 0 : 1;
  const byLayer = boxes.map((box) => ({ ...box, folders: box.folders.slice(0, depth) }));
  const drawing = new ClassDrawing(title, byLayer).inFull(relations);
  if (boxes.length > MOST_BOXES_IN_A_PICTURE) return drawing;
  return { ...drawing, text: drawing.text.replace('\nskinparam', `\n${FIT_PNG}$&`) };
}

/** Every type of the scope with every member, and the shared types that they build on. */
export function classModelOf(scope: Scope): ClassModel {
  const types = [...scope.own, ...sharedNeighbours(scope)];
  const relations = relationsAmong(types, scope.model.relations).filter((tie) => !isOwnConstant(tie));
  const boxes = types.map((type) => boxOf(type, relations));
  return { boxes, relations: withoutRedundant(relations) };
}

/** What the scope's types extend, hold or create, and the views and controllers that run them. */
export function sharedNeighbours(scope: Scope): SourceType[] {
  const { own, shared, model } = scope;
  const ids = new Set(own.map(({ id }) => id));
  const neighbours = model.relations.filter(({ kind, from }) => kind !== 'use' && ids.has(from));
  const frame = participantsOf(scope, 'MVC').map(({ id }) => id);
  const reached = withAncestors([...neighbours.map(({ to }) => to), ...frame], model.relations);
  return shared.filter(({ id }) => reached.has(id));
}

/** The instances of a Java-style enum read better as attributes than as loops. */
function isOwnConstant(relation: Relation): boolean {
  return isAssociation(relation) && relation.field.isStatic && relation.from === relation.to;
}

/** A field is drawn once: as an association if its type is in the diagram, and else as an attribute. */
function boxOf(type: SourceType, relations: readonly Relation[]): Box {
  const associations = relations.filter(({ from }) => from === type.id).filter(isAssociation);
  return {
    type,
    folders: type.package === undefined ? foldersOf(type.file) : [type.package],
    roles: type.roles.map(({ pattern, role }) => (pattern === role ? role : `${pattern}: ${role}`)),
    members: type.members.filter((member) => !associations.some(({ field }) => field === member)),
    detail: 'full',
  };
}

/**
 * A whole is expected to create its parts. Signatures show the uses already, so those get an arrow only to a
 * type that would otherwise float alone. No signature shows a static call.
 */
function withoutRedundant(relations: readonly Relation[]): Relation[] {
  const tied = new Set(relations.flatMap(({ kind, from, to }) => (kind === 'use' ? [] : [from, to])));
  const parts = relations.filter(({ kind }) => kind === 'composition');
  const joined = new Set(
    relations.flatMap(({ kind, from, to }) => (kind === 'use' ? [] : [`${from} ${to}`])),
  );
  return relations.filter((relation) => {
    const { kind, from, to } = relation;
    if (kind === 'creation') return !parts.some((part) => part.from === from && part.to === to);
    return kind !== 'use' || !tied.has(to) || (isStaticCall(relation) && !joined.has(`${from} ${to}`));
  });
}
