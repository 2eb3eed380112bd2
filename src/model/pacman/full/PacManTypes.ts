import type { GameTypes } from '../../core/GameTypes.js';
import type { PacManEvent } from './PacManEvent.js';
import type { Move } from './Move.js';
import type { PacManSeatView } from './PacManSeatView.js';
import type { PacManSettings } from './PacManSettings.js';
import type { Reason } from './Reason.js';
import type { Refusal } from './Refusal.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

export interface PacManTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: Refusal;
  readonly reason: Reason;
  readonly event: PacManEvent;
  readonly view: PacManSeatView;
  readonly settings: PacManSettings;
  readonly snapshot: Snapshot;
  readonly scenario: Scenario;
}
