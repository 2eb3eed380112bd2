import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import type { GameTypes } from '../../model/core/GameTypes.js';
import { MAX_SEED } from '../../model/core/Random.js';
import {
  FORMAT_VERSION,
  SAVE_MARK,
  type SaveContent,
  type ScenarioContent,
  type SettingsContent,
} from './fileContents.js';
import { FILE_MESSAGES, type FileMessages } from './FileMessages.js';
import { GAME_FORMAT, type GameFormat } from './GameFormat.js';
import { GAME_PROFILE, type GameProfile } from './GameProfile.js';
import { type Schema, Schemas } from './Schemas.js';
import { conflictIn } from './variants.js';

export const MAX_COUNT = 1_000_000_000;

/** It leaves room to play: the counts that follow a scenario must still fit in a save. */
export const MAX_SCENARIO_COUNT = 1_000_000;

/** The three kinds of file, for one game. The published JSON Schemas are made from these validators. */
@injectable()
export class FileFormats {
  public constructor(
    @inject(GAME_PROFILE) private readonly profile: GameProfile,
    @inject(GAME_FORMAT) public readonly game: GameFormat<GameTypes>,
    @inject(Schemas) private readonly is: Schemas,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  public saveFile(): Schema<SaveContent> {
    const { is, game } = this;
    const { min, max } = this.profile.seats;
    const move = is.object({ turn: is.integer(0, MAX_COUNT), seat: is.integer(0, max - 1), move: game.move });
    const save = is.object({
      ...this.labels(),
      format: v.literal(SAVE_MARK),
      version: is.integer(1, FORMAT_VERSION),
      game: is.name([this.profile.name]),
      finished: is.flag(),
      copy: is.flag(),
      assisted: v.exactOptional(is.flag()),
      seed: is.integer(0, MAX_SEED),
      rules: this.rules(),
      settings: this.settings(),
      players: is.list(is.text(), min, max),
      first: game.snapshot,
      moves: is.list(move, 0, MAX_COUNT),
      current: game.snapshot,
    });
    return is.checked(save, ({ players, first, current }) => {
      const seats = [first, current]
        .map((position) => game.seatCount(position))
        .find((count) => count !== players.length);
      return seats === undefined ? null : `players: ${this.messages.listSize(players.length, seats, seats)}`;
    });
  }

  public scenarioFile(): Schema<ScenarioContent> {
    const { is } = this;
    const translated = is.object({ fr: is.text(), en: is.text() });
    return is.object({
      ...this.labels(),
      description: v.exactOptional(
        is.either<ScenarioContent['description']>('nameOrObject', is.text(), translated),
      ),
      seed: v.exactOptional(is.integer(0, MAX_SEED)),
      rules: v.exactOptional(this.rules()),
      settings: v.exactOptional(this.settings()),
      position: this.game.scenario,
    });
  }

  /** The settings stand at the top level, beside `rules`. */
  public settingsFile(): Schema<SettingsContent> {
    const file = this.is.object({
      ...this.optionalSettings(),
      ...this.labels(),
      rules: v.exactOptional(this.rules()),
    });
    return v.pipe(
      file,
      v.transform((content) => ({
        rules: content.rules,
        settings: Object.fromEntries(Object.entries(content).filter(([key]) => key in this.game.settings)),
      })),
    );
  }

  /** Any of the game's settings. One that is left out keeps its default. */
  public settings(): Schema<object> {
    return this.is.object(this.optionalSettings());
  }

  private optionalSettings(): v.ObjectEntries {
    return Object.fromEntries(
      Object.entries(this.game.settings).map(([key, schema]) => [key, v.exactOptional(schema)]),
    );
  }

  /** What any file may say of itself. */
  private labels(): Record<
    '$schema' | 'version' | 'game',
    v.ExactOptionalSchema<Schema<unknown>, undefined>
  > {
    return {
      $schema: v.exactOptional(this.is.text()),
      version: v.exactOptional(this.is.integer(1, FORMAT_VERSION)),
      game: v.exactOptional(this.is.name([this.profile.name])),
    };
  }

  private rules(): Schema<string[]> {
    const { variants } = this.profile;
    return this.is.checked(this.is.list(this.is.name(variants), 0, variants.length), (rules) => {
      const conflict = conflictIn(rules, this.profile);
      return conflict ? this.messages.conflictingRules(...conflict) : null;
    });
  }
}
