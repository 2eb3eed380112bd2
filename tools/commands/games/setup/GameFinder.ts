import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { wrongCall } from '../../../../src/storage/core/UserError.js';
import type { AnyLauncher, CompiledScript } from '../scripts/CompiledScript.js';
import { isPath } from '../../cli/isPath.js';
import { OwnGameFile } from '../scripts/ownGame/OwnGameFile.js';
import type { Call } from '../../cli/Call.js';

/** Finds the game that the user names: a supplied one by its name, or their own by its path. */
@injectable()
export class GameFinder {
  public constructor(
    @inject(CATALOGUE) private readonly catalogue: readonly GameLauncher[],
    @inject(OwnGameFile) private readonly ownGame: OwnGameFile,
  ) {}

  public get names(): string[] {
    return this.catalogue.map(({ name }) => name);
  }

  /** The game that a call names, or else the default one. It must have the game options that the call gives. */
  public async namedBy(call: Call, typed = call.operand ?? itemAt(this.names, 0)): Promise<AnyLauncher> {
    const launcher = await this.find(
      isPath(typed) ? await this.ownGame.compile(typed) : call.oneOf('game', typed, this.names),
    );
    const given = this.catalogue.flatMap((each) => each.options).filter((option) => call.has(option.name));
    const foreign = given.find((option) => !launcher.options.some((own) => own.name === option.name));
    if (foreign) throw wrongCall(call.messages.optionOfOtherGame(foreign.name, launcher.name));
    return launcher;
  }

  public async find(game: string | CompiledScript): Promise<AnyLauncher> {
    return typeof game === 'string'
      ? itemAt(this.catalogue, this.names.indexOf(game))
      : this.ownGame.launcher(game);
  }

  /** The error to report for this one: a `UserError` if a user's game is at fault. */
  public blame(error: unknown): unknown {
    return this.ownGame.blame(error);
  }
}
