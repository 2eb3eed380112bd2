import type { Subject } from '../../../patterns/observer/Subject.js';
import { Game } from '../Game.js';
import { IllegalMove } from '../IllegalMove.js';
import { AuraKeeper } from '../minions/AuraKeeper.js';
import { HERO_NAMES } from '../names.js';
import { Status } from '../players/Status.js';
import type { Refusal } from '../Refusal.js';
import { EventRelay } from './EventRelay.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';
import type { HearthstoneRefusal } from './HearthstoneRefusal.js';
import { heroNamed } from './heroNamed.js';
import type { Kit } from './Kit.js';
import type { Move } from './Move.js';
import type { SavedBoard } from './saved/SavedBoard.js';
import { variantRefusal } from './variants/variantRefusal.js';

/** The assignment's game, which takes its moves as data, follows the variants, and goes on from any position. */
export class Table extends Game {
  public constructor(
    public override readonly board: SavedBoard,
    public readonly kit: Kit,
    events: Subject<HearthstoneEvent>,
  ) {
    super(board, new AuraKeeper(), [new EventRelay(board, events)]);
  }

  /** Does all that needs no decision. */
  public start(): void {
    if (this.board.active.status === Status.Waiting) this.board.startCountedTurn();
    if (this.board.active.status === Status.Playing) this.checkVictory();
    this.takeGivenHero();
  }

  public play(move: Move): HearthstoneRefusal | null {
    try {
      return variantRefusal(move, this.board.active, this.kit.rules) ?? this.obey(move);
    } catch (error) {
      if (error instanceof IllegalMove) return error.refusal;
      throw error;
    }
  }

  protected override passTurn(): void {
    if (this.board.turn >= this.kit.rules.lastTurn) this.finish();
    else super.passTurn();
    this.takeGivenHero();
  }

  /** A seat whose hero is a setting is not asked for one. */
  private takeGivenHero(): void {
    const player = this.board.active;
    if (player.status === Status.Choosing && player.heroName !== null) this.chooseHero(player.hero);
  }

  /** Plain JavaScript may send a move of no known kind, or a target that is none. */
  private obey(move: Move): Refusal | null {
    switch (move.kind) {
      case 'choose-hero':
        if (!HERO_NAMES.includes(move.hero)) return { kind: 'must-choose-hero' };
        this.chooseHero(heroNamed(move.hero, this.kit.heroes));
        return null;
      case 'play-card':
        this.playCard(move.card, move.target ?? null);
        return null;
      case 'use-power':
        this.usePower(move.target ?? null);
        return null;
      case 'attack':
        this.attack(move.attacker, move.target);
        return null;
      case 'end-turn':
        this.endTurn();
        return null;
      default:
        return { kind: 'no-move-expected' };
    }
  }
}
