import { hearthstoneLauncher } from '../../../../src/app/hearthstone/hearthstoneLauncher.js';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import { GAME_FACTORY, type GameFactory } from '../../../../src/model/core/GameFactory.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import type { HearthstoneEvent } from '../../../../src/model/hearthstone/full/HearthstoneEvent.js';
import type { HearthstoneTypes } from '../../../../src/model/hearthstone/full/HearthstoneTypes.js';
import type { Move } from '../../../../src/model/hearthstone/full/Move.js';
import type { MinionDraft, PlayerDraft } from '../../../../src/model/hearthstone/full/Scenario.js';
import { heroOf } from '../../../../src/model/hearthstone/full/targets.js';
import type { CardName, HeroName, MinionName } from '../../../../src/model/hearthstone/names.js';
import type { Aim, Target } from '../../../../src/model/hearthstone/Target.js';
import { loadGame } from '../../../support/loadGame.js';

export const hearthstone = await loadGame(hearthstoneLauncher);
const games = hearthstone.get(GAME_FACTORY) as GameFactory<HearthstoneTypes>;

/** A started game, with the events that a spectator has seen. */
export function newGame(seed: number, heroes: HeroName[] = [], setup: Partial<Setup<HearthstoneTypes>> = {}) {
  const game = games.create({ seed, seats: 2, rules: [], settings: { heroes, turnLimit: 0 }, ...setup });
  const events: HearthstoneEvent[] = [];
  game.watch(SPECTATOR, { update: (event) => events.push(event) });
  game.start();
  const side = (seat: number) => game.viewFor(SPECTATOR).side(seat);
  return {
    game,
    events,
    side,
    hand: (seat: number) => game.viewFor(seat).hand.map(({ name }) => name),

    /** Each minion as `attack/health`. */
    field: (seat: number) => side(seat).field.map(({ attack, health }) => `${attack}/${health}`),
    life: (seat: number) => [side(seat).health, side(seat).armour],

    /** The kind of the refusal, or `null` if the move was played. */
    refusal: (move: Move) => game.play(move)?.kind ?? null,

    /** Plays moves that must be legal. */
    play(...moves: Move[]) {
      for (const move of moves) {
        const refusal = game.play(move);
        if (refusal !== null)
          throw new Error(`${JSON.stringify(move)} is refused: ${JSON.stringify(refusal)}`);
      }
      return this;
    },
  };
}

/** Turn 21, seat 0 to play. Both have 10 mana, and their minions are ready. */
export function scene(mine: PlayerDraft, theirs: PlayerDraft = {}, rules: string[] = []) {
  return newGame(1, [], { rules, scenario: { turn: 21, players: [mine, theirs] } });
}

const of =
  (name: MinionName) =>
  (draft: Partial<MinionDraft> = {}): MinionDraft => ({ name, ...draft });

export const boar = of('stonetusk-boar');
export const footman = of('goldshire-footman');
export const wolfrider = of('wolfrider');
export const leader = of('raid-leader');
export const yeti = of('chillwind-yeti');
export const champion = of('chillblade-champion');
export const defender = of('public-defender');
export const boars = (count: number) => Array.from({ length: count }, () => boar());

export const ally = (slot: number): Target => ({ seat: 0, slot });
export const enemy = (slot: number): Target => ({ seat: 1, slot });
export const ownHero = heroOf(0);
export const enemyHero = heroOf(1);

export const choose = (hero: HeroName): Move => ({ kind: 'choose-hero', hero });
export const card = (name: CardName, target: Aim = null): Move => ({ kind: 'play-card', card: name, target });
export const power = (target: Aim = null): Move => ({ kind: 'use-power', target });
export const attack = (attacker: number, target: Target): Move => ({ kind: 'attack', attacker, target });
export const endTurn: Move = { kind: 'end-turn' };
