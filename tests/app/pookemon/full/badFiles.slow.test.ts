import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { isContainer } from '../../../../src/model/core/plainData.js';
import { Random } from '../../../../src/model/core/Random.js';
import { run, scratch } from '../../../support/run.js';
import { enter, write } from './files.js';

const save = readFileSync(packagePath('tests/app/pookemon/full/fixtures/save-v1.json'), 'utf8');
const scenario = readFileSync(packagePath('scenarios/pookemon/renfort.json'), 'utf8');
const settings = '{ "deckSize": 4, "rules": ["phase1"] }';

test.each([
  ['resume', '', 'le fichier est vide'],
  ['resume', save.slice(0, 2000), 'le fichier est tronqué'],
  ['resume', scenario, "c'est un scénario, et non une sauvegarde. Ce fichier s'ouvre avec --scenario."],
  ['resume', settings, "ce n'est pas une sauvegarde"],
  ['resume', '\x89PNG\r\n', "ce n'est pas un fichier JSON"],
  ['resume', save.replace('"version": 1', '"version": 2'), 'au format 2, plus récent'],
  ['resume', save.replace('"game": "pookemon"', '"game": "chess"'), "« chess » n'est pas un jeu fourni"],
  ['resume', save + ' '.repeat(16 * 1024 * 1024), 'dépasse la limite de 16 Mio'],
  ['replay', '['.repeat(65), "64 niveaux d'imbrication"],
  ['--scenario', save, "c'est une sauvegarde, et non un scénario"],
  ['--scenario', '{ "game": "chess", "position": {} }', 'pour le jeu « chess »'],
  ['--config', scenario, "c'est un scénario, et non un fichier de réglages"],
  ['--config', '[]', "ce n'est pas un fichier de réglages"],
])('%s names the cause, exits with 1, and leaves the file alone (%#)', async (command, content, cause) => {
  const path = write('file.json', content);
  const { code, text, error } = await run([command, path]);
  expect(code).toBe(1);
  expect(text).toBe('');
  expect(error).toContain(path);
  expect(error).toContain(cause);
  expect(readFileSync(path, 'utf8') === content).toBe(true);
});

test('a missing file and a folder are told apart', async () => {
  expect((await run(['resume', scratch('none.json')])).error).toContain('introuvable');
  expect((await run(['resume', scratch()])).error).toContain("c'est un dossier");
});

test.each([
  ['resume', save],
  ['--scenario', scenario],
])('%s reads a file as people really save it as it reads a clean one', async (command, clean) => {
  const untidy = `// edited\n${clean}`
    .replace(/\}\s*$/, ',}')
    .replaceAll('\n', '\r\n')
    .replace(/"(Sala|Évo|Mag)[^"]+"/g, (name) => name.toUpperCase());
  const forms = [
    Buffer.from(`\ufeff${untidy}`),
    Buffer.from(`\ufeff${untidy}`, 'utf16le'),
    untidy.normalize('NFD').replace(/\p{M}/gu, ''),
  ];
  if (!/[♀♂]/.test(clean)) forms.push(Buffer.from(untidy, 'latin1'));
  const expected = await run([command, write('clean.json', clean)], enter(3));
  expect(expected.code).toBe(0);
  for (const [index, form] of forms.entries())
    expect((await run([command, write(`${index}.json`, form)], enter(3))).text).toBe(expected.text);
});

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  10,
  1.5,
  1e300,
  '',
  'Mew',
  'attack',
  'opening',
  'game-over',
  '\u001b[2J',
  [],
  {},
  [null],
];

/** Changes, removes or doubles one value; or damages the text. */
function mutate(text: string, random: Random): string {
  const at = random.between(0, text.length - 1);
  if (random.between(0, 4) === 0)
    return text.slice(0, at) + random.pick(['', '"', '}', '0', '\0']) + text.slice(at + random.between(0, 9));
  const root: unknown = JSON.parse(text);
  let parent = root as Record<string, unknown>;
  for (;;) {
    const keys = Object.keys(parent);
    // Positions are where a bad value could do most harm.
    const key = random.pick([
      ...keys,
      ...keys
        .filter((each) => /current|position|players/.test(each))
        .flatMap((each) => Array<string>(8).fill(each)),
    ]);
    const child = parent[key];
    if (isContainer(child) && Object.keys(child).length > 0 && random.between(0, 5) > 0) parent = child;
    else {
      if (Array.isArray(parent) && random.between(0, 1) === 0)
        parent.splice(Number(key), 1, ...random.pick([[], [child, child]]));
      else parent[key] = ODD_VALUES[random.between(0, ODD_VALUES.length)]; // One too far: the key goes.
      return JSON.stringify(root);
    }
  }
}

test.each([
  ['resume', save, 80],
  ['replay', save, 20],
  ['--scenario', scenario, 80],
  ['--config', settings, 20],
])('a mutated file given to %s is either played or refused with a message', async (command, valid, count) => {
  const random = Random.fromSeed(count);
  const codes = new Set<number>();
  for (let round = 0; round < count; round++) {
    const content = mutate(valid, random);
    const path = write('mutant.json', content);
    const { code, text, error } = await run([command, path], ['annuler', 'auto', 'auto']);
    codes.add(code);
    expect(text + error).not.toMatch(/NaN|\[object|Invalid |[^\P{Cc}\n]/u);
    if (code === 0) expect(text).toContain('━━');
    else {
      expect(code).toBe(1);
      expect(error === '').toBe(false);
      expect(readFileSync(path, 'utf8') === content).toBe(true);
    }
  }
  expect(codes).toContain(1);
  if (count > 20) expect(codes).toContain(0);
});
