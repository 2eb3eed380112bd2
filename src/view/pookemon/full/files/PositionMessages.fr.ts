import type { PositionMessages } from './PositionMessages.js';

export const french: PositionMessages = {
  knockedOutInPlay: 'un Pokémon à 0 PV ne peut être que dans la défausse.',
  aliveInDiscard: 'un Pokémon de la défausse doit avoir 0 PV.',
  attackedOffField: 'un Pokémon de la main ou de la pioche ne peut pas avoir attaqué.',
  notOver: "la partie n'est pas terminée : les deux joueurs ont encore des Pokémon.",
  eliminationInFuture: 'lastEliminationTurn ne peut pas dépasser turn.',
  openingIsTurnZero: 'les phases deal et opening ont lieu au tour 0, et elles seules.',
  firstSeatOpens: 'dans la phase deal, activeSeat doit être égal à firstSeat.',
  effectOffField: 'seul un Pokémon du terrain peut porter un effet.',
  immunityNamesEnemy:
    "l'effet « immunity » exige le nom d'un ennemi dans « against », et aucun autre n'en accepte.",
  territoryLasts: "l'effet « territory » dure autant que son porteur : il n'accepte pas « lastTurn ».",
  fourthSlot:
    "un terrain a quatre emplacements si, et seulement si, un de ses Pokémon porte l'effet « territory ».",
  strayPicks:
    "la phase picking n'existe que dans une sauvegarde, où « pending » contient les choix d'un pouvoir inachevé.",
  repeatedPower: (power) => `le pouvoir ${power} apparaît deux fois, or un pouvoir n'a qu'un détenteur.`,
  repeatedName: (name) => `${name} apparaît deux fois, or chaque Pokémon d'une partie est unique.`,
  healthAboveMaximum: (health, maximum) =>
    `${health} PV, c'est plus que le maximum de ce Pokémon (${maximum}).`,
  handTooLarge: (size, limit) =>
    `cette main compte ${size} cartes, or une main en contient ${limit} au plus.`,
  tooManyPokemon: (count, limit) =>
    `cette position compte ${count} Pokémon, or il n'existe que ${limit} noms.`,
  noPokemon: (player) => `le joueur ${player} n'a aucun Pokémon en jeu : il aurait déjà perdu.`,
};
