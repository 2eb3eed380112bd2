import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Seat } from '../../core/Seat.js';
import type { Caster } from '../cards/Caster.js';
import { type Hero, heroNamed } from '../heroes/Hero.js';
import { Life } from '../Life.js';
import { AuraKeeper } from '../minions/AuraKeeper.js';
import { Field } from '../minions/Field.js';
import type { Move } from '../Move.js';
import type { HeroName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Rules } from '../Rules.js';
import type { PlayerSnapshot } from '../Snapshot.js';
import type { Status } from '../Status.js';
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
  public readonly mana: Mana;
  /** @composition */
  public readonly hand: Hand;
  /** @composition */
  public readonly field: Field;
  public hasUsedPower: boolean;
  /** @composition */
  private readonly machine: StateMachine<Status, PlayerState>;
  private chosenHero: Hero | null = null;

  public constructor(
    public readonly seat: Seat,
    snapshot: PlayerSnapshot,
    public readonly board: Board,
  ) {
    const { kit, events } = board;
    if (snapshot.hero !== null) this.choose(snapshot.hero);
    this.life = new Life(seat, snapshot.health, snapshot.armour, events);
    this.mana = new Mana(snapshot.mana, snapshot.maxMana);
    this.hand = new Hand(snapshot.hand.map((name) => this.hero.createCard(name)));
    this.field = new Field(seat, snapshot.field, kit);
    this.hasUsedPower = snapshot.hasUsedPower;
    this.machine = kit.machinery.createStateMachine(kit.playerStates, snapshot.status);

    // The keeper is attached to this field alone, so it goes with it when a snapshot is restored.
    const auras = new AuraKeeper(kit.rules);
    auras.spreadOver(this.field.minions);
    this.field.watch(auras);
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

  public play(move: Move): Refusal | null {
    const nextOrRefusal = this.machine.current.play(move, this);
    if (typeof nextOrRefusal === 'object') return nextOrRefusal;
    this.machine.moveTo(nextOrRefusal);
    return null;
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
    this.chosenHero = heroNamed(hero, this.board.kit.heroes);
  }

  public draw(count: number): void {
    const { seat, board } = this;
    const cards = Array.from({ length: count }, () => this.hero.drawCard(board.random));
    this.hand.add(cards);
    board.events.notify({ kind: 'cards-drawn', seat, count });
    board.events.notify({ kind: 'cards-seen', seat, onlyFor: seat, cards: cards.map(({ name }) => name) });
  }

  public snapshot(): PlayerSnapshot {
    return {
      status: this.status,
      hero: this.heroName,
      health: this.life.health,
      armour: this.life.armour,
      mana: this.mana.left,
      maxMana: this.mana.max,
      hasUsedPower: this.hasUsedPower,
      hand: this.hand.cards.map(({ name }) => name),
      field: this.field.minions.map((minion) => minion.snapshot()),
    };
  }
}
