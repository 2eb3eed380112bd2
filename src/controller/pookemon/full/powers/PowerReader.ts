import { injectable } from 'inversify';
import type { Answer, Move } from '../../../../model/pookemon/full/Move.js';
import type { PookemonSeatView } from '../../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../../model/pookemon/full/PookemonTypes.js';
import type { PowerChoice } from '../../../../model/pookemon/full/powers/PowerChoice.js';
import type { Misreading } from '../../../../view/core/prompt/Misreading.js';
import { misread, type Reading } from '../../../core/play/MoveReader.js';
import type { Words } from '../../../core/words/Words.js';
import { KEYWORDS } from '../keywords.js';

/** Reads what follows `p`: the user, then its picks. Whether they are allowed is for the model to say. */
@injectable()
export class PowerReader {
  public readUse(words: Words, view: PookemonSeatView, legalMoves: readonly Move[]): Reading<PookemonTypes> {
    const uses = legalMoves.filter((move) => move.kind === 'use-power');
    if (words.isEmpty() && uses.length > 0) return { kind: 'unfinished', candidates: uses, partsGiven: 1 };
    const user = words.isEmpty()
      ? likeliestUser(view)
      : words.choose(view.allies.map((ally) => ally?.name ?? null));
    if (typeof user !== 'number') return misread(user);

    const candidates = uses.filter((move) => move.user === user);
    // It cannot use a power at all. Whatever the target, the model's refusal will say why.
    if (candidates.length === 0) return { kind: 'moves', moves: [{ kind: 'use-power', user, target: null }] };
    if (words.isEmpty() && candidates.some(({ target }) => target !== null))
      return { kind: 'unfinished', candidates, partsGiven: 2 };

    const answers = this.readAnswers(words, view.choicesOf(user));
    if (!Array.isArray(answers)) return misread(answers);
    const [target = null, ...others] = answers;
    return { kind: 'moves', moves: [{ kind: 'use-power', user, target }, ...others.map(pick)] };
  }

  public readPicks(words: Words, choice: PowerChoice): Reading<PookemonTypes> {
    const answers = this.readAnswers(words, [choice]);
    return Array.isArray(answers) ? { kind: 'moves', moves: answers.map(pick) } : misread(answers);
  }

  /** The answers to one question after another, as far as the line goes. */
  private readAnswers(words: Words, choices: readonly PowerChoice[]): Answer[] | Misreading {
    const answers: Answer[] = [];
    for (const { selection, cards } of choices) {
      if (words.isEmpty()) break;
      const takesSeveral = selection.amount === 'one-or-more' || selection.amount === 'as-many';
      do {
        const answer = this.readAnswer(words, cards);
        if (typeof answer === 'object' && answer !== null) return answer;
        answers.push(answer);
      } while (takesSeveral && !words.isEmpty() && answers.at(-1) !== null);
      // A list ends with its line.
      if (selection.amount === 'one-or-more' && answers.at(-1) !== null) answers.push(null);
    }
    return answers;
  }

  private readAnswer(words: Words, cards: PowerChoice['cards']): Answer | Misreading {
    if (words.take(KEYWORDS.noMore)) return null;
    const names = cards.map((card) => card?.name ?? null);
    const index = words.choose(names);
    if (typeof index !== 'number') return index;
    const choices = names.filter((name) => name !== null);
    return names[index] ?? { kind: 'unknown-word', word: String(index + 1), choices };
  }
}

function pick(name: Answer): Move {
  return { kind: 'pick', name };
}

/** When `p` is typed in vain, the slot whose refusal says most. */
function likeliestUser({ allies }: PookemonSeatView): number {
  const unspent = allies.findIndex((ally) => ally?.power?.status === 'unspent');
  return Math.max(0, unspent === -1 ? allies.findIndex((ally) => ally?.power) : unspent);
}
