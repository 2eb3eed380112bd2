import type { Seat } from '../../../core/Seat.js';
import { Life } from '../../Life.js';
import { AuraKeeper } from '../../minions/AuraKeeper.js';
import type { Minion } from '../../minions/Minion.js';
import { Readiness } from '../../minions/Readiness.js';
import { Player } from '../../players/Player.js';
import { heroNamed } from '../heroNamed.js';
import type { Kit } from '../Kit.js';
import type { Rules } from '../Rules.js';
import type { MinionSnapshot, PlayerSnapshot } from '../Snapshot.js';
import { VariantField } from '../variants/VariantField.js';
import { VariantMinion } from '../variants/VariantMinion.js';

/** A player who is built from a snapshot, and can give one. */
export class SavedPlayer extends Player {
  public constructor(seat: Seat, snapshot: PlayerSnapshot, { rules, heroes }: Kit) {
    super(
      seat,
      new VariantField(
        rules,
        snapshot.field.map((minion) => restoredMinion(minion, rules)),
      ),
    );
    this.state = Player.STATES[snapshot.status];
    if (snapshot.hero !== null) this.takeHero(heroNamed(snapshot.hero, heroes));
    this.life.takeDamage(Life.MAX_HEALTH - snapshot.health);
    this.life.gainArmour(snapshot.armour);
    for (let crystal = 0; crystal < snapshot.maxMana; crystal++) this.mana.startTurn();
    this.mana.spend(snapshot.maxMana - snapshot.mana);
    if (snapshot.hasUsedPower) this.spendPower();
    for (const name of snapshot.hand) this.hand.add(this.hero.createCard(name));
    new AuraKeeper().update({ kind: 'minion-arrived', minions: this.field.minions });
  }

  public snapshot(): PlayerSnapshot {
    return {
      status: this.status,
      hero: this.heroName,
      health: this.life.health,
      armour: this.life.armour,
      mana: this.mana.left,
      maxMana: this.mana.max,
      hasUsedPower: this.hasUsedPower,
      hand: this.hand.cards.map((card) => card.name),
      field: this.field.minions.map(minionSnapshot),
    };
  }
}

function minionSnapshot({ name, health, effects, readiness }: Minion): MinionSnapshot {
  return { name, health, blessings: effects.filter((effect) => effect === 'blessing').length, readiness };
}

/** The rules themselves bring a new minion to where it was. */
function restoredMinion({ name, health, blessings, readiness }: MinionSnapshot, rules: Rules): Minion {
  const minion = new VariantMinion(name, rules);
  minion.takeDamage(minion.maxHealth - health);
  for (let count = 0; count < blessings; count++) minion.bless();
  if (readiness !== Readiness.Sleeping) minion.startTurn();
  if (readiness === Readiness.Exhausted) minion.spendAttack();
  return minion;
}
