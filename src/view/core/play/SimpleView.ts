import type { Audience } from '../../../model/core/Audience.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Language } from '../Language.js';
import { wrap } from '../text/layout.js';
import type { Cast } from './Cast.js';
import type { BoardForm, BoardPainter } from './BoardPainter.js';
import type { Glossary, Manual, Topic } from './Manual.js';
import type { Narrator } from './Narrator.js';
import { PLAY_MESSAGES } from './PlayMessages.js';
import type { Prompter } from './Prompter.js';

/**
 * The four parts of a game's view in one class, for a game too small to need four.
 * It answers for those that such a game can leave empty.
 */
export abstract class SimpleView<G extends GameTypes>
  implements BoardPainter<G>, Narrator<G>, Prompter<G>, Manual
{
  public abstract readonly title: string;
  public abstract readonly moves: Glossary;
  public readonly about: Manual['about'];

  public constructor(private readonly language: Language) {
    this.about = PLAY_MESSAGES[language].aboutAnyGame;
  }

  public abstract welcome(rules: readonly string[]): string;

  public abstract paint(view: G['view'], cast: Cast, form: BoardForm): string[];

  public abstract tell(event: G['event'], cast: Cast, audience: Audience): string | null;

  public abstract describe(move: G['move'], view: G['view']): string;

  public abstract explainRefusal(refusal: G['refusal']): string;

  public rules(rules: readonly string[]): string[] {
    return [this.title, ...wrap(this.welcome(rules))];
  }

  public question(_view: G['view'], _moves: readonly G['move'][], _partsGiven: number): string {
    return this.moves.map(([words, meaning]) => `${words} → ${meaning}`).join(' · ');
  }

  public explainReason(_reason: G['reason']): string {
    return '';
  }

  public conclude(_result: GameResult, _cast: Cast): string {
    return '';
  }

  public topics(): Topic[] {
    return [];
  }

  protected say(fr: string, en: string): string {
    return { fr, en }[this.language];
  }
}
