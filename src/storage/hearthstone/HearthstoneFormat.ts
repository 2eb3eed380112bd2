import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import type { HearthstoneSettings } from '../../model/hearthstone/full/HearthstoneSettings.js';
import type { HearthstoneTypes } from '../../model/hearthstone/full/HearthstoneTypes.js';
import type { Move } from '../../model/hearthstone/full/Move.js';
import type { PlayerDraft, Scenario } from '../../model/hearthstone/full/Scenario.js';
import type { MinionSnapshot, PlayerSnapshot, Snapshot } from '../../model/hearthstone/full/Snapshot.js';
import { Life } from '../../model/hearthstone/Life.js';
import { Readiness } from '../../model/hearthstone/minions/Readiness.js';
import {
  CARD_NAMES,
  type CardName,
  HERO_NAMES,
  type HeroName,
  MINION_NAMES,
} from '../../model/hearthstone/names.js';
import { Mana } from '../../model/hearthstone/players/Mana.js';
import { Status } from '../../model/hearthstone/players/Status.js';
import { HERO_SLOT } from '../../model/hearthstone/Target.js';
import { CARD_MESSAGES } from '../../view/hearthstone/full/cards/CardMessages.js';
import { MAX_COUNT, MAX_SCENARIO_COUNT } from '../core/FileFormats.js';
import type { GameFormat } from '../core/GameFormat.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { PositionChecker } from './PositionChecker.js';

/** The rules set no limit, but a file must: on the `pieces` of a hand, a field or a blessed minion, and on any `count`. */
type Limits = Readonly<{ pieces: number; count: number }>;

/** A validator for each key of a snapshot's parts, their lists aside. */
type Parts = Readonly<{
  position: Entries<Omit<Snapshot, 'players'>>;
  player: Entries<Omit<PlayerSnapshot, 'hand' | 'field'>>;
  minion: Entries<MinionSnapshot>;
}>;

const SAVE_LIMITS: Limits = { pieces: 1000, count: MAX_COUNT };

/** They leave room to play: what follows a scenario must still fit in a save. */
const SCENARIO_LIMITS: Limits = { pieces: 250, count: MAX_SCENARIO_COUNT };

/** A card may be written by its name in any language, or by the short one of the board. */
const SPELLINGS = [CARD_MESSAGES.fr, CARD_MESSAGES.en].flatMap(({ names, shortNames }) => [
  names,
  shortNames,
]);

/** HearthStone in files. A scenario has the keys of a snapshot, all optional, and two short forms. */
@injectable()
export class HearthstoneFormat implements GameFormat<HearthstoneTypes> {
  public readonly settings: Entries<HearthstoneSettings>;
  public readonly move: Schema<Move>;
  public readonly snapshot: Schema<Snapshot>;
  public readonly scenario: Schema<Scenario>;
  private readonly hero: Schema<HeroName>;
  private readonly card: Schema<CardName>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(PositionChecker) private readonly checker: PositionChecker,
  ) {
    this.hero = is.name(HERO_NAMES, [CARD_MESSAGES.fr.heroes]);
    this.card = is.name(CARD_NAMES, SPELLINGS);
    this.settings = { heroes: is.list(this.hero, 0, 2), turnLimit: is.integer(0, MAX_COUNT) };
    this.move = this.moveSchema();
    this.snapshot = is.checked(this.snapshotSchema(), (position) => checker.faultOfPosition(position));
    this.scenario = is.checked(this.scenarioSchema(), (position) => checker.faultOfPosition(position));
  }

  public seatCount(position: Scenario): number {
    return position.players.length;
  }

  private moveSchema(): Schema<Move> {
    const { is } = this;
    const lastSlot = SAVE_LIMITS.pieces - 1;
    const slot = is.integer(0, lastSlot);
    const place = v.union([slot, v.literal(HERO_SLOT)], `0…${lastSlot} | "${HERO_SLOT}"`);
    const target = is.object({ seat: is.integer(0, 1), slot: place });
    return is.family([
      is.object({ kind: v.literal('choose-hero'), hero: this.hero }),
      is.object({ kind: v.literal('play-card'), card: this.card, target: v.nullable(target) }),
      is.object({ kind: v.literal('use-power'), target: v.nullable(target) }),
      is.object({ kind: v.literal('attack'), attacker: slot, target }),
      is.object({ kind: v.literal('end-turn') }),
    ]);
  }

  private snapshotSchema(): Schema<Snapshot> {
    const { is, checker } = this;
    const { pieces } = SAVE_LIMITS;
    const { position, player, minion } = this.parts(SAVE_LIMITS);
    const whole = is.checked(is.object(minion), (each) => checker.faultOfMinion(each));
    const cards = { hand: is.list(this.card, 0, pieces), field: is.list(whole, 0, pieces) };
    const side = is.checked(is.object({ ...player, ...cards }), (each) => checker.faultOfPlayer(each));
    return is.object({ ...position, players: is.list(side, 2, 2) });
  }

  /** A minion may be written as its name alone, and a hand as its number of cards. */
  private scenarioSchema(): Schema<Scenario> {
    const { is, checker } = this;
    const { pieces } = SCENARIO_LIMITS;
    const { position, player, minion } = this.parts(SCENARIO_LIMITS);
    const minionDraft = is.object({ ...v.partial(is.object(minion)).entries, name: minion.name });
    const described = is.checked(minionDraft, (each) => checker.faultOfMinion(each));
    const cards = is.list(this.card, 0, pieces);
    const hand = is.either<PlayerDraft['hand']>('listOrCount', is.integer(0, pieces), cards);
    const field = is.list(is.namedOr(minion.name, described), 0, pieces);
    const playerDraft = v.partial(is.object({ ...player, hand, field }));
    const side = is.checked(playerDraft, (each) => checker.faultOfPlayer(each));
    return is.object({ ...v.partial(is.object(position)).entries, players: is.list(side, 2, 2) });
  }

  private parts({ pieces, count }: Limits): Parts {
    const { is } = this;
    const seat = is.integer(0, 1);
    return {
      position: { turn: is.integer(0, count), activeSeat: seat, firstSeat: seat, random: is.randomState() },
      player: {
        status: is.name(Object.values(Status)),
        hero: v.nullable(this.hero),
        health: is.integer(0, Life.MAX_HEALTH),
        armour: is.integer(0, count),
        mana: is.integer(0, Mana.MAX),
        maxMana: is.integer(0, Mana.MAX),
        hasUsedPower: is.flag(),
      },
      minion: {
        name: is.name(MINION_NAMES, SPELLINGS),
        health: is.integer(1, MAX_COUNT),
        blessings: is.integer(0, pieces),
        readiness: is.name(Object.values(Readiness)),
      },
    };
  }
}
