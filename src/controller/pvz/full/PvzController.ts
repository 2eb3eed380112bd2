import { inject, injectable } from 'inversify';
import { ONLY_SEAT } from '../../../model/core/realtime/RealTimeGame.js';
import type { Move } from '../../../model/pvz/full/Move.js';
import type { TerrainName } from '../../../model/pvz/full/names.js';
import { Phase } from '../../../model/pvz/full/Phase.js';
import type { PvzSeatView } from '../../../model/pvz/full/PvzSeatView.js';
import type { PvzTypes } from '../../../model/pvz/full/PvzTypes.js';
import type { TilePosition } from '../../../model/pvz/geometry.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import type { PvzControls } from '../../../view/pvz/full/screen/PvzControls.js';
import type { Screen, Tool } from '../../../view/pvz/full/screen/Frame.js';
import { PVZ_VIEW, type PvzView } from '../../../view/pvz/full/screen/PvzView.js';
import { RealTimeController } from '../../core/realtime/RealTimeController.js';
import type { TimedMatch } from '../../core/realtime/TimedMatch.js';
import { MATCH_SOURCE, type SavedGame, type MatchSource } from '../../core/realtime/MatchSource.js';
import { Hand } from './Hand.js';

const SCREENS: Readonly<Record<Phase, Screen>> = {
  [Phase.TerrainMenu]: 'terrains',
  [Phase.PlantMenu]: 'plants',
  [Phase.Defence]: 'garden',
  [Phase.Victory]: 'victory',
  [Phase.Defeat]: 'defeat',
};

/** Turns the player's gestures into moves, and hands the view a read-only frame to draw. */
@injectable()
export class PvzController extends RealTimeController<PvzTypes> implements PvzControls {
  /** @composition */
  private hand: Hand = new Hand();

  /** `null` while the list is closed. */
  private saves: readonly SavedGame<PvzTypes>[] | null = null;

  /** There, even a strategy waits for the user to choose. */
  private isAtMainMenu = false;

  /** The copy of this pause: the game has not moved, so a second would be the same. */
  private copy: Promise<SaveReport> | null = null;

  public constructor(
    @inject(MATCH_SOURCE) private readonly matches: MatchSource<PvzTypes>,
    @inject(PVZ_VIEW) private readonly view: PvzView,
  ) {
    super(matches.first());
    view.listen(this);
    this.prepare();
  }

  private get game(): PvzSeatView {
    return this.timeline.game.viewFor(ONLY_SEAT);
  }

  private get screen(): Screen {
    if (this.saves !== null) return 'saves';
    const screen = SCREENS[this.game.phase];
    const isUnfinished = this.timeline.game.result() === null;
    return isUnfinished && (this.isPaused || this.timeline.isOver()) ? 'pause' : screen;
  }

  /** No tick passes while a menu is read. */
  protected override get isStill(): boolean {
    if (this.player === 'human') return this.screen !== 'garden';
    return this.isPaused || (this.isAtMainMenu && this.game.phase === Phase.TerrainMenu);
  }

  public override advance(milliseconds: number): void {
    super.advance(milliseconds);
    this.view.draw({
      game: this.game,
      screen: this.screen,
      seconds: milliseconds / 1000,
      speed: this.speed,
      tool: this.hand.tool,
      cursor: this.hand.cursor,
      player: this.player,
      isOver: this.timeline.isOver(),
      result: this.timeline.game.result(),
      canSave: this.matches.canSave,
      saves: this.saves ?? [],
    });
  }

  /** Nothing is played during a pause. */
  public attempt(move: Move): boolean {
    if (this.isPaused) return false;
    const refusal = this.play(move);
    if (refusal !== null) this.view.showRefusal(refusal);
    return refusal === null;
  }

  public chooseTerrain(terrain: TerrainName): void {
    if (this.player === 'autopilot') this.startAgain(terrain);
    else this.attempt({ kind: 'choose-terrain', terrain });
  }

  /** To take the tool that is already in hand is to put it down. */
  public take(tool: Tool | null): void {
    if (!this.timeline.isPlayedByHand) return;
    const wanted = tool === this.hand.tool ? null : tool;
    const refusal = wanted === null || wanted === 'shovel' ? null : this.game.refusalToBuy(wanted);
    if (refusal !== null) this.view.showRefusal(refusal);
    this.hand.hold(refusal === null ? wanted : null);
  }

  public pointAt(tile: TilePosition | null): void {
    this.hand.cursor = tile;
  }

  public moveCursor(rows: number, columns: number): void {
    this.hand.step(rows, columns, this.game.terrain.rows.length);
  }

  /** After a refusal the tool stays in hand, for another tile. */
  public useTool(): void {
    const { move } = this.hand;
    if (move === null || this.attempt(move)) this.hand.tool = null;
  }

  public override resume(): void {
    super.resume();
    this.copy = null;
  }

  public togglePause(): void {
    if (this.isPaused) this.resume();
    else this.lookAway();
  }

  /** The zombies wait for a player who has left the page. */
  public override lookAway(): void {
    if (this.game.phase === Phase.Defence) this.pause();
    else this.save();
  }

  public startAgain(terrain: TerrainName | null): void {
    this.open(() => this.matches.another({ terrain }));
    this.isAtMainMenu = this.player !== 'save';
  }

  public async keepCopy(): Promise<void> {
    const report = await (this.copy ??= this.matches.keepCopy(this.match));
    if (report.kind === 'failed') this.copy = null;
    this.view.showSaveReport(report);
  }

  /** A game that never left the menus is not worth listing. */
  public async showSaves(): Promise<void> {
    const saves = await this.matches.savedGames();
    this.lookAway();
    if ('problem' in saves) this.view.showProblem(saves.problem);
    else this.saves = saves.filter(({ position }) => position.phase === Phase.Defence);
  }

  public hideSaves(): void {
    this.saves = null;
  }

  public async load(index: number): Promise<void> {
    const saved = this.saves?.[index];
    if (saved === undefined) return;
    this.saves = []; // A second choice, made while this one is on its way, finds nothing.
    const match = await saved.open();
    this.hideSaves();
    if ('problem' in match) this.view.showProblem(match.problem);
    else this.open(() => match);
  }

  protected override open(next: () => TimedMatch<PvzTypes>): void {
    super.open(next);
    this.prepare();
  }

  /** A loaded game begins with a pause, so that the player can take the garden in. */
  private prepare(): void {
    this.hand = new Hand();
    this.saves = null;
    this.setSpeed(1);
    this.resume();
    this.isAtMainMenu = this.match.origin === 'resumed';
    if (this.match.origin === 'resumed') this.lookAway();
    this.view.reset();
    this.timeline.game.watch(ONLY_SEAT, this.view);
  }
}
