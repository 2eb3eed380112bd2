import type { GameGuide } from '../../core/guide/GameGuide.js';
import { IMPOSED_PATTERNS } from './imposedPatterns.js';
import { JURY_QUESTIONS } from './juryQuestions.js';
import { SHARED_PATTERNS } from './sharedPatterns.js';

export const hearthstoneGuide: GameGuide = {
  patterns: { ...IMPOSED_PATTERNS, ...SHARED_PATTERNS },
  questions: JURY_QUESTIONS,
  demonstration: 'quatre-patrons',
};
