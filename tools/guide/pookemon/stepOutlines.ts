import type { StepOutline, Tour } from '../../steps/StepOutline.js';

const MOVES = [
  ['`2`', 'Placer la carte 2 de sa main'],
  ['`1 3`', 'Attaquer la cible 3 avec son Pokémon 1'],
  ['`fin`', 'Renoncer aux attaques qui restent'],
  ['Une ligne vide', 'Laisser le programme jouer un coup'],
  ['`quitter`', 'Arrêter la partie'],
] as const;

const POWERS = [
  ['`p 1`', 'Utiliser le pouvoir de son Pokémon 1, puis répondre à ses questions par des numéros'],
  ['`ok`, `annuler`', 'Ne plus rien choisir, ou renoncer à ce pouvoir'],
  ['`pouvoirs`', 'Lire ce que fait chaque pouvoir'],
] as const;

const STOPS = {
  'RandomPokemonFactory.create': 'Factory',
  'ClassicStrategy.chooseTarget': 'Strategy',
  'MoveController.obey': 'MVC',
  'TurnPhase.place': 'State',
  'BerserkEffect.attackFactor': 'Decorator',
};

/** With these seeds the computer starts. The human fills the field, then types a move that is refused, or a power. */
function tour(seed: number, typed: readonly string[] = [], stops = {}): Tour {
  return { seed, typed, stops: { ...STOPS, ...stops }, painter: 'app/pookemon/paintObjects.ts' };
}

/** Each holds all the files of the one before, but its entry. */
export const STEP_OUTLINES: readonly StepOutline[] = [
  {
    entry: 'app/pookemon/steps/step1.ts',
    title: 'POOkemon',
    summary: { fr: "Deux Pokémon tirés au hasard s'affrontent.", en: 'Two random Pokémon fight.' },
    controls: [],
    tour: tour(5, [], { 'Pokemon.damageAgainst': 'Pokemon', 'Pokemon.strike': 'Pokemon' }),
  },
  {
    entry: 'app/pookemon/steps/step2.ts',
    title: 'POOkemon',
    summary: {
      fr: 'Les cartes sont distribuées, et six tours sont racontés.',
      en: 'A table is dealt, and six scripted turns are told.',
    },
    controls: [],
    tour: tour(3),
  },
  {
    entry: 'app/pookemon/steps/step3.ts',
    title: 'POOkemon',
    summary: {
      fr: "Toute la phase 1 : un joueur affronte l'ordinateur.",
      en: 'All of Phase 1: a human against the computer.',
    },
    controls: MOVES,
    tour: tour(3, ['1', '1', '1', '1', '1 2']),
  },
  {
    entry: 'app/pookemon/steps/step4.ts',
    title: 'POOkemon',
    summary: {
      fr: 'La phase 2, avec les huit pouvoirs que demande le sujet.',
      en: 'Phase 2, with the eight powers that the subject asks for.',
    },
    controls: [...MOVES, ...POWERS],
    tour: tour(14, ['1', '1', '1', 'p 1', '1', '1 2']),
  },
  {
    entry: 'app/pookemon/steps/step5.ts',
    title: 'POOkemon',
    summary: { fr: 'La phase 2, avec les 24 pouvoirs.', en: 'Phase 2, with all 24 powers.' },
    controls: [...MOVES, ...POWERS],
    tour: tour(102, ['1', '1', '1', 'p 1', '1', '1 2']),
  },
];
