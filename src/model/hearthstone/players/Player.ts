import type { Chance } from '../../core/Chance.js';
import type { Seat } from '../../core/Seat.js';
import type { Hero } from '../heroes/Hero.js';
import { Life } from '../Life.js';
import { Field } from '../minions/Field.js';
import type { CardName, HeroName } from '../names.js';
import type { Aim, Target } from '../Target.js';
import type { Board } from './Board.js';
import { Hand } from './Hand.js';
import { Mana } from './Mana.js';
import type { PlayerState } from './PlayerState.js';
import { PlayerStates } from './PlayerStates.js';
import type { Status } from './Status.js';

/**
 * One side of the table.
 *
 * @pattern State Context
 * Hands every request to its current state, and never asks whether it is its turn.
 * @pattern FactoryMethod Client
 * Has its hero make each card that it draws, and never asks which hero that is.
 */
export class Player {
  /** A state keeps no data, so one set serves every player. */
  protected static readonly STATES: PlayerStates = new PlayerStates();

  /** @composition */
  public readonly life: Life = new Life();

  /** @composition */
  public readonly mana: Mana = new Mana();

  /** @composition */
  public readonly hand: Hand = new Hand();
  protected state: PlayerState = Player.STATES.choosing;
  private chosenHero: Hero | null = null;
  private isPowerSpent: boolean = false;

  public constructor(
    public readonly seat: Seat,
    /** @composition */
    public readonly field: Field = new Field(),
  ) {}

  public get status(): Status {
    return this.state.status;
  }

  public get heroName(): HeroName | null {
    return this.chosenHero?.name ?? null;
  }

  public get hero(): Hero {
    if (this.chosenHero === null) throw new Error('The player has no hero yet');
    return this.chosenHero;
  }

  public get hasUsedPower(): boolean {
    return this.isPowerSpent;
  }

  // The requests: the state accepts or refuses each, and gives the state that follows.

  public chooseHero(board: Board, hero: Hero): void {
    this.state = this.state.chooseHero(board, hero);
  }

  public startTurn(board: Board): void {
    this.state = this.state.startTurn(board);
  }

  public playCard(board: Board, card: CardName, aim: Aim): void {
    this.state = this.state.playCard(board, card, aim);
  }

  public usePower(board: Board, aim: Aim): void {
    this.state = this.state.usePower(board, aim);
  }

  public attack(board: Board, attackerSlot: number, target: Target): void {
    this.state = this.state.attack(board, attackerSlot, target);
  }

  public endTurn(board: Board): void {
    this.state = this.state.endTurn(board);
  }

  public finish(): void {
    this.state = this.state.finish();
  }

  // What a request does to the player, once it is accepted.

  public takeHero(hero: Hero): void {
    this.chosenHero = hero;
  }

  public drawCard(chance: Chance): void {
    this.hand.add(this.hero.drawCard(chance));
  }

  public spendPower(): void {
    this.isPowerSpent = true;
  }

  /** The mana, the power and the minions are ready again. */
  public refresh(): void {
    this.mana.startTurn();
    this.isPowerSpent = false;
    for (const minion of this.field.minions) minion.startTurn();
  }
}
