import { createContainer } from '../../src/app/core/createContainer.js';
import type { GameLauncher } from '../../src/app/core/games/GameLauncher.js';
import { GameLoader } from '../../src/app/core/games/GameLoader.js';
import type { Language } from '../../src/view/core/Language.js';
import { ScriptedTerminal } from './ScriptedTerminal.js';

/** A game wired as the real program wires it. */
export function loadGame(launcher: GameLauncher, language: Language = 'fr') {
  return createContainer([launcher], new ScriptedTerminal(), language).get(GameLoader).wire(launcher);
}
