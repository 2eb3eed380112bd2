import { inject, injectable } from 'inversify';
import { LANGUAGE, type Language } from '../../../src/view/core/Language.js';
import type { RenduReview } from '../../find/review/Review.js';
import { Course } from '../../read/course/Course.js';
import { ReviewWords } from '../../show/review/ReviewWords.js';
import { COMPARE_MESSAGES } from '../../show/text/CompareMessages.js';
import { verdictLines } from '../../show/text/verdictLines.js';

/** What `rendu` tells a student of the review to come. */
@injectable()
export class ReviewView {
  public constructor(@inject(LANGUAGE) private readonly language: Language) {}

  public notesOf(rendu: RenduReview): string[] {
    return new ReviewWords(this.language, Course.USUAL).notesOf(rendu);
  }

  public totalOf({ diagram }: RenduReview): string[] {
    return diagram ? [COMPARE_MESSAGES[this.language].total(diagram)] : [];
  }

  public differencesOf({ diagram }: RenduReview): string[] {
    return diagram ? verdictLines(diagram.file, diagram, COMPARE_MESSAGES[this.language]) : [];
  }
}
