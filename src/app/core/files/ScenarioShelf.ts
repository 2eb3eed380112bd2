import { inject, injectable } from 'inversify';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { spelledName } from '../../../controller/core/words/spelling.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import type { Glossary } from '../../../view/core/play/Manual.js';
import { printable } from '../../../view/core/text/printable.js';
import type { Call } from '../cli/Call.js';
import type { GameLauncher } from '../games/GameLauncher.js';
import { LAUNCHER } from '../games/LoadedGame.js';
import { packagePath } from '../packageRoot.js';
import { GameFiles } from './GameFiles.js';

/** The scenarios that come with a game, in `scenarios/<game>/`. */
@injectable()
export class ScenarioShelf {
  private readonly folder: string;

  public constructor(
    @inject(LAUNCHER) launcher: GameLauncher,
    @inject(GameFiles) private readonly files: GameFiles,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.folder = packagePath('scenarios', launcher.name);
  }

  public names(): string[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return files
      .filter((file) => file.endsWith('.json'))
      .map((file) => basename(file, '.json'))
      .sort();
  }

  /** The file that `--scenario` means: the user's own, or else a supplied one of that name. */
  public pathOf(typed: string, call: Call): string {
    if (existsSync(typed) && !statSync(typed).isDirectory()) return typed;
    const looksLikePath = /[\\/.]/.test(typed) && spelledName(typed, this.names()) === undefined;
    return looksLikePath ? typed : this.fileOf(call.oneOf('scenario', typed, this.names()));
  }

  public descriptions(): Glossary {
    return this.names().map((name) => {
      const { description = '' } = this.files.readScenario(this.fileOf(name));
      return [name, printable(typeof description === 'string' ? description : description[this.language])];
    });
  }

  private fileOf(name: string): string {
    return join(this.folder, `${name}.json`);
  }
}
