import { MinionCard } from '../../cards/MinionCard.js';
import { MirrorImage } from '../../cards/MirrorImage.js';
import { Reinforce } from '../../heroes/Reinforce.js';
import type { Player } from '../../players/Player.js';
import { Status } from '../../players/Status.js';
import type { HearthstoneRefusal } from '../HearthstoneRefusal.js';
import type { Move } from '../Move.js';
import type { Rules } from '../Rules.js';
import { isFull } from './VariantField.js';

/** What the variants forbid the active player, beyond the assignment's rules. */
export function variantRefusal(move: Move, player: Player, rules: Rules): HearthstoneRefusal | null {
  if (player.status !== Status.Playing) return null;
  if (move.kind === 'attack') {
    const minion = player.field.at(move.attacker);
    const isHarmless = minion?.refusalToAttack() === null && !minion.canAttack();
    return isHarmless ? { kind: 'no-attack', minion: minion.name } : null;
  }
  return isFull(player.field, rules) && summons(move, player)
    ? { kind: 'field-full', limit: rules.fieldLimit }
    : null;
}

function summons(move: Move, player: Player): boolean {
  if (move.kind === 'use-power')
    return !player.hasUsedPower && player.hero.createPower() instanceof Reinforce;
  const card = move.kind === 'play-card' ? player.hand.find(move.card) : null;
  return card instanceof MinionCard || card instanceof MirrorImage;
}
