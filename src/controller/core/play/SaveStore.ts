import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';

/** Where one match is saved. A failure is reported, never thrown: play goes on. */
export interface SaveStore<G extends GameTypes> {
  save(record: MatchRecord<G>, isFinished: boolean): SaveReport;
  keepCopy(record: MatchRecord<G>, name: string): SaveReport;
}
