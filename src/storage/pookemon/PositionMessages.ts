import { translated } from '../../view/core/Language.js';

/** Why a position read from a file is impossible. */
const french = {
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
  repeatedPower: (power: string): string =>
    `le pouvoir ${power} apparaît deux fois, or un pouvoir n'a qu'un détenteur.`,
  repeatedName: (name: string): string =>
    `${name} apparaît deux fois, or chaque Pokémon d'une partie est unique.`,
  healthAboveMaximum: (health: number, maximum: number): string =>
    `${health} PV, c'est plus que le maximum de ce Pokémon (${maximum}).`,
  handTooLarge: (size: number, limit: number): string =>
    `cette main compte ${size} cartes, or une main en contient ${limit} au plus.`,
  tooManyPokemon: (count: number, limit: number): string =>
    `cette position compte ${count} Pokémon, or il n'existe que ${limit} noms.`,
  noPokemon: (player: number): string =>
    `le joueur ${player} n'a aucun Pokémon en jeu : il aurait déjà perdu.`,
};

export type PositionMessages = Readonly<typeof french>;

const english: PositionMessages = {
  knockedOutInPlay: 'a Pokémon with 0 HP can only be in the discard pile.',
  aliveInDiscard: 'a Pokémon in the discard pile must have 0 HP.',
  attackedOffField: 'a Pokémon in the hand or the deck cannot have attacked.',
  notOver: 'the game is not over: both players still have Pokémon.',
  eliminationInFuture: 'lastEliminationTurn cannot be later than turn.',
  openingIsTurnZero: 'the phases deal and opening take place in turn 0, and no other does.',
  firstSeatOpens: 'in the phase deal, activeSeat must equal firstSeat.',
  effectOffField: 'only a Pokémon on the field can bear an effect.',
  immunityNamesEnemy:
    'the effect "immunity" needs the name of an enemy in "against", and no other takes one.',
  territoryLasts: 'the effect "territory" lasts as long as its bearer: it takes no "lastTurn".',
  fourthSlot: 'a field has four slots if, and only if, one of its Pokémon bears the effect "territory".',
  strayPicks:
    'the phase picking only occurs in a save, where "pending" holds the picks of an unfinished power.',
  repeatedPower: (power) => `the power ${power} appears twice, but a power has one holder at most.`,
  repeatedName: (name) => `${name} appears twice, but each Pokémon of a game is unique.`,
  healthAboveMaximum: (health, maximum) => `${health} HP is above this Pokémon's maximum (${maximum}).`,
  handTooLarge: (size, limit) => `this hand has ${size} cards, but a hand holds ${limit} at most.`,
  tooManyPokemon: (count, limit) => `this position has ${count} Pokémon, but there are only ${limit} names.`,
  noPokemon: (player) => `player ${player} has no Pokémon in play, and would already have lost.`,
};

export const POSITION_MESSAGES = translated<PositionMessages>({ fr: french, en: english });
