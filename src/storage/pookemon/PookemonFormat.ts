import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { POKEMON_NAMES } from '../../model/pookemon/cards/names.js';
import { RandomPokemonFactory } from '../../model/pookemon/cards/RandomPokemonFactory.js';
import { AFFINITY_CYCLE } from '../../model/pookemon/full/Affinity.js';
import { ATTACK, DECK_SIZE, HEALTH, MAX_FIELD_SLOTS } from '../../model/pookemon/full/figures.js';
import type { Move } from '../../model/pookemon/full/Move.js';
import { Phase } from '../../model/pookemon/full/Phase.js';
import type { PookemonSettings } from '../../model/pookemon/full/PookemonSettings.js';
import type { PookemonTypes } from '../../model/pookemon/full/PookemonTypes.js';
import { type Scenario, unknownCards } from '../../model/pookemon/full/Scenario.js';
import type { PokemonSnapshot, Snapshot } from '../../model/pookemon/full/Snapshot.js';
import { Field } from '../../model/pookemon/table/Field.js';
import { BOARD_MESSAGES } from '../../view/pookemon/full/board/BoardMessages.js';
import { MAX_COUNT, MAX_SCENARIO_COUNT } from '../core/FileFormats.js';
import type { GameFormat } from '../core/GameFormat.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { PositionChecker } from './PositionChecker.js';
import { PowerFormat } from './PowerFormat.js';

const MAX_CARDS = POKEMON_NAMES.length;

/** The greatest figures that a file may hold: any `count`, and the `effects` of one Pokémon. */
type Limits = Readonly<{ count: number; effects: number }>;

/** More effects than a game can bring about, and few enough for a card to show. */
const SAVE_LIMITS: Limits = { count: MAX_COUNT, effects: 40 };

/** They leave room to play: what follows a scenario must still fit in a save. */
const SCENARIO_LIMITS: Limits = { count: MAX_SCENARIO_COUNT, effects: 20 };

/** Even a snapshot may leave out a Pokémon's power and its effects. */
type PokemonEntries = Entries<Omit<PokemonSnapshot, 'power' | 'effects'>> & {
  [Key in 'power' | 'effects']: v.ExactOptionalSchema<Schema<PokemonSnapshot[Key]>, undefined>;
};

/** POOkemon in files. A scenario has the keys of a snapshot, all optional, and two short forms. */
@injectable()
export class PookemonFormat implements GameFormat<PookemonTypes> {
  public readonly settings: Entries<PookemonSettings>;
  public readonly move: Schema<Move>;
  public readonly snapshot: Schema<Snapshot>;
  public readonly scenario: Schema<Scenario>;
  private readonly name: Schema<string>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(PositionChecker) private readonly checker: PositionChecker,
    @inject(PowerFormat) private readonly powers: PowerFormat,
  ) {
    this.name = is.name(POKEMON_NAMES);
    this.settings = { deckSize: is.integer(DECK_SIZE.min, DECK_SIZE.max), powers: powers.names };
    this.move = this.moveSchema();
    this.snapshot = is.checked(this.snapshotSchema(), (position) => checker.faultOfSnapshot(position));
    this.scenario = is.checked(this.scenarioSchema(), (position) => checker.faultOfScenario(position));
  }

  public seatCount(position: Scenario): number {
    return position.players.length;
  }

  private moveSchema(): Schema<Move> {
    const { is } = this;
    const slot = is.integer(0, MAX_FIELD_SLOTS - 1);
    return is.family([
      is.object({ kind: v.literal('place'), name: this.name }),
      is.object({ kind: v.literal('attack'), attacker: slot, target: slot }),
      is.object({ kind: v.literal('end-turn') }),
      is.object({ kind: v.literal('use-power'), user: slot, target: v.nullable(this.name) }),
      is.object({ kind: v.literal('pick'), name: v.nullable(this.name) }),
    ]);
  }

  private snapshotSchema(): Schema<Snapshot> {
    const { is, checker } = this;
    const pokemon = is.checked(is.object(this.pokemonEntries(SAVE_LIMITS)), (card) =>
      checker.faultOfPokemon(card),
    );
    const pile = is.list(pokemon, 0, MAX_CARDS);
    const field = is.list(v.nullable(pokemon), Field.SLOTS, MAX_FIELD_SLOTS);
    const player = is.checked(is.object({ field, hand: pile, deck: pile, discard: pile }), (side) =>
      checker.faultOfPlayer(side),
    );
    return is.object({
      ...this.positionEntries(SAVE_LIMITS),
      players: is.list(player, 2, 2),
      powers: v.exactOptional(this.powers.names),
      pending: v.exactOptional(this.powers.pending),
    });
  }

  /** A Pokémon may be written as its name alone, and a pile as its number of cards. */
  private scenarioSchema(): Schema<Scenario> {
    const { is, checker } = this;
    const described = is.checked(v.partial(is.object(this.pokemonEntries(SCENARIO_LIMITS))), (card) =>
      checker.faultOfPokemon(card),
    );
    const pokemon = is.namedOr(this.name, described);
    const counted = v.pipe(is.integer(0, MAX_CARDS), v.transform(unknownCards));
    const pile = is.either('listOrCount', counted, is.list(pokemon, 0, MAX_CARDS));
    const field = is.list(v.nullable(pokemon), 0, MAX_FIELD_SLOTS);
    const piles = v.partial(is.object({ field, hand: pile, deck: pile, discard: pile }));
    const player = is.checked(piles, (side) => checker.faultOfPlayer(side));
    return is.object({
      ...v.partial(is.object(this.positionEntries(SCENARIO_LIMITS))).entries,
      players: is.list(player, 2, 2),
      powers: v.exactOptional(this.powers.names),
    });
  }

  private pokemonEntries(limits: Limits): PokemonEntries {
    const { is } = this;
    return {
      name: this.name,
      affinity: is.name(AFFINITY_CYCLE, [BOARD_MESSAGES.fr.affinities]),
      attack: is.integer(ATTACK.min, ATTACK.max, RandomPokemonFactory.STEP),
      maxHealth: is.integer(HEALTH.min, HEALTH.max, RandomPokemonFactory.STEP),
      health: is.integer(0, MAX_COUNT),
      attacksMade: is.integer(0, MAX_COUNT),
      power: v.exactOptional(this.powers.held),
      effects: v.exactOptional(is.list(this.powers.effect, 0, limits.effects)),
    };
  }

  private positionEntries(limits: Limits): Entries<Omit<Snapshot, 'players' | 'powers' | 'pending'>> {
    const { is } = this;
    const seat = is.integer(0, 1);
    const count = is.integer(0, limits.count);
    return {
      phase: is.name(Object.values(Phase)),
      turn: count,
      activeSeat: seat,
      firstSeat: seat,
      lastEliminationTurn: count,
      attacks: count,
      random: is.randomState(),
    };
  }
}
