import type { GameProfile } from '../../src/storage/core/GameProfile.js';
import type { GameGuide } from './GameGuide.js';
import { hearthstoneGuide } from './hearthstone/hearthstoneGuide.js';
import { pacmanGuide } from './pacman/pacmanGuide.js';
import { pookemonGuide } from './pookemon/pookemonGuide.js';
import { pvzGuide } from './pvz/pvzGuide.js';
import { unoGuide } from './uno/unoGuide.js';

/** What each game's author says of it. Like the catalogue, a line each. */
const GUIDES: readonly GameGuide[] = [pookemonGuide, hearthstoneGuide, unoGuide, pacmanGuide, pvzGuide];

/** A game that has no guide yet has its tags alone. */
export function guideOf({ name }: GameProfile): GameGuide {
  return GUIDES.find((guide) => guide.name === name) ?? { name, patterns: {}, questions: [] };
}
