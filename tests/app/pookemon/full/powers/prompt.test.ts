import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { POWER_NAMES } from '../../../../../src/model/pookemon/full/powers/catalogue.js';
import { packagePath } from '../../../../../src/storage/core/packageRoot.js';
import { LANGUAGES } from '../../../../../src/view/core/Language.js';
import { width } from '../../../../../src/view/core/text/layout.js';
import { POWER_MESSAGES, wordsOf } from '../../../../../src/view/pookemon/full/powers/PowerMessages.js';
import { run } from '../../../../support/run.js';
import { emptyLines, ScriptedTerminal } from '../../../../support/ScriptedTerminal.js';
import { write } from '../files.js';

const play = async (scenario: string, ...lines: string[]) =>
  (await run(['--scenario', scenario], lines)).flat;

test("each power has a scenario, in which the description's line uses it", async () => {
  const shown: string[] = [];
  for (const file of readdirSync(packagePath('scenarios/pookemon')).filter((file) =>
    file.endsWith('.json'),
  )) {
    const path = packagePath('scenarios/pookemon', file);
    const { description, settings } = JSON.parse(readFileSync(path, 'utf8')) as {
      description: { fr: string };
      settings?: { powers?: string[] };
    };
    const power = settings?.powers?.[0];
    const line = /« (p .+?) »/.exec(description.fr)?.[1];
    if (power === undefined || line === undefined) continue;
    const { text } = await run(['--scenario', path], power === 'cheat' ? [line, '1'] : [line]);
    // The screen says which power it was, since a file may name it in either language.
    shown.push(
      ...POWER_NAMES.filter((name) =>
        text.includes(`\n  Pikachu utilise ${wordsOf(name, POWER_MESSAGES.fr).name}`),
      ),
    );
  }
  expect(shown.sort()).toEqual(POWER_NAMES.toSorted());
});

