import { Program } from '../../find/design/code/Program.js';
import { findPatterns } from '../../find/design/patterns/findPatterns.js';
import { withFoundRoles, withoutFoundRoles } from '../../find/design/patterns/withFoundRoles.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import { type GameOutline, Scope } from '../../find/Scope.js';
import { modelBelow, rootOf } from '../../read/code/modelBelow.js';
import type { SourceModel } from '../../read/code/SourceModel.js';
import { slug } from '../slug.js';
import type { Diagram } from './Diagram.js';
import { classModelOf, completeDiagram, MOST_BOXES_IN_A_PICTURE } from './diagrams/completeDiagram.js';
import { layersDiagram, layersOf } from './diagrams/layersDiagram.js';
import { overviewDiagram } from './diagrams/overviewDiagram.js';
import { patternDiagram } from './diagrams/patternDiagram.js';
import { sheetsOf } from './diagrams/sheetsOf.js';
import { stateDiagram } from './diagrams/stateDiagram.js';

/** The diagrams of a project that is laid out as this one is. The model is that of its `src` folder. */
export function projectDiagrams(model: SourceModel, games: readonly GameOutline[]): Diagram[] {
  const shared = Scope.ofSharedCode(model);
  return withDistinctNames([
    ...layers(model),
    ...inFolder('core', [...complete(shared, null), ...sharedPatterns(shared), ...machines(shared, null)]),
    ...games.flatMap((game) => inFolder(game.name, diagramsOf(Scope.ofGame(model, game), game.name))),
  ]);
}

/** The diagrams of any folder, taken as one program. */
export function folderDiagrams(whole: SourceModel): Diagram[] {
  // A `src` that holds everything is no package.
  const model = modelBelow(rootOf(whole), whole);
  const tagged = withoutFoundRoles(model);
  const found = Scope.ofFolder(withFoundRoles(tagged, findPatterns(new Program(tagged))));
  return withDistinctNames([...layers(model), ...diagramsOf(Scope.ofFolder(tagged), null, found)]);
}

/** Only the diagrams of patterns show the roles that were found, in `withRoles`. The others show what the author says. */
function diagramsOf(scope: Scope, game: string | null, withRoles: Scope = scope): Diagram[] {
  if (scope.own.length === 0) return [];
  const last = scope.editions.at(-1)?.scope;
  const overview = overviewDiagram(titled(game, "vue d'ensemble"), scope.editions[0]?.scope ?? scope);
  return [
    ...complete(scope, game),
    { name: 'overview', kind: 'overview', game, ...overview },
    ...patterns(withRoles, game),
    ...machines(last?.machines.length ? last : scope, game),
    ...editions(scope, game),
  ];
}

function layers(model: SourceModel): Diagram[] {
  if (layersOf(model).size < 2) return [];
  const drawing = layersDiagram('Les couches et leurs imports', model);
  return [{ name: 'layers', kind: 'layers', game: null, ...drawing }];
}

function complete(scope: Scope, game: string | null): Diagram[] {
  if (scope.own.length === 0) return [];
  const drawing = completeDiagram(titled(game, 'diagramme de classes'), scope);
  const diagram: Diagram = { name: 'classes', kind: 'classes', game, ...drawing };
  const isLarge = Object.keys(drawing.boxes).length > MOST_BOXES_IN_A_PICTURE;
  return [isLarge ? { ...diagram, asSheets: () => sheetsOf(classModelOf(scope)) } : diagram];
}

function editions({ editions }: Scope, game: string | null): Diagram[] {
  return editions.flatMap(({ name: edition, scope }, position) => {
    const name = `${game ?? ''}, ${edition}`;
    // The states of the last one stand for those of the whole game.
    const states = position < editions.length - 1 ? machines(scope, name) : [];
    return [...complete(scope, name), ...states].map((diagram) => ({
      ...diagram,
      name: `${diagram.name}-${slug(edition)}`,
      game,
      edition,
    }));
  });
}

function patterns(scope: Scope, game: string | null): Diagram[] {
  return scope.patterns.map((pattern) => {
    const title = titled(
      game,
      `patron ${patternTitle(pattern)}${scope.isOnlyFound(pattern) ? ' (trouvé dans le code)' : ''}`,
    );
    const drawing = patternDiagram(title, scope.showing(pattern), pattern);
    return { name: `pattern-${slug(pattern)}`, kind: 'pattern', game, pattern, ...drawing };
  });
}

/** A game may run through a pattern without adding a class to it. A lone interface is not worth a slide. */
function sharedPatterns(shared: Scope): Diagram[] {
  return patterns(shared, null).filter(({ boxes }) => Object.keys(boxes).length > 1);
}

function machines(scope: Scope, game: string | null): Diagram[] {
  return scope.machines.map((machine) => {
    const { name } = machine;
    const drawing = stateDiagram(titled(game, `états de ${name}`), machine, scope.model);
    return { name: `states-${slug(name)}`, kind: 'states', game, machine: name, ...drawing };
  });
}

function inFolder(folder: string, diagrams: readonly Diagram[]): Diagram[] {
  return diagrams.map((diagram) => ({ ...diagram, name: `${folder}/${diagram.name}` }));
}

/** Two machines may bear one name. */
function withDistinctNames(diagrams: readonly Diagram[]): Diagram[] {
  return diagrams.map((diagram, position) => {
    const earlier = diagrams.slice(0, position).filter(({ name }) => name === diagram.name).length;
    return earlier === 0 ? diagram : { ...diagram, name: `${diagram.name}.${earlier + 1}` };
  });
}

/** In French, as the rendus are: a diagram's text does not depend on who generates it. */
function titled(game: string | null, subject: string): string {
  return game === null ? subject.charAt(0).toUpperCase() + subject.slice(1) : `${game} : ${subject}`;
}
