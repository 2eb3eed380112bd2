import { itemAt } from '../../core/lists.js';
import type { Board } from '../Board.js';
import type { Pokemon } from '../Pokemon.js';
import { powerNamed } from './catalogue.js';
import type { HeldPower } from './HeldPower.js';
import type { Answer, PendingPower } from './PendingPower.js';
import type { Power } from './Power.js';
import type { PowerContext } from './PowerContext.js';
import type { PowerRefusal } from './PowerRefusal.js';
import { isSecret, type Selection } from './Selection.js';
import { ZONES } from './zones.js';

/** One use of a power: it collects the user's picks, and changes nothing until it has them all. */
export class PowerUse implements PowerContext {
  public readonly power: Power;
  private readonly answers: Answer[] = [];

  /** The picks of each selection that is closed, and those of the one that is open. */
  private readonly closed: Pokemon[][] = [];
  private open: Pokemon[] = [];

  public constructor(
    public readonly board: Board,
    public readonly user: Pokemon,
    private readonly held: HeldPower,
  ) {
    this.power = powerNamed(held.name);
  }

  /** The use that waits on the board. `null` if there is none, or if its answers do not fit. */
  public static pendingOn(board: Board): PowerUse | null {
    const { pending } = board;
    const user = pending && board.active.field.at(pending.user);
    if (!pending || !user?.power) return null;
    const use = new PowerUse(board, user, user.power);
    return pending.answers.every((answer) => use.answer(answer) === null) ? use : null;
  }

  public get target(): Pokemon {
    return itemAt(this.picked(0), 0);
  }

  /** The question being asked; `null` once all are answered. */
  public get selection(): Selection | null {
    return this.power.selections[this.closed.length] ?? null;
  }

  public picked(selection: number): readonly Pokemon[] {
    return itemAt(this.closed, selection);
  }

  /** All that the zone of a selection holds, whether or not it may be picked. */
  public listing({ zone }: Selection): readonly (Pokemon | null)[] {
    return ZONES[zone](this.board, this.closed.at(-1) ?? []);
  }

  public isPossible(): boolean {
    const { board, user, power } = this;
    return power.isPossible(board, user) && power.selections.every((selection) => this.canAnswer(selection));
  }

  /** The answers accepted now, "no more" first. */
  public options(): Answer[] {
    const names = this.selection ? this.candidates(this.selection).map(({ name }) => name) : [];
    return this.canStop() ? [null, ...names] : names;
  }

  public answer(answer: Answer): PowerRefusal | null {
    const { selection } = this;
    if (answer === null) {
      if (!this.canStop()) return { kind: 'must-pick' };
    } else {
      const pokemon = selection && this.candidates(selection).find(({ name }) => name === answer);
      if (!pokemon) return { kind: 'wrong-pick', name: answer };
      this.open.push(pokemon);
    }
    this.answers.push(answer);
    if (selection && (answer === null || this.open.length === this.limitOf(selection))) {
      this.closed.push(this.open);
      this.open = [];
    }
    return null;
  }

  /** Applies the power if every pick is made. Otherwise it waits on the board, and this returns false. */
  public proceed(): boolean {
    const { board, user, held, power } = this;
    board.pending = this.selection ? this.snapshot() : null;
    if (board.pending) return false;

    const status = power.frequency === 'once' ? 'spent' : held.status;
    user.hold({ name: held.name, status, usesMade: held.usesMade + 1 });
    const targets: string[] = [];
    power.selections.forEach(({ zone }, index) => {
      if (!isSecret(zone)) for (const { name } of this.picked(index)) targets.push(name);
    });
    board.events.notify({
      kind: 'power-used',
      seat: board.active.seat,
      user: user.name,
      power: held.name,
      targets,
    });
    power.apply(this);
    return true;
  }

  private candidates(selection: Selection): Pokemon[] {
    return this.listing(selection).filter(
      (pokemon): pokemon is Pokemon =>
        pokemon !== null && !this.open.includes(pokemon) && (selection.accepts?.(pokemon, this.user) ?? true),
    );
  }

  private canAnswer(selection: Selection): boolean {
    const { amount } = selection;
    return amount === 'one-or-none' || amount === 'as-many' || this.candidates(selection).length > 0;
  }

  private canStop(): boolean {
    const amount = this.selection?.amount;
    if (amount === 'one-or-more') return this.open.length > 0;
    return amount === undefined || amount === 'one-or-none';
  }

  /** With so many picks, a selection closes by itself. */
  private limitOf({ amount }: Selection): number {
    if (amount === 'as-many') return this.closed.at(-1)?.length ?? 1;
    return amount === 'one-or-more' ? Infinity : 1;
  }

  private snapshot(): PendingPower {
    return { user: this.board.active.field.slots.indexOf(this.user), answers: [...this.answers] };
  }
}
