export interface ReadonlyAilments {
  readonly isChilled: boolean;
  readonly isFrozen: boolean;
  readonly isButtered: boolean;
}
