import type { GameTypes } from '../../core/GameTypes.js';
import type { Move } from './Move.js';
import type { Reason } from './Reason.js';
import type { UnoRefusal } from './UnoRefusal.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';
import type { UnoEvent } from './UnoEvent.js';
import type { UnoSeatView } from './UnoSeatView.js';
import type { UnoSettings } from './UnoSettings.js';

export interface UnoTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: UnoRefusal;
  readonly reason: Reason;
  readonly event: UnoEvent;
  readonly view: UnoSeatView;
  readonly settings: UnoSettings;
  readonly snapshot: Snapshot;
  readonly scenario: Scenario;
}
