/** @typedef {{ gamesPerSecond: number, meanTurns: number }} PeerReport */

/**
 * Times another engine, and prints its report. Unlike POOkemon, it may warm up before the clock starts.
 * @param {(seed: number) => number} playGame Returns the number of turns.
 * @param {number} games
 * @returns {void}
 */
export function timePeer(playGame, games) {
  for (let game = 1; game <= games / 5; game++) playGame(games + game);
  const start = performance.now();
  let turns = 0;
  for (let game = 1; game <= games; game++) turns += playGame(game);
  /** @type {PeerReport} */
  const report = { gamesPerSecond: (1000 * games) / (performance.now() - start), meanTurns: turns / games };
  console.log(JSON.stringify(report));
}
