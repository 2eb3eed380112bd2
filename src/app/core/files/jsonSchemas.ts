import { toJsonSchema } from '@valibot/to-json-schema';
import type { GameLoader } from '../games/GameLoader.js';
import { FileFormats } from './FileFormats.js';

/** The text of each published JSON Schema, by its file name in `schemas/`. */
export async function jsonSchemas(loader: GameLoader): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const name of loader.names) {
    const formats = (await loader.load(name)).get(FileFormats);
    const validators = {
      save: formats.saveFile(),
      scenario: formats.scenarioFile(),
      settings: formats.settingsFile(),
    };
    for (const [kind, validator] of Object.entries(validators)) {
      // A rule between values, such as "no name twice", has no form in JSON Schema: only the program checks it.
      const schema = toJsonSchema(validator, { typeMode: 'input', ignoreActions: ['raw_check'] });
      files.set(
        `${name}.${kind}.schema.json`,
        `${JSON.stringify({ title: `${name} ${kind}`, ...schema }, null, 2)}\n`,
      );
    }
  }
  return files;
}
