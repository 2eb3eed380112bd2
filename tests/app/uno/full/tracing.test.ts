import { expect, test } from '@jest/globals';
import { unoLauncher } from '../../../../src/app/uno/unoLauncher.js';
import { Tracer } from '../../../../src/controller/core/explain/Tracer.js';
import { GAME_FACTORY } from '../../../../src/model/core/GameFactory.js';
import { Random } from '../../../../src/model/core/Random.js';
import { BOARD_PAINTER } from '../../../../src/view/core/play/BoardPainter.js';
import { loadGame } from '../../../support/loadGame.js';

test('the rules that the factory builds are reported, with each card as its effects', async () => {
  const game = await loadGame(unoLauncher, 'en', true);
  const reports: string[] = [];
  game.get(Tracer).attach({
    update: (trace) => trace.kind === 'creation' && reports.push(`${trace.by}: ${trace.product.description}`),
  });
  game
    .get(GAME_FACTORY)
    .create({ seed: 1, seats: 2, rules: ['seven-zero'], settings: unoLauncher.defaultSettings('play') });
  expect(reports).toEqual([
    'VariantRulesFactory: Rules · 0 = PassHands · 7 = SwapHands · skip = Skip · ' +
      'reverse = {Reverse, Skip} · +2 = {Draw, Skip} · wild = Wild · +4 = {Wild, Draw, Skip}',
  ]);
});

test('the board can be drawn at every step in the middle of a move', async () => {
  const loaded = await loadGame(unoLauncher, 'fr', true);
  const tracer = loaded.get(Tracer);
  const painter = loaded.get(BOARD_PAINTER);
  const cast = ['A', 'B', 'C'].map((name) => ({ name, isYou: false }));
  const rules = ['one-round', 'stacking', 'jump-in', 'seven-zero'];
  const hands = [
    ['+4', 'red 1', 'red 7'],
    ['red 1', 'red +2', '+4'],
    ['red +2', 'red 0'],
  ];
  const scenario = { discardPile: ['red 5'], players: hands.map((hand) => ({ hand })) };
  const game = loaded
    .get(GAME_FACTORY)
    .create({ seed: 1, seats: 3, rules, settings: unoLauncher.defaultSettings('play'), scenario });
  const steps = new Set<string>();
  tracer.attach({
    update: (trace) => {
      painter.paint(game.viewFor(game.seatToAct()), cast, 'compact');
      if (trace.kind === 'notification') steps.add(trace.event);
      if (trace.kind === 'transition') steps.add(trace.to);
    },
  });

  const start = game.snapshot();
  const random = Random.fromSeed(1);
  for (let tries = 0; tries < 30; tries++) {
    game.restore(start);
    for (let moves = 0; moves < 6 && game.result() === null; moves++)
      game.play(random.pick(game.legalMoves()));
  }
  expect([...steps]).toEqual(
    expect.arrayContaining(['card-taken-back', 'caught', 'hands-swapped', 'JumpInPhase', 'DrawnPhase']),
  );
});
