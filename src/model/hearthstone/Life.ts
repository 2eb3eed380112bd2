import type { Subject } from '../../patterns/observer/Subject.js';
import type { Seat } from '../core/Seat.js';
import type { Character } from './Character.js';
import { HERO_HEALTH } from './figures.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';

/** The health and the armour of a player's hero. */
export class Life implements Character {
  public readonly name = 'hero';
  private healthLeft: number = HERO_HEALTH;
  private armourLeft: number = 0;

  public constructor(
    private readonly seat: Seat,
    private readonly events: Subject<HearthstoneEvent>,
  ) {}

  public get health(): number {
    return this.healthLeft;
  }

  public get armour(): number {
    return this.armourLeft;
  }

  public isLost(): boolean {
    return this.healthLeft === 0;
  }

  /** Armour is lost before health. */
  public takeDamage(damage: number): void {
    const absorbed = Math.min(damage, this.armourLeft);
    this.armourLeft -= absorbed;
    this.healthLeft = Math.max(0, this.healthLeft - (damage - absorbed));
  }

  /** What would go above the starting health is lost. */
  public heal(offered: number): void {
    const amount = Math.min(offered, HERO_HEALTH - this.healthLeft);
    if (amount === 0) return;
    this.healthLeft += amount;
    this.events.notify({ kind: 'healed', seat: this.seat, amount });
  }

  public gainArmour(amount: number): void {
    this.armourLeft += amount;
  }
}
