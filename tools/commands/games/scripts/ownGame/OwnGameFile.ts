import { inject, injectable } from 'inversify';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE, type GameLauncher } from '../../../../../src/app/core/GameLauncher.js';
import { isContainer } from '../../../../../src/model/core/plainData.js';
import { Disk } from '../../../../../src/storage/core/Disk.js';
import { UserError } from '../../../../../src/storage/core/UserError.js';
import { excerpt } from '../../../../../src/view/core/text/printable.js';
import type { AnyLauncher, CompiledScript } from '../CompiledScript.js';
import { ScriptCompiler } from '../ScriptCompiler.js';
import { UserScript } from '../UserScript.js';
import { findGame } from './findGame.js';
import { OWN_GAME_MESSAGES, type OwnGameMessages } from './OwnGameMessages.js';
import { ownLauncher } from './ownLauncher.js';

const INDEX_FILES = ['index.ts', 'index.js'];

/** Loads the game that the user names by its path, and says where it went wrong if it does. */
@injectable()
export class OwnGameFile {
  private script: UserScript | null = null;

  public constructor(
    @inject(ScriptCompiler) private readonly compiler: ScriptCompiler,
    @inject(Disk) private readonly disk: Disk,
    @inject(CATALOGUE) private readonly catalogue: readonly GameLauncher[],
    @inject(OWN_GAME_MESSAGES) private readonly messages: OwnGameMessages,
  ) {}

  /** A folder stands for its index file. */
  public async compile(path: string): Promise<CompiledScript> {
    if (!this.disk.attempt(path, () => statSync(path)).isDirectory()) return this.compiler.compile(path);
    const index = INDEX_FILES.map((file) => join(path, file)).find((file) => existsSync(file));
    if (index === undefined) throw this.disk.fault(path, this.messages.noIndex);
    return { ...(await this.compiler.compile(index)), path };
  }

  public async launcher(source: CompiledScript): Promise<AnyLauncher> {
    this.script = await UserScript.link(source);
    const game = findGame(this.script.run(this.refuseChance), this.messages);
    if (typeof game === 'string') throw this.disk.fault(source.path, game);
    if (this.catalogue.some(({ name }) => name === game.name))
      throw this.disk.fault(source.path, this.messages.nameTaken(game.name));
    return { ...ownLauncher(game), source };
  }

  /** Once a user's game is loaded, an error is taken to be its own, and told without a stack trace. */
  public blame(thrown: unknown): unknown {
    if (this.script === null) return thrown;
    const { error, place } = this.script.explain(thrown);
    const seed = isContainer(thrown) && typeof thrown.seed === 'number' ? thrown.seed : null;
    return new UserError(
      [this.messages.failed(this.script.path, place, seed), excerpt(error, 300)].join('\n'),
    );
  }

  private readonly refuseChance = (): never => {
    throw new Error(this.messages.unseededChance);
  };
}
