import { Chance } from '../../../src/model/core/Chance.js';
import { Game } from '../../../src/model/hearthstone/Game.js';
import type { Hero } from '../../../src/model/hearthstone/heroes/Hero.js';
import { Mage } from '../../../src/model/hearthstone/heroes/Mage.js';
import { Paladin } from '../../../src/model/hearthstone/heroes/Paladin.js';
import { Warrior } from '../../../src/model/hearthstone/heroes/Warrior.js';
import { IllegalMove } from '../../../src/model/hearthstone/IllegalMove.js';
import { Life } from '../../../src/model/hearthstone/Life.js';
import { AuraKeeper } from '../../../src/model/hearthstone/minions/AuraKeeper.js';
import {
  type CardName,
  HERO_NAMES,
  type HeroName,
  type MinionName,
} from '../../../src/model/hearthstone/names.js';
import { Board } from '../../../src/model/hearthstone/players/Board.js';
import type { BoardEvent } from '../../../src/model/hearthstone/players/BoardEvent.js';
import { Mana } from '../../../src/model/hearthstone/players/Mana.js';
import { Player } from '../../../src/model/hearthstone/players/Player.js';
import { type Aim, HERO_SLOT, type Target } from '../../../src/model/hearthstone/Target.js';

type MinionDraft = { name: MinionName; health?: number; blessings?: number };
type PlayerDraft = {
  hero?: HeroName;
  health?: number;
  armour?: number;
  mana?: number;
  hand?: CardName[];
  field?: MinionDraft[];
};
type Play = (game: Game) => void;

export const HEROES: Record<HeroName, Hero> = {
  mage: new Mage(),
  paladin: new Paladin(),
  warrior: new Warrior(),
};

/** A game in which the heroes have yet to be chosen. */
export function newGame(seed: number, firstSeat?: number) {
  const board = new Board([new Player(0), new Player(1)], Chance.fromSeed(seed), firstSeat);
  const events: BoardEvent[] = [];
  const game = new Game(board, new AuraKeeper(), [{ update: (event) => events.push(event) }]);
  const side = (seat: number) => game.viewpoint().camp(seat);
  return {
    game,
    board,
    events,
    side,
    hand: (seat: number) => board.player(seat).hand.cards.map((held) => held.name),

    /** Each minion as `attack/health`. */
    field: (seat: number) => side(seat).field.map((minion) => `${minion.attack}/${minion.health}`),
    life: (seat: number) => [side(seat).health, side(seat).armour],

    /** The kind of the refusal, or `null` if the move was played. */
    refusal(move: Play) {
      try {
        move(game);
        return null;
      } catch (error) {
        if (error instanceof IllegalMove) return error.refusal.kind;
        throw error;
      }
    },

    play(...moves: Play[]) {
      for (const move of moves) move(game);
      return this;
    },
  };
}

/** Seat 0 is to play. Both players have 10 mana, and their minions are ready. */
export function scene(mine: PlayerDraft, theirs: PlayerDraft = {}) {
  const table = newGame(1, 0).play(choose(heroFor(mine)), choose(heroFor(theirs)));
  arrange(table.board.player(0), mine);
  arrange(table.board.player(1), theirs);
  table.events.length = 0;
  return table;
}

/** The one that is named, or else the first that can hold the hand. */
function heroFor({ hero, hand = [] }: PlayerDraft): HeroName {
  return (
    hero ?? HERO_NAMES.find((name) => hand.every((held) => HEROES[name].cardNames().includes(held))) ?? 'mage'
  );
}

function arrange(player: Player, { health = 30, armour = 0, mana = 10, hand = [], field = [] }: PlayerDraft) {
  for (const held of [...player.hand.cards]) player.hand.remove(held);
  for (const name of hand) player.hand.add(player.hero.createCard(name));
  for (const [slot, draft] of field.entries()) {
    player.field.summon(draft.name);
    const minion = player.field.at(slot);
    minion?.takeDamage(minion.maxHealth - (draft.health ?? minion.maxHealth));
    for (let count = 0; count < (draft.blessings ?? 0); count++) minion?.bless();
  }
  while (player.mana.max < Mana.MAX) player.refresh();
  player.mana.spend(Mana.MAX - mana);
  player.life.takeDamage(Life.MAX_HEALTH - health);
  player.life.gainArmour(armour);
}

const named =
  (name: MinionName) =>
  (draft: Partial<MinionDraft> = {}): MinionDraft => ({ name, ...draft });

export const boar = named('stonetusk-boar');
export const footman = named('goldshire-footman');
export const wolfrider = named('wolfrider');
export const leader = named('raid-leader');
export const yeti = named('chillwind-yeti');
export const champion = named('chillblade-champion');
export const defender = named('public-defender');

export const ally = (slot: number): Target => ({ seat: 0, slot });
export const enemy = (slot: number): Target => ({ seat: 1, slot });
export const ownHero: Target = { seat: 0, slot: HERO_SLOT };
export const enemyHero: Target = { seat: 1, slot: HERO_SLOT };

export const choose =
  (hero: HeroName): Play =>
  (game) => {
    game.chooseHero(HEROES[hero]);
  };
export const card =
  (name: CardName, aim: Aim = null): Play =>
  (game) => {
    game.playCard(name, aim);
  };
export const power =
  (aim: Aim = null): Play =>
  (game) => {
    game.usePower(aim);
  };
export const attack =
  (slot: number, target: Target): Play =>
  (game) => {
    game.attack(slot, target);
  };
export const endTurn: Play = (game) => {
  game.endTurn();
};
