import { listed } from '../../core/text/grammar.js';
import { french as cards } from '../cards/CardMessages.fr.js';
import type { MoveMessages } from './MoveMessages.js';

const { names } = cards;

export const french: MoveMessages = {
  refusals: {
    'no-move-expected': () => "Aucun coup n'est attendu.",
    'must-choose-hero': () => "Choisissez d'abord un héros.",
    'hero-already-chosen': () => 'Votre héros est déjà choisi.',
    'not-in-hand': ({ card }) => `${names[card]} n'est pas dans votre main.`,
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
    'just-arrived': ({ minion }) => `${names[minion]} vient d'arriver et doit attendre votre prochain tour.`,
    'already-attacked': ({ minion }) => `${names[minion]} a déjà attaqué pendant ce tour.`,
    'no-attack': ({ minion }) => `${names[minion]} ne peut pas attaquer avec 0 d'attaque.`,
    'taunt-first': () => "Il faut d'abord attaquer un serviteur qui a Provocation.",
  },
  reasons: {
    chance: () => 'Coup tiré au hasard.',
    lethal: ({ moves }) =>
      moves === 1 ? 'Ce coup gagne la partie.' : `Ce coup mène à la victoire dès ce tour, en ${moves} coups.`,
    'best-use-of-mana': () => 'Ce coup fait partie du meilleur emploi du mana de ce tour.',
    'best-trade': () => "C'est l'échange le plus avantageux.",
    pressure: () => 'Aucun échange ne vaut ces dégâts au héros.',
    'nothing-to-gain': () => "Aucun coup n'améliore la position.",
  },
  endTurn: 'fin du tour',
  enemyHero: 'le héros adverse',
  ownHero: 'le héros allié',
  askHero: 'Choisissez votre héros : tapez son numéro ou son nom.',
  askEnd: 'Plus rien à jouer : Entrée ou « fin » termine le tour.',
  offers: {
    'play-card': (example) => `${example} (carte)`,
    'use-power': (example) => `${example} (pouvoir)`,
    attack: (example) => `${example} (attaque)`,
  },
  askMove: (offers) => `Tapez par exemple ${listed([...offers, 'fin'], 'ou')}.`,
  askTarget: (source, targets) => `Cible pour ${source} : ${listed(targets, 'ou')} ?`,
  choose: (hero) => `prendre le ${hero}`,
  play: (card) => `jouer ${card}`,
  aim: (action, target) => `${action} sur ${target}`,
  attack: (attacker, target) => `${attacker} attaque ${target}`,
};
