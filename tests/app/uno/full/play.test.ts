import { expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import type { MatchRecord } from '../../../../src/model/core/MatchRecord.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import { unknownCards } from '../../../../src/model/uno/full/Scenario.js';
import { width } from '../../../../src/view/core/text/layout.js';
import { run, scratch } from '../../../support/run.js';
import { emptyLines, ScriptedTerminal } from '../../../support/ScriptedTerminal.js';

/** The arguments that start from this position. */
function from(position: object, ...more: string[]) {
  writeFileSync(scratch('scene.json'), JSON.stringify({ seed: 1, position }));
  return ['play', 'uno', '--scenario', scratch('scene.json'), ...more];
}

const readSave = (path: string) => JSON.parse(readFileSync(path, 'utf8')) as MatchRecord<UnoTypes>;

test('empty lines alone finish a game against three computers, whose save replays and keeps the rounds', async () => {
  const save = scratch('game.json');
  const { code, flat } = await run(
    ['play', 'uno', '--seed', '2', '--target-score', '150', '--save', save],
    emptyLines(),
  );
  const { rounds, players } = readSave(save).current;
  expect(code).toBe(0);
  expect(players.length).toBe(4);
  expect(rounds.length > 1).toBe(true);
  const ending = new RegExp(`marquez? \\d+ points en ${rounds.length} manches`).exec(flat)?.[0];
  expect((await run(['replay', save])).flat).toContain(ending);
});

test('the colour and the call are asked for when they are missing', async () => {
  const position = {
    discardPile: ['red 5'],
    players: [{ hand: ['wild', 'blue 1'] }, { hand: ['red 1', 'red 2'] }],
  };
  const { flat } = await run(from(position), ['joker', 'bleu', 'non']);
  expect(flat).toMatch(
    /Quelle couleur .* Une annonce .* Vous posez Joker bleu\. L'ordinateur crie « contre-UNO »/,
  );
});

test('a challenge is played out of turn, and can be undone', async () => {
  const { flat } = await run(
    ['play', 'uno', '--scenario', 'bluff', '--lang', 'en'],
    ['challenge', 'undo', 'd'],
  );
  expect(flat).toMatch(
    /it was a bluff! Computer 3 shows you red 2, .* takes the \+4 back\. .*\+4 for you.* You miss a turn/,
  );
});

test('a game left in the middle of a catch resumes there', async () => {
  await run(['play', 'uno', '--scenario', 'contre-uno'], ['quitter']);
  expect((await run(['resume'], ['contre'])).flat).toContain("L'ordinateur pioche 2 cartes.");
});

test('"scores" shows the finished rounds', async () => {
  const { flat } = await run(['play', 'uno', '--scenario', 'contre-uno'], ['scores']);
  expect(flat).toContain(
    "1 L'ordinateur +212 212 2 Vous +465 465 3 L'ordinateur +258 470 L'ordinateur 470 pts Vous 465 pts",
  );
});

test('"aide" explains a card or a variant', async () => {
  const { flat } = await run(['play', 'uno', '--seed', '1'], ['aide +2', 'aide stack']);
  expect(flat).toMatch(/pioche 2 cartes et saute son tour.*répondre à un \+2 par un \+2/);
});

test('"regles" does not give 500 as the target of a game that has another', async () => {
  const { flat } = await run(['play', 'uno', '--seed', '1', '--target-score', '100'], ['regles']);
  expect(flat).toMatch(/objectif 100 .* Le premier à l'objectif affiché gagne/);
});

test('the French prompt puts the colour last, and its example can be typed each way', async () => {
  const position = { discardPile: ['blue 5'], players: [{ hand: ['blue skip', 'red 1', 'red 2'] }, {}] };
  for (const line of ['3', 'passer bleu', 'bp']) {
    const { flat } = await run(from(position), [line]);
    expect(flat).toMatch(/une carte \(3 = passer bleu = bp\).* Vous posez Passer bleu\./);
  }
});

test('in 24 rows, with a hand of 30, the moves of nine opponents are all in view', async () => {
  const others = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => ({
    hand: [`red ${number}`, `blue ${number}`, `blue ${number}`],
  }));
  const position = { discardPile: ['red 0'], players: [{ hand: ['red 1', ...unknownCards(30)] }, ...others] };
  const terminal = new ScriptedTerminal(['r1'], true, 24);
  await run(from(position, '--players', `human${',same-colour'.repeat(9)}`), terminal);
  expect(terminal.screens[1]?.join().match(/posez? \d rouge/g)).toHaveLength(10);
  expect(terminal.output.filter((line) => width(line) > 80)).toEqual([]);
});

test('two humans hand the keyboard over for a move out of turn, and see only their own hand', async () => {
  const players = [{ hand: ['+4', 'yellow 1', 'yellow 2'] }, { hand: ['blue 1', 'blue 2'] }];
  const terminal = new ScriptedTerminal(['', '+4 vert', ''], true, 24);
  await run(from({ discardPile: ['red 5'], players }, '--players', 'human,human'), terminal);
  const [, , handOver, question] = terminal.screens.map((screen) => screen.join(' '));
  expect(handOver).toMatch(/^Passez le clavier à Joueur 2/);
  expect(question).toMatch(/1·1 bleu .*\+4 pour vous/);
  expect(question).not.toContain('jaune');
});

test('--explain says which strategy the computer takes up and why, and names no hidden card', async () => {
  const players = [{ hand: ['red 1', 'green 1', 'green 2'] }, { hand: ['red skip', 'red 9', 'yellow 8'] }];
  const { flat } = await run(from({ discardPile: ['red 5'], drawPile: ['blue 4'], players }, '--explain'), [
    'r1',
  ]);
  expect(flat).toContain(
    'AdaptiveStrategy choisit : Passer rouge. Le joueur suivant a deux cartes au plus : stratégie effects',
  );
  expect(flat).toContain('VariantRulesFactory a créé Rules · skip = Skip');
  expect(flat).not.toContain('jaune');
});

test('the sequence diagram of a turn holds the moves made out of turn', async () => {
  await run(['play', 'uno', '--scenario', 'bluff', '--sequence', scratch('turn.puml')], ['contester']);
  expect(readFileSync(scratch('turn.puml'), 'utf8')).toContain(
    'PromptController -> UnoGame : play(contester)',
  );
});

test.each([
  [['--rules', 'no-bluff,official'], 'official et no-bluff se contredisent'],
  [['--players', Array(11).fill('random').join()], 'de 2 à 10'],
  [['--target-score', '0'], '--target-score'],
])('%j is a wrong call', async (args, cause) => {
  const { code, error } = await run(['play', 'uno', ...args]);
  expect(code).toBe(2);
  expect(error).toEqual(expect.stringContaining(cause));
});

test.each(['bluff', 'contre-uno', 'surenchere', 'grande-table'])(
  'the scenario %s plays to its end',
  async (name) => {
    const { code, text } = await run(['simulate', 'uno', '--scenario', name, '--games', '2', '--json']);
    expect([code, JSON.parse(text)]).toMatchObject([0, { games: 2, draws: 0 }]);
  },
);

test.each(['red 1', 'blue 1'])('"uno" too early says when to call, with %s to play or not', async (first) => {
  const position = { discardPile: ['red 5'], players: [{ hand: [first, 'blue 2', 'blue 3'] }, {}] };
  const { flat } = await run(from(position), ['uno']);
  expect(flat).toContain("On n'annonce UNO qu'en posant son avant-dernière carte.");
});

test('a replay knows "aide" and "scores", and neither plays a move', async () => {
  await run(['play', 'uno', '--scenario', 'contre-uno'], ['contre', 'quitter']);
  const terminal = new ScriptedTerminal(['aide', 'scores', 'quitter'], true);
  await run(['replay'], terminal);
  const [, help, scores] = terminal.screens.map((screen) => screen.join(' ').replace(/\s+/g, ' '));
  expect(help).toMatch(/Revient d'un coup\..* scores Affiche cette page du jeu\..*Coup 0 sur/);
  expect(scores).toMatch(/Vous \+465 465.*Coup 0 sur/);
});
