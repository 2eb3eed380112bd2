import { expect, test } from '@jest/globals';
import { Random } from '../../../../../src/model/core/Random.js';
import type { CardFace } from '../../../../../src/model/pookemon/full/CardFace.js';
import { Phase } from '../../../../../src/model/pookemon/full/Phase.js';
import type { PookemonEvent } from '../../../../../src/model/pookemon/full/PookemonEvent.js';
import type { PowerName } from '../../../../../src/model/pookemon/full/powers/catalogue.js';
import { TableSetter } from '../../../../../src/model/pookemon/full/TableSetter.js';
import { Game } from '../../../../../src/model/pookemon/Game.js';
import { EventPublisher } from '../../../../../src/patterns/observer/EventPublisher.js';
import { attack, fire, scene } from '../scene.js';
import { bearing, card, duel, holding, pick, use } from './powerScene.js';

const HAND = [card('Rattata'), card('Stari')];

test.each<[PowerName, string[]]>([
  ['fear', ['enemies one']],
  ['immunity', ['enemies one', 'allies one']],
  ['usurpation', ['fields one']],
  ['necromancy', ['discard one']],
  ['territory-extension', ['hand one-or-none']],
  ['cheat', ['hand one-or-more']],
  ['confusion', []],
])('a view says what %s would ask, but never shows a deck beforehand', (power, asked) => {
  const { view } = duel({ field: [card('Mew', holding(power)), card('Smogo'), card('Mélofée')], hand: HAND });
  expect(
    view()
      .choicesOf(0)
      .map(({ selection }) => `${selection.zone} ${selection.amount}`),
  ).toEqual(asked);
  expect(view().choicesOf(1)).toEqual([]);
});

test('a deck is shown once the power asks for as many cards of it', () => {
  const { view, play } = duel({
    field: [card('Mew', holding('cheat')), card('Smogo'), card('Mélofée')],
    hand: HAND,
  });
  play(use(0, 'Stari'), pick(null));
  expect(view().pendingChoice?.selection).toEqual({ zone: 'deck', amount: 'as-many' });
});

test('a choosy power says which cards it accepts, and tells nothing of a card that is not shown', () => {
  const hidden = card('Stari', holding('block'));
  const { view } = duel([card('Mew', holding('usurpation'))], {
    field: [card('Onix', holding('fear')), card('Abo')],
    hand: [hidden],
  });
  const [choice] = view().choicesOf(0);
  const accepts = (face: CardFace | null | undefined) =>
    face && choice?.selection.accepts?.(face, choice.user);
  expect(choice?.cards.map(accepts)).toEqual([true, false, null, false, null, null]);
  expect(accepts(view(1).hand[0])).toBe(false);
});

test('a card answers for the effects that it bears', () => {
  const { view } = duel([
    card('Mew', bearing('ether', 'berserk', 'fervour', 'intimidation', 'resistance', 'protection')),
  ]);
  const mew = view().ally(0);
  const { traits } = mew;
  expect(traits.affinity()).toBe('ether');
  expect(traits.attackFactor()).toBe(2);
  expect(traits.damageBonus()).toBe(10);
  expect(traits.damageDivisor()).toBe(2);
  expect(traits.armour()).toBe(10);
  expect(traits.canBeAttackedBy('Onix')).toBe(false);
  expect(traits.holdsSlot()).toBe(false);
  expect(mew.canAttack()).toBe(true);
  expect(view().ally(0)).toBe(mew);
});

test('a snapshot writes of an effect only what it has, and a restored one ends on time', () => {
  const effects = [
    { name: 'fear' },
    { name: 'immunity', against: 'Onix', lastTurn: 2 },
    { name: 'immunity', against: 'Abo' },
  ] as const;
  const table = duel([card('Mew', { effects }), card('Smogo')]);
  const { game } = table;
  const borne = () => game.snapshot().players[0]?.field.map((pokemon) => pokemon?.effects);
  expect(borne()).toStrictEqual([effects, undefined, undefined]);
  table.skipTo(3);
  expect(borne()?.[0]).toStrictEqual([effects[0], effects[2]]);
});

test('a power that is dealt is unspent', () => {
  const { view } = scene({ field: [{}] }, { field: [fire()] }, { powers: ['fear'] });
  expect(view().ally(0).power).toEqual({ name: 'fear', status: 'unspent', usesMade: 0 });
});

test.each([
  [undefined, 'No power is waiting'],
  [{ user: 0, answers: ['Mew'] }, 'do not fit'],
  [{ user: 0, answers: ['Onix', 'Mew'] }, 'has all its picks'],
  [{ user: 0, answers: ['Onix', 'Mew', null] }, 'do not fit'],
])('picks that do not fit their power are not restored: %j', (pending, message) => {
  const { game } = duel([card('Mew', holding('immunity'))]);
  expect(() => {
    game.restore({ ...game.snapshot(), phase: Phase.Picking, pending });
  }).toThrow(message);
});

test('a game has powers if it lists some, or if the player to act has one on the field', () => {
  const views = [
    scene({ field: [fire()] }, { field: [fire()] }, { powers: ['fear'] }),
    duel([card('Mew'), card('Smogo', holding('fear'))]),
    duel([card('Mew')], [card('Onix', holding('fear'))]),
  ].map(({ view }) => view());
  expect(views.map(({ hasPowers }) => hasPowers)).toEqual([true, true, false]);
});

test('the list of powers loses Usurpation once it is used, and no other', () => {
  const mine = { field: [card('Mew', holding('usurpation')), card('Abo', holding('fear'))] };
  const { game, play } = scene(mine, { field: [card('Onix')] }, { powers: ['fear', 'usurpation'] });
  play(use(1, 'Onix'));
  expect(game.snapshot().powers).toEqual(['fear', 'usurpation']);
  play(use(0, 'Abo'));
  expect(game.snapshot().powers).toEqual(['fear']);
  expect(duel([card('Mew', holding('fear'))]).game.snapshot().powers).toBeUndefined();
});

test('a power is refused during the placement, and once the game is over', () => {
  expect(duel({ field: [card('Mew', holding('fear'))], hand: HAND }).refusal(use(0, 'Onix'))).toBe(
    'must-place',
  );
  const { play, refusal } = duel([card('Mew', holding('fear'))], [card('Onix', { health: 10 })]);
  play(attack(0, 0));
  expect(refusal(use(0, 'Onix'))).toBe('no-move-expected');
  expect(refusal(pick(null))).toBe('no-move-expected');
});

test('a game with no power runs on the classes of Phase 1, dealt or laid out', () => {
  const setter = new TableSetter();
  const random = Random.fromSeed(1);
  const events = new EventPublisher<PookemonEvent>();
  const players = [{ field: [fire()] }, { field: [fire()] }];
  const tables = [setter.deal(5, [], random, events), setter.layOut({ players }, random, events)];
  expect(tables.map(({ game }) => game.constructor)).toEqual([Game, Game]);
  expect(tables.map((table) => [table.hasPowers(), table.pendingChoice(0), table.choicesOf(0, 0)])).toEqual([
    [false, null, []],
    [false, null, []],
  ]);
  expect(setter.layOut({ players, phase: Phase.Powers }, random, events).phase).toBe(Phase.Powers);
});
