import type { GameGuide } from '../../core/guide/GameGuide.js';

export const pookemonGuide: GameGuide = { patterns: {}, questions: [], demonstration: 'renfort' };
