import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { PROMPT_VIEW, type PromptView } from '../../../view/core/prompt/PromptView.js';
import { MAX_LINE_LENGTH } from '../../../view/core/Terminal.js';
import { Words } from '../words/Words.js';
import { TypedMove } from './TypedMove.js';
import { MOVE_READER, type MoveReader } from './MoveReader.js';
import { type Outcome, PromptCommands } from './PromptCommands.js';
import type { SeatedMatch } from './SeatedMatch.js';

/**
 * @pattern MVC Controller
 * Turns what a human types into moves for the model, and asks again until one is accepted.
 */
@injectable()
export class PromptController<G extends GameTypes> {
  public constructor(
    @inject(PROMPT_VIEW) private readonly view: PromptView<G>,
    @inject(MOVE_READER) private readonly reader: MoveReader<G>,
    @inject(PromptCommands) private readonly commands: PromptCommands<G>,
  ) {}

  /** True once the position has changed; false if the human leaves instead. */
  public async askForMove(seated: SeatedMatch<G>): Promise<boolean> {
    await this.view.showBoard(seated.match.view());
    const typedMove = new TypedMove(seated);
    let outcome: Outcome = 'ask-again';
    while (outcome === 'ask-again') outcome = await this.askOnce(typedMove);
    return outcome === 'moved';
  }

  private async askOnce(typedMove: TypedMove<G>): Promise<Outcome> {
    const question = typedMove.question();
    const line = await this.view.ask(question);
    if (line === null) return 'leave';
    if (line.length > MAX_LINE_LENGTH) {
      this.view.showMisreading({ kind: 'line-too-long', limit: MAX_LINE_LENGTH });
      return 'ask-again';
    }
    if (line.trim() === '') return this.play([question.suggestion], typedMove);
    return (await this.commands.obey(line, typedMove)) ?? this.readMove(line, typedMove);
  }

  private readMove(line: string, typedMove: TypedMove<G>): Outcome {
    const { match } = typedMove.seated;
    const words = new Words(typedMove.continuedBy(line));
    const reading = this.reader.read(words, match.view(), match.game.legalMoves());
    if (reading.kind === 'moves') return this.play(reading.moves, typedMove);
    if (reading.kind === 'unfinished') typedMove.narrow(line, reading.candidates, reading.partsGiven);
    else this.view.showMisreading(reading.misreading);
    return 'ask-again';
  }

  private play(moves: readonly G['move'][], typedMove: TypedMove<G>): Outcome {
    const refusal = typedMove.seated.match.playAll(moves);
    if (refusal === null) return 'moved';
    this.view.showRefusal(refusal);
    return 'ask-again';
  }
}
