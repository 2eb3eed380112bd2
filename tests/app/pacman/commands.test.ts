import { once } from 'node:events';
import { readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { PageSaves } from '../../../tools/realtime/PageSaves.js';
import { pacmanLauncher } from '../../../src/app/pacman/pacmanLauncher.js';
import { Recording } from '../../../src/model/core/realtime/Recording.js';
import { USUAL_SETTINGS } from '../../../src/model/pacman/PacManSettings.js';
import { RandomStrategy } from '../../../src/model/pacman/strategies/RandomStrategy.js';
import { games } from '../../model/pacman/scene.js';
import { loadGame } from '../../support/loadGame.js';
import { run, scratch } from '../../support/run.js';

const LOG = ['play', 'pacman', '--view', 'terminal', '--players', 'random', '--seed', '3', '--lang', 'en'];

function file(name: string, content: string | Buffer) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}

test('in a pipe a strategy plays under the event log, and the replay tells the same story', async () => {
  const played = await run([...LOG, '--save', scratch('game.json')]);
  expect(played.text).toMatch(/00:00 {2}Level 1, 2 spare lives\.[^]*Caught by [^]*Game over: \d+ points/);
  const replayed = await run(['replay', '--lang', 'en']);
  expect([replayed.code, replayed.terminal.output]).toEqual([0, played.terminal.output.slice(1, -1)]);

  const save = readFileSync(scratch('game.json'), 'utf8');
  const altered = await run([
    'replay',
    file('altered.json', save.replace('"score": 0', '"score": 10')),
    '--lang',
    'en',
  ]);
  expect([altered.code, altered.error]).toEqual([1, expect.stringContaining('"score" is different')]);
});

test('--explain shows the states, the observers and the strategy at work', async () => {
  const { flat } = await run([...LOG, '--explain', '--frame-limit', '60']);
  for (const line of [
    'WaitingStage → LeavingStage',
    'eat-small-dot to EventLog',
    'RandomStrategy chooses: go left. At random.',
  ])
    expect(flat).toContain(line);
});

test('a simulation reports the means of score, level and frames', async () => {
  const { text } = await run([
    'simulate',
    'pacman',
    '--games',
    '2',
    '--ghosts',
    'none',
    '--maze',
    'test',
    '--frame-limit',
    '700',
    '--json',
  ]);
  expect(JSON.parse(text)).toMatchObject({
    players: ['expert'],
    wins: [2],
    means: { frames: 700, level: 4, score: expect.any(Number) },
  });
});

test.each(['festin', 'tenaille', 'petit'])('the scenario %s can be played', async (name) => {
  const { code, text } = await run([...LOG, '--scenario', name, '--frame-limit', '300']);
  expect([code, text]).toEqual([0, expect.stringContaining('Game over')]);
});

test.each([
  [['--view', 'terminal'], 'a human cannot play'],
  [['--view', 'terminal', '--port', '1234'], '--port is only for a page'],
  [['--view', 'termnal'], 'terminal'],
  [['--port', '70000'], '65535'],
  [['--sequence', 'turn.puml'], 'a real-time game has none'],
  [['--ghosts', 'blinki'], 'blinky'],
])('%j is a wrong call', async (args, cause) => {
  const { code, error } = await run(['play', 'pacman', '--lang', 'en', ...args]);
  expect([code, error]).toEqual([2, expect.stringContaining(cause)]);
});

test('a port that is taken is named', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;
  const { code, error } = await run(['play', 'pacman', '--lang', 'en', '--no-open', '--port', String(port)]);
  other.close();
  expect([code, error]).toEqual([1, expect.stringContaining(`Port ${port} is taken`)]);
});

