import type { Chance } from '../../core/Chance.js';
import type { PokemonFactory } from '../cards/PokemonFactory.js';
import { Dealer } from '../table/Dealer.js';
import { Fighter } from './Fighter.js';
import { HeldPower } from './HeldPower.js';
import { Ledger } from './Ledger.js';
import type { Power } from './Power.js';
import { PoweredBoard } from './PoweredBoard.js';
import { PoweredPlayer } from './PoweredPlayer.js';

/** Sets the table of Phase 2: each power goes to a different Pokémon, drawn among both decks. */
export class PoweredDealer extends Dealer {
  public constructor(
    factory: PokemonFactory,
    chance: Chance,
    private readonly powers: readonly Power[],
    deckSize?: number,
  ) {
    super(factory, chance, deckSize);
  }

  /** Which power each of so many cards holds, by position, for as many powers as fit. */
  public static drawPowers(
    powers: readonly Power[],
    cardCount: number,
    chance: Chance,
  ): (Power | undefined)[] {
    const positions = Array.from({ length: cardCount }, (_, position) => position);
    const holders = chance.sample(positions, Math.min(powers.length, cardCount));
    const drawn = chance.sample(powers, holders.length);
    return positions.map((position) => drawn[holders.indexOf(position)]);
  }

  public override deal(): PoweredBoard {
    const firstSeat = this.drawFirstSeat();
    const powers = PoweredDealer.drawPowers(this.powers, this.cardCount, this.chance);
    const decks = this.makeDecks(firstSeat);

    const fighters = decks.flat().map((pokemon, position) => {
      const power = powers[position];
      return new Fighter(pokemon, power === undefined ? null : new HeldPower(power));
    });
    const players = [new PoweredPlayer(0, decks[0]), new PoweredPlayer(1, decks[1])] as const;
    return new PoweredBoard(players, firstSeat, new Ledger(fighters), this.chance);
  }
}
