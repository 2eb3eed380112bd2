// What each file must hold. Valibot checks data against a schema, and says where it first goes wrong.
import * as v from 'valibot';
import type { Registry } from '../../model/pvz/engine/Registry.js';
import { COLUMNS, ENTRY_X, HOUSE_X, MAX_SUN, NEVER, ROWS } from '../../model/pvz/figures.js';
import type { GameMemento } from '../../model/pvz/GameMemento.js';
import type { Almanac } from '../../model/pvz/garden/Almanac.js';
import { PHASE_NAMES } from '../../model/pvz/PhaseName.js';
import { DEFAULT_SETTINGS, SETTING_RANGES, type Settings } from '../../model/pvz/Settings.js';

function integer(min: number, max: number): v.GenericSchema<unknown, number> {
  const message = `il faut un entier de ${min} à ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

function between(min: number, max: number): v.GenericSchema<unknown, number> {
  const message = `il faut un nombre de ${min} à ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

function oneOf<Name extends string>(names: readonly Name[]): v.GenericSchema<unknown, Name> {
  return v.picklist(names, `il faut l'un de ces noms : ${names.join(', ')}`);
}

function nameIn(registry: Registry<{ name: string }>): v.GenericSchema<unknown, string> {
  return oneOf(registry.all.map(({ name }) => name));
}

function list<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.array(item, 'il faut une liste');
}

function object<Keys extends v.ObjectEntries>(
  keys: Keys,
): v.StrictObjectSchema<Keys, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(keys, ({ expected }) => {
    if (expected === 'Object') return 'il faut un objet, entre accolades';
    return expected === 'never' ? 'cette clé est inconnue' : 'cette clé manque';
  });
}

function setting(name: keyof Settings): v.OptionalSchema<v.GenericSchema<unknown, number>, number> {
  return v.optional(integer(...SETTING_RANGES[name]), DEFAULT_SETTINGS[name]);
}

/** A key that is left out takes its default. */
export const SETTINGS_SCHEMA: v.GenericSchema<unknown, Settings> = object({
  waves: setting('waves'),
  plantSlots: setting('plantSlots'),
  startingSun: setting('startingSun'),
  firstWaveDelay: setting('firstWaveDelay'),
  zombieSpeed: setting('zombieSpeed'),
  waveSize: setting('waveSize'),
  waveRate: setting('waveRate'),
  skySunRate: setting('skySunRate'),
});

export function saveSchema(almanac: Almanac): v.GenericSchema<unknown, GameMemento> {
  const count = integer(0, NEVER);
  const row = integer(0, ROWS - 1);
  const x = between(HOUSE_X, ENTRY_X.max);
  const y = between(-1, ROWS);
  const word = v.string('il faut un texte');
  const plant = nameIn(almanac.plants);
  const zombie = nameIn(almanac.zombies);
  const column = integer(0, COLUMNS - 1);
  const body = { health: count, armour: v.nullable(word), armourHealth: count };
  const isState = (words: number[]): boolean => words.length === 4 && words.some((one) => one !== 0);
  const garden = object({
    settings: SETTINGS_SCHEMA,
    now: count,
    random: v.pipe(
      list(integer(-(2 ** 31), 2 ** 31 - 1)),
      v.check(isState, 'il faut quatre entiers, pas tous nuls'),
    ),
    sun: integer(0, MAX_SUN),
    packets: list(object({ plant, readyAt: count })),
    roster: list(zombie),
    wave: count,
    waveAt: count,
    nextWaveAt: count,
    callHealth: integer(-1, NEVER),
    skySuns: count,
    skySunAt: count,
    nextId: count,
    plants: list(
      object({ id: count, name: plant, row, column, health: count, activity: word, dueAt: count }),
    ),
    zombies: list(
      object({
        id: count,
        name: zombie,
        row,
        x,
        pace: between(1, 100),
        wave: count,
        ...body,
        chilledUntil: count,
      }),
    ),
    shots: list(object({ id: count, name: nameIn(almanac.shots), x, y, since: count })),
    pickups: list(object({ id: count, value: count, x, y, landsAt: count })),
    mowers: list(object({ id: count, row, x, isRunning: v.boolean('il faut true ou false') })),
  });
  return object({ phase: oneOf(PHASE_NAMES), garden });
}
