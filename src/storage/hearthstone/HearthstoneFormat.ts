import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { HERO_HEALTH, MAX_MANA } from '../../model/hearthstone/figures.js';
import type { HearthstoneSettings } from '../../model/hearthstone/HearthstoneSettings.js';
import type { HearthstoneTypes } from '../../model/hearthstone/HearthstoneTypes.js';
import type { Move } from '../../model/hearthstone/Move.js';
import {
  CARD_NAMES,
  type CardName,
  HERO_NAMES,
  type HeroName,
  MINION_NAMES,
} from '../../model/hearthstone/names.js';
import { Readiness } from '../../model/hearthstone/Readiness.js';
import type { MinionDraft, PlayerDraft, Scenario } from '../../model/hearthstone/Scenario.js';
import type { MinionSnapshot, PlayerSnapshot, Snapshot } from '../../model/hearthstone/Snapshot.js';
import { Status } from '../../model/hearthstone/Status.js';
import { HERO_SLOT } from '../../model/hearthstone/Target.js';
import { CARD_MESSAGES } from '../../view/hearthstone/cards/CardMessages.js';
import { MAX_COUNT, MAX_SCENARIO_COUNT } from '../core/FileFormats.js';
import type { GameFormat } from '../core/GameFormat.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { PositionChecker } from './PositionChecker.js';

/** The rules set no limit, but a file must: on the `pieces` of a hand, a field or a blessed minion, and on any `count`. */
type Limits = Readonly<{ pieces: number; count: number }>;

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
    const minion = is.checked(is.object(this.minionEntries(SAVE_LIMITS)), (each) =>
      checker.faultOfMinion(each),
    );
    const cards = { hand: is.list(this.card, 0, pieces), field: is.list(minion, 0, pieces) };
    const player = is.checked(is.object({ ...this.playerEntries(SAVE_LIMITS), ...cards }), (side) =>
      checker.faultOfPlayer(side),
    );
    return is.object({ ...this.positionEntries(SAVE_LIMITS), players: is.list(player, 2, 2) });
  }

  /** A minion may be written as its name alone, and a hand as its number of cards. */
  private scenarioSchema(): Schema<Scenario> {
    const { is, checker } = this;
    const { pieces } = SCENARIO_LIMITS;
    const { name, ...details } = this.minionEntries(SCENARIO_LIMITS);
    const described = is.checked(is.object({ name, ...v.partial(is.object(details)).entries }), (each) =>
      checker.faultOfMinion(each),
    );
    const named = v.pipe(
      name,
      v.transform((only) => ({ name: only })),
    );
    const cards = {
      hand: is.either<PlayerDraft['hand']>(
        'listOrCount',
        is.integer(0, pieces),
        is.list(this.card, 0, pieces),
      ),
      field: is.list(is.either<MinionDraft>('nameOrObject', named, described), 0, pieces),
    };
    const player = is.checked(
      v.partial(is.object({ ...this.playerEntries(SCENARIO_LIMITS), ...cards })),
      (side) => checker.faultOfPlayer(side),
    );
    return is.object({
      ...v.partial(is.object(this.positionEntries(SCENARIO_LIMITS))).entries,
      players: is.list(player, 2, 2),
    });
  }

  private minionEntries({ pieces }: Limits): Entries<MinionSnapshot> {
    const { is } = this;
    return {
      name: is.name(MINION_NAMES, SPELLINGS),
      health: is.integer(1, MAX_COUNT),
      blessings: is.integer(0, pieces),
      readiness: is.name(Object.values(Readiness)),
    };
  }

  private playerEntries({ count }: Limits): Entries<Omit<PlayerSnapshot, 'hand' | 'field'>> {
    const { is } = this;
    return {
      status: is.name(Object.values(Status)),
      hero: v.nullable(this.hero),
      health: is.integer(0, HERO_HEALTH),
      armour: is.integer(0, count),
      mana: is.integer(0, MAX_MANA),
      maxMana: is.integer(0, MAX_MANA),
      hasUsedPower: is.flag(),
    };
  }

  private positionEntries({ count }: Limits): Entries<Omit<Snapshot, 'players'>> {
    const { is } = this;
    const seat = is.integer(0, 1);
    return { turn: is.integer(0, count), activeSeat: seat, firstSeat: seat, random: is.randomState() };
  }
}
