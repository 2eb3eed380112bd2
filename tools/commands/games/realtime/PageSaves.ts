import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { isSameData } from '../../../../src/model/core/plainData.js';
import { ONLY_SEAT } from '../../../../src/model/core/realtime/RealTimeGame.js';
import { drawSeed } from '../../../../src/storage/core/drawSeed.js';
import type { SaveContent } from '../../../../src/storage/core/fileContents.js';
import {
  type Boot,
  newMatchNumber,
  type SaveAnswer,
  type Ticket,
  type UsualSetup,
} from '../../../../src/storage/core/realtime/pageProtocol.js';
import type { FileSaveStore } from '../../../../src/storage/core/saves/FileSaveStore.js';
import { SaveStores } from '../../../../src/storage/core/saves/SaveStores.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import type { SaveReport } from '../../../../src/view/core/play/SaveReport.js';
import type { MatchPlan } from '../play/MatchRunner.js';
import type { OpenedSave } from '../play/SaveReader.js';
import { SaveRequestReader } from './SaveRequestReader.js';
import { SaveShelf } from './SaveShelf.js';
import { ServedMatch } from './ServedMatch.js';
import { UnsavedPlay } from './UnsavedPlay.js';

/** The matches of one command's tabs, and their files. A page names a match by its number, and never names a file. */
@injectable()
export class PageSaves {
  private readonly matches = new Map<number, ServedMatch>();
  private players: readonly string[] = [];
  private usual: UsualSetup<GameTypes> = { seats: 1, rules: [], settings: {} };
  private lastPlayed: ServedMatch | null = null;

  /** What a new tab gets: it goes on from the latest save. */
  private ticket: Ticket<GameTypes> | null = null;

  /** The file of `--save`. It goes to the first new match that is played, which a menu may have set up. */
  private wishedPath: string | undefined;

  public constructor(
    @inject(SaveRequestReader) private readonly requests: SaveRequestReader,
    @inject(SaveStores) private readonly files: SaveStores,
    @inject(SaveShelf) private readonly shelf: SaveShelf,
    @inject(UnsavedPlay) private readonly unsaved: UnsavedPlay,
  ) {}

  public open({ start, players, store }: MatchPlan, savePath?: string): void {
    const { seats, rules, settings } = start.setup;
    this.usual = { seats, rules, settings };
    this.wishedPath = savePath;
    this.players = players;
    this.ticket = { match: newMatchNumber(), start };
    if (start.origin === 'resumed') this.matches.set(this.ticket.match, new ServedMatch(store));
  }

  /** Each tab is a match of its own, so that two tabs never write over one another. */
  public boot(token: string): Boot<GameTypes> {
    if (this.ticket === null) throw new Error('No match is open');
    const match = newMatchNumber();
    const source = this.matches.get(this.ticket.match);
    if (source) this.matches.set(match, source.fork());
    return {
      match,
      start: this.ticket.start,
      usual: this.usual,
      player: itemAt(this.players, ONLY_SEAT),
      token,
    };
  }

  public load({ save, setup, file }: OpenedSave): Ticket<GameTypes> {
    const match = newMatchNumber();
    // Another player's game stays as it is, like a copy.
    const copy = save.copy || !isSameData(save.players, this.players);
    const store = this.files.forResumedGame({ ...save, players: this.players }, file, { ...save, copy });
    this.matches.set(match, new ServedMatch(store));
    return { match, start: { origin: 'resumed', setup, record: save } };
  }

  public save(body: string): SaveAnswer {
    try {
      const envelope = this.requests.open(body);
      const { match, revision } = envelope;
      const served = this.matches.get(match) ?? new ServedMatch();
      if (served.isPast(revision)) return served.report;
      const save = this.requests.complete(envelope, this.players, served.content);
      if (save.copy) return this.files.forNewGame(save).keepCopy(save, this.shelf.newCopyName(save.game));

      this.matches.set(match, served);
      served.receive(revision, save);
      if (this.write(served)) this.noteLatest(match, served, save);
      this.unsaved.receive(match, revision);
      return served.report;
    } catch (error) {
      if (error instanceof UserError) return { kind: 'refused', problem: error.message };
      throw error;
    }
  }

  /** Tries again what could not be written, even for a tab that is gone. A failure comes before the last save. */
  public close(): Readonly<{ report: SaveReport; isFinished: boolean }> | null {
    const matches = [...this.matches.values()];
    for (const served of matches) this.write(served);
    const told = matches.find(({ report }) => report?.kind === 'failed') ?? this.lastPlayed;
    return told?.report ? { report: told.report, isFinished: told.content?.finished === true } : null;
  }

  private write(served: ServedMatch): boolean {
    return served.write((save) => this.newStore(save));
  }

  private noteLatest(match: number, served: ServedMatch, save: SaveContent): void {
    const { seed, rules, settings, finished } = save;
    this.lastPlayed = served;
    this.ticket = finished
      ? { match: newMatchNumber(), start: { origin: 'new', setup: { ...this.usual, seed: drawSeed() } } }
      : { match, start: { origin: 'resumed', setup: { seed, seats: 1, rules, settings }, record: save } };
  }

  private newStore(save: SaveContent): FileSaveStore {
    const path = this.wishedPath;
    this.wishedPath = undefined;
    return this.files.forNewGame(save, path);
  }
}
