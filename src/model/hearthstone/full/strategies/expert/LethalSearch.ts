import type { ReadonlyMinion } from '../../../minions/ReadonlyMinion.js';
import type { Move } from '../../Move.js';
import type { Position } from './Position.js';

/** The moves that one search may try. Only crowded boards need more, and the search then gives up. */
const BUDGET = 4000;

type Step = Readonly<{ move: Move; next: Position }>;

/**
 * Looks for a series of moves that wins this turn. It goes depth first, and keeps the search small by leaving out
 * - the positions that it has met already, by the same moves in another order;
 * - those that would lack the damage even if no minion had Taunt;
 * - the moves that neither add damage nor weaken the defence.
 */
export class LethalSearch {
  private readonly met = new Set<string>();
  private tries = 0;

  /** The winning line that starts with one of these moves, or `null`. */
  public find(position: Position, moves = position.moves): Move[] | null {
    if (this.tries > BUDGET || !this.mayHaveTheDamage(position, new Set())) return null;
    const steps = this.steps(position, moves).filter(({ next }) => this.isProgress(position, next));
    const winning = steps.find(({ next }) => next.isWon());
    if (winning) return [winning.move];
    steps.sort((first, second) => this.compare(first.next, second.next));
    for (const { move, next } of steps) {
      const rest = this.isNew(this.keyOf(next), this.met) ? this.find(next) : null;
      if (rest !== null) return [move, ...rest];
    }
    return null;
  }

  /** Whether some way of spending the mana leaves enough attack to finish the hero, all minions in the way aside. */
  private mayHaveTheDamage(position: Position, met: Set<string>): boolean {
    const shortfall = this.shortfall(position);
    if (shortfall <= 0 || this.mayNeedRoom(position)) return true;
    const spendings = position.moves.filter((move) => move.kind !== 'attack');
    return this.steps(position, spendings).some(
      ({ next }) =>
        this.shortfall(next) < shortfall &&
        this.isNew(`${this.shortfall(next)} ${this.meansOf(next)}`, met) &&
        this.mayHaveTheDamage(next, met),
    );
  }

  /** A card that draws another is left out: a line that counts on the draw is a bet, and no sure win. */
  private steps(position: Position, moves: readonly Move[]): Step[] {
    this.tries += moves.length;
    return moves
      .map((move) => ({ move, next: position.after(move) }))
      .filter(({ move, next }) => move.kind !== 'play-card' || next.ally.handSize < position.ally.handSize);
  }

  private isProgress(position: Position, next: Position): boolean {
    return (
      this.shortfall(next) < this.shortfall(position) ||
      this.defence(next) < this.defence(position) ||
      this.mayNeedRoom(position)
    );
  }

  /** On a full field, even losing a minion may help: it makes room for a better one. */
  private mayNeedRoom(position: Position): boolean {
    const { isFieldFull, mana } = position.ally;
    return isFieldFull && position.hand.some(({ cost }) => cost <= mana);
  }

  /** The life that the enemy hero would have left if every ready minion hit it. */
  private shortfall(position: Position): number {
    return position.enemy.health + position.enemy.armour - position.readyAttack();
  }

  /** The enemy hero, and the minions that stand in front of it. */
  private defence({ enemy }: Position): number {
    const taunts = enemy.field.filter((minion) => minion.mustBeAttackedFirst());
    return taunts.reduce((sum, { attack, health }) => sum + attack + health, enemy.health + enemy.armour);
  }

  /** The most promising position first: the one that has wasted the least attack, then got the furthest. */
  private compare(first: Position, second: Position): number {
    const furthest = this.defence(first) - this.defence(second);
    return furthest - (first.readyAttack() - second.readyAttack()) || furthest;
  }

  /** True the first time that a key is met. */
  private isNew(key: string, met: Set<string>): boolean {
    if (met.has(key)) return false;
    met.add(key);
    return true;
  }

  /** The same for two positions that only differ by the order of their minions. */
  private keyOf(position: Position): string {
    const describe = ({ name, attack, health, readiness }: ReadonlyMinion): string =>
      `${name} ${attack} ${health} ${readiness}`;
    const fields = [position.ally, position.enemy].map(({ field }) => field.map(describe).sort().join());
    return `${this.shortfall(position)} ${this.meansOf(position)} ${fields.join(' | ')}`;
  }

  private meansOf({ ally, hand }: Position): string {
    return [ally.mana, ally.hasUsedPower, ...hand.map(({ name }) => name)].join();
  }
}
