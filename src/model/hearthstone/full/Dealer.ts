import { injectable, multiInject } from 'inversify';
import type { Random } from '../../core/Random.js';
import { HERO, type Hero } from '../heroes/Hero.js';
import { Life } from '../Life.js';
import { Readiness } from '../minions/Readiness.js';
import type { CardName, HeroName } from '../names.js';
import { Mana } from '../players/Mana.js';
import { Status } from '../players/Status.js';
import { traitsOf } from '../traits/catalogue.js';
import { heroNamed } from './heroNamed.js';
import type { MinionDraft, PlayerDraft, Scenario } from './Scenario.js';
import type { MinionSnapshot, PlayerSnapshot, Snapshot } from './Snapshot.js';

/** Sets the table. */
@injectable()
export class Dealer {
  public constructor(@multiInject(HERO) private readonly heroes: readonly Hero[]) {}

  /** The first player is drawn at random. A seat that is given no hero will choose one. */
  public newGame(heroes: readonly HeroName[], random: Random): Snapshot {
    const firstSeat = random.between(0, 1);
    const players = [0, 1].map((seat) => ({ status: Status.Choosing, hero: heroes[seat] ?? null }));
    return this.complete({ turn: 0, activeSeat: firstSeat, firstSeat, players }, random);
  }

  /** Fills the holes of a scenario. Unless it says otherwise, seat 0 has drawn, has all its mana and is to play. */
  public complete(scenario: Scenario, random: Random): Snapshot {
    const { turn = 1, activeSeat = 0 } = scenario;
    const { firstSeat = turn % 2 === 1 ? activeSeat : 1 - activeSeat } = scenario;
    const players = scenario.players.map((draft, seat) => {
      const { status = seat === activeSeat ? Status.Playing : Status.Waiting } = draft;
      // A player who is about to start a turn has not had its crystal yet.
      const turnsBegun = seat === activeSeat && status === Status.Waiting ? turn - 1 : turn;
      const ownTurns = Math.floor((turnsBegun + (seat === firstSeat ? 1 : 0)) / 2);
      return this.completePlayer(draft, status, Math.min(ownTurns, Mana.MAX), random);
    });
    return { turn, activeSeat, firstSeat, players, random: scenario.random ?? random.state() };
  }

  /** Gives the chosen heroes to the seats for which a scenario fixes none, either by its name or by a card. */
  public withHeroes(scenario: Scenario, heroes: readonly HeroName[]): Scenario {
    const players = scenario.players.map((draft, seat) => {
      const hero = heroes[seat];
      return hero && !draft.hero && this.heroesFor(draft.hand).includes(hero) ? { ...draft, hero } : draft;
    });
    return { ...scenario, players };
  }

  /** The heroes that can hold all these cards. */
  public heroesFor(hand: PlayerDraft['hand'] = 0): HeroName[] {
    const cards = typeof hand === 'number' ? [] : hand;
    const fitting = this.heroes.filter((hero) => cards.every((card) => hero.cardNames().includes(card)));
    return fitting.map(({ name }) => name);
  }

  private completePlayer(
    draft: PlayerDraft,
    status: Status,
    crystals: number,
    random: Random,
  ): PlayerSnapshot {
    const { hero = random.pick(this.heroesFor(draft.hand)), hand = [], field = [] } = draft;
    const { health = Life.MAX_HEALTH, armour = 0, hasUsedPower = false } = draft;
    const { maxMana = Math.max(crystals, draft.mana ?? 0), mana = maxMana } = draft;
    return {
      status,
      hero,
      health,
      armour,
      mana,
      maxMana,
      hasUsedPower,
      hand: typeof hand === 'number' ? this.drawHand(hero, hand, random) : hand,
      field: field.map((minion) => this.completeMinion(minion)),
    };
  }

  private drawHand(hero: HeroName | null, count: number, random: Random): CardName[] {
    if (hero === null) return [];
    return Array.from({ length: count }, () => heroNamed(hero, this.heroes).drawCard(random).name);
  }

  private completeMinion(draft: MinionDraft): MinionSnapshot {
    const { name, health = traitsOf(name).maxHealth, blessings = 0, readiness = Readiness.Ready } = draft;
    return { name, health, blessings, readiness };
  }
}
