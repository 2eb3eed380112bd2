import { Player } from '../table/Player.js';
import { ExtensibleField } from './ExtensibleField.js';

/** A player whose field can grow. */
export class PoweredPlayer extends Player {
  /** @composition */
  public override readonly field: ExtensibleField = new ExtensibleField();
}
