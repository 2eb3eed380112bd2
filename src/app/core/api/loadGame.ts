import type { GameTypes } from '../../../model/core/GameTypes.js';
import { NodeTerminal } from '../../../view/core/terminal/NodeTerminal.js';
import { GAMES } from '../../catalogue.js';
import { createContainer } from '../createContainer.js';
import { Schemas } from '../files/Schemas.js';
import { GameLoader } from '../games/GameLoader.js';
import type { OwnGame } from '../ownGame/OwnGame.js';
import { ownLauncher } from '../ownGame/ownLauncher.js';
import { checked } from './checked.js';
import type { GameKit } from './GameKit.js';
import { LoadedGameKit } from './LoadedGameKit.js';

/** One of the package's games, by its name, or a game of one's own. With a name, `G` is taken on the caller's word. */
export function loadGame<G extends GameTypes = GameTypes>(game: string | OwnGame<G>): Promise<GameKit<G>>;
export async function loadGame(game: string | OwnGame<GameTypes>): Promise<GameKit<GameTypes>> {
  const container = createContainer(GAMES, new NodeTerminal(), 'en');
  const loader = container.get(GameLoader);
  if (typeof game !== 'string') return new LoadedGameKit(await loader.wire(ownLauncher(game)));
  return new LoadedGameKit(
    await loader.load(checked('game', container.get(Schemas).name(loader.names), game)),
  );
}
