import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { PowerFormat } from '../../../../../src/storage/pookemon/PowerFormat.js';
import { pookemon } from '../../../../model/pookemon/full/scene.js';
import { run, runBuilt, scratch } from '../../../../support/run.js';
import { emptyLines } from '../../../../support/ScriptedTerminal.js';
import { enter, readSave, write } from '../files.js';

test('a game that is saved and resumed ends as one played straight through, and replays', async () => {
  const game = ['--rules', 'phase2', '--deck-size', '5', '--seed', '4', '--save'];
  await run([...game, scratch('whole.json')], emptyLines());
  await run([...game, scratch('cut.json')], enter(15));
  await run(['resume', scratch('cut.json')], emptyLines());
  expect(readSave(scratch('cut.json')).current).toEqual(readSave(scratch('whole.json')).current);
  expect(await run(['replay', scratch('cut.json')])).toMatchObject({
    code: 0,
    error: '',
    text: expect.stringContaining(' utilise '),
  });
});

test('a game left in the middle of a power resumes at the same pick', async () => {
  await run(['--scenario', 'triche', '--save', scratch('game.json')], ['p 1 1']);
  expect((await run(['resume', scratch('game.json')], ['mew'])).text).toContain('Vous piochez Mew.');
});

test.each([
  [undefined],
  [{ user: 1, answers: ['Chenipan'] }],
  [{ user: 0, answers: ['Ronflex'] }],
  [{ user: 0, answers: ['Chenipan', null, 'Mew'] }],
])('a save whose picks do not fit is refused: %j', async (pending) => {
  await run(['--scenario', 'triche', '--save', scratch('game.json')], ['p 1 1']);
  const save = readSave(scratch('game.json'));
  const edited = write('edited.json', { ...save, current: { ...save.current, pending } });
  expect(await run(['resume', edited])).toMatchObject({
    code: 1,
    error: expect.stringContaining('pouvoir inachevé'),
  });
});

test('powers and effects may be written by their French names alone', async () => {
  const mine = { field: [{ name: 'Mew', power: 'SOIN TOTAL', effects: ['résistance', 'Plomb'] }] };
  const path = write('s.json', { rules: ['phase2'], position: { players: [mine, { field: ['Onix'] }] } });
  expect((await run(['--scenario', path])).flat).toMatch(/Mew Plomb.*★ Soin total.*\+ Résistance, Plomb/);
});

test.each([
  [{ field: [{ power: 'kamikase' }] }, 'Vouliez-vous dire « kamikaze » ?'],
  [{ field: [{ power: 'fear' }], deck: [{ power: 'peur' }] }, 'le pouvoir fear apparaît deux fois'],
  [{ hand: [{ effects: ['poison'] }] }, 'seul un Pokémon du terrain'],
  [{ field: [{}, {}, {}, {}] }, 'quatre emplacements'],
  [{ field: [{ effects: ['territory'] }] }, 'quatre emplacements'],
  [{ field: [{ effects: [{ name: 'territory', lastTurn: 1 }] }, {}, {}, {}] }, 'dure autant que son porteur'],
  [
    { field: [{ effects: [{ name: 'territory', against: 'Onix' }] }, {}, {}, {}] },
    "aucun autre n'en accepte",
  ],
  [{ field: [{ effects: ['immunity'] }] }, "exige le nom d'un ennemi"],
  [{ field: [{ affinity: 'ether' }] }, 'nom inconnu'],
])('an impossible position is refused with the reason: %j', async (mine, reason) => {
  const path = write('s.json', { position: { players: [mine, { field: ['Onix'] }] } });
  expect(await run(['--scenario', path])).toMatchObject({ code: 1, error: expect.stringContaining(reason) });
});

test('a Pokémon that has attacked three times can be saved and resumed', async () => {
  const players = [{ field: [{ effects: ['deja-vu', 'deja-vu'] }, {}] }, { field: [{ maxHealth: 200 }] }];
  await run(['--scenario', write('s.json', { seed: 1, position: { players } })], ['1 1', '1 1', '1 1']);
  expect(await run(['resume'])).toMatchObject({ code: 0, error: '' });
});

test('a scenario is dealt the same powers in a worker as in the main thread', () => {
  const [alone, inWorkers] = ['1', '2'].map((workers) => {
    const call = `simulate --scenario renfort --rules phase2 --games 6 --json --workers ${workers}`;
    return { ...(JSON.parse(runBuilt(call.split(' ')).text) as object), gamesPerSecond: 0 };
  });
  expect(inWorkers).toEqual(alone);
});

test('--powers limits the game, and refuses an unknown name', async () => {
  await run(['--rules', 'phase2', '--powers', 'peur,Extension', '--save', scratch('game.json')]);
  expect(readSave(scratch('game.json')).first.powers).toEqual(['fear', 'territory-extension']);
  expect(await run(['--powers', 'berzerk'])).toMatchObject({
    code: 2,
    error: expect.stringContaining('« berserk »'),
  });
});

test('the two phases cannot be chosen together', async () => {
  expect((await run(['--rules', 'phase1,phase2'])).code).toBe(2);
});

test('powers in the settings or in a scenario turn Phase 2 on, and contradict Phase 1', async () => {
  const scenario = write('s.json', { position: { players: [{ field: [{ power: 'peur' }] }, { deck: 1 }] } });
  for (const args of [
    ['--powers', 'peur'],
    ['--scenario', scenario],
  ]) {
    const { text } = await run(['simulate', '--games', '1', '--json', ...args]);
    expect(JSON.parse(text)).toMatchObject({ rules: ['phase2'] });
    expect(await run(['--rules', 'phase1', ...args])).toMatchObject({
      code: 2,
      error: expect.stringContaining('demandent la variante phase2'),
    });
  }
});

// They come from the French screen, where rewording one would break the files that use it.
test('the French spellings that files may use stay valid', () => {
  const powers = `Résistance, Ferveur guerrière, Ferveur, Peur, Berserk, Intimidation, Soin total, Soin simple,
    Soin de zone, Soin permanent, Soin perm., Empoisonnement, Empoisonn., Kamikaze, Affinité Ether, Ether,
    Affinité Plomb, Plomb, Protection, Immunité, Déjà-vu, Blocage, Usurpation, Régénération, Nécromancie,
    Extension du territoire, Extension, Manipulation, Triche, Confusion`;
  const { held } = pookemon.get(PowerFormat);
  expect(powers.split(/,\s+/).filter((name) => !v.is(held, name))).toEqual([]);
});
