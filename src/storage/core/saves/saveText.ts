import { isContainer, isSameData } from '../../../model/core/plainData.js';
import { FORMAT_VERSION, SAVE_MARK, type SaveContent } from '../fileContents.js';

/** A save as it is written: indented, with a line for each card and each move. */
export function saveText(save: SaveContent): string {
  const { game, finished, copy, assisted, seed, rules, settings, players, first, moves, current } = save;
  const labels = { format: SAVE_MARK, version: FORMAT_VERSION, game, finished, copy, assisted };
  return `${layOut({ ...labels, seed, rules, settings, players, first, moves, current }, '')}\n`;
}

/** The labels of a save that is laid out as above, read from its first lines alone. */
export function labelsAtTop(beginning: string): Readonly<{ game: string; finished: boolean }> | null {
  const [, game, finished] =
    /^ {2}"game": "([\w-]+)",\r?\n {2}"finished": (true|false),/m.exec(beginning) ?? [];
  return game === undefined ? null : { game, finished: finished === 'true' };
}

/** What tells one match from another. Two may start from the same position. */
const IDENTITY = ['game', 'seed', 'rules', 'settings', 'players', 'first'] as const;

/** Whether a file's text is a copy that was kept of this very match, and which a newer copy may replace. */
export function isCopyOf(text: string, match: SaveContent): boolean {
  try {
    const save: unknown = JSON.parse(text);
    return (
      isContainer(save) && save.copy === true && IDENTITY.every((key) => isSameData(save[key], match[key]))
    );
  } catch {
    return false;
  }
}

const LINE_LENGTH = 200;

function layOut(value: unknown, margin: string): string {
  const line = JSON.stringify(value);
  if (!isContainer(value) || line.length <= LINE_LENGTH) return line;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const lines = entries.map(
    ([key, item]) => `${margin}  ${isList ? '' : `${JSON.stringify(key)}: `}${layOut(item, `${margin}  `)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${margin}${isList ? ']' : '}'}`;
}
