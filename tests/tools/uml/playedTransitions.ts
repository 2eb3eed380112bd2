import { readFileSync } from 'node:fs';
import type { GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { Strategies } from '../../../src/app/core/Strategies.js';
import { Tracer } from '../../../src/controller/core/explain/Tracer.js';
import { GAME_FACTORY } from '../../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import { Match } from '../../../src/model/core/Match.js';
import type { Setup } from '../../../src/model/core/Setup.js';
import { loadGame } from '../../support/loadGame.js';

/** The arrows of a state diagram in `uml/`, as `From --> To`, sorted. */
export function drawnTransitions(diagram: string) {
  const text = readFileSync(new URL(`../../../uml/${diagram}.puml`, import.meta.url), 'utf8');
  // A state that bears the name of a PlantUML keyword is drawn as `Name_2`.
  return [...(text.replace(/_\d+\b/g, '').match(/^\w+ --> \w+/gm) ?? [])].sort();
}

/** Each change of state that `--explain` reports in these games, between classes whose names end so. */
export async function playedTransitions(
  launcher: GameLauncher,
  setups: Setup<GameTypes>[],
  suffix: string,
  player = 'random',
) {
  const loaded = await loadGame(launcher, 'fr', true);
  const seen = new Set<string>();
  loaded.get(Tracer).attach({
    update: (trace) => {
      if (trace.kind === 'transition') seen.add(`${trace.from} --> ${trace.to}`.replaceAll(suffix, ''));
    },
  });
  for (const setup of setups) {
    const match = new Match(loaded.get(GAME_FACTORY).create(setup), setup.seed);
    match.game.start();
    while (!match.isOver()) match.playWith(loaded.get(Strategies).named(player));
  }
  return [...seen].sort();
}
