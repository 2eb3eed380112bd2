import { injectable } from 'inversify';
import { OPENING_HAND } from '../figures.js';
import type { Move } from '../Move.js';
import type { Refusal } from '../Refusal.js';
import { Status } from '../Status.js';
import type { Player } from './Player.js';
import { PlayerState } from './PlayerState.js';

/**
 * @pattern State ConcreteState
 * Before the first turn, each player in turn picks a hero and draws an opening hand.
 */
@injectable()
export class ChoosingState extends PlayerState {
  public readonly name: Status = Status.Choosing;

  /** @guard Waiting le héros est choisi */
  public advance(player: Player): Status.Choosing | Status.Waiting {
    const { seat, board, heroName: hero } = player;
    if (board.active !== player || hero === null) return Status.Choosing;
    const isFirst = seat === board.firstSeat;
    board.events.notify({ kind: 'hero-chosen', seat, hero, isFirst });
    player.draw(isFirst ? OPENING_HAND.first : OPENING_HAND.second);
    board.switchPlayer();
    return Status.Waiting;
  }

  public override legalMoves(player: Player): Move[] {
    return player.board.kit.heroes.map(({ name }) => ({ kind: 'choose-hero', hero: name }));
  }

  public override refusalOf(move: Move, player: Player): Refusal | null {
    const isHero =
      move.kind === 'choose-hero' && player.board.kit.heroes.some(({ name }) => name === move.hero);
    return isHero ? null : { kind: 'must-choose-hero' };
  }

  public override play(move: Move, player: Player): Status.Choosing {
    if (move.kind === 'choose-hero') player.choose(move.hero);
    return Status.Choosing;
  }
}
