import { ContainerModule } from 'inversify';
import type { GameLauncher, GameParts } from '../../../../../src/app/core/GameLauncher.js';
import { MOVE_READER } from '../../../../../src/controller/core/play/MoveReader.js';
import { GAME_FACTORY, type GameFactory } from '../../../../../src/model/core/GameFactory.js';
import type { GameStrategy } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { type Machinery, MACHINERY } from '../../../../../src/model/core/Machinery.js';
import { GAME_FORMAT } from '../../../../../src/storage/core/GameFormat.js';
import { Schemas } from '../../../../../src/storage/core/Schemas.js';
import { LANGUAGE } from '../../../../../src/view/core/Language.js';
import { BOARD_PAINTER } from '../../../../../src/view/core/play/BoardPainter.js';
import { HUMAN } from '../../../../../src/view/core/play/Cast.js';
import { MANUAL } from '../../../../../src/view/core/play/Manual.js';
import { NARRATOR } from '../../../../../src/view/core/play/Narrator.js';
import { PROMPTER } from '../../../../../src/view/core/play/Prompter.js';
import type { OwnGame } from './OwnGame.js';

const RANDOM: GameStrategy<GameTypes> = {
  decide: ({ moves, random }) => ({ move: random.pick(moves), reason: '' }),
};

/** Gives a user's game the launcher that the package's own games have, so that no command tells them apart. */
export function ownLauncher(game: OwnGame<GameTypes>): GameLauncher {
  const { name, seats, variants = [], settings = {} } = game;
  const best = game.strategies?.expert ? 'expert' : 'random';
  const others = (player: string): string[] => new Array<string>(seats.min - 1).fill(player);
  return {
    name,
    seats,
    players: { play: [HUMAN, ...others(best)], simulate: [best, ...others('random')] },
    variants,
    defaultRules: [],
    conflicts: [],
    options: [],
    defaultSettings: () => settings,
    lengthMeasure: 'turns',
    load: () => Promise.resolve(partsOf(game, best)),
  };
}

function partsOf(game: OwnGame<GameTypes>, best: string): GameParts {
  const strategies = Object.entries({ random: RANDOM, ...game.strategies });
  const module = new ContainerModule(({ bind }) => {
    const factory = (machinery: Machinery): GameFactory<GameTypes> => ({
      create: (setup) => game.create(setup, machinery),
    });
    bind(GAME_FACTORY).toResolvedValue(factory, [MACHINERY]);
    bind(MANUAL).toDynamicValue((context) => game.view(context.get(LANGUAGE)));
    // One view plays all four parts.
    for (const part of [BOARD_PAINTER, NARRATOR, PROMPTER]) bind<unknown>(part).toService(MANUAL);
    bind(MOVE_READER).toConstantValue(game.reader);
    bind(GAME_FORMAT).toDynamicValue((context) => game.format(context.get(Schemas)));
    for (const [name, strategy] of strategies) bind(name).toConstantValue(strategy);
  });
  return {
    module,
    strategies: Object.fromEntries(strategies.map(([name]) => [name, name])),
    suggester: best,
    adviser: best,
  };
}
