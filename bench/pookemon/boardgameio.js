// The peer: classic against classic on boardgame.io, through its headless client.
import { createRequire } from 'node:module';
import { beats, duel, mustPlace, nextAttacker, sides } from './duel.js';
import { timePeer } from './timePeer.js';

/** @import { Card, Player, State } from './duel.js' */
/** @typedef {{ place: (index: number) => void, attack: (slot: number, target: number) => void }} Moves */
/** @typedef {{ start: () => void, stop: () => void, getState: () => State, moves: Moves }} Client */

const GAMES = 100;

// Its fastest mode: otherwise it checks after each move that the state could be saved.
process.env.NODE_ENV = 'production';

// Required and typed here, so that the project compiles and lints without the peer installed.
/** @type {(name: string) => { Client: (options: object) => Client }} */
const load = createRequire(import.meta.url);
const { Client } = load('boardgame.io/client');

/**
 * The advantage first, then the least health, then chance.
 * @param {Card} attacker
 * @param {Player} opponent
 * @returns {number}
 */
function chooseTarget(attacker, { field }) {
  const enemies = field.filter((card) => card !== null);
  const favourable = enemies.filter((card) => beats(attacker, card));
  const pool = favourable.length > 0 ? favourable : enemies;
  const least = Math.min(...pool.map(({ health }) => health));
  const weakest = pool.filter(({ health }) => health === least);
  return field.indexOf(weakest[Math.floor(Math.random() * weakest.length)] ?? null);
}

/**
 * @param {number} seed
 * @returns {number}
 */
function playGame(seed) {
  const client = Client({ game: { ...duel, seed }, numPlayers: 2, debug: false });
  client.start();
  const turns = new Set();
  for (let state = client.getState(); !state.ctx.gameover; state = client.getState()) {
    if (state.ctx.phase === 'battle') turns.add(state.ctx.turn);
    const [mine, theirs] = sides(state);
    const slot = nextAttacker(state);
    const attacker = mine.field[slot];
    if (mustPlace(mine) || !attacker) client.moves.place(0);
    else client.moves.attack(slot, chooseTarget(attacker, theirs));
  }
  client.stop();
  return turns.size;
}

timePeer(playGame, GAMES);
