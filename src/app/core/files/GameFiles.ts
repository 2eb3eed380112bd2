import { inject, injectable } from 'inversify';
import { plain } from '../../../controller/core/words/spelling.js';
import { FILE_MESSAGES, type FileKind, type FileMessages } from '../../../view/core/files/FileMessages.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import type { GameLauncher } from '../games/GameLauncher.js';
import { LAUNCHER } from '../games/LoadedGame.js';
import type { ScenarioContent, SettingsContent } from './fileContents.js';
import { FileFormats } from './FileFormats.js';
import { FileOpener } from './FileOpener.js';
import type { JsonFile } from './JsonFile.js';

/** Reads the files that set up a game. */
@injectable()
export class GameFiles {
  private readonly messages: FileMessages;

  public constructor(
    @inject(LAUNCHER) private readonly launcher: GameLauncher,
    @inject(FileOpener) private readonly opener: FileOpener,
    @inject(FileFormats) private readonly formats: FileFormats,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = FILE_MESSAGES[language];
  }

  public readScenario(path: string): ScenarioContent {
    return this.open(path, 'scenario').validate(this.formats.scenarioFile());
  }

  public readSettings(path: string): SettingsContent {
    return this.open(path, 'settings').validate(this.formats.settingsFile());
  }

  private open(path: string, kind: FileKind): JsonFile {
    const { json, labels } = this.opener.open(path, kind);
    if (typeof labels.game === 'string' && plain(labels.game) !== plain(this.launcher.name)) {
      throw json.fault(this.messages.otherGame(labels.game, this.launcher.name));
    }
    return json;
  }
}
