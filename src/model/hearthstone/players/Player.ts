import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Seat } from '../../core/Seat.js';
import type { Card } from '../cards/Card.js';
import type { Caster } from '../cards/Caster.js';
import { Hero } from '../heroes/Hero.js';
import { Life } from '../Life.js';
import { AuraKeeper } from '../minions/AuraKeeper.js';
import { Field } from '../minions/Field.js';
import type { Move } from '../Move.js';
import type { HeroName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Rules } from '../Rules.js';
import { Status } from '../Status.js';
import type { Board } from './Board.js';
import { Hand } from './Hand.js';
import { Mana } from './Mana.js';
import type { PlayerState } from './PlayerState.js';

/**
 * One side of the table.
 *
 * @pattern State Context
 * Hands every move to its current state, and never asks whether it is its turn.
 * @pattern FactoryMethod Client
 * Has its hero make each card that it draws, and never asks which hero that is.
 */
export class Player implements Caster {
  /** @composition */
  public readonly life: Life;
  /** @composition */
  public readonly mana: Mana = new Mana();
  /** @composition */
  public readonly hand: Hand = new Hand();
  /** @composition */
  public readonly field: Field;
  public hasUsedPower: boolean = false;
  /** @composition */
  private readonly machine: StateMachine<Status, PlayerState>;
  private chosenHero: Hero | null = null;

  public constructor(
    public readonly seat: Seat,
    public readonly board: Board,
  ) {
    const kit = board.kit;
    this.life = new Life(seat, board.events);
    this.field = new Field(seat, kit);
    this.field.watch(new AuraKeeper(kit.rules));
    this.machine = kit.machinery.createStateMachine<Status, PlayerState>(kit.playerStates, Status.Choosing);
  }

  public get status(): Status {
    return this.machine.current.name;
  }

  public get heroName(): HeroName | null {
    return this.chosenHero?.name ?? null;
  }

  /** Needs a hero to have been chosen. */
  public get hero(): Hero {
    if (this.chosenHero === null) throw new Error(`Seat ${this.seat} has no hero yet`);
    return this.chosenHero;
  }

  public get opponent(): Player {
    return this.board.player(1 - this.seat);
  }

  public get rules(): Rules {
    return this.board.kit.rules;
  }

  public legalMoves(): Move[] {
    return this.machine.current.legalMoves(this);
  }

  /** Gives `null` once the move is played. A refused move changes nothing. */
  public play(move: Move): Refusal | null {
    const state = this.machine.current;
    const refusal = state.refusalOf(move, this);
    if (refusal === null) this.machine.moveTo(state.play(move, this));
    return refusal;
  }

  /** Does what needs no decision. True if that led to another state. */
  public advance(): boolean {
    const state = this.machine.current;
    this.machine.moveTo(state.advance(this));
    return this.machine.current !== state;
  }

  public result(): GameResult | null {
    return this.machine.current.result(this);
  }

  public choose(hero: HeroName): void {
    this.chosenHero = Hero.named(hero, this.board.kit.heroes);
  }

  /** Everyone learns how many cards were drawn, and this player alone which ones. */
  public draw(count: number): void {
    const cards: Card[] = [];
    while (cards.length < count) cards.push(this.hero.drawCard(this.board.random));
    this.hand.add(cards);

    const names = cards.map((card) => card.name);
    this.board.events.notify({ kind: 'cards-drawn', seat: this.seat, count });
    this.board.events.notify({ kind: 'cards-seen', seat: this.seat, onlyFor: this.seat, cards: names });
  }
}
