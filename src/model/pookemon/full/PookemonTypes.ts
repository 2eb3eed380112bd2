import type { GameTypes } from '../../core/GameTypes.js';
import type { Move } from './Move.js';
import type { PookemonEvent } from './PookemonEvent.js';
import type { PookemonRefusal } from './PookemonRefusal.js';
import type { PookemonSeatView } from './PookemonSeatView.js';
import type { PookemonSettings } from './PookemonSettings.js';
import type { Reason } from './Reason.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

export interface PookemonTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: PookemonRefusal;
  readonly reason: Reason;
  readonly event: PookemonEvent;
  readonly view: PookemonSeatView;
  readonly settings: PookemonSettings;
  readonly snapshot: Snapshot;
  readonly scenario: Scenario;
}
