import type { Subject } from '../../../../patterns/observer/Subject.js';
import type { Audience } from '../../../core/Audience.js';
import { Random } from '../../../core/Random.js';
import type { Pokemon } from '../../cards/Pokemon.js';
import { PhaseName } from '../../phases/PhaseName.js';
import type { TurnPhase } from '../../phases/TurnPhase.js';
import type { Fighter } from '../../powers/Fighter.js';
import { IllegalPower } from '../../powers/IllegalPower.js';
import { PowerRefusal } from '../../powers/PowerRefusal.js';
import { PoweredPhases } from '../../powers/phases/PoweredPhases.js';
import type { PoweredBoard } from '../../powers/PoweredBoard.js';
import { PoweredGame } from '../../powers/PoweredGame.js';
import { PowerUse } from '../../powers/PowerUse.js';
import type { Question } from '../../powers/Question.js';
import { EagerStrategy } from '../../powers/strategies/EagerStrategy.js';
import { Zone } from '../../powers/Zone.js';
import type { CardFace } from '../CardFace.js';
import type { Answer, Move, UsePowerMove } from '../Move.js';
import { Phase } from '../Phase.js';
import type { PookemonEvent } from '../PookemonEvent.js';
import type { PookemonRefusal } from '../PookemonRefusal.js';
import type { PendingPower, Snapshot } from '../Snapshot.js';
import { type Moment, Table } from '../Table.js';
import { optionsOf, positionOf, refusalOf } from './answers.js';
import { amountOf, type PowerChoice } from './PowerChoice.js';
import { PlayerCheckpoint } from './PlayerCheckpoint.js';

/** A `PoweredGame`, spoken to in plain data. One `use-power` move is its `usePower` and the first pick. */
export class PoweredTable extends Table {
  public override readonly game: PoweredGame;
  protected override readonly phases: PoweredPhases;
  /** Those of the power being used. */
  private answers: Answer[] = [];

  public constructor(
    public override readonly board: PoweredBoard,
    random: Random,
    events: Subject<PookemonEvent>,
    /** Those that a card of this game may hold. Both players know this list. */
    private powers: readonly string[],
  ) {
    const phases = new PoweredPhases(board, new EagerStrategy());
    const game = new PoweredGame(board, phases, [], []);
    super(board, random, events, phases, game);
    this.phases = phases;
    this.game = game;
    board.ledger.attach({
      update: (event) => {
        events.notify(event);
      },
    });
  }

  public override get phase(): Phase {
    if (this.useUnderWay() !== null) return Phase.Picking;
    return this.game['phase'] === this.phases.powers ? Phase.Powers : super.phase;
  }

  /** The powers come first, in slot order. */
  public override legalMoves(): Move[] {
    const use = this.useUnderWay();
    if (use !== null) return optionsOf(use).map((name) => ({ kind: 'pick', name }));
    const moves: Move[] = [];
    for (const user of this.game.usableSlots()) {
      const offered = this.useOf(user);
      for (const target of offered ? optionsOf(offered) : []) moves.push({ kind: 'use-power', user, target });
    }
    return moves.concat(super.legalMoves());
  }

  public override play(move: Move): PookemonRefusal | null {
    const use = this.useUnderWay();
    if (use !== null) return move.kind === 'pick' ? this.answer(move.name, use) : { kind: 'must-pick' };
    const isAboutPower = move.kind === 'use-power' && this.game.phaseName === PhaseName.Attack;
    return isAboutPower && this.hasPowerOnField() ? this.usePower(move) : super.play(move);
  }

  public override hasPowers(): boolean {
    return this.powers.length > 0 || this.hasPowerOnField();
  }

  public override pendingChoice(audience: Audience): PowerChoice | null {
    const use = this.useUnderWay();
    return use?.question ? this.choice(use, use.question, audience) : null;
  }

  /** A deck is only shown once the power is under way. */
  public override choicesOf(slot: number, audience: Audience): PowerChoice[] {
    const use = this.useOf(slot);
    const questions = use?.power.questions.filter(({ zone }) => zone !== Zone.DECK) ?? [];
    return use ? questions.map((question) => this.choice(use, question, audience)) : [];
  }

  public override snapshot(): Snapshot {
    const powers = this.powers.length > 0 ? [...this.powers] : undefined;
    return Object.assign(super.snapshot(), { powers, pending: this.pendingPower() });
  }

  /** Gives a way back to this position with the same objects, which is quicker than setting a new table. */
  public checkpoint(): () => void {
    const { board, powers } = this;
    const players = [0, 1].map((seat) => new PlayerCheckpoint(board.player(seat), board.ledger));
    const moment = Object.assign(this.moment(), { pending: this.pendingPower() });
    const random = this.random.state();
    return (): void => {
      for (const player of players) player.goBack();
      Object.assign(this.random, new Random(random));
      this.powers = powers;
      this.jumpTo(moment);
    };
  }

