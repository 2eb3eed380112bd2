import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import { TERMINAL, type Terminal } from '../../../view/core/Terminal.js';
import type { Call } from '../cli/Call.js';
import { wrongCall } from '../cli/UserError.js';
import { createContainer } from '../createContainer.js';
import { coreModule } from '../coreModule.js';
import { CATALOGUE, type GameLauncher } from './GameLauncher.js';
import { LAUNCHER, LoadedGame } from './LoadedGame.js';

/**
 * @pattern DependencyInjection CompositionRoot
 * Puts the shared module and one game's module in a container, from which that game's every service is built.
 */
@injectable()
export class GameLoader {
  public constructor(
    @inject(CATALOGUE) public readonly catalogue: readonly GameLauncher[],
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public get names(): string[] {
    return this.catalogue.map(({ name }) => name);
  }

  /** The game that a call names, or else the default one. It must have the game options that the call gives. */
  public async loadFor(call: Call, typed = call.operand): Promise<LoadedGame> {
    const name = typed === undefined ? itemAt(this.names, 0) : call.oneOf('game', typed, this.names);
    const game = await this.load(name);
    const own = game.launcher.options.map((option) => option.name);
    const given = this.catalogue.flatMap(({ options }) => options).filter((option) => call.has(option.name));
    const foreign = given.find((option) => !own.includes(option.name));
    if (foreign) throw wrongCall(call.messages.optionOfOtherGame(foreign.name, name));
    return game;
  }

  public async load(name: string): Promise<LoadedGame> {
    const launcher = itemAt(this.catalogue, this.names.indexOf(name));
    const parts = await launcher.load();
    const container = createContainer(this.catalogue, this.terminal, this.language);
    container.bind(LAUNCHER).toConstantValue(launcher);
    container.load(coreModule, parts.module);
    return new LoadedGame(launcher, parts, container);
  }
}
