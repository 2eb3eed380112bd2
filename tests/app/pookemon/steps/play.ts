import { Container, type ContainerModule } from 'inversify';
import { gameModule } from '../../../../src/app/pookemon/steps/gameModule.js';
import { GameController } from '../../../../src/controller/pookemon/GameController.js';
import { Chance } from '../../../../src/model/core/Chance.js';
import { KEYBOARD } from '../../../../src/view/pookemon/Keyboard.js';
import { Screen } from '../../../../src/view/pookemon/Screen.js';
import { RecordingScreen } from '../../../view/pookemon/RecordingScreen.js';

/** Plays the real program on these typed lines. Only the screen and the keyboard are replaced. */
export async function play(lines: string[], ...modules: ContainerModule[]) {
  const screen = new RecordingScreen();
  const unread = [...lines];
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(Chance).toConstantValue(Chance.fromSeed(1));
  container.load(gameModule, ...modules);
  container.rebind(Screen).toConstantValue(screen);
  container.rebind(KEYBOARD).toConstantValue({
    readLine: () => Promise.resolve(unread.shift() ?? null),
    close: () => undefined,
  });
  await container.get(GameController).run();
  return screen.lines.join('\n');
}

export const EMPTY_LINES = new Array<string>(2000).fill('');
