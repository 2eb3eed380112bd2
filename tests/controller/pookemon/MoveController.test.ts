import { expect, test } from '@jest/globals';
import { MoveController } from '../../../src/controller/pookemon/MoveController.js';
import { Chance } from '../../../src/model/core/Chance.js';
import { ClassicStrategy } from '../../../src/model/pookemon/strategies/ClassicStrategy.js';
import { BoardText } from '../../../src/view/pookemon/BoardText.js';
import { PokemonText } from '../../../src/view/pookemon/PokemonText.js';
import { TextView } from '../../../src/view/pookemon/TextView.js';
import { cards } from '../../model/pookemon/cards/card.js';
import { scene } from '../../model/pookemon/phases/scene.js';
import type { Cards } from '../../model/pookemon/table/seated.js';
import { RecordingScreen } from '../../view/pookemon/RecordingScreen.js';

/** Types one line. Gives the controller's answer, the first event that followed, and what the screen said. */
function typing(line: string, mine: Cards = { field: cards('F', 2) }) {
  const { game, events } = scene(mine);
  const screen = new RecordingScreen();
  const before = events.length;
  const view = new TextView(screen, new BoardText(new PokemonText()));
  const hasPlayed = new MoveController(game, view, new ClassicStrategy(Chance.fromSeed(1))).obey(line);
  return { hasPlayed, event: events[before], said: screen.lines.join() };
}

test('a line of one number places that card, counted from 1', () => {
  expect(typing('2', { hand: cards('H', 2) })).toMatchObject({ hasPlayed: true, event: { name: 'H2' } });
});

test('a line of two numbers attacks', () => {
  expect(typing('2 1')).toMatchObject({ hasPlayed: true, event: { attacker: 'F2', target: 'Enemy1' } });
});

test('a line that says « fin » ends the turn, and an empty one lets the strategy play', () => {
  expect(typing('fin').event?.kind).toBe('attacks-passed');
  expect(typing('').event?.kind).toBe('attacked');
});

test('a line that the rules refuse plays nothing, and the view says why', () => {
  expect(typing('3 1')).toEqual({ hasPlayed: false, said: "Vous n'avez pas de Pokémon à cet emplacement." });
});

test('a line that means nothing plays nothing, and the view says so', () => {
  expect(typing('pikachu')).toEqual({
    hasPlayed: false,
    said: "Cette saisie n'est ni un coup ni une commande.",
  });
});

test('a line that meets any other exception lets it out', () => {
  const { game } = scene({ field: cards('F', 1) });
  game.endTurn = () => {
    throw new RangeError('A bug');
  };
  const view = new TextView(new RecordingScreen(), new BoardText(new PokemonText()));
  const moves = new MoveController(game, view, new ClassicStrategy(Chance.fromSeed(1)));
  expect(() => moves.obey('fin')).toThrow('A bug');
});
