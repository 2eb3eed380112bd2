import { Screen } from '../../../src/view/pookemon/Screen.js';

export class RecordingScreen extends Screen {
  readonly lines: string[] = [];

  print(line: string) {
    this.lines.push(line);
  }
}
