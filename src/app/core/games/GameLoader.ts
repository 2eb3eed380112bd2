import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import { TERMINAL, type Terminal } from '../../../view/core/Terminal.js';
import type { Call } from '../cli/Call.js';
import { wrongCall } from '../cli/UserError.js';
import { coreModule } from '../coreModule.js';
import { createContainer } from '../createContainer.js';
import type { OwnGameFile } from '../ownGame/OwnGameFile.js';
import type { CompiledScript } from '../scripts/CompiledScript.js';
import { isPath } from '../scripts/isPath.js';
import { CATALOGUE, type GameLauncher } from './GameLauncher.js';
import { LAUNCHER, LoadedGame } from './LoadedGame.js';

/**
 * @pattern DependencyInjection CompositionRoot
 * Puts the shared module and one game's module in a container, from which that game's every service is built.
 */
@injectable()
export class GameLoader {
  private ownGame: OwnGameFile | null = null;

  public constructor(
    @inject(CATALOGUE) public readonly catalogue: readonly GameLauncher[],
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public get names(): string[] {
    return this.catalogue.map(({ name }) => name);
  }

  /** The game that a call names, or else the default one. It must have the game options that the call gives. */
  public async loadFor(call: Call, typed = call.operand ?? itemAt(this.names, 0)): Promise<LoadedGame> {
    const game = await this.load(
      isPath(typed) ? await (await this.ownGameFile()).compile(typed) : call.oneOf('game', typed, this.names),
    );
    const { name, options } = game.launcher;
    const given = this.catalogue.flatMap((each) => each.options).filter((option) => call.has(option.name));
    const foreign = given.find((option) => !options.some((own) => own.name === option.name));
    if (foreign) throw wrongCall(call.messages.optionOfOtherGame(foreign.name, name));
    return game;
  }

  /** A supplied game by its name, or a user's from its code. */
  public async load(game: string | CompiledScript): Promise<LoadedGame> {
    if (typeof game === 'string') return this.wire(itemAt(this.catalogue, this.names.indexOf(game)));
    return this.wire(await (await this.ownGameFile()).launcher(game));
  }

  public async wire(launcher: GameLauncher): Promise<LoadedGame> {
    const parts = await launcher.load();
    const container = createContainer(this.catalogue, this.terminal, this.language);
    container.bind(LAUNCHER).toConstantValue(launcher);
    container.load(coreModule, parts.module);
    return new LoadedGame(launcher, parts, container);
  }

  /** The error to report for this one: a `UserError` if a user's game is at fault. */
  public blame(error: unknown): unknown {
    return this.ownGame?.blame(error) ?? error;
  }

  /** Imported on demand: a supplied game must not wait for the compiler. */
  private async ownGameFile(): Promise<OwnGameFile> {
    const { OwnGameFile } = await import('../ownGame/OwnGameFile.js');
    return (this.ownGame ??= createContainer(this.catalogue, this.terminal, this.language).get(OwnGameFile));
  }
}
