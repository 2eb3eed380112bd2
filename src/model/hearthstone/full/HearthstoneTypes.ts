import type { GameTypes } from '../../core/GameTypes.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';
import type { HearthstoneRefusal } from './HearthstoneRefusal.js';
import type { HearthstoneSeatView } from './HearthstoneSeatView.js';
import type { HearthstoneSettings } from './HearthstoneSettings.js';
import type { Move } from './Move.js';
import type { Reason } from './Reason.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

export interface HearthstoneTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: HearthstoneRefusal;
  readonly reason: Reason;
  readonly event: HearthstoneEvent;
  readonly view: HearthstoneSeatView;
  readonly settings: HearthstoneSettings;
  readonly snapshot: Snapshot;
  readonly scenario: Scenario;
}
