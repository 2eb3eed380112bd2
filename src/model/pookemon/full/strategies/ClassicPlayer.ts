import { inject, injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import { itemAt } from '../../../core/lists.js';
import { ClassicStrategy } from '../../strategies/ClassicStrategy.js';
import type { PlayerStrategy } from '../../strategies/PlayerStrategy.js';
import type { Target } from '../../strategies/Target.js';
import { isPowerMove } from '../Move.js';
import type { PookemonTypes } from '../PookemonTypes.js';
import type { Reason } from '../Reason.js';
import { PowerChooser } from './powers/PowerChooser.js';
import { ShownPokemon } from './ShownPokemon.js';
import { TieBreaker } from './TieBreaker.js';

type Asked = Situation<PookemonTypes>;

/**
 * @pattern Strategy ConcreteStrategy
 * `classic`: has `ClassicStrategy` choose the cards and the attacks, adds its reasons, and tries the powers.
 */
@injectable()
export class ClassicPlayer implements GameStrategy<PookemonTypes> {
  /** For `--explain`. */
  public readonly name: string = 'ClassicStrategy';

  public constructor(@inject(PowerChooser) private readonly powers: PowerChooser) {}

  public decide(situation: Asked): Decision<PookemonTypes> {
    const next = itemAt(situation.moves, 0);
    if (isPowerMove(next)) {
      const others = situation.moves.filter((move) => !isPowerMove(move));
      return this.powers.choose(situation) ?? this.decide({ ...situation, moves: others });
    }
    if (next.kind === 'end-turn') return { move: next, reason: { kind: 'no-attack-left' } };

    const strategy = new ClassicStrategy(new TieBreaker(situation.random));
    return next.kind === 'place' ? this.place(strategy, situation) : this.attack(strategy, situation);
  }

  private place(strategy: PlayerStrategy, { view, moves }: Asked): Decision<PookemonTypes> {
    const hand = view.namesInHand;
    const isOffered = (name: string): boolean =>
      moves.some((move) => move.kind === 'place' && move.name === name);
    // A caller may have narrowed the moves down.
    const offered = hand.length === moves.length ? hand : hand.filter(isOffered);
    const cards = offered.map((each) => new ShownPokemon(() => itemAt(view.hand, hand.indexOf(each))));
    const name = itemAt(offered, strategy.chooseCard(cards));
    return { move: { kind: 'place', name }, reason: { kind: 'hand-order' } };
  }

  /** In plain loops: a simulation comes here for most of its moves. */
  private attack(strategy: PlayerStrategy, { view, moves }: Asked): Decision<PookemonTypes> {
    const slots: number[] = [];
    const attackers: ShownPokemon[] = [];
    let latest = -1;
    for (const move of moves) {
      if (move.kind !== 'attack' || move.attacker === latest) continue; // The attacks of one slot come together.
      latest = move.attacker;
      slots.push(latest);
      attackers.push(new ShownPokemon(() => view.ally(move.attacker)));
    }
    const slot = itemAt(slots, strategy.chooseAttacker(attackers));

    const targets: Target[] = [];
    for (const move of moves) {
      if (move.kind === 'attack' && move.attacker === slot) targets.push(view.target(slot, move.target));
    }
    const target = strategy.chooseTarget(targets);
    return {
      move: { kind: 'attack', attacker: slot, target: target.slot },
      reason: this.reasonFor(target, targets),
    };
  }

  private reasonFor(chosen: Target, targets: readonly Target[]): Reason {
    const hasAdvantage = chosen.matchup === 'advantage';
    const isTied = targets.some(
      (other) =>
        other !== chosen &&
        other.health === chosen.health &&
        (other.matchup === 'advantage') === hasAdvantage,
    );
    return { kind: 'weakest-target', hasAdvantage, isTied };
  }
}
