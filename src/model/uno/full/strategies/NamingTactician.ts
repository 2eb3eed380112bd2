import type { Chance } from '../../../core/Chance.js';
import type { ReadonlyCard } from '../../cards/ReadonlyCard.js';
import type { CardStrategy } from '../../strategies/CardStrategy.js';
import { Tactician } from '../../strategies/Tactician.js';
import type { Viewpoint } from '../../Viewpoint.js';
import type { Cause, Reason, Tactic } from '../Reason.js';

/** The computer's judgement, which also says what it took up and why. It may be held to one strategy for good. */
export class NamingTactician extends Tactician {
  private readonly strategies: Readonly<Record<Tactic, CardStrategy>> = {
    'same-symbol': this.sameSymbol,
    'same-colour': this.sameColour,
    effects: this.effects,
    'any-card': this.anyCard,
  };

  public constructor(private readonly only: Tactic | null) {
    super();
  }

  public reasonFor(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): Reason {
    const preferred = this.preferredStrategy(cards, viewpoint);
    const isKept = this.strategyFor(cards, viewpoint) === preferred;
    if (this.only !== null) return { kind: 'tactic', tactic: isKept ? this.only : 'any-card' };
    const [tactic, cause] = CAUSES.find(([name]) => this.strategies[name] === preferred) ?? CAUSES[0];
    return { kind: 'adapted', tactic: isKept ? tactic : 'any-card', cause };
  }

  /** Held to one strategy, it never challenges. */
  public override suspectsBluff(viewpoint: Viewpoint, chance: Chance): boolean {
    return this.only === null && super.suspectsBluff(viewpoint, chance);
  }

  protected override preferredStrategy(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): CardStrategy {
    return this.only === null ? super.preferredStrategy(cards, viewpoint) : this.strategies[this.only];
  }

  protected override wantsToBluff(viewpoint: Viewpoint): boolean {
    return this.only === null ? super.wantsToBluff(viewpoint) : this.only === 'effects';
  }
}

/** What makes the computer take up each strategy. */
const CAUSES = [
  ['same-colour', 'calm'],
  ['same-symbol', 'better-colour'],
  ['effects', 'threat'],
] as const satisfies readonly (readonly [Tactic, Cause])[];
