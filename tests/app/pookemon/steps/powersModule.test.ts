import { expect, test } from '@jest/globals';
import { ContainerModule } from 'inversify';
import { powersModule } from '../../../../src/app/pookemon/steps/powersModule.js';
import { EtherAffinityPower } from '../../../../src/model/pookemon/powers/first/EtherAffinityPower.js';
import { FIRST_POWERS } from '../../../../src/model/pookemon/powers/first/firstPowers.js';
import { KamikazePower } from '../../../../src/model/pookemon/powers/first/KamikazePower.js';
import { PoisoningPower } from '../../../../src/model/pookemon/powers/first/PoisoningPower.js';
import type { Power } from '../../../../src/model/pookemon/powers/Power.js';
import { PoweredBoard } from '../../../../src/model/pookemon/powers/PoweredBoard.js';
import { FIRST_POWER_WORDS } from '../../../../src/view/pookemon/powers/firstPowerWords.js';
import { card } from '../../../model/pookemon/cards/card.js';
import { poweredBoard } from '../../../model/pookemon/powers/duel.js';
import { EMPTY_LINES, play } from './play.js';

const powers = () => powersModule(FIRST_POWERS, FIRST_POWER_WORDS);

/** The human plays first, and their Mew holds this power. */
const holding = (power: Power) =>
  new ContainerModule(({ rebind }) => {
    rebind(PoweredBoard).toConstantValue(
      poweredBoard({ Mew: power }, { field: [card('Mew')] }, { field: [card('Onix')] }),
    );
  });

test('empty lines play a whole game with powers', async () => {
  expect(await play(EMPTY_LINES, powers())).toMatch(/ utilise .*(Vous avez (gagné|perdu)|Match nul)/s);
});

test('« p 1 » then a number uses a power; the screen shows that it is spent, and its effect', async () => {
  const screen = await play(['p 1', '1', 'fin'], powers(), holding(new PoisoningPower()));
  expect(screen).toMatch(/\[Empoisonnement\].*« p 1 ».*Choisissez parmi les ennemis :\n {2}1\. Onix/s);
  expect(screen).toMatch(
    /Mew utilise Empoisonnement sur Onix.*sous l'effet de : Empoisonnement.*, épuisé\].*Onix est empoisonné/s,
  );
});

test('a change of element shows on the card', async () => {
  expect(await play(['p1', '1'], powers(), holding(new EtherAffinityPower()))).toMatch(
    /sur lui-même.*Mew +Ether/s,
  );
});

test('a wrong pick gets its reason, and « annuler » gives the power up', async () => {
  const screen = await play(['p 1', '7', 'ok', 'annuler', '1 1'], powers(), holding(new KamikazePower()));
  expect(screen).toMatch(/Aucun des choix.*attend encore un choix.*Mew attaque Onix/s);
});

test('« pouvoirs » says what each power does', async () => {
  expect(await play(['pouvoirs'], powers())).toContain(
    'Soin simple (à chaque tour). Un allié regagne 30 PV.',
  );
});
