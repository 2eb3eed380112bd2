import { toJsonSchema } from '@valibot/to-json-schema';
import type { GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import type { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { FileFormats } from '../../../../src/storage/core/FileFormats.js';
import type { Schema } from '../../../../src/storage/core/Schemas.js';
import type { CourseReader } from '../../projects/CourseReader.js';

/** The text of each published JSON Schema, by its file name in `schemas/`. */
export async function jsonSchemas(games: readonly GameLauncher[], loader: GameLoader, course: CourseReader): Promise<Map<string, string>> {
  const files = new Map([['course.schema.json', textOf('course', course.schema())]]);
  for (const launcher of games) {
    const { name } = launcher;
    const formats = await loader.assemble(FileFormats, launcher);
    const validators = {
      save: formats.saveFile(),
      scenario: formats.scenarioFile(),
      settings: formats.settingsFile(),
    };
    for (const [kind, validator] of Object.entries(validators))
      files.set(`${name}.${kind}.schema.json`, textOf(`${name} ${kind}`, validator));
  }
  return files;
}

function textOf(title: string, validator: Schema<unknown>): string {
  // A rule between values, such as "no name twice", has no form in JSON Schema: only the program checks it.
  const schema = toJsonSchema(validator, { typeMode: 'input', ignoreActions: ['raw_check'] });
  return `${JSON.stringify({ title, ...schema }, null, 2)}\n`;
}
