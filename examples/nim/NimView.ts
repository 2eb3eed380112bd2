import { type Cast, type Glossary, SimpleView } from 'pookemon';
import type { Move, NimTypes } from './NimTypes.js';

export const ROW_NAMES = ['A', 'B', 'C', 'D'];

export class NimView extends SimpleView<NimTypes> {
  public readonly title = 'Nim';
  public readonly moves: Glossary = [
    ['B 3', this.say('Prendre 3 allumettes en B.', 'Take 3 matches from B.')],
  ];

  public welcome(): string {
    return this.say('Qui prend la dernière allumette gagne.', 'Whoever takes the last match wins.');
  }

  public paint({ rows }: NimTypes['view']): string[] {
    return ROW_NAMES.map((name, row) => `  ${name}  ${'| '.repeat(rows[row] ?? 0)}`);
  }

  public tell({ seat, move }: NimTypes['event'], cast: Cast): string {
    return `${cast[seat]?.name ?? ''} → ${this.describe(move)}`;
  }

  public describe({ row, count }: Move): string {
    return `${ROW_NAMES[row] ?? ''} ${count}`;
  }

  public explainRefusal({ left }: NimTypes['refusal']): string {
    return this.say(`Allumettes dans cette rangée : ${left}.`, `Matches in that row: ${left}.`);
  }
}
