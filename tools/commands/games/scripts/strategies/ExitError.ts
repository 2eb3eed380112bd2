/** What `process.exit` throws at a strategy, instead of ending the program. */
export class ExitError extends Error {}
