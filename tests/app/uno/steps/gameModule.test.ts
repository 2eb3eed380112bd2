import { expect, test } from '@jest/globals';
import { Container } from 'inversify';
import 'reflect-metadata';
import { gameModule } from '../../../../src/app/uno/steps/gameModule.js';
import { GameController } from '../../../../src/controller/uno/GameController.js';
import { Chance } from '../../../../src/model/core/Chance.js';
import { BOARD } from '../../../../src/model/uno/table/Board.js';
import { TEXT_CONSOLE } from '../../../../src/view/core/TextConsole.js';
import { freshBoard } from '../../../model/uno/freshBoard.js';
import { ScriptedConsole } from '../../../view/core/ScriptedConsole.js';

async function play(lines: string[], seed = 1) {
  const screen = new ScriptedConsole(lines);
  const board = freshBoard();
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(Chance).toConstantValue(Chance.fromSeed(seed));
  container.bind(BOARD).toConstantValue(board);
  container.load(gameModule);
  container.rebind(TEXT_CONSOLE).toConstantValue(screen);
  await container.get(GameController).run();
  return { screen, board };
}

/** The human tries a few cards, then draws, at every turn. */
function wholeGame(opponents: string, mode: string) {
  return [opponents, mode, ...Array.from({ length: 2000 }, () => ['1 uno', '1', '2', '3', '']).flat()];
}

test.each(['1', '3', '9'])('a game against %s goes to 500 points', async (opponents) => {
  const { screen, board } = await play(wholeGame(opponents, '1'));
  expect(screen.printed.at(-1)).toBe('La partie est terminée.');
  expect(board.players.filter((player) => board.scores.scoreOf(player.seat) >= 500)).toHaveLength(1);
  expect(
    board.players.reduce(
      (cards, player) => cards + player.hand.size,
      board.drawPile.size + board.discardPile.size,
    ),
  ).toBe(108);
  expect(screen.isClosed).toBe(true);
});

test('with a scripted console and a board of its own, the same seed gives the same game', async () => {
  const textOf = async (seed: number) => (await play(wholeGame('2', '2'), seed)).screen.text;
  expect(await textOf(7)).toBe(await textOf(7));
  expect(await textOf(7)).not.toBe(await textOf(8));
});

test('a refusal is put into words', async () => {
  const { screen } = await play(wholeGame('2', '2'));
  expect(screen.text).toMatch(/\[.+\] n'a ni la couleur ni le symbole de \[.+\]\./);
  expect(screen.text).toContain('UNO se dit en jouant son avant-dernière carte.');
});

test.each([[[]], [['0', '10', '2']], [['2', '1']], [['2', '1', 'quitter', '']]])(
  'after %j, the program says goodbye and ends',
  async (lines) => {
    const { screen } = await play(lines);
    expect(screen.printed.at(-1)).toBe('Au revoir !');
    expect(screen.isClosed).toBe(true);
  },
);
