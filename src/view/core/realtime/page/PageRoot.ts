import type { ServiceIdentifier } from 'inversify';

/** The element `#game`, inside which a game builds all that it shows. */
export const PAGE_ROOT: ServiceIdentifier<HTMLElement> = Symbol.for('PageRoot');
