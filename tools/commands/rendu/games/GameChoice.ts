import {
  gameOfFile,
  gamesOfCommand,
  isForRealTime,
  needsEveryGame,
  reportPathOf,
} from '../../../read/steps/projectLayout.js';

/** The game that is handed in, among those of the catalogue. It knows which files are the other games'. */
export class GameChoice {
  public readonly others: readonly string[] = this.catalogue.filter((game) => game !== this.name);
  public readonly report: string = reportPathOf(this.name);
  public readonly diagram: string = `uml/${this.name}/classes.puml`;
  public readonly manual: string = `docs/${this.name}.md`;

  public constructor(
    public readonly name: string,
    private readonly catalogue: readonly string[],
    private readonly isRealTime = false,
  ) {}

  public owns(path: string): boolean {
    return gameOfFile(path, this.catalogue) === this.name;
  }

  public leavesOut(path: string): boolean {
    if (this.others.length > 0 && needsEveryGame(path)) return true;
    if (!this.isRealTime && isForRealTime(path)) return true;
    return this.others.includes(gameOfFile(path, this.catalogue) ?? this.name);
  }

  public isForAnotherGame(command: string): boolean {
    return gamesOfCommand(command, this.catalogue).some((game) => game !== this.name);
  }
}
