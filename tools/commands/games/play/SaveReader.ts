import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import type { GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { nearest, spelledName } from '../../../../src/controller/core/words/spelling.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import type { SaveContent } from '../../../../src/storage/core/fileContents.js';
import { FILE_MESSAGES, type FileMessages } from '../../../../src/storage/core/FileMessages.js';
import { FileOpener, type OpenedFile } from '../../../../src/storage/core/FileOpener.js';
import type { JsonFile } from '../../../../src/storage/core/JsonFile.js';
import { SaveFolder } from '../../../../src/storage/core/saves/SaveFolder.js';
import { Schemas } from '../../../../src/storage/core/Schemas.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import { GameFinder } from '../setup/GameFinder.js';
import { LoadedGame } from '../setup/LoadedGame.js';

/** A valid save, with the game that it names. */
export type OpenedSave = Readonly<{
  game: LoadedGame;
  setup: Setup<GameTypes>;
  save: SaveContent;
  file: JsonFile;
}>;

type Among = 'unfinished' | 'all';

/** Finds a save, loads its game, and validates it. It runs no code that the save names. */
@injectable()
export class SaveReader {
  public constructor(
    @inject(SaveFolder) private readonly folder: SaveFolder,
    @inject(FileOpener) private readonly opener: FileOpener,
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(Schemas) private readonly is: Schemas,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  /** The save that a call names. With `--game`, it must be a save of that game. */
  public async readFor(call: Call, among: Among): Promise<OpenedSave> {
    const game = call.has('game') ? await this.finder.namedBy(call, call.text('game')) : null;
    return this.read(call.operand, among, game);
  }

  /** Without a name: the latest. */
  public async read(
    name: string | undefined,
    among: Among,
    game: GameLauncher | null = null,
  ): Promise<OpenedSave> {
    if (name !== undefined) return this.validate(this.opener.open(this.folder.find(name), 'save'), game);
    const isWanted = (labels: OpenedFile['labels']): boolean =>
      (game === null || labels.game === game.name) && (among === 'all' || labels.finished !== true);
    for (const path of this.folder.latestFirst()) {
      const labels = this.folder.labelsOf(path);
      if (labels !== null && !isWanted(labels)) continue;
      try {
        const opened = this.opener.open(path, 'save');
        if (isWanted(opened.labels)) return await this.validate(opened, game);
      } catch (error) {
        // One damaged file must not stand between the user and their other games.
        if (!(error instanceof UserError)) throw error;
        this.terminal.printError([error.message]);
      }
    }
    throw new UserError(among === 'all' ? this.messages.noGame : this.messages.noUnfinishedGame);
  }

  private async validate(opened: OpenedFile, chosen: GameLauncher | null): Promise<OpenedSave> {
    const { json } = opened;
    const named = json.validate(v.object({ game: this.is.text() }, this.messages.missingKey('game'))).game;
    const game = await this.loader.assemble(LoadedGame, chosen ?? (await this.supplied(named, json)));
    this.opener.checkGame(opened, game.launcher.name);
    const save = json.validate(game.formats.saveFile());
    const settings = { ...game.launcher.defaultSettings('play'), ...save.settings };
    const setup = { seed: save.seed, seats: save.players.length, rules: save.rules, settings };
    return { game, setup, save, file: json };
  }

  private supplied(named: string, json: JsonFile): Promise<GameLauncher> {
    const { names } = this.finder;
    const name = spelledName(named, names);
    if (name === undefined)
      throw json.fault(this.messages.gameNotLoaded(named, nearest(named, names)), ['game']);
    return this.finder.find(name);
  }
}
