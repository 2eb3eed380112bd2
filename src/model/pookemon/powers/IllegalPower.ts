import { PowerRefusal } from './PowerRefusal.js';

/** Like `IllegalMove`, it is thrown before anything changes. */
export class IllegalPower extends Error {
  public constructor(public readonly refusal: PowerRefusal) {
    super(PowerRefusal[refusal]);
  }
}
