import type { GameTypes } from '../../core/GameTypes.js';
import type { Move } from './Move.js';
import type { PvzEvent } from './PvzEvent.js';
import type { PvzSeatView } from './PvzSeatView.js';
import type { PvzSettings } from './PvzSettings.js';
import type { Reason } from './Reason.js';
import type { PvzRefusal } from './PvzRefusal.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

export interface PvzTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: PvzRefusal;
  readonly reason: Reason;
  readonly event: PvzEvent;
  readonly view: PvzSeatView;
  readonly settings: PvzSettings;
  readonly snapshot: Snapshot;
  readonly scenario: Scenario;
}
