import { expect, test } from '@jest/globals';
import { TableStateMachine } from '../../src/patterns/state/TableStateMachine.js';

const red = { name: 'red' };
const green = { name: 'green' };
const Light = TableStateMachine<string, typeof red>;

test('a machine starts in the state that it is given', () => {
  expect(new Light([red, green], 'green').current).toBe(green);
});

test("a successor's name is turned into that successor", () => {
  const light = new Light([red, green], 'red');
  light.moveTo('green');
  expect(light.current).toBe(green);
  light.moveTo('green');
  expect(light.current).toBe(green);
  light.restore('red');
  expect(light.current).toBe(red);
});

test('a name with no state is reported as the bug that it is', () => {
  expect(() => new Light([red], 'amber')).toThrow('No state is named "amber"');
});
