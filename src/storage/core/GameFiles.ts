import { inject, injectable } from 'inversify';
import type { ScenarioContent, SettingsContent } from './fileContents.js';
import { FileFormats } from './FileFormats.js';
import type { FileKind } from './FileMessages.js';
import { FileOpener } from './FileOpener.js';
import { GAME_PROFILE, type GameProfile } from './GameProfile.js';
import type { JsonFile } from './JsonFile.js';

/** Reads the files that set up a game. */
@injectable()
export class GameFiles {
  public constructor(
    @inject(GAME_PROFILE) private readonly profile: GameProfile,
    @inject(FileOpener) private readonly opener: FileOpener,
    @inject(FileFormats) private readonly formats: FileFormats,
  ) {}

  public readScenario(path: string): ScenarioContent {
    return this.open(path, 'scenario').validate(this.formats.scenarioFile());
  }

  public readSettings(path: string): SettingsContent {
    return this.open(path, 'settings').validate(this.formats.settingsFile());
  }

  private open(path: string, kind: FileKind): JsonFile {
    const opened = this.opener.open(path, kind);
    this.opener.checkGame(opened, this.profile.name);
    return opened.json;
  }
}