describe('files', () => {
  test('a maze is read as Windows saves it, and the save no longer needs its file', async () => {
    const path = file('maze.txt', Buffer.from('\ufeff#####\r\n#..P#\r\n#####\r\n', 'utf16le'));
    expect((await run([...LOG, '--maze', path, '--frame-limit', '30'])).text).toContain('Level 1 cleared!');
    unlinkSync(path);
    expect(await run(['replay'])).toMatchObject({ code: 0, error: '' });
  });

  test('a broken maze is refused with its file, its line and the cause', async () => {
    const { code, error } = await run([...LOG, '--maze', file('maze.txt', '#####\n\n#.\u001b.#\n#####\n')]);
    expect([code, error]).toEqual([
      1,
      expect.stringMatching(/maze\.txt.* line 3: "\ufffd" \(tile 3\) stands for no tile/),
    ]);
  });

  test.each([
    [{ pacMan: { x: 3, y: 3 } }, 'pacMan is not in the middle of a corridor'],
    [{ pacMan: { direction: 'up' } }, 'pacMan is not in the middle of a corridor'],
    [{ pacMan: { x: 1.234 } }, 'two decimals'],
    [{ ghosts: [{ type: 'inky', penState: 'out' }] }, 'inky is not in the middle of a corridor'],
    [{ ghosts: [{ type: 'inky', x: 11, y: 35, penState: 'in' }] }, 'inky is not in the house'],
    [{ ghosts: [{ type: 'inky', state: 'frightened' }] }, 'inky is frightened'],
    [{ ghosts: [{ type: 'inky' }, { type: 'inky' }] }, 'inky is listed twice'],
    [{ tiles: ['...', '...', '...'] }, 'only in its dots'],
    [{ maze: ['###', '#_#', '###'] }, 'no dot'],
    [{ phase: 'life-over', spareLives: 0 }, 'needs a spare life'],
    [{ phase: 'life-over' }, 'needs a spare life'],
    [{ pacMan: { x: 72, y: 66, drift: 'down' } }, 'cannot begin while Pac-Man cuts a corner'],
    [
      { ghosts: [{ type: 'inky', state: 'frightened' }], fright: { framesLeft: 99, ghostsEaten: 4 } },
      'more than four',
    ],
    [{ score: 1_000_000_000 }, 'score'],
  ])('the scenario %j is refused', async (position, cause) => {
    const { code, error } = await run([
      ...LOG,
      '--scenario',
      file('scenario.json', JSON.stringify({ position })),
    ]);
    expect([code, error]).toEqual([1, expect.stringContaining(cause)]);
  });
});

test('the commands that are advised after a strategy file fails can be run as they are', async () => {
  const path = file(
    'mine.js',
    'let n = 0; export default { decide: ({ moves }) => ({ move: moves[n++ < 5 ? 0 : 9] }) };',
  );
  const follow = (advice: string) => run(advice.split(' pookemon ')[1]?.split(' ') ?? []);
  const played = await follow((await run(['simulate', 'pacman', '--players', path])).error);
  const resumed = await follow(played.error);
  for (const { code, error } of [played, resumed])
    expect([code, error]).toEqual([1, expect.stringContaining('a échoué')]);
});

describe("a page's saves", () => {
  async function open() {
    const setup = { seed: 1, seats: 1, rules: ['cornering'], settings: USUAL_SETTINGS };
    const match = new Recording(games.create(setup), 1, new RandomStrategy());
    const saves = (await loadGame(pacmanLauncher, 'en')).get(PageSaves);
    saves.open({ start: { origin: 'new', setup }, players: ['random'], store: null }, scratch('page.json'));
    const post = (movesKept: number, more = {}) => {
      for (let tick = 0; tick < 60; tick++) match.step();
      const { moves, ...ends } = match.record();
      const header = { seed: 1, rules: setup.rules, settings: setup.settings, finished: false, copy: false };
      return saves.save(
        JSON.stringify({ match: 7, ...header, ...ends, movesKept, moves: moves.slice(movesKept), ...more }),
      );
    };
    return { saves, match, post };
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
      const [first, second] = [saves.boot('token'), saves.boot('token')];
      expect(post(0, { match: first.match })).toEqual({ kind: 'saved', path: scratch('page.json') });
      const before = readFileSync(scratch('page.json'), 'utf8');
      expect(post(0, { match: second.match }).kind).toBe(count > 0 ? 'moved' : 'saved');
      expect(readFileSync(scratch('page.json'), 'utf8')).toBe(before);
    },
  );

  test('what is not a valid save is refused, and the file stays as it was', async () => {
    const { saves, post } = await open();
    post(0);
    const before = readFileSync(scratch('page.json'), 'utf8');
    const reports = [saves.save('{'), post(999), post(0, { current: {} }), post(0, { path: 'other.json' })];
    expect(reports.map(({ kind }) => kind)).toEqual(Array(4).fill('failed'));
    expect(readFileSync(scratch('page.json'), 'utf8')).toBe(before);
  });

  test('a page cannot make the command read a file by naming it in a setting', async () => {
    const { post } = await open();
    const maze = file('maze.txt', '#####\n#..P#\n#####\n');
    expect(post(0, { settings: { ...USUAL_SETTINGS, maze } })).toMatchObject({ kind: 'failed' });
  });

  test('a menu lists the unfinished games and the copies', async () => {
    const { saves, post } = await open();
    post(0);
    post(0, { copy: true });
    post(0, { match: 8, finished: true });
    expect((await saves.list()).map(({ isCopy }) => isCopy).sort()).toEqual([false, true]);
  });

  test('no number of newer games or copies pushes a copy out of that list', async () => {
    const { saves, post } = await open();
    for (let copy = 0; copy < 25; copy++) post(0, { copy: true });
    for (let match = 0; match < 25; match++) post(0, { match });
    const listed = await saves.list();
    expect([listed.filter(({ isCopy }) => isCopy).length, listed.length]).toEqual([25, 45]);
  });
});
