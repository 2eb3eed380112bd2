import { inject, injectable, multiInject, optional } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import { humanSeats } from '../../../view/core/play/cast.js';
import { INFO_PAGE, type InfoPage } from '../../../view/core/prompt/InfoPage.js';
import { PROMPT_VIEW, type PromptView } from '../../../view/core/prompt/PromptView.js';
import { VOCABULARY, type Vocabulary } from '../words/Vocabulary.js';
import { Words } from '../words/Words.js';
import type { Dialogue } from './Dialogue.js';
import { SAVE_STORE, type SaveStore } from './SaveStore.js';

/** What a typed line led to. */
export type Outcome = 'moved' | 'ask-again' | 'leave';

/** The commands that work at every prompt of every game. */
@injectable()
export class PromptCommands<G extends GameTypes> {
  public constructor(
    @inject(PROMPT_VIEW) private readonly view: PromptView<G>,
    @inject(VOCABULARY) private readonly vocabulary: Vocabulary,
    @inject(SAVE_STORE) private readonly store: SaveStore<G>,
    @multiInject(INFO_PAGE) @optional() private readonly pages: readonly InfoPage<G>[] = [],
  ) {}

  /** `null` if the line is no command. */
  public async obey(line: string, dialogue: Dialogue<G>): Promise<Outcome | null> {
    const { match, rules, adviser } = dialogue.sitting;
    const commands = this.vocabulary.prompt;
    const words = new Words(line);
    if (words.take(commands.quit)) return 'leave';
    if (words.take(commands.auto)) return this.finishTurn(dialogue);
    if (words.take(commands.undo)) return this.undo(dialogue);

    const page = this.pages.find((each) => words.take(each.words));
    if (page) await this.view.showInfo(page, match.view());
    else if (words.take(commands.help)) await this.help(words, dialogue);
    else if (words.take(commands.rules)) await this.view.showRules(rules, match.view());
    else if (words.take(commands.advice)) this.view.showAdvice(dialogue.consult(adviser), match.view());
    else if (words.take(commands.save)) this.keepCopy(line.replace(/^\s*\S+/, '').trim(), dialogue);
    else return null;
    return 'ask-again';
  }

  private finishTurn(dialogue: Dialogue<G>): Outcome {
    const { match, suggester } = dialogue.sitting;
    const { turn, seatToAct } = match.view();
    match.play(dialogue.question().suggestion);
    while (!match.isOver() && match.view().turn === turn && match.view().seatToAct === seatToAct) {
      match.playWith(suggester);
    }
    return 'moved';
  }

  /** In the middle of a move, only what was typed of it is taken back. */
  private undo(dialogue: Dialogue<G>): Outcome {
    if (dialogue.isMidMove()) {
      dialogue.startAgain();
      return 'ask-again';
    }
    const outcome = dialogue.sitting.match.undo(humanSeats(dialogue.sitting.players));
    this.view.showUndo(outcome);
    return outcome === 'undone' ? 'moved' : 'ask-again';
  }

  private async help(words: Words, dialogue: Dialogue<G>): Promise<void> {
    const topics = this.view.topics();
    if (words.isEmpty() || topics.length === 0) return this.view.showHelp(dialogue.sitting.match.view());
    const chosen = words.choose(topics.map(({ name }) => name));
    if (typeof chosen === 'number') this.view.showTopic(itemAt(topics, chosen));
    else this.view.showMisreading(chosen);
  }

  private keepCopy(name: string, dialogue: Dialogue<G>): void {
    if (name === '') this.view.showMisreading({ kind: 'name-needed' });
    else this.view.showCopy(this.store.keepCopy(dialogue.sitting.match.record(), name));
  }
}
