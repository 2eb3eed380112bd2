import { inject, injectable } from 'inversify';
import { firstRepeated } from '../../model/core/lists.js';
import { POKEMON_NAMES } from '../../model/pookemon/cards/names.js';
import { HEALTH } from '../../model/pookemon/full/figures.js';
import { Phase } from '../../model/pookemon/full/Phase.js';
import {
  cardsOf,
  type PlayerDraft,
  type PokemonDraft,
  type Scenario,
  survivorsOf,
} from '../../model/pookemon/full/Scenario.js';
import { Board } from '../../model/pookemon/table/Board.js';
import { Player } from '../../model/pookemon/table/Player.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  public constructor(@inject(POSITION_MESSAGES) private readonly messages: PositionMessages) {}

  public faultOfPokemon({ health = 0, maxHealth = HEALTH.max }: PokemonDraft): string | null {
    return health > maxHealth ? this.messages.healthAboveMaximum(health, maxHealth) : null;
  }

  public faultOfPlayer(player: PlayerDraft): string | null {
    const { hand = [], deck = [], discard = [] } = player;
    if (hand.length > Player.HAND_SIZE) return this.messages.handTooLarge(hand.length, Player.HAND_SIZE);
    if (survivorsOf(player).some(({ health }) => health === 0)) return this.messages.knockedOutInPlay;
    if (discard.some(({ health = 0 }) => health > 0)) return this.messages.aliveInDiscard;
    return [...hand, ...deck].some(({ attacksMade = 0 }) => attacksMade > 0)
      ? this.messages.attackedOffField
      : null;
  }

  public faultOfPosition(position: Scenario): string | null {
    const cards = cardsOf(position);
    if (cards.length > POKEMON_NAMES.length)
      return this.messages.tooManyPokemon(cards.length, POKEMON_NAMES.length);
    const repeated = firstRepeated(cards.flatMap(({ name }) => name ?? []));
    return repeated === undefined ? this.faultOfMoment(position) : this.messages.repeatedName(repeated);
  }

  private faultOfMoment(position: Scenario): string | null {
    const { players, phase = Phase.Draw, turn = 1, lastEliminationTurn } = position;
    const { firstSeat, activeSeat = firstSeat } = position;
    if ((phase === Phase.Deal || phase === Phase.Opening) !== (turn === 0))
      return this.messages.openingIsTurnZero;
    if (phase === Phase.Deal && activeSeat !== (firstSeat ?? activeSeat)) return this.messages.firstSeatOpens;
    const quietTurns = turn - (lastEliminationTurn ?? turn);
    if (quietTurns < 0) return this.messages.eliminationInFuture;
    const loser = players.findIndex((player) => survivorsOf(player).length === 0);
    if (phase !== Phase.GameOver) return loser === -1 ? null : this.messages.noPokemon(loser + 1);
    return loser !== -1 || quietTurns >= Board.STALEMATE_TURNS ? null : this.messages.notOver;
  }
}
