import type { Action } from '../cards/Action.js';
import { HERO_NAMES } from '../names.js';
import type { Board } from '../players/Board.js';
import { Combat } from '../players/Combat.js';
import type { Player } from '../players/Player.js';
import { Status } from '../players/Status.js';
import type { Aim, Target } from '../Target.js';
import type { Move } from './Move.js';
import type { Rules } from './Rules.js';
import { heroOf, minionsOf } from './targets.js';
import { variantRefusal } from './variants/variantRefusal.js';

/** The cards, the power, the attacks, then the end of the turn: each that the rules do not refuse. */
export function legalMoves(board: Board, rules: Rules): Move[] {
  const player = board.active;
  if (player.status === Status.Choosing) return HERO_NAMES.map((hero) => ({ kind: 'choose-hero', hero }));
  if (player.status !== Status.Playing) return [];

  const moves: Move[] = [];
  for (const card of player.hand.cards) {
    if (player.hand.find(card.name) !== card) continue;
    for (const target of aimsOf(card, board, spellTargets))
      moves.push({ kind: 'play-card', card: card.name, target });
  }
  if (!player.hasUsedPower)
    for (const target of aimsOf(player.hero.createPower(), board, characters))
      moves.push({ kind: 'use-power', target });
  const allowed = moves.filter((move) => variantRefusal(move, player, rules) === null);
  return [...allowed, ...attacks(board), { kind: 'end-turn' }];
}

function aimsOf(action: Action, board: Board, candidates: (board: Board) => Target[]): Aim[] {
  if (!board.active.mana.canPay(action.cost)) return [];
  if (action.refusalOf(board, null) === null) return [null];
  return candidates(board).filter((target) => action.refusalOf(board, target) === null);
}

function attacks(board: Board): Move[] {
  const { minions } = board.active.field;
  if (!minions.some((minion) => minion.canAttack())) return [];
  const combat = new Combat(board);
  const targets = charactersOf(board.opponent).filter((target) => combat.refusalOfTarget(target) === null);
  const moves: Move[] = [];
  minions.forEach((minion, attacker) => {
    if (minion.canAttack()) for (const target of targets) moves.push({ kind: 'attack', attacker, target });
  });
  return moves;
}

function spellTargets({ active, opponent }: Board): Target[] {
  return [...minionsOf(active), ...minionsOf(opponent)];
}

function characters({ active, opponent }: Board): Target[] {
  return [...charactersOf(opponent), ...charactersOf(active)];
}

function charactersOf(player: Player): Target[] {
  return [heroOf(player.seat), ...minionsOf(player)];
}
