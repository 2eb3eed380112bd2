import type { Container, ServiceIdentifier } from 'inversify';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { REAL_TIME_GAME_FACTORY } from '../../../model/core/realtime/RealTimeGameFactory.js';
import type { Option } from '../../../view/core/cli/Syntax.js';
import { MANUAL } from '../../../view/core/play/Manual.js';
import type { GameLauncher, GameParts } from './GameLauncher.js';
import { optionShape } from './gameOptions.js';

/** A game with its container: commands get that game's services from here. */
export class LoadedGame {
  public constructor(
    public readonly launcher: GameLauncher,
    public readonly parts: GameParts,
    public readonly container: Container,
  ) {}

  public get strategyNames(): string[] {
    return Object.keys(this.parts.strategies);
  }

  public get isRealTime(): boolean {
    return this.container.isBound(REAL_TIME_GAME_FACTORY);
  }

  public get<Service>(token: ServiceIdentifier<Service>): Service {
    return this.container.get(token);
  }

  /** One of the game's own strategies. */
  public strategy(name: string): GameStrategy<GameTypes> {
    const token = this.parts.strategies[name];
    if (token === undefined) throw new Error(`${this.launcher.name} has no strategy named "${name}"`);
    return this.get(token);
  }

  /** The game's own options, as the help shows them. */
  public options(): Option[] {
    const { about } = this.get(MANUAL);
    return this.launcher.options.map((option) => ({
      ...optionShape(option),
      about: about[option.name] ?? '',
    }));
  }
}

export const LAUNCHER: ServiceIdentifier<GameLauncher> = Symbol.for('GameLauncher');
