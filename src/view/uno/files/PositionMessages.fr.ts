import { frenchCount } from '../../core/text/grammar.js';
import type { PositionMessages } from './PositionMessages.js';

export const french: PositionMessages = {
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
  tooManyCopies: (card, copies) => `le jeu ne contient que ${frenchCount(copies, 'carte')} « ${card} ».`,
  cardCount: (count, expected) => `cette position compte ${count} cartes, or le jeu en contient ${expected}.`,
  noSuchSeat: (seat, seats) => `il n'y a pas de place ${seat} : elles vont de 0 à ${seats - 1}.`,
  emptyHand: (player) => `le joueur ${player} n'a aucune carte : la manche serait déjà finie.`,
};
