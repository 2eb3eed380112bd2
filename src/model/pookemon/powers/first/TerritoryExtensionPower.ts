import { Field } from '../../table/Field.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { Zone } from '../Zone.js';
import { TerritoryEffect } from './TerritoryEffect.js';

/** Extension du territoire: the field gains a slot, which may be filled from the hand at once. */
export class TerritoryExtensionPower extends Power {
  public readonly name = 'territory-extension';
  public readonly questions: readonly Question[] = [new Question(Zone.HAND, 0, 1)];

  public override isPossible(use: PowerUse): boolean {
    return use.board.active.field.slots.length === Field.SLOTS;
  }

  public apply(use: PowerUse): void {
    use.user.bear(new TerritoryEffect(use.user.traits));
    const slot = use.board.active.field.addSlot();
    for (const card of use.picked(0)) use.board.place(card.pokemon, slot);
  }
}
