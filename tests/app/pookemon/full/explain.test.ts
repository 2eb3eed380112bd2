import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { renderer } from '../../../tools/uml/renderer.js';
import { run, runBuilt, scratch } from '../../../support/run.js';
import { emptyLines } from '../../../support/ScriptedTerminal.js';
import { duel, enter, readSave, write } from './files.js';

test('the container wraps the real objects: each pattern reports what it does, with its class', async () => {
  const { flat } = await run(
    [...duel({}, { deck: [{ name: 'Onix', affinity: 'terre', attack: 10, maxHealth: 150 }] }), '--explain'],
    ['fin'],
  );
  expect(flat.slice(flat.indexOf('Vous terminez'))).toContain(
    [
      '┆ State AttackPhase → EndOfTurnPhase',
      '┆ State EndOfTurnPhase → DrawPhase',
      '┆ Observer EventPublisher notifie turn-started à Journal',
      "Tour 2 · L'ordinateur",
      '┆ Observer EventPublisher notifie cards-drawn à Journal',
      "L'ordinateur pioche 1 carte.",
      '┆ Observer EventPublisher notifie cards-seen à personne (secret)',
      '┆ State DrawPhase → PlacementPhase',
      "┆ Strategy ClassicStrategy choisit : placer Onix. C'est la première carte de la main.",
      '┆ Factory RandomPokemonFactory a créé Onix (Terre, 150 PV, att 10)',
      '┆ Observer EventPublisher notifie placed à Journal',
      "L'ordinateur place Onix.",
    ].join(' '),
  );
});

test('--explain changes nothing in the game, and tells each card once', async () => {
  const args = ['--seed', '4', '--deck-size', '6'];
  await run([...args, '--save', scratch('plain.json')], emptyLines());
  const { text } = await run([...args, '--save', scratch('explained.json'), '--explain'], emptyLines());
  expect(readSave(scratch('explained.json'))).toEqual(readSave(scratch('plain.json')));
  const made = text.match(/a créé .*/g) ?? [];
  expect(made.length > 6).toBe(true);
  expect(new Set(made).size).toEqual(made.length);
});

test('--sequence writes the last complete turn as a diagram that PlantUML draws', async () => {
  const { code, text } = await run([...duel(), '--sequence', scratch('turn.puml')], ['fin', '1 1']);
  const diagram = readFileSync(scratch('turn.puml'), 'utf8');
  expect(code).toBe(0);
  expect(text.includes('┆')).toBe(false);
  expect(diagram).toContain("le tour 2, tel qu'il a été joué");
  expect(diagram).toMatch(
    /ClassicStrategy : decide.*play\(Mew attaque Dracaufeu\).*notify\(attacked\).*Journal : update/s,
  );
  expect(diagram).not.toContain('PromptController');
  expect((await renderer.render([{ name: 'turn', text: diagram }]))[0]).toContain('AttackPhase');
});

test.each([
  ['human,human', [...enter(7), 'annuler', '', 'annuler', ...enter(3)], enter(9)],
  ['human,classic', [...enter(9), ...Array<string>(4).fill('annuler')], enter(5)],
])('--sequence draws no move that was undone: %s', async (players, withUndo, without) => {
  const drawn = async (input: string[]) => {
    await run(['--seed', '3', '--players', players, '--sequence', scratch('turn.puml')], input);
    return readFileSync(scratch('turn.puml'), 'utf8');
  };
  expect(await drawn(withUndo)).toBe(await drawn(without));
});

test('--sequence invents no turn, and replaces no file but its own', async () => {
  const idle = await run([...duel(), '--sequence', scratch('turn.puml')]);
  expect(idle.error.includes('Aucun tour')).toBe(true);
  expect(existsSync(scratch('turn.puml'))).toBe(false);
  const mine = write('mine.puml', '@startuml\n@enduml\n');
  expect((await run([...duel(), '--sequence', mine], ['fin'])).code).toBe(1);
  expect(readFileSync(mine, 'utf8')).toBe('@startuml\n@enduml\n');
});

test.each([
  ['a note', '@enduml', 'note across : À moi\n@enduml'],
  ['no fingerprint', / sealed \w+/, ''],
])('--sequence leaves alone a diagram of its own that has %s', async (_, from, to) => {
  const record = () => run([...duel(), '--sequence', scratch('turn.puml')], ['fin', '1 1']);
  await record();
  const edited = readFileSync(scratch('turn.puml'), 'utf8').replace(from, to);
  write('turn.puml', edited);
  expect(await record()).toMatchObject({ code: 1, error: expect.stringContaining('a été modifié') });
  expect(readFileSync(scratch('turn.puml'), 'utf8')).toBe(edited);
});

test('the built command names classes as the source does, whatever the bundler calls them', () => {
  runBuilt([...duel(), '--sequence', 'turn.puml'], 'fin\n1 1\n');
  const diagram = readFileSync(scratch('turn.puml'), 'utf8');
  expect(diagram).toContain('\nparticipant PookemonGame\n');
  expect(diagram).not.toMatch(/\b_[A-Z]|[a-z]\d\b/);
});

test('the bundler has numbered no class, as it does when two of one name meet in a chunk', () => {
  const chunks = readdirSync(packagePath('dist')).filter((file) => file.endsWith('.js'));
  const code = chunks.map((file) => readFileSync(packagePath('dist', file), 'utf8')).join('\n');
  expect(code.match(/^var [A-Z]\w*\d = class/gm)).toBeNull();
});
