import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Audience } from '../../core/Audience.js';
import type { Random } from '../../core/Random.js';
import type { Pokemon } from '../cards/Pokemon.js';
import { Game } from '../Game.js';
import { IllegalMove } from '../phases/IllegalMove.js';
import { PhaseName } from '../phases/PhaseName.js';
import { Phases } from '../phases/Phases.js';
import { Refusal } from '../phases/Refusal.js';
import type { TurnPhase } from '../phases/TurnPhase.js';
import { Fighter } from '../powers/Fighter.js';
import type { Board } from '../table/Board.js';
import type { BoardEvent } from '../table/BoardEvent.js';
import { cardSnapshot } from './cardSnapshots.js';
import type { Move } from './Move.js';
import { Phase } from './Phase.js';
import type { PookemonEvent } from './PookemonEvent.js';
import type { PookemonRefusal } from './PookemonRefusal.js';
import type { PowerChoice } from './powers/PowerChoice.js';
import { SealedCard } from './SealedCard.js';
import type { PokemonSnapshot, Snapshot } from './Snapshot.js';

const PHASE_OF: Readonly<Record<PhaseName, Phase>> = {
  [PhaseName.Deal]: Phase.Deal,
  [PhaseName.Opening]: Phase.Opening,
  [PhaseName.Draw]: Phase.Draw,
  [PhaseName.Placement]: Phase.Placement,
  [PhaseName.Attack]: Phase.Attack,
  [PhaseName.EndOfTurn]: Phase.EndOfTurn,
  [PhaseName.GameOver]: Phase.GameOver,
};

/** The counters of a position, and its phase. */
export type Moment = Omit<Snapshot, 'players' | 'random' | 'firstSeat'>;

/**
 * A `Game` of Phase 1, spoken to in plain data: moves come in, and refusals, events and snapshots go out.
 * `Game` accepts or refuses each move, but the list of legal moves is made here, and must agree with its phases.
 * To restore a position it writes private fields with brackets, as `cardSnapshots.ts` does.
 */
export class Table implements Observer<BoardEvent> {
  public attacks = 0;
  private readonly cards = new Map<Pokemon, SealedCard>();

  public constructor(
    public readonly board: Board,
    protected readonly random: Random,
    public readonly events: Subject<PookemonEvent>,
    protected readonly phases: Phases = new Phases(board),
    public readonly game: Game = new Game(board, phases, []),
  ) {
    board.attach(this);
  }

  public get phase(): Phase {
    return PHASE_OF[this.game.phaseName];
  }

  public update(event: BoardEvent): void {
    if (event.kind === 'attacked') this.attacks++;
    this.events.notify(event);
    if (event.kind !== 'cards-drawn') return;
    const drawn = this.board.player(event.seat).hand.cards.slice(-event.count);
    this.events.notify({ kind: 'cards-seen', onlyFor: event.seat, names: drawn.map(({ name }) => name) });
  }

  /** Always the same object for one Pokémon. */
  public card(pokemon: Pokemon): SealedCard {
    let card = this.cards.get(pokemon);
    if (card === undefined) {
      card = new SealedCard(this.fighter(pokemon), this.board.referee);
      this.cards.set(pokemon, card);
    }
    return card;
  }

  /** The cards in hand order; or the attacks in slot order, then the end of the turn. */
  public legalMoves(): Move[] {
    const { active, opponent, referee } = this.board;
    if (this.isPlacing()) return active.hand.cards.map(({ name }) => ({ kind: 'place', name }));
    if (this.game.phaseName !== PhaseName.Attack) return [];

    const moves: Move[] = [];
    const allies = active.field.slots;
    const enemies = opponent.field.slots;
    // Plain loops: a simulation comes here for most of its moves.
    for (let attacker = 0; attacker < allies.length; attacker++) {
      const ally = allies[attacker];
      if (!ally || !referee.isReady(ally)) continue;
      for (let target = 0; target < enemies.length; target++) {
        const enemy = enemies[target];
        if (enemy && referee.canReach(ally, enemy)) moves.push({ kind: 'attack', attacker, target });
      }
    }
    moves.push({ kind: 'end-turn' });
    return moves;
  }

