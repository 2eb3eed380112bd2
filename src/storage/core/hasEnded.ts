import { errorCode } from './errorCode.js';

/** Whether no process has this number any more, so that what it left behind can be removed. */
export function hasEnded(processNumber: number): boolean {
  try {
    return !process.kill(processNumber, 0); // The signal 0 only asks whether it exists.
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}
