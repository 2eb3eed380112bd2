import type { SaveReport } from '../../src/view/core/play/SaveReport.js';

/** All that a server gives out or takes in. */
export interface Site {
  readonly script: string;

  html(token: string): string;
  save(body: string): SaveReport;
  list(): Promise<readonly object[]>;
}
