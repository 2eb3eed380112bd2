import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { drawSeed } from '../../src/storage/core/drawSeed.js';
import { type GameLauncher, LAUNCHER } from '../../src/app/core/GameLauncher.js';
import type { GameTypes } from '../../src/model/core/GameTypes.js';
import { itemAt } from '../../src/model/core/lists.js';
import type { RecordedMove } from '../../src/model/core/MatchRecord.js';
import { isSameData } from '../../src/model/core/plainData.js';
import { ONLY_SEAT } from '../../src/model/core/realtime/RealTimeGame.js';
import { FORMAT_VERSION, SAVE_MARK, type SaveContent } from '../../src/storage/core/fileContents.js';
import { FileFormats } from '../../src/storage/core/FileFormats.js';
import { FILE_MESSAGES, type FileMessages } from '../../src/storage/core/FileMessages.js';
import { mostTelling } from '../../src/storage/core/issues.js';
import {
  type Boot,
  newMatchNumber,
  type SaveListing,
  type Ticket,
} from '../../src/storage/core/realtime/pageProtocol.js';
import type { FileSaveStore } from '../../src/storage/core/saves/FileSaveStore.js';
import { SaveStores } from '../../src/storage/core/saves/SaveStores.js';
import { UserError } from '../../src/storage/core/UserError.js';
import type { SaveReport } from '../../src/view/core/play/SaveReport.js';
import type { MatchPlan } from '../play/MatchRunner.js';
import { SaveShelf } from './SaveShelf.js';

/** What a `SaveRequest` adds to a save. The rest is left to the validator of save files. */
const ENVELOPE = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    match: v.number(),
    movesKept: v.pipe(v.number(), v.integer(), v.minValue(0)),
    moves: v.array(v.unknown()),
  }),
);

/** The server's end of the save endpoint. A page names a match by its number, and never names a file. */
@injectable()
export class PageSaves {
  public last: Readonly<{ report: SaveReport; isFinished: boolean }> | null = null;
  private readonly stores = new Map<number, FileSaveStore>();
  private readonly moves = new Map<number, readonly RecordedMove<GameTypes>[]>();
  private players: readonly string[] = [];

  /** What a new tab gets: it goes on from the latest save. */
  private ticket: Ticket<GameTypes> | null = null;

  /** The file of `--save`. It goes to the first new match that is played, which a menu may have set up. */
  private wishedPath: string | undefined;

  public constructor(
    @inject(LAUNCHER) private readonly launcher: GameLauncher,
    @inject(FileFormats) private readonly formats: FileFormats,
    @inject(SaveStores) private readonly files: SaveStores,
    @inject(SaveShelf) private readonly shelf: SaveShelf,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  public open({ start, players, store }: MatchPlan, savePath?: string): void {
    this.wishedPath = savePath;
    this.players = players;
    this.ticket = { match: newMatchNumber(), start };
    if (store !== null && start.origin === 'resumed') this.stores.set(this.ticket.match, store);
  }

  /** Each tab is a match of its own, so that two tabs never write over one another. */
  public boot(token: string): Boot<GameTypes> {
    if (this.ticket === null) throw new Error('No match is open');
    const match = newMatchNumber();
    const store = this.stores.get(this.ticket.match);
    if (store) this.stores.set(match, store.fork());
    return { match, start: this.ticket.start, player: itemAt(this.players, ONLY_SEAT), token };
  }

  public save(body: string): SaveReport {
    try {
      const { match, save } = this.validate(body);
      return save.copy ? this.keepCopy(save) : this.write(match, save);
    } catch (error) {
      if (error instanceof UserError) return { kind: 'failed', problem: error.message };
      throw error;
    }
  }

  public async list(): Promise<SaveListing<GameTypes>[]> {
    return (await this.shelf.unfinished(this.launcher.name)).map(({ save, setup, file, savedAt }) => {
      const match = newMatchNumber();
      // Another player's game stays as it is, like a copy.
      const copy = save.copy || !isSameData(save.players, this.players);
      const header = { ...save, players: this.players };
      this.stores.set(match, this.files.forResumedGame(header, file, { ...save, copy }));
      return { match, savedAt, isCopy: save.copy, setup, record: save };
    });
  }

  private validate(body: string): { match: number; save: SaveContent } {
    const envelope = v.safeParse(ENVELOPE, body);
    if (!envelope.success) throw new UserError(this.messages.otherKind('save', null));
    const { match, movesKept, moves, ...rest } = envelope.output;
    const known = this.moves.get(match) ?? [];
    if (movesKept > known.length) throw new UserError(this.messages.cutShort);

    const labels = {
      format: SAVE_MARK,
      version: FORMAT_VERSION,
      game: this.launcher.name,
      players: this.players,
    };
    const result = v.safeParse(this.formats.saveFile(), { ...rest, ...labels, moves }, { abortEarly: true });
    if (!result.success) {
      const { message, keys } = mostTelling(result.issues);
      throw new UserError(`${keys.join('.')}: ${message}`);
    }
    const save = result.output;
    return { match, save: { ...save, moves: [...known.slice(0, movesKept), ...save.moves] } };
  }

  private write(match: number, save: SaveContent): SaveReport {
    const { seed, rules, settings, moves, finished } = save;
    const store = this.stores.get(match) ?? this.newStore(save);
    const report = store.save(save, finished);
    this.stores.set(match, store);
    this.moves.set(match, moves);
    this.last = { report, isFinished: finished };

    const setup = { seed, seats: 1, rules, settings };
    this.ticket = finished
      ? { match: newMatchNumber(), start: { origin: 'new', setup: { ...setup, seed: drawSeed() } } }
      : { match, start: { origin: 'resumed', setup, record: save } };
    return report;
  }

  private newStore(save: SaveContent): FileSaveStore {
    const path = this.wishedPath;
    this.wishedPath = undefined;
    return this.files.forNewGame(save, path);
  }

  private keepCopy(save: SaveContent): SaveReport {
    return this.files.forNewGame(save).keepCopy(save, this.shelf.newCopyName(save.game));
  }
}
