import { expect, jest, test } from '@jest/globals';
import { RecordingScreen } from '../../../view/pookemon/RecordingScreen.js';
import { Container, ContainerModule } from 'inversify';
import { gameModule } from '../../../../src/app/pookemon/steps/gameModule.js';
import { COMPUTER_STRATEGY, GameController } from '../../../../src/controller/pookemon/GameController.js';
import { DEFAULT_STRATEGY } from '../../../../src/controller/pookemon/MoveController.js';
import { Chance } from '../../../../src/model/core/Chance.js';
import { BOARD_OBSERVER } from '../../../../src/model/pookemon/Game.js';
import { Board } from '../../../../src/model/pookemon/table/Board.js';
import { KEYBOARD } from '../../../../src/view/pookemon/Keyboard.js';
import { Screen } from '../../../../src/view/pookemon/Screen.js';
import { card, cards } from '../../../model/pookemon/cards/card.js';
import { boardOf, type Cards } from '../../../model/pookemon/table/seated.js';
import { EMPTY_LINES, play } from './play.js';

/** The human plays first, with these cards. */
const table = (mine: Cards, theirs: Cards = { field: cards('Enemy', 2) }) =>
  new ContainerModule(({ rebind }) => {
    rebind(Board).toConstantValue(boardOf(mine, theirs).board);
  });

test('the module builds the whole program, with the strategies and the screen of the subject', () => {
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(Chance).toConstantValue(Chance.fromSeed(1));
  container.load(gameModule);
  expect(container.isBound(KEYBOARD)).toBe(true);
  container
    .rebind(KEYBOARD)
    .toConstantValue({ readLine: () => Promise.resolve(null), close: () => undefined });
  const tokens = [GameController, COMPUTER_STRATEGY, DEFAULT_STRATEGY, Screen];
  expect(tokens.map((token) => container.get<object>(token).constructor.name)).toEqual([
    'GameController',
    'ClassicStrategy',
    'RandomStrategy',
    'ConsoleScreen',
  ]);
  expect(container.getAll(BOARD_OBSERVER).map((observer) => observer.constructor.name)).toContain(
    'TextNarrator',
  );
});

test('empty lines play a whole game, which ends with the count', async () => {
  expect(await play(EMPTY_LINES)).toMatch(/Vous avez (gagné|perdu).* reste \d+ Pokémon.*$/);
});

test('a number places a card, two numbers attack, and « fin » ends the turn', async () => {
  const screen = await play(['2', '1', ' 1  2 ', 'FIN'], table({ hand: [card('Mew'), card('Abo')] }));
  expect(screen).toMatch(/Vous placez Abo.*Vous placez Mew.*Abo attaque Enemy2.*Vous terminez votre tour/s);
});

test('the screen says what can be typed, and tells each action of the computer', async () => {
  const screen = await play(['1', 'fin'], table({ hand: [card('Mew')] }, { hand: [card('Onix')] }));
  expect(screen).toMatch(/Placez un Pokémon.*L'ordinateur place Onix.*Attaquez.*Onix attaque Mew/s);
});

test.each([
  ['pikachu', 'ni un coup ni une commande'],
  ['1 2 3', 'ni un coup ni une commande'],
  ['1', 'plus le moment de placer'],
  ['0 1', "Vous n'avez pas de Pokémon"],
  ['1 99', 'aucune cible'],
])('« %s » is refused with a reason, and the human is asked again', async (line, reason) => {
  const screen = await play([line, '1 1'], table({ field: [card('Mew')] }));
  expect(screen).toMatch(new RegExp(`${reason}.*Mew attaque Enemy1`, 's'));
});

test('the last screen gives the winner and their count', async () => {
  const dying = () => ({ field: [card('Abo', { health: 10 })] });
  expect(await play(['1 1'], table({ field: cards('F', 2) }, dying()))).toMatch(
    /Vous avez gagné ! Il vous reste 2 Pokémon\.$/,
  );
  expect(await play(['fin'], table(dying()))).toMatch(
    /Vous avez perdu\. Il reste 2 Pokémon à l'ordinateur\.$/,
  );
});

test.each([[['quitter', '1']], [[]]])('the human leaves with %j', async (lines) => {
  expect(await play(lines)).toMatch(/Au revoir\.$/);
});

test('one more binding gives the board one more observer', async () => {
  const kinds: string[] = [];
  const spy = new ContainerModule(({ bind }) => {
    bind(BOARD_OBSERVER).toConstantValue({ update: (event) => kinds.push(event.kind) });
  });
  const screen = await play(EMPTY_LINES, spy);
  expect(kinds[0]).toBe('game-started');
  expect(kinds.at(-1)).toBe('game-ended');
  expect(screen.includes('attaque')).toBe(true);
});

test('the human leaves at « quitter » after seeing the board, and the keyboard is closed', async () => {
  const container = new Container({ defaultScope: 'Singleton' });
  const screen = new RecordingScreen();
  const unread = ['quitter', 'fin'];
  const keyboard = { readLine: () => Promise.resolve(unread.shift() ?? null), close: jest.fn() };
  container.bind(Chance).toConstantValue(Chance.fromSeed(1));
  container.load(gameModule);
  container.rebind(Screen).toConstantValue(screen);
  container.rebind(KEYBOARD).toConstantValue(keyboard);
  await container.get(GameController).run();
  expect(screen.lines.join()).toContain('Votre terrain');
  expect(unread).toEqual(['fin']);
  expect(keyboard.close).toHaveBeenCalledTimes(1);
});
