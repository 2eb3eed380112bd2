import { inject, injectable, multiInject, optional } from 'inversify';
import { GAME_FACTORY, type GameFactory } from '../../../model/core/GameFactory.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import { type Parting, Replay } from '../../../model/core/Replay.js';
import type { Setup } from '../../../model/core/Setup.js';
import { watchOnly } from '../../../model/core/watchOnly.js';
import { INFO_PAGE, type InfoPage } from '../../../view/core/prompt/InfoPage.js';
import { REPLAY_VIEW, type ReplayView } from '../../../view/core/replay/ReplayView.js';
import { PROMPT_WORDS, REPLAY_WORDS } from '../words/commands.js';
import { Words } from '../words/Words.js';

export type SavedMatch<G extends GameTypes> = Readonly<{
  setup: Setup<G>;
  players: readonly string[];
  record: MatchRecord<G>;

  /** The arguments with which `resume` opens this same save. */
  resumeWith: string;
}>;

/** Shows a saved match: move by move in a terminal, and turn by turn in a pipe. */
@injectable()
export class ReplayController<G extends GameTypes> {
  public constructor(
    @inject(GAME_FACTORY) private readonly games: GameFactory<G>,
    @inject(REPLAY_VIEW) private readonly view: ReplayView<G>,
    @multiInject(INFO_PAGE) @optional() private readonly pages: readonly InfoPage<G>[] = [],
  ) {}

  /** Returns where the moves part from the saved position, if they do. */
  public async replay(saved: SavedMatch<G>): Promise<Parting | null> {
    const rehearsal = new Replay(this.games.create(saved.setup).copy(), saved.record);
    const parting = rehearsal.finish();
    if (this.view.isStepByStep) await this.stepThrough(saved, rehearsal.movesPlayed, parting);
    else this.runThrough(saved, parting);
    return parting;
  }

  private runThrough(saved: SavedMatch<G>, parting: Parting | null): void {
    const replay = this.startOver(saved);
    const { moves } = saved.record;
    do {
      const isNewTurn = moves[replay.movesPlayed]?.turn !== moves[replay.movesPlayed - 1]?.turn;
      if (isNewTurn && replay.movesPlayed < moves.length) this.view.show(watchOnly(replay.game));
    } while (replay.step());
    this.view.show(watchOnly(replay.game));
    this.view.showEnd(watchOnly(replay.game), parting, saved.resumeWith);
  }

  private async stepThrough(saved: SavedMatch<G>, moveCount: number, parting: Parting | null): Promise<void> {
    let replay = this.startOver(saved);
    for (;;) {
      this.view.show(watchOnly(replay.game));
      if (replay.movesPlayed === moveCount)
        this.view.showEnd(watchOnly(replay.game), parting, saved.resumeWith);
      const wanted = await this.askWhere(replay, moveCount);
      if (wanted === null) return;
      if (wanted < replay.movesPlayed) replay = this.startOver(saved);
      if (wanted > replay.movesPlayed + 1) {
        replay.runTo(wanted - 1);
        this.view.skipNews();
      }
      replay.runTo(wanted);
    }
  }

  /** The number of moves to show played, or `null` to leave. */
  private async askWhere({ game, movesPlayed: now }: Replay<G>, last: number): Promise<number | null> {
    for (;;) {
      const line = await this.view.ask(now, last);
      const words = new Words(line ?? '');
      if (line === null || words.take(REPLAY_WORDS.quit)) return null;
      if (words.isEmpty() || words.take(REPLAY_WORDS.forward)) return now < last ? now + 1 : null;
      if (words.take(REPLAY_WORDS.back)) return Math.max(0, now - 1);
      if (words.take(REPLAY_WORDS.start)) return 0;
      if (words.take(REPLAY_WORDS.end)) return last;
      if (/^\d+$/.test(line.trim())) return Math.min(Number(line), last);
      this.answer(words, game);
    }
  }

  /** For a line that leads to no other move. */
  private answer(words: Words, game: ReadonlyGame<G>): void {
    const page = this.pages.find((candidate) => words.take(candidate.words));
    if (page) this.view.showInfo(page, watchOnly(game));
    else if (words.take(PROMPT_WORDS.help)) this.view.showHelp(this.pages);
    else this.view.showUnknownCommand();
  }

  private startOver({ setup, players, record }: SavedMatch<G>): Replay<G> {
    const game = this.games.create(setup);
    this.view.open(watchOnly(game), players);
    return new Replay(game, record);
  }
}
