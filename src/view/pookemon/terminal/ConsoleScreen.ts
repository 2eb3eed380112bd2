import { Screen } from '../Screen.js';

export class ConsoleScreen extends Screen {
  public print(line: string): void {
    console.log(line);
  }
}
