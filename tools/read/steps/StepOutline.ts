import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

/** The run of a step's program that its defence records. */
const TOUR = v.strictObject({
  seed: v.number(),
  typed: v.array(v.string()),
  /** Besides events and transitions, the methods to stop at, each with the pattern that it shows. */
  stops: v.record(v.string(), v.string()),
  /** From `src/`: the file whose `paintObjects` draws the program's objects. */
  painter: v.string(),
  /** The event or the state with which a turn starts, if that is not `turn-started`. */
  turnStart: v.optional(v.string()),

  /** The turns to play before those that are recorded. */
  skippedTurns: v.optional(v.number()),
});

/** One stage of an assignment: a program of its own, made of all that its entry file imports. */
const STEP = v.strictObject({
  /** From `src/`. */
  entry: v.string(),
  /** The name under which `uml` draws this stage apart. */
  edition: v.optional(v.string()),
  summary: v.strictObject({ fr: v.string(), en: v.string() }),
  /** For the French README of its project: what can be typed, and what for. */
  controls: v.array(v.tuple([v.string(), v.string()])),
  /** A game that runs in a page has no turn to record: its defence plays it. */
  tour: v.optional(TOUR),
});

const STEPS = v.strictObject({ title: v.string(), steps: v.array(STEP) });

export type Tour = v.InferOutput<typeof TOUR>;
export type StepOutline = v.InferOutput<typeof STEP> & Readonly<{ title: string }>;

/** Where the kit keeps what it says of a game. */
export function guideFolderOf(game: string): string {
  return `guides/${game}`;
}

/** None for a game that has no steps. */
export function outlinesOf(root: string, game: string): StepOutline[] {
  const file = join(root, guideFolderOf(game), 'steps.json');
  if (!existsSync(file)) return [];
  const { title, steps } = v.parse(STEPS, JSON.parse(readFileSync(file, 'utf8')));
  return steps.map((step) => ({ ...step, title }));
}

/** A game's name, and the stages of it that `uml` draws apart. */
export function gameOutline(
  root: string,
  name: string,
): Readonly<{ name: string; editions: { name: string; entry: string }[] }> {
  const editions = outlinesOf(root, name).flatMap(({ edition, entry }) =>
    edition === undefined ? [] : [{ name: edition, entry }],
  );
  return { name, editions };
}
