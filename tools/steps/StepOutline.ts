import type { Localised } from '../../src/view/core/Language.js';

/** The run of a step's program that its defence records. */
export type Tour = Readonly<{
  seed: number;
  typed: readonly string[];
  /** Besides events and transitions, the methods to stop at, each with the pattern that it shows. */
  stops: Readonly<Record<string, string>>;
  /** From `src/`: the file whose `paintObjects` draws the program's objects. */
  painter: string;

  /** The turns to play before those that are recorded. */
  skippedTurns?: number;
}>;

/** One stage of an assignment: a program of its own, made of all that its entry file imports. */
export type StepOutline = Readonly<{
  /** From `src/`. */
  entry: string;

  /** The game's name, as its README has it. */
  title: string;
  summary: Localised<string>;
  /** For the French README of its project: what can be typed, and what for. */
  controls: readonly (readonly [string, string])[];
  /** A game that runs in a page has no turn to record: its defence plays it. */
  tour?: Tour;
}>;
