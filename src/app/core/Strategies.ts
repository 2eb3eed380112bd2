import type { GameStrategy } from '../../model/core/GameStrategy.js';
import type { GameTypes } from '../../model/core/GameTypes.js';
import type { GameParts } from './GameLauncher.js';

/** A game's own strategies, by name. */
export class Strategies {
  public readonly names: readonly string[] = [...this.all.keys()];
  public readonly suggester: GameStrategy<GameTypes> = this.named(this.roles.suggester);
  public readonly adviser: GameStrategy<GameTypes> = this.named(this.roles.adviser);
  public readonly viewMembers: string | undefined = this.roles.viewMembers;

  public constructor(
    private readonly all: ReadonlyMap<string, GameStrategy<GameTypes>>,
    private readonly roles: Pick<GameParts, 'suggester' | 'adviser' | 'viewMembers'>,
  ) {}

  public named(name: string): GameStrategy<GameTypes> {
    const strategy = this.all.get(name);
    if (strategy === undefined) throw new Error(`No strategy is named "${name}"`);
    return strategy;
  }
}
