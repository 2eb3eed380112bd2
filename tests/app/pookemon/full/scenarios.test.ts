import { describe, expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { run, scratch } from '../../../support/run.js';
import { emptyLines } from '../../../support/ScriptedTerminal.js';
import { readSave, write } from './files.js';

describe('the supplied scenarios', () => {
  test('are listed by rules', async () => {
    const { text } = await run(['rules']);
    const names = readdirSync(packagePath('scenarios/pookemon'))
      .filter((file) => file.endsWith('.json'))
      .map((file) => file.replace('.json', ''));
    expect(names.filter((name) => !text.includes(`\n  ${name} `))).toEqual([]);
  });

  test('affinites shows an advantage, a neutral matchup and a disadvantage', async () => {
    expect((await run(['--scenario', 'Affinités'])).flat).toMatch(
      /Roucool 40▲.*Herbizarre 30 .*Carapuce 20▼/,
    );
  });

  test('dernier-tour is won in one turn, but not by the suggested moves', async () => {
    expect((await run(['--scenario', 'dernier-tour'], ['1 3', '2 2', '3 1'])).text).toContain(
      'Vous avez gagné',
    );
    expect((await run(['--scenario', 'dernier-tour'], ['auto'])).text).not.toContain('Vous avez gagné');
  });

  test('renfort goes through a draw, a placement and an elimination', async () => {
    expect((await run(['--scenario', 'renfort'], ['auto'])).flat).toMatch(/Vous piochez.*Vous placez.*KO !/);
  });

  test('start simulated games too', async () => {
    const { text } = await run(['simulate', '--scenario', 'affinites', '--games', '20', '--json']);
    expect(JSON.parse(text)).toMatchObject({ wins: [0, 20], firstPlayerWins: 0 });
  });
});

test('what a scenario leaves out is drawn from the seed', async () => {
  const path = write('s.json', {
    position: { activeSeat: 1, turn: 4, players: [{ deck: 3 }, { hand: ['salameche', {}] }] },
  });
  await run(['--scenario', path, '--players', 'human,human', '--save', scratch('game.json')]);
  const { first } = readSave(scratch('game.json'));
  expect(first).toMatchObject({ phase: 'draw', turn: 4, activeSeat: 1, firstSeat: 0 });
  expect(first.players[1]).toMatchObject({
    field: [null, null, null],
    hand: [{ name: 'Salamèche' }, {}],
    deck: [],
  });
  expect((await run(['resume', scratch('game.json')], emptyLines())).text).toContain('a gagné');
});

test.each([
  [{ field: ['Mew'], deck: ['MEW'] }, 'Mew apparaît deux fois'],
  [{ hand: ['Onix'] }, 'Onix apparaît deux fois'],
  [{ hand: 6 }, '(position.players[0]) : cette main compte 6 cartes'],
  [
    { field: [{ health: 150, maxHealth: 100 }] },
    "(position.players[0].field[0]) : 150 PV, c'est plus que le maximum de ce Pokémon (100).",
  ],
  [{ field: [{ health: 210 }] }, 'plus que le maximum de ce Pokémon (200)'],
  [{ field: [{ health: 0 }] }, 'à 0 PV ne peut être que dans la défausse'],
  [{ deck: 1, discard: [{ health: 10 }] }, 'de la défausse doit avoir 0 PV'],
  [{ field: [{ attack: 25 }] }, 'il faut un multiple de 10 de 10 à 40, et non 25.'],
  [{ field: ['Dracofeu'] }, 'Vouliez-vous dire « Dracaufeu » ?'],
  [{ field: [{ afinity: 'feu' }] }, 'Vouliez-vous dire « affinity » ?'],
  [{ deck: 151 }, "152 Pokémon, or il n'existe que 151 noms"],
  [{}, "le joueur 1 n'a aucun Pokémon en jeu"],
])('an impossible position is refused with the reason: %j', async (mine, reason) => {
  const { code, text, error } = await run([
    '--scenario',
    write('s.json', { position: { players: [mine, { field: ['Onix'] }] } }),
  ]);
  expect(code).toBe(1);
  expect(text).toBe('');
  expect(error).toContain(reason);
});

describe('settings', () => {
  const deckOf = async (args: string[]) => {
    const { flat } = await run(['--seed', '1', ...args]);
    return /L'ordinateur pioche (\d+) · main/.exec(flat)?.[1];
  };

  test('come from --config, and an option wins over it', async () => {
    const config = write('config.json', '{ "deckSize": 8, /* short */ "rules": ["Phase1"], }');
    expect(await deckOf([])).toBe('15');
    expect(await deckOf(['--config', config])).toBe('3');
    expect(await deckOf(['--deck-size', '10', '--config', config])).toBe('5');
  });

  test.each(['2', '76', 'many'])('--deck-size %s is a wrong call', async (size) => {
    expect(await run(['--deck-size', size])).toMatchObject({
      code: 2,
      error: expect.stringContaining('un entier de 3 à 75'),
    });
  });

  test('a mistyped key is a bad file, with the nearest key', async () => {
    const { code, error } = await run(['--config', write('config.json', { decksize: 8 })]);
    expect(code).toBe(1);
    expect(error.includes('Vouliez-vous dire « deckSize » ?')).toBe(true);
  });
});
