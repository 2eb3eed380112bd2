import type { PositionMessages } from './PositionMessages.js';

export const english: PositionMessages = {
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
