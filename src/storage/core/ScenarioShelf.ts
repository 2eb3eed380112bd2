import { inject, injectable } from 'inversify';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { spelledName } from '../../controller/core/words/spelling.js';
import { type Language, LANGUAGE } from '../../view/core/Language.js';
import type { Glossary } from '../../view/core/play/Manual.js';
import { printable } from '../../view/core/text/printable.js';
import { GameFiles } from './GameFiles.js';
import { GAME_PROFILE, type GameProfile } from './GameProfile.js';
import { packagePath } from './packageRoot.js';

/** The scenarios that come with a game, in `scenarios/<game>/`. */
@injectable()
export class ScenarioShelf {
  private readonly folder: string;

  public constructor(
    @inject(GAME_PROFILE) profile: GameProfile,
    @inject(GameFiles) private readonly files: GameFiles,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.folder = packagePath('scenarios', profile.name);
  }

  public names(): string[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return files
      .filter((file) => file.endsWith('.json'))
      .map((file) => basename(file, '.json'))
      .sort();
  }

  /** The file that `--scenario` means: the user's own, or else the supplied one that `choose` takes it to spell. */
  public pathOf(typed: string, choose: (names: readonly string[]) => string): string {
    if (existsSync(typed) && !statSync(typed).isDirectory()) return typed;
    const looksLikePath = /[\\/.]/.test(typed) && spelledName(typed, this.names()) === undefined;
    return looksLikePath ? typed : this.fileOf(choose(this.names()));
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
