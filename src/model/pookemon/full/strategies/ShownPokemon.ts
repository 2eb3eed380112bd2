import type { Element } from '../../cards/Element.js';
import type { ReadonlyPokemon } from '../../cards/ReadonlyPokemon.js';
import { elementOf } from '../Affinity.js';
import type { CardFace } from '../CardFace.js';

/** A card of a seat's view, as a `PlayerStrategy` reads it. So `classic` needs no more than any strategy is shown. */
export class ShownPokemon implements ReadonlyPokemon {
  /** The card is looked up only if it is read: a simulation shows millions, and `ClassicStrategy` reads none. */
  public constructor(private readonly face: () => CardFace) {}

  public get name(): string {
    return this.face().name;
  }

  public get element(): Element {
    return elementOf(this.face().affinity);
  }

  public get maxHealth(): number {
    return this.face().maxHealth;
  }

  public get attack(): number {
    return this.face().attack;
  }

  public get health(): number {
    return this.face().health;
  }

  public get attacksMade(): number {
    return this.face().attacksMade;
  }
}
