import { isContainer } from '../../model/core/plainData.js';

/** The system's name for what was thrown, such as `ENOSPC`, if it has one. */
export function errorCode(thrown: unknown): string | undefined {
  return isContainer(thrown) && typeof thrown.code === 'string' ? thrown.code : undefined;
}
