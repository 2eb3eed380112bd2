import { expect, test } from '@jest/globals';
import { TableStateMachine } from '../../src/patterns/state/TableStateMachine.js';

const [red, green] = [{ name: 'red' }, { name: 'green' }];

test('a machine starts in the state that it is given', () => {
  expect(new TableStateMachine([red, green], 'green').current).toBe(green);
});

test("a successor's name is turned into that successor", () => {
  const light = new TableStateMachine<string, typeof red>([red, green], 'red');
  light.moveTo('green');
  expect(light.current).toBe(green);
  light.moveTo('green');
  expect(light.current).toBe(green);
  light.restore('red');
  expect(light.current).toBe(red);
});

test('a name with no state is reported as the bug that it is', () => {
  expect(() => new TableStateMachine([red], 'amber')).toThrow('No state is named "amber"');
});
