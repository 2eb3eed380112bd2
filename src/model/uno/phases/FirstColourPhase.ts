import type { Colour } from '../cards/Colour.js';
import { RoundPhase } from './RoundPhase.js';
import type { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * The first card is a Wild: the first player names its colour, then takes a normal turn.
 */
export class FirstColourPhase extends RoundPhase {
  public advance(): this {
    return this;
  }

  public override async ask(): Promise<RoundPhase> {
    return this.nameColour(await this.actor.chooseColour(this.viewpoint()));
  }

  public nameColour(colour: Colour): TurnPhase {
    this.board.nameColour(colour);
    this.board.announce({ kind: 'colour-named', seat: this.actor.seat, colour });
    return this.phases.turn;
  }
}
