import { inject, injectable } from 'inversify';
import { COLUMNS, HOUSE_X, MAX_SUN, NEVER } from '../../../model/pvz/figures.js';
import { MAX_ROWS } from '../../../model/pvz/full/figures.js';
import { GRAVE_COLUMNS } from '../../../model/pvz/full/garden/Landscaper.js';
import {
  PLANT_NAMES,
  type PlantName,
  TERRAIN_NAMES,
  type TerrainName,
  ZOMBIE_NAMES,
  type ZombieName,
} from '../../../model/pvz/full/names.js';
import type { PvzSettings } from '../../../model/pvz/full/PvzSettings.js';
import type { TilePosition } from '../../../model/pvz/geometry.js';
import { SETTING_RANGES } from '../../../model/pvz/Settings.js';
import { LANGUAGES } from '../../../view/core/Language.js';
import { type Entry, NAME_MESSAGES, type NameMessages } from '../../../view/pvz/full/names/NameMessages.js';
import { type Entries, type Schema, Schemas } from '../../core/Schemas.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';
import * as v from 'valibot';

const MAX_WAVES = SETTING_RANGES.waves[1];
const MAX_OBJECTS = 10_000;
const MAX_SLOTS = SETTING_RANGES.plantSlots[1];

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
      waves: is.integer(...SETTING_RANGES.waves),
      plantSlots: is.integer(...SETTING_RANGES.plantSlots),
      zombieTypes: is.integer(1, ZOMBIE_NAMES.length),
      startingSun: this.sun,
      graves: is.integer(0, GRAVE_COLUMNS.length),
      fogColumns: is.integer(0, COLUMNS),
      firstWaveDelay: is.integer(...SETTING_RANGES.firstWaveDelay),
      zombieSpeed: is.integer(...SETTING_RANGES.zombieSpeed),
      waveSize: is.integer(...SETTING_RANGES.waveSize),
      waveRate: is.integer(...SETTING_RANGES.waveRate),
      skySunRate: is.integer(...SETTING_RANGES.skySunRate),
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
