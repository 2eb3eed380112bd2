import type { ServiceIdentifier } from 'inversify';
import { createContainer } from '../../src/app/core/createContainer.js';
import type { GameLauncher } from '../../src/app/core/GameLauncher.js';
import { modulesOf } from '../../src/app/core/GameLoader.js';
import { Strategies } from '../../src/app/core/Strategies.js';
import type { Language } from '../../src/view/core/Language.js';
import { ScriptedTerminal } from './ScriptedTerminal.js';

/** A game wired as the real program wires it, with its container open to the test. */
export async function loadGame(launcher: GameLauncher, language: Language = 'fr', isTraced = false) {
  const container = createContainer([launcher], new ScriptedTerminal(), language);
  container.load(...(await modulesOf(launcher, isTraced)));
  return {
    container,
    launcher,
    get: <Service>(token: ServiceIdentifier<Service>) => container.get(token),
    strategy: (name: string) => container.get(Strategies).named(name),
    get strategyNames() {
      return container.get(Strategies).names;
    },
  };
}

export type TestedGame = Awaited<ReturnType<typeof loadGame>>;
