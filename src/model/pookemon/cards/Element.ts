/** How an attacker's element stands against its target's. */
export type Matchup = 'advantage' | 'neutral' | 'disadvantage';

/** The affinity of a Pokémon. It is written like a Java enum: a few constant objects, which have methods. */
export class Element {
  public static readonly EARTH: Element = new Element('earth');
  public static readonly WATER: Element = new Element('water');
  public static readonly FIRE: Element = new Element('fire');
  public static readonly AIR: Element = new Element('air');

  /** Each beats the next one, and the last beats the first. */
  public static readonly CYCLE: readonly Element[] = [
    Element.EARTH,
    Element.WATER,
    Element.FIRE,
    Element.AIR,
  ];

  private static readonly BONUS: number = 10;

  protected constructor(public readonly name: string) {}

  public matchupAgainst(target: Element): Matchup {
    if (this.beats(target)) return 'advantage';
    if (target.beats(this)) return 'disadvantage';
    return 'neutral';
  }

  /** What this element adds to an attack, or takes from it. */
  public bonusAgainst(target: Element): number {
    if (this.beats(target)) return Element.BONUS;
    if (target.beats(this)) return -Element.BONUS;
    return 0;
  }

  public beats(other: Element): boolean {
    return other.isWeakTo(this);
  }

  /** The one before it in the cycle: `at(-1)` is the last. */
  protected isWeakTo(other: Element): boolean {
    return other === Element.CYCLE.at(Element.CYCLE.indexOf(this) - 1);
  }
}
