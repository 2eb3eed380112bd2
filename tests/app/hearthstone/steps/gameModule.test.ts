import { expect, test } from '@jest/globals';
import { Container } from 'inversify';
import 'reflect-metadata';
import { gameModule } from '../../../../src/app/hearthstone/steps/gameModule.js';
import { GameController } from '../../../../src/controller/hearthstone/GameController.js';
import { Chance } from '../../../../src/model/core/Chance.js';
import { TEXT_CONSOLE } from '../../../../src/view/core/TextConsole.js';
import { ScriptedConsole } from '../../../view/core/ScriptedConsole.js';

async function play(lines: string[], seed = 1) {
  const screen = new ScriptedConsole(lines);
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(Chance).toConstantValue(Chance.fromSeed(seed));
  container.load(gameModule);
  container.rebind(TEXT_CONSOLE).toConstantValue(screen);
  await container.get(GameController).run();
  return screen;
}

/** Both players try everything, at every turn. */
function wholeGame(hero: string) {
  const turn = ['', '1', '2 a1', '2', 'p h', 'p', 'a1 h', 'a1 e1', 'a2 h', 'a2 e1', 'a3 h', 'fin'];
  return ['1', hero, ...Array.from({ length: 200 }, () => turn).flat()];
}

test.each(['1', '2', '3'])('hero %s plays to the end', async (hero) => {
  const screen = await play(wholeGame(hero));
  expect(screen.printed.at(-1)).toMatch(/Joueur [12] a gagné/);
  expect(screen.isClosed).toBe(true);
});

test('with a scripted console in place of the real one, the same seed gives the same game', async () => {
  const { text } = await play(wholeGame('2'), 7);
  expect((await play(wholeGame('2'), 7)).text).toBe(text);
  expect((await play(wholeGame('2'), 8)).text).not.toBe(text);
});

test('a wrong hero is asked for again', async () => {
  const { text } = await play(['4', 'mage', '', '3']);
  expect(text.match(/Tapez un numéro de 1 à 3/g)).toHaveLength(3);
  expect(text).toContain('prend le Guerrier');
});

test('the screen is cleared between two hands, and the next one waits for its owner', async () => {
  const { text } = await play(['1', '2', '', 'fin']);
  const [, firstTurn, handOver] = text.split(ScriptedConsole.CLEARED);
  expect(firstTurn).toContain('Votre main');
  expect(handOver).toContain('prenez le clavier');
  expect(handOver).not.toContain('Votre main');
});

test.each([[[]], [['1']], [['1', '2', '']], [['1', '2', '', ' Quitter ', 'fin']]])(
  'after %j, the program says goodbye and ends',
  async (lines) => {
    const screen = await play(lines);
    expect(screen.printed.at(-1)).toBe('Au revoir !');
    expect(screen.isClosed).toBe(true);
  },
);
