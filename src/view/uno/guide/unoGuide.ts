import type { GameGuide } from '../../core/guide/GameGuide.js';

export const unoGuide: GameGuide = { patterns: {}, questions: [], demonstration: 'bluff' };
