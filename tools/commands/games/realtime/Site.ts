import type { SaveAnswer, SaveCall } from '../../../../src/storage/core/realtime/pageProtocol.js';

/** All that a server gives out or takes in. */
export interface Site {
  readonly script: string;

  html(token: string): string;
  save(body: string): SaveAnswer;
  list(): Promise<readonly object[]>;
  load(match: number): Promise<object>;
  expectSave(match: number, revision: number): Promise<SaveCall>;
}
