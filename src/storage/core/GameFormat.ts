import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../model/core/GameTypes.js';
import type { Schema } from './Schemas.js';

/** How one game's data is written in files. What its validators accept, the game can play. */
export interface GameFormat<G extends GameTypes> {
  /** A validator for each setting. */
  readonly settings: Readonly<Record<string, Schema<unknown>>>;
  readonly move: Schema<G['move']>;
  readonly snapshot: Schema<G['snapshot']>;
  readonly scenario: Schema<G['scenario']>;

  seatCount(position: G['snapshot'] | G['scenario']): number;
}

export const GAME_FORMAT: ServiceIdentifier<GameFormat<GameTypes>> = Symbol.for('GameFormat');
