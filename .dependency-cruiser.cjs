// The layer rules of docs/architecture.md, checked by `npm run layers`.
const LAYERS = '(?:model|view|controller)';

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** A layer may import those that follow it. */
const ARROWS = ['app', 'storage', 'controller', 'view', 'model', 'patterns'];

const layerRules = ARROWS.slice(1).map((layer, index) =>
  forbid(
    `${layer}-imports-no-layer-above`,
    { path: `^src/${layer}/` },
    { path: `^src/(${ARROWS.slice(0, index + 1).join('|')})/` },
  ),
);

/** What each of POOkemon's steps adds. Its entry may reach these files, those of earlier steps, and no other. */
const STEPS = [
  [
    'model/core/Chance',
    'model/pookemon/cards/.*',
    'view/pookemon/PokemonText',
    'app/pookemon/steps/readSeed',
  ],
  [
    'patterns/observer/(Observer|Observable)',
    'model/core/Seat',
    'model/pookemon/table/.*',
    'view/pookemon/(Screen|terminal/ConsoleScreen|TextNarrator|BoardText)',
  ],
  [
    'model/pookemon/(Game|phases/.*|strategies/.*)',
    '(view|controller)/pookemon/(terminal/)?\\w+',
    'app/pookemon/steps/gameModule',
  ],
  [`${LAYERS}/pookemon/powers/(?!other).*`, 'app/pookemon/steps/powersModule'],
  [`${LAYERS}/pookemon/powers/other.*`],
];

const stepRules = STEPS.map((_, index) =>
  forbid(
    `step-${index + 1}-imports-nothing-later-and-nothing-outside`,
    { path: `^src/app/pookemon/steps/step${index + 1}\\.ts$` },
    {
      reachable: true,
      path: '^(src|tools)/',
      pathNot: STEPS.slice(0, index + 1)
        .flat()
        .map((path) => `^src/${path}\\.ts$`),
    },
  ),
);

/** A game's own program is all that it has outside `full/`, and these few shared files. */
const SHARED_WITH_PROGRAMS = [
  'patterns/observer/(Observer|Observable)',
  'model/core/(Chance|Seat|lists)',
  'view/core/(TextConsole|terminal/StandardConsole)',
  'view/core/realtime/(Display|page/BrowserDisplay)',
  'controller/core/realtime/GameLoop',
  'app/core/steps/.*',
];

const programRules = ['hearthstone', 'uno', 'pacman', 'pvz'].map((game) =>
  forbid(
    `${game}-program-knows-nothing-of-the-full-game`,
    { path: `^src/app/${game}/steps/` },
    {
      reachable: true,
      path: '^(src|tools)/',
      pathNot: [
        ...SHARED_WITH_PROGRAMS,
        `${LAYERS}/${game}/(?!full/).*`,
        'storage/pvz/\\w+',
        `app/${game}/steps/.*`,
      ].map((path) => `^src/${path}\\.ts$`),
    },
  ),
);

/** Data goes one way through the tools: a floor may import those below it. */
const FLOORS = ['read', 'find', 'show', 'commands', 'entries'];

/** So do the commands. The first ones serve the others, and `rendu` tells what `review` and `workshop` would. */
const COMMAND_ROWS = [
  ['cli'],
  ['files'],
  ['projects'],
  ['games', 'uml', 'patterns', 'check', 'soutenance', 'step', 'workshop', 'review'],
  ['rendu'],
];

const floorRules = [
  ...FLOORS.slice(0, -1).map((floor, index) =>
    forbid(
      `${floor}-imports-no-floor-above`,
      { path: `^tools/${floor}/` },
      { path: `^tools/(${FLOORS.slice(index + 1).join('|')})/` },
    ),
  ),
  ...COMMAND_ROWS.flatMap((row, index) =>
    row.map((command) =>
      forbid(
        `${command}-imports-no-command-beside-or-above`,
        { path: `^tools/commands/${command}/` },
        {
          path: '^tools/commands/',
          pathNot: `^tools/commands/(${[command, ...COMMAND_ROWS.slice(0, index).flat()].join('|')})/`,
        },
      ),
    ),
  ),
  forbid('every-tool-is-on-a-floor', { path: '^tools/', pathNot: `^tools/(${FLOORS.join('|')})/` }, {}),
  forbid('finding-does-no-io', { path: '^tools/find/' }, { dependencyTypes: ['core'], pathNot: '^path$' }),
];

/** The folders of the model that Pac-Man's steps 2, 3 and 4 add. An earlier step reaches none of them. */
const PACMAN_STEPS = ['chase', 'ghosts|levels', 'bonus'];

const pacManStepRules = PACMAN_STEPS.map((_, index) =>
  forbid(
    `pacman-step-${index + 1}-imports-nothing-later`,
    { path: `^src/app/pacman/steps/page/step${index + 1}\\.ts$` },
    { reachable: true, path: `^src/model/pacman/(${PACMAN_STEPS.slice(index).join('|')})/` },
  ),
);

module.exports = {
  forbidden: [
    ...stepRules,
    ...pacManStepRules,
    ...programRules,
    ...layerRules,
    ...floorRules,
    forbid('src-knows-no-tool', { path: '^src/' }, { path: '^tools/' }),
    forbid(
      'core-names-no-game',
      { path: '^src/[^/]+/core/' },
      { path: '^src/(?!patterns/)[^/]+/(?!core/)[^/]+/' },
    ),
    forbid(
      'a-game-imports-no-other-game',
      { path: '^src/(?!patterns/)[^/]+/(?!core/)([^/]+)/' },
      { path: '^src/(?!patterns/)[^/]+/[^/]+/', pathNot: '^src/[^/]+/(core|$1)/' },
    ),
    forbid(
      'tools-find-games-in-the-catalogue',
      { path: '^tools/' },
      { path: '^src/(?!patterns/)[^/]+/(?!core/)[^/]+/' },
    ),
    forbid(
      'node-stays-at-the-edge',
      { path: `^src/(patterns|${LAYERS})/`, pathNot: '^src/view/.+/terminal/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    // Rules may name each other's types, as a state and its successor do. Nothing else may.
    forbid('no-type-cycle-outside-a-model', { pathNot: '^src/model/(?!core/)' }, { circular: true }),
    forbid(
      'no-type-cycle-across-folders',
      { path: '^(src/.+/)[^/]+$' },
      { circular: true, via: { pathNot: '^$1[^/]+$' } },
    ),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
