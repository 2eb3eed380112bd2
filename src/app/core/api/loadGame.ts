import type { GameTypes } from '../../../model/core/GameTypes.js';
import { NodeTerminal } from '../../../view/core/terminal/NodeTerminal.js';
import { GAMES } from '../../catalogue.js';
import { createContainer } from '../createContainer.js';
import { Schemas } from '../files/Schemas.js';
import { GameLoader } from '../games/GameLoader.js';
import { checked } from './checked.js';
import type { GameKit } from './GameKit.js';
import { LoadedGameKit } from './LoadedGameKit.js';

/** One of the package's games, by its name. `G` is the caller's word for which game that is. */
export function loadGame<G extends GameTypes = GameTypes>(name: string): Promise<GameKit<G>>;
export async function loadGame(name: string): Promise<GameKit<GameTypes>> {
  const container = createContainer(GAMES, new NodeTerminal(), 'en');
  const loader = container.get(GameLoader);
  return new LoadedGameKit(
    await loader.load(checked('game', container.get(Schemas).name(loader.names), name)),
  );
}
