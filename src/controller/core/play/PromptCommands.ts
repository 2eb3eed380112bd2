import { inject, injectable, multiInject, optional } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import { humanSeats } from '../../../view/core/play/castOf.js';
import { INFO_PAGE, type InfoPage } from '../../../view/core/prompt/InfoPage.js';
import { PROMPT_VIEW, type PromptView } from '../../../view/core/prompt/PromptView.js';
import { PROMPT_WORDS } from '../words/commands.js';
import { Words } from '../words/Words.js';
import type { TypedMove } from './TypedMove.js';

/** What a typed line led to. */
export type Outcome = 'moved' | 'ask-again' | 'leave';

/** The commands that work at every prompt of every game. */
@injectable()
export class PromptCommands<G extends GameTypes> {
  public constructor(
    @inject(PROMPT_VIEW) private readonly view: PromptView<G>,
    @multiInject(INFO_PAGE) @optional() private readonly pages: readonly InfoPage<G>[] = [],
  ) {}

  /** `null` if the line is no command. */
  public async obey(line: string, typedMove: TypedMove<G>): Promise<Outcome | null> {
    const { match, rules, adviser } = typedMove.seated;
    const words = new Words(line);
    if (words.take(PROMPT_WORDS.quit)) return 'leave';
    if (words.take(PROMPT_WORDS.auto)) return this.finishTurn(typedMove);
    if (words.take(PROMPT_WORDS.undo)) return this.undo(typedMove);

    const page = this.pages.find((each) => words.take(each.words));
    if (page) await this.view.showInfo(page, match.view());
    else if (words.take(PROMPT_WORDS.help)) await this.help(words, typedMove);
    else if (words.take(PROMPT_WORDS.rules)) await this.view.showRules(rules, match.view());
    else if (words.take(PROMPT_WORDS.advice)) this.view.showAdvice(typedMove.consult(adviser), match.view());
    else if (words.take(PROMPT_WORDS.save)) this.keepCopy(line.replace(/^\s*\S+/, '').trim(), typedMove);
    else return null;
    return 'ask-again';
  }

  private finishTurn(typedMove: TypedMove<G>): Outcome {
    const { match, suggester } = typedMove.seated;
    const { turn, seatToAct } = match.view();
    match.asOneLine(() => {
      match.play(typedMove.question().suggestion);
      while (!match.isOver() && match.view().turn === turn && match.view().seatToAct === seatToAct) {
        match.playWith(suggester);
      }
    });
    return 'moved';
  }

  /** In the middle of a move, only what was typed of it is taken back. */
  private undo(typedMove: TypedMove<G>): Outcome {
    if (typedMove.isMidMove()) {
      typedMove.startAgain();
      return 'ask-again';
    }
    const outcome = typedMove.seated.match.undo(humanSeats(typedMove.seated.players));
    this.view.showUndo(outcome, typedMove.seated.match.view());
    return outcome === 'undone' ? 'moved' : 'ask-again';
  }

  private async help(words: Words, typedMove: TypedMove<G>): Promise<void> {
    const topics = this.view.topics();
    if (words.isEmpty() || topics.length === 0) return this.view.showHelp(typedMove.seated.match.view());
    const chosen = words.choose(topics.map(({ name }) => name));
    if (typeof chosen === 'number') this.view.showTopic(itemAt(topics, chosen));
    else this.view.showMisreading(chosen);
  }

  private keepCopy(name: string, typedMove: TypedMove<G>): void {
    if (name === '') this.view.showMisreading({ kind: 'name-needed' });
    else this.view.showCopy(typedMove.seated.store.keepCopy(typedMove.seated.match.record(), name));
  }
}
