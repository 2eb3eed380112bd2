import { inject, injectable, multiInject } from 'inversify';
import { TICKS_PER_SECOND } from '../../model/pvz/figures.js';
import { Game } from '../../model/pvz/Game.js';
import type { GardenEvent } from '../../model/pvz/GardenEvent.js';
import type { TilePosition } from '../../model/pvz/geometry.js';
import { IllegalMove } from '../../model/pvz/IllegalMove.js';
import { DEFAULT_SETTINGS, type Settings } from '../../model/pvz/Settings.js';
import type { Observer } from '../../patterns/observer/Observer.js';
import { type Display, DISPLAY } from '../../view/core/realtime/Display.js';
import { type Controls, SHOVEL } from '../../view/pvz/Controls.js';
import { GARDEN_OBSERVER, GARDEN_VIEW, type GardenView } from '../../view/pvz/GardenView.js';
import { GameLoop } from '../core/realtime/GameLoop.js';
import { BadFile, GAME_FILES, type GameFiles } from './GameFiles.js';

const FAST = 5;

/**
 * @pattern MVC Controller
 * Turns clicks into moves and passing time into ticks, and shows why a move or a file is refused.
 * @pattern Memento Caretaker
 * Carries mementos between the game and the files, without ever looking inside one.
 * @pattern DependencyInjection Client
 * Is handed its game, its view, its files and its clock, so that a test can give it others.
 */
@injectable()
export class GardenController implements Controls {
  /** @composition */
  private readonly loop: GameLoop = new GameLoop(TICKS_PER_SECOND);
  private settings: Settings = DEFAULT_SETTINGS;
  private inHand: string | null = null;
  private isPaused: boolean = false;

  public constructor(
    @inject(Game) private readonly game: Game,
    @inject(GARDEN_VIEW) private readonly view: GardenView,
    @inject(GAME_FILES) private readonly files: GameFiles,
    @inject(DISPLAY) private readonly display: Display,
    @multiInject(GARDEN_OBSERVER) observers: readonly Observer<GardenEvent>[],
  ) {
    for (const observer of observers) game.attach(observer);
  }

  public run(): void {
    this.view.initialize(this);
    this.newGame();
    this.display.onFrame((milliseconds) => {
      this.passTime(milliseconds);
    });
    this.display.onHidden(() => {
      this.isPaused = true;
    });
  }

  public newGame(): void {
    this.game.newGame(this.settings);
    this.inHand = null;
    this.view.showMessage('');
    this.view.clearLog();
  }

  public choose(tool: string): void {
    this.attempt(() => {
      if (this.game.phaseName !== 'plant-menu') this.inHand = this.inHand === tool ? null : tool;
      else if (this.game.packets.some(({ plant }) => plant === tool)) this.game.putBack(tool);
      else this.game.pick(tool);
    });
  }

  public begin(): void {
    this.attempt(() => {
      this.game.begin();
      this.isPaused = false;
    });
  }

  public clickTile(tile: TilePosition): void {
    this.attempt(() => {
      if (this.inHand === SHOVEL) this.game.shovel(tile);
      else if (this.inHand !== null) this.game.plant(this.inHand, tile);
      this.inHand = null;
    });
  }

  public clickSun(id: number): void {
    this.attempt(() => {
      this.game.collect(id);
    });
  }

  public togglePause(): void {
    this.isPaused = !this.isPaused;
    this.view.showMessage('');
  }

  public toggleSpeed(): void {
    this.loop.setSpeed(this.loop.speed === FAST ? 1 : FAST);
  }

  public save(): void {
    this.view.offerFile('jardin.json', this.files.writeSave(this.game.createMemento()));
  }

  public load(text: string): void {
    this.attempt(() => {
      this.game.restore(this.files.readSave(text));
      this.inHand = null;
      this.isPaused = true;
      this.view.clearLog();
    });
  }

  /** A defence that has begun keeps its own settings. */
  public openSettings(text: string): void {
    this.attempt(() => {
      this.settings = this.files.readSettings(text);
      if (this.game.phaseName === 'plant-menu') this.newGame();
      else this.view.showMessage('Ces réglages serviront à la prochaine partie.');
    });
  }

  private passTime(milliseconds: number): void {
    const ticks = this.isPaused ? 0 : this.loop.ticksDue(milliseconds);
    for (let tick = 0; tick < ticks; tick++) this.game.tick();
    this.view.draw(this.game, {
      inHand: this.inHand,
      isPaused: this.isPaused,
      isFast: this.loop.speed === FAST,
    });
  }

  /** What is refused has changed nothing. */
  private attempt(action: () => void): void {
    this.view.showMessage('');
    try {
      action();
    } catch (error) {
      if (error instanceof IllegalMove) this.view.showRefusal(error.refusal);
      else if (error instanceof BadFile) this.view.showMessage(error.message);
      else throw error;
    }
  }
}
