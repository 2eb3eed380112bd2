import { describe, expect, test } from '@jest/globals';
import { width } from '../../../../src/view/core/text/layout.js';
import { run, scratch } from '../../../support/run.js';
import { emptyLines, ScriptedTerminal } from '../../../support/ScriptedTerminal.js';
import { duel, enter, readSave } from './files.js';

const terminal = (lines: Iterable<string>, rows: number) => new ScriptedTerminal(lines, true, rows);

test('the board shows both sides, who may attack, and what each attack would deal', async () => {
  const {
    terminal: { screens },
  } = await run(duel({ discard: 2 }, { hand: 4, deck: 7, discard: 1 }), terminal(['2 1'], 40));
  expect(screens[1]?.slice(-19).join('\n')).toBe(
    `━━ Tour 1 · À vous de jouer ━━━━━━━━━━━━━━━━━ Terre > Eau > Feu > Air > Terre ━━
L'ordinateur                                      pioche 7 · main 4 · défausse 1
┌─ 1 ────────────────────┐ ┌─ 2 ────────────────────┐ ┌─ 3 ────────────────────┐
│ Mew                Eau │ │                        │ │ Herbizarre         Air │
│ █████████░░░░░  70/100 │ │ vide                   │ │ ██████████████ 100/100 │
│ Attaque 30             │ │                        │ │ Attaque 30             │
└────────────────────────┘ └────────────────────────┘ └────────────────────────┘
┌─ 1 ───────────── prêt ─┐ ┌─ 2 ─────────── a joué ─┐ ┌─ 3 ────────────────────┐
│ Dracaufeu          Feu │ │ M. Mime            Air │ │                        │
│ ██████████████ 100/100 │ │ ██████████████ 100/100 │ │ vide                   │
│ Attaque 30             │ │ Attaque 30             │ │                        │
│ → 1 Mew          20▼   │ │                        │ │                        │
│                        │ │                        │ │                        │
│ → 3 Herbizarre   40▲   │ │                        │ │                        │
└────────────────────────┘ └────────────────────────┘ └────────────────────────┘
Vous                                              pioche 0 · main 0 · défausse 2
Main vide
auto · annuler · conseil · sauver NOM · aide · regles · quitter
Attaquez : attaquant, cible (1 1 = dracaufeu mew), « tous N » ou « fin ».
[Entrée : Dracaufeu attaque Herbizarre] >`
      .split('\n')
      .slice(1)
      .join('\n'),
  );
});

describe.each([40, 24])('in a window of 80 by %d', (rows) => {
  test("every screen fits, and each of the computer's actions is in view when the human is asked", async () => {
    const { terminal: shown } = await run(
      ['--seed', '5', '--save', scratch('game.json')],
      terminal(emptyLines(), rows),
    );
    expect(shown.output.filter((line) => width(line) > 80)).toEqual([]);
    expect(shown.screens.every((screen) => screen.some((line) => line.includes('┌')) === (rows === 40))).toBe(
      true,
    );

    // The human's n-th prompt must show the computer's moves since the one before.
    let prompt = 0;
    let replies = 0;
    for (const { seat } of readSave(scratch('game.json')).moves) {
      if (seat === 1) replies++;
      else {
        const screen = shown.screens[prompt++] ?? [];
        const since = screen.slice(screen.findLastIndex((line) => /^Tour \d+ · L'ordinateur/.test(line)) + 1);
        expect(
          since.filter((line) => /^ {2}(L'ordinateur place|\S.* attaque .* : )/.test(line)).length,
        ).toBeGreaterThanOrEqual(prompt === 4 ? Math.min(replies, 3) : replies);
        expect(screen.some((line) => line.includes('À vous de jouer'))).toBe(true);
        replies = 0;
      }
    }
    expect(prompt).toBeGreaterThan(80);
  });
});

test.each([[[]], [['--explain']]])("the computer's hand and both decks show nowhere %j", async (extra) => {
  for (const cut of [0, 4, 25]) {
    const path = scratch(`${cut}.json`);
    const { text } = await run(['--seed', '2', '--save', path, ...extra], [...enter(cut), 'conseil', 'aide']);
    const [mine, theirs] = readSave(path).current.players;
    const hidden = [...(mine?.deck ?? []), ...(theirs?.deck ?? []), ...(theirs?.hand ?? [])].map(
      ({ name }) => name,
    );
    expect(hidden.length).toBeGreaterThan(10);
    expect(hidden.filter((name) => new RegExp(`(?<!\\p{L})${name}(?!\\p{L})`, 'u').test(text))).toEqual([]);
  }
});

test('between two humans, the hand is hidden until the next player is at the keyboard', async () => {
  const full = ['Abra', 'Doduo', 'Krabby'];
  const args = [
    ...duel({ field: full, deck: ['Onix'] }, { field: ['Mew', 'Abo', 'Smogo'], deck: ['Stari'] }),
    '--players',
    'human,human',
  ];
  const {
    terminal: { screens },
  } = await run(args, terminal(['', 'fin', ''], 40));
  const seen = screens.map((screen) =>
    ['Passez le clavier', 'Onix', 'Stari'].filter((word) => screen.join().includes(word)),
  );
  expect(seen).toEqual([['Passez le clavier'], ['Onix'], ['Passez le clavier'], ['Stari']]);
});

test('Enter after the help returns to the board, and plays nothing', async () => {
  const {
    terminal: { screens },
  } = await run([...duel(), '--save', scratch('game.json')], terminal(['aide', ''], 40));
  expect(screens.map((screen) => screen.join().includes('┌'))).toEqual([true, false, true]);
  expect(readSave(scratch('game.json')).moves).toEqual([]);
});

describe("the last screen gives the winner's count", () => {
  const dying = { field: [{ name: 'Onix', health: 10 }] };

  test('after a victory', async () => {
    expect((await run(duel({}, dying), ['1 1'])).text).toContain(
      'Vous avez gagné ! Il vous reste 2 Pokémon.',
    );
  });

  test('after a defeat', async () => {
    const { text } = await run(duel(dying, { deck: 4 }), ['fin']);
    expect(text).toContain("Vous avez perdu. L'ordinateur termine avec 6 Pokémon.");
  });

  test('in English', async () => {
    expect((await run([...duel({}, dying), '--lang', 'en'], ['1 1'])).text).toContain(
      'You won! You have 2 Pokémon left.',
    );
  });

  test('when two strategies are watched, who show no hand', async () => {
    const { text } = await run(['--players', 'classic,random', '--deck-size', '3', '--seed', '1']);
    expect(text).toMatch(/Joueur \d \((classic|random)\) a gagné ! .* termine avec \d Pokémon\./);
    expect(text).not.toMatch(/^Main/m);
  });

  test('and says so when nobody has won', async () => {
    const { text } = await run([...duel(), '--players', 'human,human'], Array<string>(100).fill('fin'));
    expect(text).toContain('Match nul.');
  });
});

test('the seed is shown at the start, and deals the same game again', async () => {
  const { text } = await run([]);
  const seed = /graine (\d+)/.exec(text)?.[1] ?? '';
  expect((await run(['--seed', seed])).text).toBe(text);
});
