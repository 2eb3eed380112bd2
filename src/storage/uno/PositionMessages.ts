import { translated } from '../../view/core/Language.js';
import { englishCount, frenchCount } from '../../view/core/text/grammar.js';

/** Why a position read from a file is impossible. */
const french = {
  direction: 'le sens du jeu vaut 1 ou -1.',
  pendingPhases:
    'une carte est en attente (pending) dans les phases catch, jump-in et answer, et elles seules.',
  pendingColour:
    "la carte en attente a une couleur choisie (colour) si c'est un Joker ou un +4, et seulement alors.",
  pendingTarget: 'la carte en attente ne peut pas viser celui qui la pose.',
  catchers: "catchersLeft ne peut pas dépasser le nombre d'adversaires.",
  topColour:
    'le dessus du talon a une couleur, par exemple « red wild », sauf le Joker de la phase first-colour.',
  noNumberLeft: 'il ne reste aucun chiffre à retourner : donnez discardPile.',
  notOver: "la partie n'est pas terminée : rounds ne contient aucune manche.",
  tooManyCopies: (card: string, copies: number): string =>
    `le jeu ne contient que ${frenchCount(copies, 'carte')} « ${card} ».`,
  cardCount: (count: number, expected: number): string =>
    `cette position compte ${count} cartes, or le jeu en contient ${expected}.`,
  noSuchSeat: (seat: number, seats: number): string =>
    `il n'y a pas de place ${seat} : elles vont de 0 à ${seats - 1}.`,
  emptyHand: (player: number): string =>
    `le joueur ${player} n'a aucune carte : la manche serait déjà finie.`,
};

export type PositionMessages = Readonly<typeof french>;

const english: PositionMessages = {
  direction: 'the direction of play is 1 or -1.',
  pendingPhases: 'a card is pending in the phases catch, jump-in and answer, and in no other.',
  pendingColour: 'the pending card has a named colour if it is a Wild or a +4, and only then.',
  pendingTarget: 'the pending card cannot target its own player.',
  catchers: 'catchersLeft cannot be more than the number of opponents.',
  topColour: 'the top discard has a colour, as in "red wild", except for the Wild of the phase first-colour.',
  noNumberLeft: 'no number card is left to turn up: give discardPile.',
  notOver: 'the game is not over: rounds holds no round.',
  tooManyCopies: (card, copies) => `the box holds only ${englishCount(copies, 'card')} "${card}".`,
  cardCount: (count, expected) => `this position has ${count} cards, but the box holds ${expected}.`,
  noSuchSeat: (seat, seats) => `there is no seat ${seat}: they go from 0 to ${seats - 1}.`,
  emptyHand: (player) => `player ${player} has no card: the round would already be over.`,
};

export const POSITION_MESSAGES = translated<PositionMessages>({ fr: french, en: english });
