import { inject, injectable } from 'inversify';
import { firstRepeated } from '../../../model/core/lists.js';
import { Affinity } from '../../../model/pookemon/Affinity.js';
import { Board } from '../../../model/pookemon/Board.js';
import { FIELD_SLOTS } from '../../../model/pookemon/figures.js';
import { Phase } from '../../../model/pookemon/Phase.js';
import { type BorneEffect, decorate } from '../../../model/pookemon/powers/effects/catalogue.js';
import { InnateTraits } from '../../../model/pookemon/powers/effects/InnateTraits.js';
import { PowerUse } from '../../../model/pookemon/powers/PowerUse.js';
import {
  cardsOf,
  type PlayerDraft,
  type PokemonDraft,
  type Scenario,
} from '../../../model/pookemon/Scenario.js';
import type { Snapshot } from '../../../model/pookemon/Snapshot.js';
import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import { POSITION_MESSAGES, type PositionMessages } from '../../../view/pookemon/files/PositionMessages.js';

/** Finds what makes the powers of a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PowerChecker {
  private readonly messages: PositionMessages;

  public constructor(@inject(LANGUAGE) language: Language) {
    this.messages = POSITION_MESSAGES[language];
  }

  public faultOfEffect({ name, lastTurn, against }: BorneEffect): string | null {
    if ((name === 'immunity') !== (against !== undefined)) return this.messages.immunityNamesEnemy;
    return name === 'territory' && lastTurn !== undefined ? this.messages.territoryLasts : null;
  }

  public faultOfPlayer({ field = [], hand = [], deck = [], discard = [] }: PlayerDraft): string | null {
    if ([...hand, ...deck, ...discard].some(({ effects = [] }) => effects.length > 0))
      return this.messages.effectOffField;
    const holders = field.filter((card) => card && this.holdsSlot(card)).length;
    return holders === Math.max(0, field.length - FIELD_SLOTS) ? null : this.messages.fourthSlot;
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
    const use = PowerUse.pendingOn(new Board(snapshot, new EventPublisher()));
    return use !== null && use.selection !== null && use.options().length > 0;
  }

  private holdsSlot({ affinity = Affinity.Earth, effects = [] }: PokemonDraft): boolean {
    return decorate(new InnateTraits(affinity), effects).holdsSlot();
  }
}
