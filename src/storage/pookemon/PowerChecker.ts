import { inject, injectable } from 'inversify';
import { firstRepeated } from '../../model/core/lists.js';
import { Phase } from '../../model/pookemon/full/Phase.js';
import {
  cardsOf,
  type PlayerDraft,
  type PokemonDraft,
  type Scenario,
} from '../../model/pookemon/full/Scenario.js';
import type { EffectSnapshot, Snapshot } from '../../model/pookemon/full/Snapshot.js';
import { TableSetter } from '../../model/pookemon/full/TableSetter.js';
import { Field } from '../../model/pookemon/table/Field.js';
import { EventPublisher } from '../../patterns/observer/EventPublisher.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

/** Finds what makes the powers of a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PowerChecker {
  public constructor(@inject(POSITION_MESSAGES) private readonly messages: PositionMessages) {}

  public faultOfEffect({ name, lastTurn, against }: EffectSnapshot): string | null {
    if ((name === 'immunity') !== (against !== undefined)) return this.messages.immunityNamesEnemy;
    return name === 'territory' && lastTurn !== undefined ? this.messages.territoryLasts : null;
  }

  public faultOfPlayer({ field = [], hand = [], deck = [], discard = [] }: PlayerDraft): string | null {
    if ([...hand, ...deck, ...discard].some(({ effects = [] }) => effects.length > 0))
      return this.messages.effectOffField;
    const holders = field.filter((card) => card && this.holdsSlot(card)).length;
    return holders === Math.max(0, field.length - Field.SLOTS) ? null : this.messages.fourthSlot;
  }

  public faultOfScenario(scenario: Scenario): string | null {
    return scenario.phase === Phase.Picking ? this.messages.strayPicks : this.faultOfHolders(scenario);
  }

  public faultOfSnapshot(snapshot: Snapshot): string | null {
    const isSound =
      snapshot.phase === Phase.Picking ? this.waitsForPick(snapshot) : snapshot.pending === undefined;
    return isSound ? this.faultOfHolders(snapshot) : this.messages.strayPicks;
  }

  private faultOfHolders(position: Scenario): string | null {
    const repeated = firstRepeated(cardsOf(position).flatMap(({ power }) => power?.name ?? []));
    return repeated === undefined ? null : this.messages.repeatedPower(repeated);
  }

  private waitsForPick(snapshot: Snapshot): boolean {
    try {
      return new TableSetter().restore(snapshot, new EventPublisher()).legalMoves().length > 0;
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
  }

  private holdsSlot({ effects = [] }: PokemonDraft): boolean {
    return effects.some(({ name }) => name === 'territory');
  }
}
