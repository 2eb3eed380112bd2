import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { COLUMNS, HOUSE_X, MAX_ROWS, MAX_SUN, NEVER } from '../../model/pvz/figures.js';
import { GRAVE_COLUMNS } from '../../model/pvz/garden/Landscaper.js';
import type { TilePosition } from '../../model/pvz/geometry.js';
import {
  PLANT_NAMES,
  type PlantName,
  TERRAIN_NAMES,
  type TerrainName,
  ZOMBIE_NAMES,
  type ZombieName,
} from '../../model/pvz/names.js';
import type { PvzSettings } from '../../model/pvz/PvzSettings.js';
import { LANGUAGES } from '../../view/core/Language.js';
import { type Entry, NAME_MESSAGES, type NameMessages } from '../../view/pvz/names/NameMessages.js';
import { type Entries, type Schema, Schemas } from '../core/Schemas.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

const MAX_WAVES = 100;
const MAX_OBJECTS = 10_000;
const MAX_SLOTS = 10;

/** The bricks that settings, moves, snapshots and scenarios share. */
@injectable()
export class GardenSchemas {
  public readonly terrain: Schema<TerrainName> = this.named(TERRAIN_NAMES, ({ terrains }) => terrains);
  public readonly plant: Schema<PlantName> = this.named(PLANT_NAMES, ({ plants }) => plants);
  public readonly zombie: Schema<ZombieName> = this.named(ZOMBIE_NAMES, ({ zombies }) => zombies);
  public readonly roster: Schema<ZombieName[]> = this.is.list(this.zombie, 0, ZOMBIE_NAMES.length);
  public readonly wave: Schema<number> = this.is.integer(0, MAX_WAVES);
  public readonly x: Schema<number> = this.decimal(HOUSE_X, 12);
  public readonly pace: Schema<number> = this.decimal(0.1, 100);
  public readonly sun: Schema<number> = this.is.integer(0, MAX_SUN);

  /** An id, a time, a health or any other whole number. */
  public readonly count: Schema<number> = this.is.integer(0, NEVER);
  public readonly tile: Entries<TilePosition>;
  public readonly settings: Entries<PvzSettings>;

  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(POSITION_MESSAGES) private readonly positionMessages: PositionMessages,
  ) {
    this.tile = { row: is.integer(0, MAX_ROWS - 1), column: is.integer(0, COLUMNS - 1) };
    this.settings = {
      terrain: v.nullable(this.terrain),
      waves: is.integer(1, MAX_WAVES),
      plantSlots: is.integer(1, MAX_SLOTS),
      zombieTypes: is.integer(1, ZOMBIE_NAMES.length),
      startingSun: this.sun,
      graves: is.integer(0, GRAVE_COLUMNS.length),
      fogColumns: is.integer(0, COLUMNS),
      firstWaveDelay: is.integer(0, 600),
      zombieSpeed: is.integer(10, 500),
      waveSize: is.integer(10, 1000),
      waveRate: is.integer(10, 1000),
      skySunRate: is.integer(0, 1000),
    };
  }

  public decimal(min: number, max: number): Schema<number> {
    const complaint = this.positionMessages.notANumber(min, max);
    return v.pipe(v.number(complaint), v.minValue(min, complaint), v.maxValue(max, complaint));
  }

  public many<Item>(item: Schema<Item>): Schema<Item[]> {
    return this.is.list(item, 0, MAX_OBJECTS);
  }

  public packets<Item>(item: Schema<Item>): Schema<Item[]> {
    return this.is.list(item, 0, MAX_SLOTS);
  }

  /** A name may also be written as the player reads it, in any language. */
  private named<Name extends string>(
    names: readonly Name[],
    entriesOf: (messages: NameMessages) => Readonly<Record<Name, Entry>>,
  ): Schema<Name> {
    const translations = LANGUAGES.map((language) => {
      const entries: Readonly<Record<string, Entry>> = entriesOf(NAME_MESSAGES[language]);
      return Object.fromEntries(Object.entries(entries).map(([name, [title]]) => [name, title]));
    });
    const spelled = this.is.name<string>(names, translations);
    return v.pipe(spelled, v.picklist(names));
  }
}
