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
import type { EffectSnapshot, Snapshot } from '../../model/pookemon/full/Snapshot.js';
import { TableSetter } from '../../model/pookemon/full/TableSetter.js';
import { Board } from '../../model/pookemon/table/Board.js';
import { Field } from '../../model/pookemon/table/Field.js';
import { Player } from '../../model/pookemon/table/Player.js';
import { EventPublisher } from '../../patterns/observer/EventPublisher.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  public constructor(@inject(POSITION_MESSAGES) private readonly messages: PositionMessages) {}

  public faultOfEffect({ name, lastTurn, against }: EffectSnapshot): string | null {
    if ((name === 'immunity') !== (against !== undefined)) return this.messages.immunityNamesEnemy;
    return name === 'territory' && lastTurn !== undefined ? this.messages.territoryLasts : null;
  }

  public faultOfPokemon({ health = 0, maxHealth = HEALTH.max }: PokemonDraft): string | null {
    return health > maxHealth ? this.messages.healthAboveMaximum(health, maxHealth) : null;
  }

  public faultOfPlayer(player: PlayerDraft): string | null {
    const { field = [], hand = [], deck = [], discard = [] } = player;
    if (hand.length > Player.HAND_SIZE) return this.messages.handTooLarge(hand.length, Player.HAND_SIZE);
    if (survivorsOf(player).some(({ health }) => health === 0)) return this.messages.knockedOutInPlay;
    if (discard.some(({ health = 0 }) => health > 0)) return this.messages.aliveInDiscard;
    if ([...hand, ...deck].some(({ attacksMade = 0 }) => attacksMade > 0))
      return this.messages.attackedOffField;
    if ([...hand, ...deck, ...discard].some(({ effects = [] }) => effects.length > 0))
      return this.messages.effectOffField;
    const holders = field.filter((card) => card?.effects?.some(({ name }) => name === 'territory')).length;
    return holders === Math.max(0, field.length - Field.SLOTS) ? null : this.messages.fourthSlot;
  }

  public faultOfScenario(scenario: Scenario): string | null {
    const picks = scenario.phase === Phase.Picking ? this.messages.strayPicks : null;
    return this.faultOfPosition(scenario) ?? picks ?? this.faultOfHolders(scenario);
  }

  public faultOfSnapshot(snapshot: Snapshot): string | null {
    return this.faultOfPosition(snapshot) ?? this.faultOfPicks(snapshot) ?? this.faultOfHolders(snapshot);
  }

  private faultOfPosition(position: Scenario): string | null {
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

  private faultOfPicks(snapshot: Snapshot): string | null {
    const isSound =
      snapshot.phase === Phase.Picking ? this.waitsForPick(snapshot) : snapshot.pending === undefined;
    return isSound ? null : this.messages.strayPicks;
  }

  private faultOfHolders(position: Scenario): string | null {
    const repeated = firstRepeated(cardsOf(position).flatMap(({ power }) => power?.name ?? []));
    return repeated === undefined ? null : this.messages.repeatedPower(repeated);
  }

  private waitsForPick(snapshot: Snapshot): boolean {
    try {
      return new TableSetter().restore(snapshot, new EventPublisher()).legalMoves().length > 0;
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
  }
}
