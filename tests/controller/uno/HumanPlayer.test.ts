import { expect, test } from '@jest/globals';
import { AnswerReader } from '../../../src/controller/uno/AnswerReader.js';
import { HumanPlayer } from '../../../src/controller/uno/HumanPlayer.js';
import { BoardViewpoint } from '../../../src/model/uno/table/BoardViewpoint.js';
import { BoardText } from '../../../src/view/uno/BoardText.js';
import { TextView } from '../../../src/view/uno/TextView.js';
import { A, scene } from '../../model/uno/scene.js';
import { ScriptedConsole } from '../../view/core/ScriptedConsole.js';

function typing(...lines: string[]) {
  const { board } = scene('red 5', ['blue 2, wild, red 1', 'green 9, green 8']);
  const screen = new ScriptedConsole(lines);
  const view = new TextView(screen, new BoardText());
  const human = new HumanPlayer(A, view, new AnswerReader(screen, view));
  const viewpoint = new BoardViewpoint(board, A);
  const offer = {
    playable: viewpoint.hand.filter((card) => card.matches(board.top)),
    alternative: 'draw' as const,
  };
  return { screen, human, viewpoint, chooseCard: () => human.chooseCard(offer, viewpoint) };
}

test('a number is a card of the sorted hand, « uno » is the call, and an empty line is no card', async () => {
  expect(await typing('1').chooseCard()).toMatchObject({ card: { name: 'red 1' }, callsUno: false });
  expect(await typing(' 2 UNO ').chooseCard()).toMatchObject({ card: { name: 'blue 2' }, callsUno: true });
  expect(await typing('').chooseCard()).toBeNull();
});

test.each(['0', '4', '+2', '1.0', '1 2', 'uno', 'rouge'])(
  '« %s » is refused, and the next line is read',
  async (line) => {
    const { screen, chooseCard } = typing(line, '3');
    expect(await chooseCard()).toMatchObject({ card: { name: 'wild' } });
    expect(screen.printed.at(-1)).toBe('Tapez un numéro de 1 à 3, ou quitter.');
  },
);

test('the screen shows the hand and what can be played, and of the other hands a count', async () => {
  const { screen, chooseCard } = typing('');
  await chooseCard();
  expect(screen.text).toMatch(/Ordi 1 +2 en main, score 0\nTalon : \[5 rouge\]/);
  expect(screen.text).toMatch(/1\. \[1 rouge\] +jouable\n +2\. \[2 bleu\]\n +3\. \[Joker\] +jouable/);
  expect(screen.text).not.toContain('vert');
});

test('a colour, a catch and a challenge are chosen by their numbers', async () => {
  const { human, viewpoint } = typing('5', '3', '1', '', '2');
  expect(await human.chooseColour(viewpoint)).toBe('green');
  expect(await human.wantsToCatch(viewpoint)).toBe(true);
  expect(await human.wantsToChallenge(viewpoint)).toBe(false);
});
