import type { Variant } from '../../../../model/hearthstone/full/Rules.js';
import { translated } from '../../../core/Language.js';
import type { Glossary } from '../../../core/play/Manual.js';

const french = {
  welcome: 'Réduisez le héros adverse à 0 PV. « aide NOM » explique une carte.',
  moves: [
    ['2', 'Joue la carte 2 de votre main ; « yeti » la joue par son nom.'],
    ['2 e1', 'Lance le sort 2 sur le serviteur ennemi e1, ou allié a1.'],
    ['p', 'Utilise le pouvoir du héros ; celui du Mage a une cible : p h.'],
    ['a1 e2', "Votre serviteur a1 attaque l'ennemi e2 ; « a1 h », le héros."],
    ['yeti soldat', 'De même, par leurs noms. Si la cible manque, elle est demandée.'],
    ['tous', 'Tous vos serviteurs prêts attaquent le héros adverse.'],
    ['fin', 'Termine le tour.'],
    ['aide NOM', 'Explique une carte, un héros ou un mot-clé ; « aide cartes ».'],
  ] satisfies Glossary,
  about: {
    assignment: 'Les règles du sujet (par défaut).',
    original: 'Celles du vrai jeu, là où le sujet en diffère.',
    'no-strike-back': 'La lecture la plus étroite du sujet.',
    expert: "Essaie ses coups sur une copie du jeu, et gagne dès qu'il le peut.",
    random: "Joue au hasard, tant qu'il lui reste un coup qui a un effet.",
    heroes:
      "Les héros, dans l'ordre des joueurs : mage, paladin ou guerrier. Un joueur sans héros choisit le sien. Un héros fixé par un scénario ne change pas.",
    'turn-limit':
      'Match nul après ce nombre de tours ; 0 pour aucune limite. Par défaut : 500, et 89 dans simulate.',
    turns: 'Tours',
    health: 'PV du vainqueur',
  } satisfies Record<Variant, string> & Record<string, string>,
  rulesTitle: 'Règles du mini HearthStone',
  /** Each rule under its heading. */
  rules: [
    ['But', "Réduire le héros adverse de 30 PV à 0. L'armure se perd d'abord."],
    ['Début', 'Le premier joueur, tiré au sort, a 3 cartes ; le second, 4.'],
    [
      'Un tour',
      "Votre mana augmente de 1 (10 au plus) et se remplit, et vous piochez une des 8 cartes de votre héros. Jouez des cartes, le pouvoir (une fois) et des attaques, dans l'ordre voulu.",
    ],
    [
      'Serviteurs',
      "3/2 se lit 3 d'attaque et 2 PV. Chacun attaque une fois par tour, à partir du tour qui suit son arrivée. Un serviteur attaqué riposte.",
    ],
  ] satisfies Glossary,
  /** What each variant changes in them. */
  departures: {
    original:
      "7 serviteurs au plus, un serviteur à 0 d'attaque n'attaque pas, le Chef de raid ne profite pas de son aura, le Sanglier a Charge, et la Boule de feu peut viser un allié.",
    'no-strike-back': 'Un serviteur attaqué ne riposte pas.',
  } satisfies Record<Exclude<Variant, 'assignment'>, string>,
  cardsTitle: 'Cartes',
  whereCardsAre: '« aide cartes » donne la liste des cartes.',
  common: 'Tous',
  token: 'Jamais pioché',
};

export type ManualMessages = Readonly<typeof french>;

const english: ManualMessages = {
  welcome: 'Bring the enemy hero to 0 HP. "help NAME" explains a card.',
  moves: [
    ['2', 'Plays card 2 of your hand; "yeti" plays it by its name.'],
    ['2 e1', 'Casts spell 2 on the enemy minion e1, or on the ally a1.'],
    ['p', "Uses the hero power; the Mage's has a target: p h."],
    ['a1 e2', 'Your minion a1 attacks the enemy e2; "a1 h", the hero.'],
    ['yeti footman', 'The same, by their names. A name alone asks for the target.'],
    ['all', 'All your ready minions attack the enemy hero.'],
    ['end', 'Ends the turn.'],
    ['help NAME', 'Explains a card, a hero or a keyword; "help cards".'],
  ],
  about: {
    assignment: "The assignment's rules (the default).",
    original: "The real game's, where the assignment departs from them.",
    'no-strike-back': 'The narrowest reading of the assignment.',
    expert: 'Tries its moves on a copy of the game, and finishes as soon as it can.',
    random: 'Plays at random, while it has a move that does something.',
    heroes:
      'The heroes, in the order of the players: mage, paladin or warrior. Whoever has none chooses. A hero that a scenario fixes stays.',
    'turn-limit': 'A draw after so many turns; 0 for no limit. The default is 500, and 89 in simulate.',
    turns: 'Turns',
    health: "Winner's health",
  },
  rulesTitle: 'Rules of mini HearthStone',
  rules: [
    ['Aim', 'Bring the enemy hero from 30 HP to 0. Armour is lost first.'],
    ['Opening', 'The first player, drawn at random, has 3 cards; the second, 4.'],
    [
      'A turn',
      "Your mana grows by 1 (up to 10) and is refilled, and you draw one of your hero's 8 cards. Play cards, the power (once) and attacks, in any order.",
    ],
    [
      'Minions',
      '3/2 is 3 attack and 2 HP. Each attacks once a turn, from the turn after it arrives. An attacked minion strikes back.',
    ],
  ],
  departures: {
    original:
      '7 minions at most, a minion with 0 attack cannot attack, the Raid Leader gains nothing from its own aura, the Boar has Charge, and the Fireball may hit an ally.',
    'no-strike-back': 'An attacked minion does not strike back.',
  },
  cardsTitle: 'Cards',
  whereCardsAre: '"help cards" lists the cards.',
  common: 'All',
  token: 'Never drawn',
};

export const MANUAL_MESSAGES = translated<ManualMessages>({ fr: french, en: english });
