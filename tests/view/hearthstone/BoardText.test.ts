import { expect, test } from '@jest/globals';
import { BoardText } from '../../../src/view/hearthstone/BoardText.js';
import { footman, scene, yeti } from '../../model/hearthstone/scene.js';

function drawn() {
  const { game } = scene(
    { hand: ['chillblade-champion', 'consecration'], field: [yeti({ blessings: 1 })], mana: 4 },
    { hand: ['polymorph'], field: [footman()], health: 12, armour: 3 },
  );
  return new BoardText().lines(game.viewpoint()).join('\n');
}

test('the screen shows both heroes, and each minion under the label to type', () => {
  expect(drawn()).toMatch(
    /Joueur 2 \(Mage\) : 12 PV, 3 d'armure, 1 en main\n +e1 +Soldat.* 1\/2 Provocation/,
  );
  expect(drawn()).toMatch(/Joueur 1 \(Paladin\) : 30 PV, mana 4\/10\n +a1 +Yéti noroit +7\/5 Béni \(prêt\)/);
});

test('each card of the hand has its cost and what it does, and so has the power', () => {
  expect(drawn()).toMatch(/1 +Champion frisselame +4 mana +3\/2 Charge, Vol de vie/);
  expect(drawn()).toMatch(/2 +Consécration +4 mana +2 dégâts à tous les ennemis/);
  expect(drawn()).toMatch(/p +Renfort +2 mana/);
});

test("it never shows the other player's hand", () => {
  expect(drawn()).not.toMatch(/Métamorphose/);
});
