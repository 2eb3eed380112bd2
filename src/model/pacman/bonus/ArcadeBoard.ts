import type { Chance } from '../../core/Chance.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import { GhostType } from '../chase/GhostType.js';
import { LevelBoard } from '../levels/LevelBoard.js';
import type { GameType } from '../maze/GameType.js';
import type { BoardWithBonus } from './BoardWithBonus.js';
import type { Bonus } from './Bonus.js';
import { bonusOf, type BonusType } from './BonusType.js';
import { CorneringPacMan } from './CorneringPacMan.js';
import { ElroyRule } from './ElroyRule.js';
import { EventList } from './EventList.js';
import { ExtraLife } from './ExtraLife.js';
import { Fruit } from './Fruit.js';
import { Harvest } from './Harvest.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * The board of step 4: the fruit, the extra life, Elroy and the events complete the arcade game.
 */
export class ArcadeBoard extends LevelBoard implements BoardWithBonus {
  /** @composition */
  protected readonly events: EventList = new EventList();
  /** @composition */
  protected readonly fruit: Fruit = new Fruit(this);
  /** @composition */
  protected readonly elroyRule: ElroyRule = new ElroyRule(this);
  /** @composition */
  private readonly harvest: Harvest = new Harvest(this, this.score);
  /** @composition */
  private readonly extraLife: ExtraLife = new ExtraLife(this, this.events);

  public constructor(gameType: GameType, chance: Chance) {
    super(gameType, chance);
    this.dots.attach(this.fruit);
    this.score.attach(this.events);
  }

  /** Before `initialize`. */
  public enableCornering(): void {
    this.pacMan = new CorneringPacMan(this);
  }

  public getExtraLifeScore(): number {
    return this.extraLife.getScore();
  }

  public setExtraLifeScore(score: number): void {
    this.extraLife.setScore(score);
  }

  public getCurrentBonus(): Bonus | null {
    return this.fruit.isActive() ? this.fruit : null;
  }

  public getLevelBonusType(): BonusType {
    return bonusOf(this.getLevel());
  }

  public setBonusOnBoard(): void {
    this.fruit.appear();
  }

  public getElroy(): number {
    return this.elroyRule.getStage();
  }

  public getCurrentEvents(): readonly BoardEvent[] {
    return this.events.getEvents();
  }

  /** Without Clyde, nothing would end the suspension. */
  public override initializeNewLife(): void {
    super.initializeNewLife();
    if (this.getGhost(GhostType.Clyde) !== undefined) this.elroyRule.suspend();
    this.pace.start();
  }

  protected override listParts(): BoardPart[] {
    const moves = [this.pacMan, ...this.getGhosts(), this.noDotTimer, this.fruit];
    const meetings = [this.dots, this.harvest, this.feast, this.capture];
    const clocks = [this.timetable, this.fright, this.house, this.elroyRule];
    return [this.events, ...moves, ...meetings, ...clocks, this.pace, this.extraLife];
  }
}
