import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { BadFile, type GameFiles } from '../../controller/pvz/GameFiles.js';
import type { GameMemento } from '../../model/pvz/GameMemento.js';
import { GAME_MANAGER, type GameManager } from '../../model/pvz/garden/GameManager.js';
import type { Settings } from '../../model/pvz/Settings.js';
import { saveSchema, SETTINGS_SCHEMA } from './schemas.js';

/** Settings and saves as JSON. A file is checked whole before any of it is used. */
@injectable()
export class JsonFiles implements GameFiles {
  public constructor(@inject(GAME_MANAGER) private readonly manager: GameManager) {}

  public readSettings(text: string): Settings {
    return this.read(text, SETTINGS_SCHEMA, 'Réglages refusés');
  }

  public readSave(text: string): GameMemento {
    return this.read(text, saveSchema(this.manager.almanac), 'Sauvegarde refusée');
  }

  public writeSave(memento: GameMemento): string {
    return JSON.stringify(memento, null, 2);
  }

  private read<Data>(text: string, schema: v.GenericSchema<unknown, Data>, verdict: string): Data {
    const result = v.safeParse(schema, this.parse(text, verdict), { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const path = v.getDotPath(issue);
    throw new BadFile(`${verdict}${path === null ? '' : `, à « ${path} »`} : ${issue.message}.`);
  }

  private parse(text: string, verdict: string): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new BadFile(`${verdict} : ce n'est pas du JSON (${String(error)}).`);
    }
  }
}
