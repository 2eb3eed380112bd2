import type { HearthstoneRefusal } from '../../../../model/hearthstone/full/HearthstoneRefusal.js';
import type { Reason } from '../../../../model/hearthstone/full/Reason.js';
import { translated } from '../../../core/Language.js';
import { listed } from '../../../core/text/grammar.js';
import type { Sentences } from '../../../core/text/tell.js';
import { CARD_MESSAGES } from '../cards/CardMessages.js';

const frCards = CARD_MESSAGES.fr;

/** How moves are asked for, described, refused and justified. */
const french = {
  refusals: {
    'no-move-expected': () => "Aucun coup n'est attendu.",
    'must-choose-hero': () => "Choisissez d'abord un héros.",
    'hero-already-chosen': () => 'Votre héros est déjà choisi.',
    'not-in-hand': ({ card }) => `${frCards.names[card]} n'est pas dans votre main.`,
    'not-enough-mana': ({ cost, mana }) =>
      `Il faut ${cost} de mana, et ${mana === 0 ? "vous n'en avez plus" : `il vous en reste ${mana}`}.`,
    'power-already-used': () => "Le pouvoir du héros ne sert qu'une fois par tour.",
    'field-full': ({ limit }) => `Votre terrain est plein : ${limit} serviteurs au plus.`,
    'no-minion-to-target': () => "Ce sort vise un serviteur, et il n'y en a aucun.",
    'target-needed': () => 'Il faut une cible.',
    'no-target-needed': () => 'Cela se joue sans cible.',
    'minions-only': () => 'Ce sort vise un serviteur, jamais un héros.',
    'enemies-only': () => 'La cible doit être un ennemi.',
    'no-such-minion': () => "Il n'y a pas de serviteur à cette place.",
    'field-empty': () => "Vous n'avez aucun serviteur prêt à attaquer : votre terrain est vide.",
    'just-arrived': ({ minion }) =>
      `${frCards.names[minion]} vient d'arriver et doit attendre votre prochain tour.`,
    'already-attacked': ({ minion }) => `${frCards.names[minion]} a déjà attaqué pendant ce tour.`,
    'no-attack': ({ minion }) => `${frCards.names[minion]} ne peut pas attaquer avec 0 d'attaque.`,
    'taunt-first': () => "Il faut d'abord attaquer un serviteur qui a Provocation.",
  } satisfies Sentences<HearthstoneRefusal>,
  reasons: {
    chance: () => 'Coup tiré au hasard.',
    lethal: ({ moves }) =>
      moves === 1 ? 'Ce coup gagne la partie.' : `Ce coup mène à la victoire dès ce tour, en ${moves} coups.`,
    'best-use-of-mana': () => 'Ce coup fait partie du meilleur emploi du mana de ce tour.',
    'best-trade': () => "C'est l'échange le plus avantageux.",
    pressure: () => 'Aucun échange ne vaut ces dégâts au héros.',
    'nothing-to-gain': () => "Aucun coup n'améliore la position.",
  } satisfies Sentences<Reason>,
  endTurn: 'fin du tour',
  enemyHero: 'le héros adverse',
  ownHero: 'le héros allié',
  askHero: 'Choisissez votre héros : tapez son numéro ou son nom.',
  askEnd: 'Plus rien à jouer : Entrée ou « fin » termine le tour.',
  /** The pieces of the question of a turn, each with something that can be typed now. */
  offers: {
    'play-card': (example) => `${example} (carte)`,
    'use-power': (example) => `${example} (pouvoir)`,
    attack: (example) => `${example} (attaque)`,
  } satisfies Record<'play-card' | 'use-power' | 'attack', (example: string) => string>,
  askMove: (offers: readonly string[]): string => `Tapez par exemple ${listed([...offers, 'fin'], 'ou')}.`,
  askTarget: (source: string, targets: readonly string[]): string =>
    `Cible pour ${source} : ${listed(targets, 'ou')} ?`,
  choose: (hero: string): string => `prendre le ${hero}`,
  play: (card: string): string => `jouer ${card}`,
  aim: (action: string, target: string): string => `${action} sur ${target}`,
  attack: (attacker: string, target: string): string => `${attacker} attaque ${target}`,
};

export type MoveMessages = Readonly<typeof french>;

const enCards = CARD_MESSAGES.en;

const english: MoveMessages = {
  refusals: {
    'no-move-expected': () => 'No move is expected.',
    'must-choose-hero': () => 'Choose a hero first.',
    'hero-already-chosen': () => 'Your hero is already chosen.',
    'not-in-hand': ({ card }) => `${enCards.names[card]} is not in your hand.`,
    'not-enough-mana': ({ cost, mana }) =>
      `That costs ${cost} mana, and you have ${mana === 0 ? 'none' : mana} left.`,
    'power-already-used': () => 'The hero power works only once a turn.',
    'field-full': ({ limit }) => `Your field is full: ${limit} minions at most.`,
    'no-minion-to-target': () => 'This spell is cast on a minion, and there is none.',
    'target-needed': () => 'That needs a target.',
    'no-target-needed': () => 'That takes no target.',
    'minions-only': () => 'This spell is cast on a minion, never on a hero.',
    'enemies-only': () => 'The target must be an enemy.',
    'no-such-minion': () => 'There is no minion there.',
    'field-empty': () => 'You have no minion ready to attack: your field is empty.',
    'just-arrived': ({ minion }) =>
      `${enCards.names[minion]} has just arrived, and must wait for your next turn.`,
    'already-attacked': ({ minion }) => `${enCards.names[minion]} has already attacked this turn.`,
    'no-attack': ({ minion }) => `${enCards.names[minion]} cannot attack with 0 attack.`,
    'taunt-first': () => 'A minion with Taunt must be attacked first.',
  },
  reasons: {
    chance: () => 'Picked at random.',
    lethal: ({ moves }) =>
      moves === 1 ? 'This move wins the game.' : `It leads to a win this turn, in ${moves} moves.`,
    'best-use-of-mana': () => "It is part of the best use of this turn's mana.",
    'best-trade': () => 'It is the best trade.',
    pressure: () => 'No trade is worth this damage to the hero.',
    'nothing-to-gain': () => 'No move improves the position.',
  },
  endTurn: 'end the turn',
  enemyHero: 'the enemy hero',
  ownHero: 'the allied hero',
  askHero: 'Choose your hero: type its number or its name.',
  askEnd: 'Nothing is left to play: Enter or "end" ends the turn.',
  offers: {
    'play-card': (example) => `${example} (card)`,
    'use-power': (example) => `${example} (power)`,
    attack: (example) => `${example} (attack)`,
  },
  askMove: (offers) => `Type for example ${listed([...offers, 'end'], 'or')}.`,
  askTarget: (source, targets) => `Target for ${source}: ${listed(targets, 'or')}?`,
  choose: (hero) => `take the ${hero}`,
  play: (card) => `play ${card}`,
  aim: (action, target) => `${action} on ${target}`,
  attack: (attacker, target) => `${attacker} attacks ${target}`,
};

export const MOVE_MESSAGES = translated<MoveMessages>({ fr: french, en: english });
