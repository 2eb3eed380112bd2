import { inject, injectable } from 'inversify';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { GameStrategy } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { STRATEGY_MESSAGES, type StrategyMessages } from './StrategyMessages.js';
import { tell } from '../../../../../src/view/core/text/tell.js';
import { Disk } from '../../../../../src/storage/core/Disk.js';
import { UserError } from '../../../../../src/storage/core/UserError.js';
import type { CompiledScript } from '../CompiledScript.js';
import { isScript } from '../../../cli/isPath.js';
import { ScriptCompiler } from '../ScriptCompiler.js';
import { UserScript } from '../UserScript.js';
import { Deadline } from './Deadline.js';
import { GuardedStrategy } from './GuardedStrategy.js';
import { Seal } from './Seal.js';

/** Loads the strategy files that the user names. One that cannot play is refused before any game starts. */
@injectable()
export class StrategyFiles {
  public constructor(
    @inject(ScriptCompiler) private readonly compiler: ScriptCompiler,
    @inject(Disk) private readonly disk: Disk,
    @inject(Seal) private readonly seal: Seal,
    @inject(STRATEGY_MESSAGES) private readonly messages: StrategyMessages,
  ) {}

  /** The scripts of a folder, but for hidden files, tests and declarations. `null` if it is no folder. */
  public inFolder(path: string): string[] | null {
    if (!this.disk.attempt(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()) return null;
    const names = this.disk.attempt(path, () => readdirSync(path)).sort();
    const scripts = names.filter((name) => isScript(name) && !/^\.|\.(d|test|spec)\.\w+$/.test(name));
    if (scripts.length === 0) throw this.disk.fault(path, this.messages.emptyFolder);
    return scripts.map((name) => join(path, name));
  }

  /** For a game in this thread. */
  public async load(path: string): Promise<GameStrategy<GameTypes>> {
    return this.guarded(await this.compile(path));
  }

  /** For games in other threads. */
  public async compile(path: string): Promise<CompiledScript> {
    const compiled = await this.compiler.compile(path);
    const mistake = (await this.guarded(compiled)).check();
    if (mistake === null) return compiled;
    const { messages } = this;
    throw new UserError(messages.notLoaded(path, tell(messages.mistakes, mistake, undefined)));
  }

  private async guarded(compiled: CompiledScript): Promise<GuardedStrategy> {
    return new GuardedStrategy(await UserScript.link(compiled), new Deadline(), this.seal);
  }
}
