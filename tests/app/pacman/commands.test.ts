import { once } from 'node:events';
import { readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, test } from '@jest/globals';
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
  expect(replayed.code).toBe(0);
  expect(replayed.terminal.output).toEqual(played.terminal.output.slice(1, -1));

  const save = readFileSync(scratch('game.json'), 'utf8');
  const altered = await run([
    'replay',
    file('altered.json', save.replace('"score": 0', '"score": 10')),
    '--lang',
    'en',
  ]);
  expect(altered.code).toBe(1);
  expect(altered.error).toEqual(expect.stringContaining('"score" is different'));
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
  expect(code).toBe(0);
  expect(text).toEqual(expect.stringContaining('Game over'));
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
  expect(code).toBe(2);
  expect(error).toEqual(expect.stringContaining(cause));
});

test('a port that is taken is named', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;
  const { code, error } = await run(['play', 'pacman', '--lang', 'en', '--no-open', '--port', String(port)]);
  other.close();
  expect(code).toBe(1);
  expect(error).toEqual(expect.stringContaining(`Port ${port} is taken`));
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
    expect(code).toBe(1);
    expect(error).toEqual(
      expect.stringMatching(/maze\.txt.* line 3: "\ufffd" \(tile 3\) stands for no tile/),
    );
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
    expect(code).toBe(1);
    expect(error).toEqual(expect.stringContaining(cause));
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
  for (const { code, error } of [played, resumed]) {
    expect(code).toBe(1);
    expect(error).toEqual(expect.stringContaining('a échoué'));
  }
});
