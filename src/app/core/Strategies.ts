import type { GameStrategy } from '../../model/core/GameStrategy.js';
import type { GameTypes } from '../../model/core/GameTypes.js';
import type { GameParts } from './GameLauncher.js';

/** A game's own strategies, by name. */
export class Strategies {
  public constructor(
    private readonly all: ReadonlyMap<string, GameStrategy<GameTypes>>,
    private readonly roles: Pick<GameParts, 'suggester' | 'adviser' | 'viewMembers'>,
  ) {}

  public get names(): string[] {
    return [...this.all.keys()];
  }

  public get suggester(): GameStrategy<GameTypes> {
    return this.named(this.roles.suggester);
  }

  public get adviser(): GameStrategy<GameTypes> {
    return this.named(this.roles.adviser);
  }

  public get viewMembers(): string | undefined {
    return this.roles.viewMembers;
  }

  public named(name: string): GameStrategy<GameTypes> {
    const strategy = this.all.get(name);
    if (strategy === undefined) throw new Error(`No strategy is named "${name}"`);
    return strategy;
  }
}
