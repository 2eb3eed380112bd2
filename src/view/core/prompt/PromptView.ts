import type { ServiceIdentifier } from 'inversify';
import type { Decision } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { UndoOutcome } from '../../../model/core/RecordedMatch.js';
import type { Topic } from '../play/Manual.js';
import type { SaveReport } from '../play/SaveReport.js';
import type { InfoPage } from './InfoPage.js';
import type { Misreading } from './Misreading.js';

/** What a human is asked: to choose among `moves`, of which `partsGiven` parts are already typed. */
export type Question<G extends GameTypes> = Readonly<{
  view: G['view'];
  moves: readonly G['move'][];
  partsGiven: number;
  suggestion: G['move'];
}>;

/**
 * @pattern MVC View
 * All that the controller knows of its exchange with a human. It hands over data, never sentences.
 */
export interface PromptView<G extends GameTypes> {
  showBoard(view: G['view']): Promise<void>;

  /** The line typed, or `null` at the end of input and after Ctrl-C. */
  ask(question: Question<G>): Promise<string | null>;

  showMisreading(misreading: Misreading): void;
  showRefusal(refusal: G['refusal']): void;
  showAdvice(advice: Decision<G>, view: G['view']): void;
  showCopy(report: SaveReport): void;
  showUndo(outcome: UndoOutcome, view: G['view']): void;

  topics(): Topic[];
  showTopic(topic: Topic): void;
  showHelp(view: G['view']): Promise<void>;
  showRules(rules: readonly string[], view: G['view']): Promise<void>;
  showInfo(page: InfoPage<G>, view: G['view']): Promise<void>;
}

export const PROMPT_VIEW: ServiceIdentifier<PromptView<GameTypes>> = Symbol.for('PromptView');
