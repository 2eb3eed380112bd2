import { expect, test } from '@jest/globals';
import { hearthstoneLauncher } from '../../../../src/app/hearthstone/hearthstoneLauncher.js';
import { CARD_NAMES, MINION_NAMES } from '../../../../src/model/hearthstone/names.js';
import { Readiness } from '../../../../src/model/hearthstone/minions/Readiness.js';
import { LANGUAGES } from '../../../../src/view/core/Language.js';
import { BOARD_PAINTER, type BoardForm } from '../../../../src/view/core/play/BoardPainter.js';
import { MANUAL } from '../../../../src/view/core/play/Manual.js';
import { PROMPTER } from '../../../../src/view/core/play/Prompter.js';
import { width } from '../../../../src/view/core/text/layout.js';
import { unpainted } from '../../../../src/view/core/text/paint.js';
import { CARD_MESSAGES } from '../../../../src/view/hearthstone/full/cards/CardMessages.js';
import {
  boar,
  champion,
  footman,
  hearthstone,
  leader,
  scene,
  yeti,
} from '../../../model/hearthstone/full/scene.js';
import { loadGame } from '../../../support/loadGame.js';

const cast = [
  { name: 'Vous', isYou: true },
  { name: "L'ordinateur", isYou: false },
];

const paint = ({ game }: ReturnType<typeof scene>, form: BoardForm, loaded = hearthstone) =>
  loaded
    .get(BOARD_PAINTER)
    .paint(game.viewFor(0), cast, form)
    .map((line) => unpainted(line).trimEnd());

const crowd = (count: number) =>
  Array.from({ length: count }, (_, slot) => ({
    name: MINION_NAMES[slot % 10] ?? 'sheep',
    blessings: slot % 4,
  }));

test('the board shows heroes, armour, mana, keywords, readiness and what can be paid for, without colour', () => {
  const table = scene(
    {
      hero: 'paladin',
      health: 12,
      mana: 3,
      hand: ['consecration', 'wolfrider', 'wolfrider'],
      field: [champion({ blessings: 1 }), boar({ readiness: Readiness.Sleeping })],
    },
    { hero: 'warrior', armour: 4, hand: 2, field: [footman(), leader()] },
  );
  expect(
    paint(table, 'compact')
      .slice(1)
      .map((line) => line.replace(/ +/g, ' ').trim()),
  ).toEqual([
    "h L'ordinateur · Guerrier ██████████ 30 PV + 4 armure mana 10/10 · main 2",
    'e1 Soldat 2/2 P e2 Chef 3/2 A',
    `${'┄'.repeat(19)} P Provocation · A Aura +1 · C Charge · V Vol de vie · B Béni`,
    'a1 Champion 6/2 CVB prêt a2 Sanglier 1/1 dort',
    'm Vous · Paladin ████░░░░░░ 12 PV mana 3/10 · main 3',
    '✓ 1 Loup ×2 (3) 2 Consécration (4) ✓ p Renfort (2)',
  ]);
  expect(paint(table, 'full').join('\n')).toMatch(/│Provocation {2}│[^]*│Béni {9}│[^]*prêt┘[^]*dort┘/);
});

test('an ordinary board leaves ten lines of news and the prompt in each window', () => {
  const field = [champion({ blessings: 1 }), yeti(), leader(), footman(), boar()];
  const table = scene({ hero: 'paladin', hand: 6, field }, { field });
  expect(paint(table, 'full').length).toBeLessThanOrEqual(40 - 13);
  expect(paint(table, 'compact').length).toBeLessThanOrEqual(24 - 13);
});

test.each(LANGUAGES)(
  'up to 30 minions a side and 20 cards fit 80 columns, each with its label (%s)',
  async (language) => {
    const loaded = await loadGame(hearthstoneLauncher, language);
    for (const count of [5, 6, 30]) {
      const table = scene(
        { hero: 'paladin', hand: 20, field: crowd(count) },
        { armour: 1234, field: crowd(count) },
      );
      for (const lines of [paint(table, 'full', loaded), paint(table, 'compact', loaded)]) {
        expect(lines.filter((line) => width(line) > 80)).toEqual([]);
        expect(lines.join(' ').match(/\b[ae]\d+ /g)).toHaveLength(2 * count);
      }
    }
  },
);

test('30 minions a side and a full hand fit 24 rows with the prompt, and show Taunt and readiness', () => {
  const lines = paint(
    scene({ hero: 'paladin', hand: 40, field: crowd(30) }, { field: crowd(30) }),
    'compact',
  );
  expect(lines.length).toBeLessThanOrEqual(24 - 3);
  expect(lines.join('\n')).toMatch(/e2 +Sold 7\/2P [^]*P Provocation · ✓ prêt\n.*a2 +Sold 7\/2P✓/);
});

test.each(LANGUAGES)(
  'every card and token has a topic, and the manual fits 80 columns (%s)',
  async (language) => {
    const manual = (await loadGame(hearthstoneLauncher, language)).get(MANUAL);
    const names = [...CARD_NAMES, ...MINION_NAMES].map((name) => CARD_MESSAGES[language].names[name]);
    expect(manual.topics().map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    const lines = [
      ...manual.rules(hearthstoneLauncher.variants),
      ...manual.topics().flatMap((topic) => topic.lines),
    ];
    expect(lines.filter((line) => width(line) > 80)).toEqual([]);
  },
);

test.each(LANGUAGES)(
  'the rules of a game fit 24 rows, and the whole manual has the cards (%s)',
  async (language) => {
    const manual = (await loadGame(hearthstoneLauncher, language)).get(MANUAL);
    expect(manual.rules(['original', 'no-strike-back']).length).toBeLessThanOrEqual(24 - 2);
    expect(manual.reference?.().join()).toContain(CARD_MESSAGES[language].names.whirlwind);
  },
);

test('many targets are offered as runs of labels', () => {
  const { game } = scene({ hero: 'mage', field: [yeti()] }, { field: crowd(30) }, ['original']);
  const moves = game.legalMoves().filter(({ kind }) => kind === 'use-power');
  expect(hearthstone.get(PROMPTER).question(game.viewFor(0), moves, 1)).toBe(
    'Cible pour Boule de feu : h, e1…e30, m ou a1 ?',
  );
});
