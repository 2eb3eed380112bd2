import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Setup } from '../../../model/core/Setup.js';
import { FILE_MESSAGES, type FileMessages } from '../../../view/core/files/FileMessages.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import { TERMINAL, type Terminal } from '../../../view/core/Terminal.js';
import { UserError } from '../cli/UserError.js';
import type { SaveContent } from '../files/fileContents.js';
import { FileFormats } from '../files/FileFormats.js';
import { FileOpener, type OpenedFile } from '../files/FileOpener.js';
import type { JsonFile } from '../files/JsonFile.js';
import { Schemas } from '../files/Schemas.js';
import { GameLoader } from '../games/GameLoader.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { SaveFolder } from './SaveFolder.js';

/** A valid save, with the game that it names. */
export type OpenedSave = Readonly<{
  game: LoadedGame;
  setup: Setup<GameTypes>;
  save: SaveContent;
  file: JsonFile;
}>;

/** Finds a save, loads its game, and validates it. It runs no code that the save names. */
@injectable()
export class SaveReader {
  private readonly messages: FileMessages;

  public constructor(
    @inject(SaveFolder) private readonly folder: SaveFolder,
    @inject(FileOpener) private readonly opener: FileOpener,
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(Schemas) private readonly is: Schemas,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = FILE_MESSAGES[language];
  }

  /** Without a name: the latest game, among the unfinished ones or among all. */
  public async read(name: string | undefined, among: 'unfinished' | 'all'): Promise<OpenedSave> {
    if (name !== undefined) return this.validate(this.opener.open(this.folder.find(name), 'save'));
    for (const path of this.folder.latestFirst()) {
      try {
        const opened = this.opener.open(path, 'save');
        if (among === 'all' || opened.labels.finished !== true) return await this.validate(opened);
      } catch (error) {
        // One damaged file must not stand between the user and their other games.
        if (!(error instanceof UserError)) throw error;
        this.terminal.printError([error.message]);
      }
    }
    throw new UserError(among === 'all' ? this.messages.noGame : this.messages.noUnfinishedGame);
  }

  private async validate({ json }: OpenedFile): Promise<OpenedSave> {
    const named = v.object({ game: this.is.name(this.loader.names) }, this.messages.missingKey('game'));
    const game = await this.loader.load(json.validate(named).game);
    const save = json.validate(game.get(FileFormats).saveFile());
    const settings = { ...game.launcher.defaultSettings('play'), ...save.settings };
    const setup = { seed: save.seed, seats: save.players.length, rules: save.rules, settings };
    return { game, setup, save, file: json };
  }
}
