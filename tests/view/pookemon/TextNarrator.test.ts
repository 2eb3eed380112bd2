import { expect, test } from '@jest/globals';
import type { BoardEvent } from '../../../src/model/pookemon/table/BoardEvent.js';
import { TextNarrator } from '../../../src/view/pookemon/TextNarrator.js';
import { RecordingScreen } from './RecordingScreen.js';

const blow = {
  kind: 'attacked',
  seat: 0,
  attacker: 'Mew',
  target: 'Abo',
  damage: 30,
  healthLeft: 70,
} as const;

test.each<[BoardEvent, string]>([
  [{ kind: 'game-started', firstSeat: 1 }, "L'ordinateur commence."],
  [{ kind: 'turn-started', seat: 0, turn: 3 }, 'Tour 3. Vous jouez.'],
  [{ kind: 'cards-drawn', seat: 1, count: 2 }, "L'ordinateur pioche 2 Pokémon."],
  [{ kind: 'placed', seat: 0, name: 'Mew', slot: 0 }, 'Vous placez Mew.'],
  [{ ...blow, matchup: 'advantage' }, 'Mew attaque Abo (avantage) : 30 PV en moins, il en reste 70.'],
  [{ kind: 'eliminated', seat: 1, name: 'Abo' }, 'Abo est KO, et part à la défausse.'],
  [{ kind: 'attacks-passed', seat: 0 }, 'Vous terminez votre tour.'],
  [{ kind: 'game-ended', winner: 0 }, 'La partie est terminée.'],
])('each event has its sentence: %j', (event, sentence) => {
  const screen = new RecordingScreen();
  new TextNarrator(screen).update(event);
  expect(screen.lines.join().trim()).toBe(sentence);
});
