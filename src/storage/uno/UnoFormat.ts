import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import type { Seat } from '../../model/core/Seat.js';
import { type Colour, COLOURS } from '../../model/uno/cards/Colour.js';
import { BOX, type CardName, faceOf, FACES } from '../../model/uno/cards/faces.js';
import { REMEMBERED_DRAWS, SEATS, TARGET_SCORE } from '../../model/uno/full/figures.js';
import type { Move } from '../../model/uno/full/Move.js';
import { Phase } from '../../model/uno/full/Phase.js';
import { type Scenario, unknownCards } from '../../model/uno/full/Scenario.js';
import type { PendingSnapshot, Snapshot } from '../../model/uno/full/Snapshot.js';
import type { UnoSettings } from '../../model/uno/full/UnoSettings.js';
import type { UnoTypes } from '../../model/uno/full/UnoTypes.js';
import { unpainted } from '../../view/core/text/paint.js';
import { BOARD_MESSAGES } from '../../view/uno/full/board/BoardMessages.js';
import { CardText } from '../../view/uno/full/board/CardText.js';
import { MAX_COUNT, MAX_SCENARIO_COUNT } from '../core/FileFormats.js';
import type { GameFormat } from '../core/GameFormat.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { PositionChecker } from './PositionChecker.js';

/** The phases in which a game can stand still. The others are over before anything is saved. */
const RESTING_PHASES = Object.values(Phase).filter(
  (phase) => ![Phase.Effect, Phase.EndOfTurn, Phase.Scoring].includes(phase),
);

/** The greatest figures that a file may hold. */
type Limits = Readonly<{ count: number; idlePasses: number; extraDraws: number }>;

const SAVE_LIMITS: Limits = { count: MAX_COUNT, idlePasses: SEATS.max, extraDraws: BOX.length };

/** They leave room to play: what follows a scenario must still fit in a save. */
const SCENARIO_LIMITS: Limits = { count: MAX_SCENARIO_COUNT, idlePasses: SEATS.max - 1, extraDraws: 50 };

/** UNO in files. A scenario has the keys of a snapshot, nearly all optional, and a hand may be a count. */
@injectable()
export class UnoFormat implements GameFormat<UnoTypes> {
  public readonly settings: Entries<UnoSettings>;
  public readonly move: Schema<Move>;
  public readonly snapshot: Schema<Snapshot>;
  public readonly scenario: Schema<Scenario>;
  private readonly card: Schema<CardName>;
  private readonly colour: Schema<Colour>;
  private readonly seat: Schema<Seat>;
  private readonly drewOn: Schema<(Colour | null)[]>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(PositionChecker) private readonly checker: PositionChecker,
  ) {
    this.card = this.cardAmong([...new Set(BOX)]);
    this.colour = is.name(COLOURS, [BOARD_MESSAGES.fr.colours]);
    this.seat = is.integer(0, SEATS.max - 1);
    this.drewOn = is.list(v.nullable(this.colour), 0, REMEMBERED_DRAWS);
    this.settings = { targetScore: is.integer(TARGET_SCORE.min, TARGET_SCORE.max), strictUno: is.flag() };
    this.move = this.moveSchema();
    this.snapshot = is.checked(this.snapshotSchema(), (position) => checker.faultOfSnapshot(position));
    this.scenario = is.checked(this.scenarioSchema(), (position) => checker.faultOfPosition(position));
  }

  public seatCount(position: Scenario): number {
    return position.players.length;
  }

  /** A card may also be written in French: as the screen writes it, or with its two words in either order. */
  private cardAmong(names: readonly CardName[]): Schema<CardName> {
    const french = new CardText(BOARD_MESSAGES.fr);
    const wordsOf = (name: CardName): string[] => {
      const { colour, symbol } = faceOf(name);
      return [french.symbol(symbol), colour === null ? '' : french.colour(colour)];
    };
    const spelt = (write: (name: CardName) => string): Readonly<Record<string, string>> =>
      Object.fromEntries(names.map((name) => [name, unpainted(write(name)).trim()]));
    return this.is.name(names, [
      spelt((name) => french.card(name)),
      spelt((name) => wordsOf(name).join(' ')),
      spelt((name) => wordsOf(name).reverse().join(' ')),
    ]);
  }

  private moveSchema(): Schema<Move> {
    const { is, card, colour, seat } = this;
    const choices = { colour: v.nullable(colour), target: v.nullable(seat), callsUno: is.flag() };
    return is.family([
      is.object({ kind: v.literal('play'), card, ...choices }),
      is.object({ kind: v.literal('draw') }),
      is.object({ kind: v.literal('pass') }),
      is.object({ kind: v.literal('name-colour'), colour }),
      is.object({ kind: v.literal('catch') }),
      is.object({ kind: v.literal('challenge') }),
    ]);
  }

  private snapshotSchema(): Schema<Snapshot> {
    const { is } = this;
    const player = is.object({ hand: is.list(this.card, 0, BOX.length), drewOn: this.drewOn });
    return is.object({
      ...this.positionEntries(SAVE_LIMITS),
      shortTurns: v.exactOptional(is.integer(0, MAX_COUNT)),
      reshuffledWilds: v.exactOptional(is.list(is.integer(0, BOX.length), 0, BOX.length)),
      players: is.list(player, SEATS.min, SEATS.max),
      pending: v.nullable(is.object(this.pendingEntries(SAVE_LIMITS))),
    });
  }

  private scenarioSchema(): Schema<Scenario> {
    const { is, card } = this;
    const counted = v.pipe(is.integer(0, BOX.length), v.transform(unknownCards));
    const hand = is.either('listOrCount', counted, is.list(v.nullable(card), 0, BOX.length));
    const pending = is.object({
      ...v.partial(is.object(this.pendingEntries(SCENARIO_LIMITS))).entries,
      card,
    });
    return is.object({
      ...v.partial(is.object(this.positionEntries(SCENARIO_LIMITS))).entries,
      shortTurns: v.exactOptional(is.integer(0, MAX_SCENARIO_COUNT)),
      players: is.list(v.partial(is.object({ hand, drewOn: this.drewOn })), SEATS.min, SEATS.max),
      pending: v.exactOptional(v.nullable(pending)),
    });
  }

  private pendingEntries(limits: Limits): Entries<PendingSnapshot> {
    const { is } = this;
    return {
      card: this.card,
      colour: v.nullable(this.colour),
      target: v.nullable(this.seat),
      cardsLeft: is.integer(1, BOX.length),
      extraDraws: is.integer(0, limits.extraDraws),
      catchersLeft: is.integer(0, SEATS.max - 1),
    };
  }

  private positionEntries(
    limits: Limits,
  ): Entries<Omit<Snapshot, 'players' | 'pending' | 'shortTurns' | 'reshuffledWilds'>> {
    const { is, seat } = this;
    const count = is.integer(0, limits.count);
    return {
      phase: is.name(RESTING_PHASES),
      turn: count,
      activeSeat: seat,
      direction: v.picklist([1, -1], this.checker.messages.direction),
      firstDealer: seat,
      firstSeat: seat,
      idlePasses: is.integer(0, limits.idlePasses),
      drawPile: is.list(this.card, 0, BOX.length),
      discardPile: is.list(this.cardAmong([...FACES.keys()]), 1, BOX.length),
      rounds: is.list(is.object({ winner: v.nullable(seat), points: count }), 0, MAX_COUNT),
      random: is.randomState(),
    };
  }
}
