import type { Element } from './Element.js';
import type { ReadonlyPokemon } from './ReadonlyPokemon.js';

/**
 * @pattern Factory Product
 * A card of the game. It knows how hard it hits, and nothing of how its figures were drawn.
 */
export class Pokemon implements ReadonlyPokemon {
  private healthLeft: number;
  private attackCount: number = 0;

  public constructor(
    public readonly name: string,
    public readonly element: Element,
    public readonly maxHealth: number,
    public readonly attack: number,
  ) {
    this.healthLeft = maxHealth;
  }

  public get health(): number {
    return this.healthLeft;
  }

  public get attacksMade(): number {
    return this.attackCount;
  }

  public isKnockedOut(): boolean {
    return this.healthLeft === 0;
  }

  /** Its attack, plus or minus the bonus of its element. An attack never heals. */
  public damageAgainst(target: ReadonlyPokemon): number {
    return Math.max(0, this.attack + this.element.bonusAgainst(target.element));
  }

  /** The target does not strike back. */
  public strike(target: Pokemon, damage: number): void {
    target.changeHealth(-damage);
    this.attackCount++;
  }

  /** Health stays between 0 and full. */
  public changeHealth(change: number): void {
    this.healthLeft = Math.min(Math.max(0, this.healthLeft + change), this.maxHealth);
  }

  /** It may attack again. */
  public rest(): void {
    this.attackCount = 0;
  }
}
