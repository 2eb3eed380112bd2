// The layer rules of docs/architecture.md, checked by `npm run layers`.
const LAYERS = '(?:model|view|controller)';

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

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

module.exports = {
  forbidden: [
    ...stepRules,
    forbid('patterns-stand-alone', { path: '^src/patterns/' }, { path: '^src/(?!patterns/)' }),
    forbid('model-knows-only-patterns', { path: '^src/model/' }, { path: '^src/(?!model/|patterns/)' }),
    forbid('view-knows-only-the-model', { path: '^src/view/' }, { path: '^src/(?!view/|model/|patterns/)' }),
    forbid('controller-knows-no-app', { path: '^src/controller/' }, { path: '^src/(app|coursework)/' }),
    forbid(
      'coursework-imports-no-game',
      { path: '^src/coursework/' },
      { path: '^src/(?!coursework/|view/core/)' },
    ),
    forbid(
      'core-names-no-game',
      { path: '^src/[^/]+/core/' },
      { path: `^src/(?:${LAYERS}|app)/(?!core/)[^/]+/` },
    ),
    forbid(
      'a-game-imports-no-other-game',
      { path: `^src/(?:${LAYERS}|app)/(?!core/|commands/|entries/)([^/]+)/` },
      { path: `^src/(?:${LAYERS}|app)/[^/]+/`, pathNot: '^src/[^/]+/(core|$1)/' },
    ),
    forbid(
      'only-the-catalogue-names-games',
      { path: '^src/app/commands/' },
      { path: `^src/(?:${LAYERS}|app)/(?!core/|commands/)[^/]+/` },
    ),
    forbid(
      'node-stays-at-the-edge',
      { path: `^src/(patterns|${LAYERS})/`, pathNot: '^src/view/[^/]+/terminal/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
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
