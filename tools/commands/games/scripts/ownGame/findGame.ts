import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { isContainer } from '../../../../../src/model/core/plainData.js';
import type { OwnGameMessages } from './OwnGameMessages.js';
import type { OwnGame } from './OwnGame.js';

type GameKey = keyof OwnGameMessages['keys'];

const MAX_SEATS = 100;

/** A settings file has these keys of its own, beside the game's. */
const RESERVED_SETTINGS = ['rules', 'game', 'version'];

const isKey = (key: string): key is GameKey => Object.hasOwn(CHECKS, key);
const isFunction = (value: unknown): boolean => typeof value === 'function';
const has = (method: string) => (value: unknown) => isContainer(value) && isFunction(value[method]);

/** What each key must hold. Nothing has checked the types of a user's file. */
const CHECKS: Readonly<Record<GameKey, (value: unknown) => boolean>> = {
  name: (name) => typeof name === 'string' && /^[a-z][a-z0-9-]{0,39}$/.test(name),
  seats: (seats) =>
    isContainer(seats) &&
    isSeatRange(Number(seats.min), Number(seats.max)) &&
    [seats.min, seats.max].every(Number.isInteger),
  variants: (names = []) => Array.isArray(names) && names.every((name) => typeof name === 'string'),
  settings: (settings = {}) => isContainer(settings) && !RESERVED_SETTINGS.some((key) => key in settings),
  strategies: (strategies = {}) => isContainer(strategies) && Object.values(strategies).every(has('decide')),
  reader: has('read'),
  create: isFunction,
  view: isFunction,
  format: isFunction,
};

/** The game that a file exports by default, or what is wrong with it. */
export function findGame(exported: unknown, messages: OwnGameMessages): OwnGame<GameTypes> | string {
  const game = isContainer(exported) && 'default' in exported ? exported.default : exported;
  if (isGame(game)) return game;
  const key =
    isContainer(game) && Object.keys(CHECKS).some((each) => each in game) ? wrongKey(game) : undefined;
  return key === undefined ? messages.noGame : messages.wrongKey(key, messages.keys[key]);
}

function isGame(value: unknown): value is OwnGame<GameTypes> {
  return isContainer(value) && wrongKey(value) === undefined;
}

function wrongKey(game: Readonly<Record<string, unknown>>): GameKey | undefined {
  return Object.keys(CHECKS)
    .filter(isKey)
    .find((key) => !CHECKS[key](game[key]));
}

function isSeatRange(min: number, max: number): boolean {
  return min >= 1 && min <= max && max <= MAX_SEATS;
}