  /** @throws RangeError if the picks of a power under way do not fit it. */
  protected override phaseAt(moment: Moment): TurnPhase {
    if (moment.phase === Phase.Powers) return this.phases.powers;
    if (moment.phase !== Phase.Picking) return super.phaseAt(moment);

    const use = moment.pending && this.useOf(moment.pending.user);
    if (!use) throw new RangeError('No power is waiting for a pick');
    this.answers = [...moment.pending.answers];
    for (const answer of this.answers) {
      if (use.question === null || refusalOf(answer, use) !== null)
        throw new RangeError('The picks do not fit the power');
      if (answer === null) use.stop();
      else use.pick(positionOf(answer, use));
    }
    if (use.question === null) throw new RangeError('The power has all its picks');
    return this.phases.startPicking(use);
  }

  protected override fighter(pokemon: Pokemon): Fighter {
    return this.board.ledger.fighter(pokemon);
  }

  /** A refused move changes nothing, so the first pick is tried before the game hears of the power. */
  private usePower({ user, target }: UsePowerMove): PookemonRefusal | null {
    try {
      const planned = this.phase === Phase.Powers ? this.useOf(user) : null;
      const refusal = planned && refusalOf(target, planned);
      if (refusal !== null) {
        this.phases.powers.prepare(user); // If the power itself is at fault, that is the better reason.
        return refusal;
      }
      this.answers = [];
      this.game.usePower(user);
    } catch (error) {
      if (error instanceof IllegalPower) return this.powerInDetail(error.refusal, user);
      throw error;
    }
    const use = this.useUnderWay();
    return use && this.answer(target, use);
  }

  private answer(answer: Answer, use: PowerUse): PookemonRefusal | null {
    const position = answer === null ? -1 : positionOf(answer, use);
    const refusal = position === -1 ? refusalOf(answer, use) : null;
    if (refusal !== null) return refusal;
    this.answers.push(answer);
    if (answer === null) this.game.stopPicking();
    else this.game.pick(position);
    // A power that its user has given up is on no card, so an imagined game must not deal it again.
    if (use.user.held?.power !== use.power)
      this.powers = this.powers.filter((name) => name !== use.power.name);
    return null;
  }

  private powerInDetail(refusal: PowerRefusal, slot: number): PookemonRefusal {
    const name = this.board.active.field.at(slot)?.name;
    if (name === undefined) return { kind: 'no-attacker', slot };
    if (refusal === PowerRefusal.NoPower) return { kind: 'no-power', name };
    if (refusal === PowerRefusal.Spent) return { kind: 'power-spent', name };
    if (refusal === PowerRefusal.CannotPlay) return { kind: 'cannot-play', name };
    if (refusal === PowerRefusal.Resting) return { kind: 'power-resting', name };
    return refusal === PowerRefusal.NoTarget ? { kind: 'no-power-target', name } : { kind: 'powers-closed' };
  }

  private pendingPower(): PendingPower | undefined {
    const use = this.useUnderWay();
    if (use === null) return undefined;
    return { user: this.board.active.field.slotOf(use.user.pokemon), answers: [...this.answers] };
  }

  private hasPowerOnField(): boolean {
    return this.board.allies().some(({ held }) => held !== null);
  }

  private useUnderWay(): PowerUse | null {
    const { picking } = this.phases;
    return picking !== null && this.game['phase'] === picking ? picking.use : null;
  }

  /** Whether or not the power may be used now. */
  private useOf(slot: number): PowerUse | null {
    const pokemon = this.board.active.field.at(slot);
    const user = pokemon && this.fighter(pokemon);
    return user?.held ? new PowerUse(this.board, user, user.held) : null;
  }

  private choice(use: PowerUse, question: Question, audience: Audience): PowerChoice {
    const isHidden = question.zone.isSecret && audience !== this.board.active.seat;
    const listed = question.zone.cardsFor(use);
    const cards = isHidden ? [] : listed.map((pokemon) => pokemon && this.card(pokemon));
    const accepts = (card: CardFace): boolean => {
      const pokemon = listed[cards.findIndex((shown) => shown?.name === card.name)];
      return pokemon ? use.power.accepts(this.fighter(pokemon), use.user) : false;
    };
    const isChoosy = cards.some((card) => card !== null && !accepts(card));
    const selection = { zone: question.zone.name, amount: amountOf(question), ...(isChoosy && { accepts }) };
    return { user: this.card(use.user.pokemon), selection, cards };
  }
}
