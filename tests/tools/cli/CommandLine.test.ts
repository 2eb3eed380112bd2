import { expect, test } from '@jest/globals';
import { GAMES } from '../../../src/app/catalogue.js';
import { COMMANDS } from '../../../tools/commands/commandTable.js';
import { LANGUAGES } from '../../../src/view/core/Language.js';
import { width } from '../../../src/view/core/text/layout.js';
import { run } from '../../support/run.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

const tooWide = (text: string) => text.split('\n').filter((line) => width(line) > 80);

test.each([
  [['simulat'], 'Vouliez-vous dire « simulate » ?'],
  [['--sed', '1'], 'Option inconnue : « --sed ». Vouliez-vous dire « --seed » ?'],
  [['--sed', '1', '--lang', 'en'], 'Unknown option: "--sed". Did you mean "--seed"?'],
  [['play', 'chess'], 'Jeu inconnu : « chess »'],
  [['--seed'], 'Il manque une valeur après --seed.'],
  [['--seed', '--explain'], 'Il manque une valeur après --seed.'],
  [['--seed', '-1'], '--seed attend un entier de 0 à 4294967295, et non « -1 ».'],
  [['--seed=1.5'], 'et non « 1.5 »'],
  [['--explain=yes'], '--explain ne prend pas de valeur.'],
  [['--lang', 'de'], 'Valeur inconnue : « de »'],
  [['--players', 'randon'], 'Vouliez-vous dire « random » ?'],
  [['--rules', 'zzzzzzzzzzzz'], 'Variante inconnue'],
  [['--scenario', 'zzzzzzzzzzzz'], 'Scénario inconnu'],
  [['resume', 'a', 'b'], '« b » est de trop.'],
  [['\u001b[2J'], '« \ufffd[2J »'],
])('a wrong call exits with 2 and says why: %j', async (args, message) => {
  const { code, text, error } = await run(args);
  expect(code).toBe(2);
  expect(text).toBe('');
  expect(error).toContain(message);
});

test('an option may come before the command, with or without a value', async () => {
  const { text } = await run(['--games', '1', '--json', 'simulate', '--players', 'random,random']);
  expect(JSON.parse(text)).toMatchObject({ games: 1 });
  expect((await run(['--scenario', 'simulate'])).error).toContain('Scénario inconnu');
});

test.each(['help', 'aide'])('%s is --help', async (word) => {
  expect((await run([word])).text).toBe((await run(['--help'])).text);
});

test('through npm start, a terminal is told how to type the command, and a pipe is not', async () => {
  const usual = process.env;
  process.env = { ...usual, npm_lifecycle_event: 'start' };
  const inTerminal = await run(['--version'], new ScriptedTerminal([], true));
  const inPipe = await run(['--version']);
  process.env = usual;
  expect([inTerminal, inPipe].map(({ text }) => text.includes('npm start -- '))).toEqual([true, false]);
});

test('--version prints the version alone', async () => {
  expect((await run(['--version'])).text).toMatch(/^\d+\.\d+\.\d+$/);
});

test.each(LANGUAGES)(
  '--help lists every command, and each has a help of its own that fits 80 columns (%s)',
  async (language) => {
    const overview = await run(['--lang', language, '--help']);
    expect(tooWide(overview.text)).toEqual([]);
    for (const name of Object.keys(COMMANDS)) {
      expect(overview.text).toContain(`  ${name} `);
      const { code, text } = await run(['--lang', language, name, '--help']);
      expect(code).toBe(0);
      expect(text.startsWith(`pookemon ${name}`)).toBe(true);
      expect(tooWide(text)).toEqual([]);
    }
  },
);

test.each(GAMES.flatMap((game) => LANGUAGES.map((language) => [game.name, language, game] as const)))(
  'rules %s describes every variant, strategy and option (%s)',
  async (name, language, game) => {
    const { code, text } = await run(['rules', name, '--lang', language]);
    expect(code).toBe(0);
    expect(tooWide(text)).toEqual([]);
    const terms = [
      ...game.variants,
      ...Object.keys((await game.load()).strategies),
      ...game.options.map((option) => `--${option.name}`),
    ];
    expect(terms.filter((term) => !new RegExp(`^  ${term}( \\S+)? {2,}\\S`, 'm').test(text))).toEqual([]);
  },
);
