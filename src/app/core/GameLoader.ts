import { ContainerModule, inject, injectable, type Newable } from 'inversify';
import { GAME_PROFILE } from '../../storage/core/GameProfile.js';
import { type Language, LANGUAGE } from '../../view/core/Language.js';
import { type Terminal, TERMINAL } from '../../view/core/Terminal.js';
import { coreModule } from './coreModule.js';
import { createContainer } from './createContainer.js';
import { CATALOGUE, type GameLauncher, LAUNCHER } from './GameLauncher.js';
import { Strategies } from './Strategies.js';
import { tracingModule } from './tracingModule.js';

/**
 * @pattern DependencyInjection CompositionRoot
 * Puts the shared module and one game's in a container, and asks it for one object: all else is injected into that.
 */
@injectable()
export class GameLoader {
  public constructor(
    @inject(CATALOGUE) private readonly catalogue: readonly GameLauncher[],
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  /** When it is traced, the game's machinery and factories report to the `Tracer`. */
  public async assemble<Root>(root: Newable<Root>, launcher: GameLauncher, isTraced = false): Promise<Root> {
    const container = createContainer(this.catalogue, this.terminal, this.language);
    container.load(...(await modulesOf(launcher, isTraced)));
    return container.get(root);
  }
}

export async function modulesOf(launcher: GameLauncher, isTraced: boolean): Promise<ContainerModule[]> {
  const parts = await launcher.load();
  const launcherModule = new ContainerModule(({ bind }) => {
    bind(LAUNCHER).toConstantValue(launcher);
    bind(GAME_PROFILE).toConstantValue(launcher);
    bind(Strategies).toDynamicValue((context) => {
      const built = Object.entries(parts.strategies).map(
        ([name, token]) => [name, context.get(token)] as const,
      );
      return new Strategies(new Map(built), parts);
    });
  });
  const tracing = isTraced ? [tracingModule, parts.tracingModule ?? []].flat() : [];
  return [coreModule, launcherModule, parts.module, ...tracing];
}