describe('at the prompt', () => {
  test.each([[['p 1 2']], [['pouvoir pika ronf']], [['p', '1', '2']], [['p 1', '9', 'ronflex']]])(
    '%j uses a power',
    async (lines) => {
      expect(await play('kamikaze', ...lines)).toContain(
        'Pikachu utilise Kamikaze sur Ronflex : tous deux KO.',
      );
    },
  );

  test('p alone lists the powers, then the targets', async () => {
    expect(await play('kamikaze', 'p', '1')).toMatch(
      /Quel pouvoir : 1 Kamikaze \(Pikachu\) \?.*Kamikaze, une cible parmi les ennemis : 1 Dracaufeu, 2 Ronflex ou 3 Roucool \?/,
    );
  });

  test('an abandoned target costs nothing', async () => {
    const text = await play('kamikaze', 'p 1', 'annuler', 'p 1 2 3', 'p 1 3');
    expect(text).toMatch(/« 3 » est de trop.*Kamikaze sur Roucool : tous deux KO/);
    expect(text).not.toContain('Ronflex : tous deux KO');
  });

  test('a refusal says why', async () => {
    expect(await play('peur', 'p 2', '2 1', 'p')).toMatch(/Carapuce n'a pas de pouvoir.*Trop tard/);
  });

  test('several cards go on one line, and Triche lists the deck with its figures', async () => {
    expect(await play('triche', 'p 1 cheni magi', 'mew tortank')).toMatch(
      /3 Mew \(Air, 190 PV, att 30\).*Vous piochez Mew et Tortank\./,
    );
  });

  test('"ok" leaves the fourth slot empty', async () => {
    expect(await play('extension', 'p 1', 'ok')).toMatch(/┌─ 4 ─.*vide/);
  });

  test('aide NAME explains a power, and the rules explain them all', async () => {
    expect(await play('peur', 'aide soin de z')).toContain(
      'Soin de zone · À chaque tour. Chaque allié regagne 10 PV.',
    );
    const { flat } = await run(['rules', '--lang', 'en']);
    expect(POWER_NAMES.filter((power) => !flat.includes(wordsOf(power, POWER_MESSAGES.en).rule))).toEqual([]);
  });

  test('Phase 1 mentions the option, and keeps its rules page to itself', async () => {
    const { flat } = await run(['--seed', '1'], ['regles']);
    expect(flat.includes('--rules phase2')).toBe(true);
    expect(flat.includes('Kamikaze')).toBe(false);
  });
});

describe('the board', () => {
  test('shows a power, then that it is spent, its effect with its last turn, and the new damage', async () => {
    expect(await play('berserk', 'p 1 2')).toMatch(
      /★ Berserk.*☆ Berserk épuisé │ │ \+ Berserk \(tour 11\).*Dracaufeu 70▲KO/,
    );
  });

  test.each(LANGUAGES)('has room for every label (%s)', (language) => {
    const labels = POWER_NAMES.map((power) => wordsOf(power, POWER_MESSAGES[language])).map(
      ({ name, label = name }) => label,
    );
    expect(labels.filter((label) => width(label) > 12)).toEqual([]);
  });

  test('a power that the computer would not use is still suggested and advised, once "p" is typed', async () => {
    const players = [{ field: [{ name: 'Mew', power: 'full-heal' }] }, { field: ['Onix'] }];
    const { code, flat } = await run(
      ['--scenario', write('s.json', { position: { players } })],
      ['p', 'conseil'],
    );
    expect(code).toBe(0);
    expect(flat).toContain('[Entrée : Mew utilise Soin total sur Mew]');
    expect(flat).toContain(
      "Conseil : Mew utilise Soin total sur Mew. C'est le choix qui devrait donner le meilleur résultat.",
    );
  });

  test('in a small window, the longest power of a hand does not touch the next card', async () => {
    const players = [{ hand: ['Abra', { name: 'Abo', power: 'manipulation' }, 'Mew'] }, { field: ['Onix'] }];
    const { text } = await run(
      ['--scenario', write('s.json', { position: { players } })],
      new ScriptedTerminal([], true, 24),
    );
    expect(text).toContain('↻Manipulation 3 Mew');
  });

  test.each([24, 40])(
    'two fields of four, with long names and large figures, fit 80 columns (%i rows)',
    async (rows) => {
      const side = (names: string[], powers: string[]) => ({
        field: names.map((name, slot) => ({
          name,
          affinity: 'terre',
          attack: 40,
          health: 10,
          power: powers[slot],
          effects:
            slot === 0
              ? ['territory']
              : ['berserk', 'fervour', 'fervour', { name: 'immunity', against: 'Mew' }],
        })),
      });
      const players = [
        side(
          ['Rhinoféros', 'Mackogneur', 'Hypotrempe', 'Dracolosse'],
          ['intimidation', 'regeneration', 'area-heal', 'manipulation'],
        ),
        side(['Bulbizarre', 'Herbizarre', 'Florizarre', 'Mew'], ['fear']),
      ];
      const terminal = new ScriptedTerminal([], rows === 24, rows);
      const { text } = await run(
        ['--scenario', write('wide.json', { rules: ['phase2'], position: { players } })],
        terminal,
      );
      expect(text).toContain('100 KO');
      expect(terminal.output.filter((line) => width(line) > 80)).toEqual([]);
    },
  );
});

test('empty lines finish a game, in which the computer says which powers it uses', async () => {
  const { code, text } = await run(['--rules', 'phase2', '--deck-size', '6', '--seed', '2'], emptyLines());
  expect(code).toBe(0);
  expect(text).toMatch(/· L'ordinateur\n( {2}.*\n)*? {2}\S+ utilise [^]*Vous avez (gagné|perdu)/);
});

test("--explain shows the new states, and none of the computer's hidden picks", async () => {
  const poor = (name: string) => ({ name, attack: 10, maxHealth: 100 });
  const hand = ['Abra', 'Krabby', 'Doduo', 'Stari', 'Smogo'];
  const computer = {
    field: [{ name: 'Mew', power: 'triche', health: 10 }, 'Paras', 'Évoli'],
    hand: hand.map(poor),
    deck: 20,
  };
  const scenario = write('cheat.json', {
    seed: 1,
    rules: ['phase2'],
    settings: { powers: ['triche'] },
    position: { activeSeat: 1, players: [{ field: ['Onix'] }, computer] },
  });
  const { flat } = await run(['--scenario', scenario, '--explain']);
  expect(flat).toMatch(/Triche sur une carte cachée.*PowersPhase → PickingPhase.*choisir une carte cachée/);
  expect(hand.filter((name) => flat.includes(name))).toEqual([]);
});

test.each([40, 24])(
  'a power used this turn is shown as waiting, until the turn ends (%i rows)',
  async (rows) => {
    const players = [{ field: [{ name: 'Mew', power: 'simple-heal', health: 50 }] }, { field: ['Onix'] }];
    const args = [
      '--scenario',
      write('s.json', { seed: 1, position: { players } }),
      '--players',
      'human,human',
    ];
    const markAfter = async (...lines: string[]) => {
      const { text } = await run(args, new ScriptedTerminal(['', ...lines], true, rows));
      return text.match(/[↻☆] Soin simple/g)?.at(-1);
    };
    expect(await markAfter()).toBe('↻ Soin simple');
    expect(await markAfter('p 1 1')).toBe('☆ Soin simple');
    expect(await markAfter('p 1 1', 'fin', '')).toBe('↻ Soin simple');
  },
);
