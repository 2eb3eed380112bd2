import type { PatternProse } from '../../core/guide/GameGuide.js';

export type GuidePattern =
  'State' | 'TemplateMethod' | 'Observer' | 'Strategy' | 'Memento' | 'MVC' | 'DependencyInjection';
export type GuideTopic = 'twoMachines' | 'speed' | 'integers' | 'board' | 'joystick';

/** The prose of the pattern guide, in one language. */
export interface GuideMessages {
  readonly patterns: Readonly<Record<GuidePattern, PatternProse>>;
  readonly questions: Readonly<Record<GuideTopic, Readonly<{ question: string; answer: string }>>>;
}
