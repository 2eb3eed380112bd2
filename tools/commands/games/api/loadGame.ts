import { GAMES } from '../../../../src/app/catalogue.js';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { FILE_MESSAGES } from '../../../../src/storage/core/FileMessages.js';
import { Schemas } from '../../../../src/storage/core/Schemas.js';
import { NodeTerminal } from '../../../../src/view/core/terminal/NodeTerminal.js';
import type { OwnGame } from '../scripts/ownGame/OwnGame.js';
import { ownLauncher } from '../scripts/ownGame/ownLauncher.js';
import { checked } from './checked.js';
import type { GameKit } from './GameKit.js';
import { LoadedGameKit } from './LoadedGameKit.js';

/** One of the package's games, by its name, or a game of one's own. With a name, `G` is taken on the caller's word. */
export function loadGame<G extends GameTypes = GameTypes>(game: string | OwnGame<G>): Promise<GameKit<G>>;
export async function loadGame(game: string | OwnGame<GameTypes>): Promise<GameKit<GameTypes>> {
  const names = GAMES.map(({ name }) => name);
  const launcher =
    typeof game === 'string'
      ? itemAt(GAMES, names.indexOf(checked('game', new Schemas(FILE_MESSAGES.en).name(names), game)))
      : ownLauncher(game);
  return new GameLoader(GAMES, new NodeTerminal(), 'en').assemble(LoadedGameKit, launcher);
}