  public play(move: Move): PookemonRefusal | null {
    try {
      if (move.kind === 'attack') this.game.attack(move.attacker, move.target);
      else if (move.kind === 'end-turn') this.game.endTurn();
      else if (move.kind !== 'place') return this.refuseForeign(move);
      else this.game.place(this.board.active.hand.cards.findIndex(({ name }) => name === move.name));
      return null;
    } catch (error) {
      if (error instanceof IllegalMove) return this.inDetail(error.refusal, move);
      throw error;
    }
  }

  public hasPowers(): boolean {
    return false;
  }

  public pendingChoice(_audience: Audience): PowerChoice | null {
    return null;
  }

  public choicesOf(_slot: number, _audience: Audience): PowerChoice[] {
    return [];
  }

  public snapshot(): Snapshot {
    const { board } = this;
    const record = (pokemon: Pokemon): PokemonSnapshot => cardSnapshot(this.fighter(pokemon));
    const { phase, turn, activeSeat, lastEliminationTurn, attacks } = this.moment();
    return {
      phase,
      turn,
      activeSeat,
      firstSeat: board.firstSeat,
      lastEliminationTurn,
      attacks,
      players: [board.player(0), board.player(1)].map(({ field, hand, deck, discard }) => ({
        field: field.slots.map((pokemon) => pokemon && record(pokemon)),
        hand: hand.cards.map(record),
        deck: deck.cards.map(record),
        discard: discard.cards.map(record),
      })),
      random: this.random.state(),
    };
  }

  /** No rule leads there, so no phase runs. */
  public jumpTo(moment: Moment): void {
    this.board['turnNumber'] = moment.turn;
    this.board['activeSeat'] = moment.activeSeat;
    this.board['lastEliminationTurn'] = moment.lastEliminationTurn;
    this.attacks = moment.attacks;
    this.game['phase'] = this.phaseAt(moment);
  }

  protected moment(): Moment {
    const { phase, board, attacks } = this;
    const lastEliminationTurn = board['lastEliminationTurn'];
    return { phase, turn: board.turn, activeSeat: board.active.seat, lastEliminationTurn, attacks };
  }

  protected phaseAt({ phase }: Moment): TurnPhase {
    const { deal, opening, draw, placement, attack, endOfTurn, gameOver } = this.phases;
    const all = [deal, opening, draw, placement, attack, endOfTurn, gameOver];
    return all.find(({ name }) => PHASE_OF[name] === phase) ?? attack;
  }

  protected fighter(pokemon: Pokemon): Fighter {
    return new Fighter(pokemon);
  }

  private isPlacing(): boolean {
    return this.game.phaseName === PhaseName.Opening || this.game.phaseName === PhaseName.Placement;
  }

  /** A move for which `Game` has no method. */
  private refuseForeign({ kind }: Move): PookemonRefusal {
    if (this.isPlacing()) return { kind: 'must-place' };
    if (this.game.phaseName !== PhaseName.Attack) return { kind: 'no-move-expected' };
    if (kind === 'use-power') return { kind: 'no-power-on-field' };
    return { kind: kind === 'pick' ? 'nothing-to-pick' : 'no-move-expected' };
  }

  private inDetail(refusal: Refusal, move: Move): PookemonRefusal {
    if (refusal === Refusal.MustPlace) return { kind: 'must-place' };
    if (refusal === Refusal.PlacementOver) return { kind: 'placement-over' };
    if (refusal === Refusal.NotInHand && move.kind === 'place')
      return { kind: 'not-in-hand', name: move.name };
    if (refusal === Refusal.NoMoveExpected || move.kind !== 'attack') return { kind: 'no-move-expected' };

    const attacker = this.board.active.field.at(move.attacker);
    if (attacker === null) return { kind: 'no-attacker', slot: move.attacker };
    if (refusal === Refusal.CannotAttack)
      return {
        kind: this.fighter(attacker).traits.canPlay() ? 'already-attacked' : 'cannot-play',
        name: attacker.name,
      };
    const target = this.board.opponent.field.at(move.target);
    return target === null
      ? { kind: 'no-target', slot: move.target }
      : { kind: 'out-of-reach', attacker: attacker.name, target: target.name };
  }
}
