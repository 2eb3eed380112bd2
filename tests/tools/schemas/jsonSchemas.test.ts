import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { GAMES } from '../../../src/app/catalogue.js';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { GameLoader } from '../../../src/app/core/GameLoader.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { jsonSchemas } from '../../../tools/commands/games/schemas/jsonSchemas.js';
import { CourseReader } from '../../../tools/commands/projects/CourseReader.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

test('the published JSON Schemas are those of the validators (npm run schemas rewrites them)', async () => {
  const container = createContainer(GAMES, new ScriptedTerminal(), 'en');
  const expected = await jsonSchemas(GAMES, container.get(GameLoader), container.get(CourseReader));
  expect(readdirSync(packagePath('schemas')).filter((file) => file.endsWith('.json')).sort()).toEqual([...expected.keys()].sort());
  const stale = [...expected].filter(
    ([file, text]) => readFileSync(packagePath('schemas', file), 'utf8') !== text,
  );
  expect(stale.map(([file]) => file)).toEqual([]);
});
