import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { PageSaves } from '../../../tools/commands/games/realtime/PageSaves.js';
import { SaveShelf } from '../../../tools/commands/games/realtime/SaveShelf.js';
import { pacmanLauncher } from '../../../src/app/pacman/pacmanLauncher.js';
import { Recording } from '../../../src/model/core/realtime/Recording.js';
import { USUAL_SETTINGS } from '../../../src/model/pacman/full/PacManSettings.js';
import { RandomStrategy } from '../../../src/model/pacman/full/strategies/RandomStrategy.js';
import { games } from '../../model/pacman/full/scene.js';
import { loadGame } from '../../support/loadGame.js';
import { run, scratch } from '../../support/run.js';

async function open() {
  const setup = { seed: 1, seats: 1, rules: ['cornering'], settings: USUAL_SETTINGS };
  const match = new Recording(games.create(setup), 1, new RandomStrategy());
  const game = await loadGame(pacmanLauncher, 'en');
  const saves = game.get(PageSaves);
  let revision = 0;
  saves.open({ start: { origin: 'new', setup }, players: ['random'], store: null }, scratch('page.json'));
  const post = (movesKept: number, more = {}) => {
    for (let tick = 0; tick < 60; tick++) match.step();
    const { moves, ...ends } = match.record();
    const header = { seed: 1, rules: setup.rules, settings: setup.settings, finished: false, copy: false };
    const progress = {
      revision: ++revision,
      ticks: match.game.ticks,
      movesKept,
      moves: moves.slice(movesKept),
    };
    return saves.save(JSON.stringify({ match: 7, ...header, ...ends, ...progress, ...more }));
  };
  return { saves, match, post, list: () => game.get(SaveShelf).unfinished('pacman') };
}

test('the moves that are sent in parts make one save, from which a new tab and resume go on', async () => {
  const { saves, match, post } = await open();
  expect([post(0), post(3)]).toEqual(Array(2).fill({ kind: 'saved', path: scratch('page.json') }));
  expect(saves.boot('token')).toMatchObject({
    start: { origin: 'resumed', record: match.record() },
  });
  expect((await run(['resume', '--view', 'terminal'])).code).toBe(0);
  expect(await run(['replay'])).toMatchObject({ code: 0, error: '' });
});

test.each([0, 1])(
  'of two tabs opened after %i saves, the second to save gets another file',
  async (count) => {
    const { saves, post } = await open();
    if (count > 0) post(0);
    const first = saves.boot('token');
    const second = saves.boot('token');
    expect(post(0, { match: first.match })).toEqual({ kind: 'saved', path: scratch('page.json') });
    const before = readFileSync(scratch('page.json'), 'utf8');
    expect(post(0, { match: second.match })?.kind).toBe(count > 0 ? 'moved' : 'saved');
    expect(readFileSync(scratch('page.json'), 'utf8')).toBe(before);
  },
);

test('what is not a valid save is refused, and the file stays as it was', async () => {
  const { saves, post } = await open();
  post(0);
  const before = readFileSync(scratch('page.json'), 'utf8');
  const reports = [saves.save('{'), post(999), post(0, { current: {} }), post(0, { path: 'other.json' })];
  expect(reports.map((report) => report?.kind)).toEqual(Array(4).fill('refused'));
  expect(readFileSync(scratch('page.json'), 'utf8')).toBe(before);
});

test('a page cannot make the command read a file by naming it in a setting', async () => {
  const { post } = await open();
  const maze = scratch('maze.txt');
  writeFileSync(maze, '#####\n#..P#\n#####\n');
  expect(post(0, { settings: { ...USUAL_SETTINGS, maze } })).toMatchObject({ kind: 'refused' });
});

test('a menu lists the unfinished games and the copies', async () => {
  const { list, post } = await open();
  post(0);
  post(0, { copy: true });
  post(0, { match: 8, finished: true });
  expect((await list()).map(({ isCopy }) => isCopy).sort()).toEqual([false, true]);
});

test('no number of newer games or copies pushes a copy out of that list', async () => {
  const { list, post } = await open();
  for (let copy = 0; copy < 25; copy++) post(0, { copy: true });
  for (let match = 0; match < 25; match++) post(0, { match });
  const listed = await list();
  expect(listed.filter(({ isCopy }) => isCopy).length).toBe(25);
  expect(listed.length).toBe(45);
});

test('a match that is unplayed, or a request that a later one has overtaken, writes nothing', async () => {
  const { post } = await open();
  expect(post(0, { revision: 0 })).toBeNull();
  expect(existsSync(scratch('page.json'))).toBe(false);
  post(0, { revision: 9 });
  const before = readFileSync(scratch('page.json'), 'utf8');
  post(0, { revision: 8 });
  post(0, { revision: 9 });
  expect(readFileSync(scratch('page.json'), 'utf8')).toBe(before);
});

test.each([0, 30, 100])(
  'a position that is left out is reached by its moves, after a rewind of %i ticks',
  async (ticks) => {
    const { match, post } = await open();
    post(0);
    post(0);
    match.rewind(ticks);
    post(0, { first: undefined, current: undefined });
    expect(JSON.parse(readFileSync(scratch('page.json'), 'utf8'))).toMatchObject({
      current: match.record().current,
    });
  },
);
