import { PlayController } from '../../../controller/core/play/PlayController.js';
import { SAVE_STORE, type SaveStore } from '../../../controller/core/play/SaveStore.js';
import { GAME_FACTORY } from '../../../model/core/GameFactory.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import { RecordedMatch } from '../../../model/core/RecordedMatch.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { Tracer } from '../explain/Tracer.js';
import { reportingFaults } from '../strategies/reportingFaults.js';
import type { LoadedGame } from './LoadedGame.js';
import { reopening } from './reopening.js';
import { Roster } from './Roster.js';

export type MatchPlan = Readonly<{
  setup: Setup<GameTypes>;
  players: readonly string[];
  store: SaveStore<GameTypes>;

  /** The match so far, for one that is resumed. */
  record?: MatchRecord<GameTypes>;
  tracer: Tracer | null;
}>;

/** Seats the players of a new or resumed match, and hands it to the controller. */
export async function playMatch(
  game: LoadedGame,
  { setup, players, store, record, tracer }: MatchPlan,
): Promise<void> {
  const strategies = await new Roster(game).strategies(players);
  const suggester = game.strategy(game.parts.suggester);
  const adviser = game.strategy(game.parts.adviser);

  const match = new RecordedMatch(game.get(GAME_FACTORY).create(setup), setup.seed);
  if (record) match.resume(record);

  game.container.bind(SAVE_STORE).toConstantValue(store);
  const controller = game.get(PlayController);
  const playing = controller.play({
    match,
    seed: setup.seed,
    rules: setup.rules,
    players,
    isResumed: record !== undefined,
    reopening: reopening(game, players),
    strategies: strategies.map(
      (strategy, seat) => strategy && (tracer?.trace(strategy, players[seat]) ?? strategy),
    ),
    suggester: tracer?.hush(suggester) ?? suggester,
    adviser: tracer?.hush(adviser) ?? adviser,
  });
  await reportingFaults(playing, { game, players, seed: setup.seed, lastSave: () => controller.lastSave });
}
