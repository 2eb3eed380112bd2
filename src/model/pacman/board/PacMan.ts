import { COMPASS, Direction } from '../maze/Direction.js';
import { AbstractActor } from './AbstractActor.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * Turns back at once, takes any other intention at the next centre or forgets it, and stops at a wall.
 */
export class PacMan extends AbstractActor {
  public override start(): void {
    super.start();
    this.setPosition(this.board.getGameType().pacManStart);
    this.turn(Direction.Left);
  }

  protected setOff(): boolean {
    const intention = this.intention;
    if (intention === COMPASS[this.direction].opposite) this.turn(intention);
    else if (intention !== null && this.isOnCentre() && this.canGo(intention)) this.turn(intention);
    this.blocked = this.isOnCentre() && !this.canGo(this.direction);
    if (this.blocked) this.intention = null;
    return !this.blocked;
  }

  protected decideAtCentre(): void {
    if (this.intention !== null && this.canGo(this.intention)) this.turn(this.intention);
    this.intention = null;
  }

  protected turn(direction: Direction): void {
    this.direction = direction;
    this.intention = null;
  }
}
