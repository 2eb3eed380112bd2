// A witness of its own watches each program as it is recorded, and every stop is set against what it saw.
import { describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { className } from '../../../src/controller/core/explain/className.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { EXPLAIN_MESSAGES } from '../../../src/view/core/explain/ExplainMessages.js';
import { loadProgram } from '../../../tools/commands/soutenance/loadProgram.js';
import { ProgramRecorder } from '../../../tools/commands/soutenance/ProgramRecorder.js';
import { twoTurns } from '../../../tools/commands/soutenance/twoTurns.js';
import type { Step } from '../../../tools/read/steps/Step.js';
import type { Tour } from '../../../tools/read/steps/StepOutline.js';
import { TurnReader } from '../../../tools/show/site/TurnReader.js';
import { handbookOf, STEPS } from '../guide/handbookOf.js';
import { type Run, Witness } from './Witness.js';

async function witnessed(step: Step, tour: Tour) {
  const { code, files } = await handbookOf(step);
  const program = await loadProgram(step, tour);
  const witness = new Witness(program.modules);
  // The recorder paints at each stop: in place of a board, the stop gets the witness's time.
  const clocked = { ...program, paintObjects: () => [String(witness.tick())] };
  const stops = twoTurns(await new ProgramRecorder(clocked, tour, code, EXPLAIN_MESSAGES.en).record(), tour);
  const reader = new TurnReader(stops, code, files);
  const moments = stops.map((stop) => {
    const { passage, lit } = reader.focusAt(stop);
    const lines = passage ? files.lines(passage.path).slice(passage.line - 1, passage.endLine) : [];
    const runs = witness.around(Number(stop.board[0]));
    const innermost = witness.innermostAt(Number(stop.board[0]));
    return { ...stop, runs, innermost, method: passage?.name, lit: lines.filter((line) => lit.test(line)) };
  });
  return { name: `${step.game}, step ${step.number}`, step, tour, moments };
}

const recordings: Awaited<ReturnType<typeof witnessed>>[] = [];
for (const step of STEPS) if (step.outline.tour) recordings.push(await witnessed(step, step.outline.tour));

/** As a heading names it: by its class, and by its name if the heading gives one. */
function isCalled(text: string, object: object) {
  const [, type, name] = /^(\w+)(?:\(([^)]*)\))?/.exec(text) ?? [];
  const isOfClass =
    type === (typeof object === 'function' ? object.name.replace('_', '') : className(object));
  return isOfClass && (name === undefined || name === Reflect.get(object, 'name'));
}

describe.each(recordings)('$name', ({ step, tour, moments }) => {
  test('each stop shows a method that ran, on the object that its heading names', () => {
    const untrue = moments.filter(({ action, sentence, method, runs, innermost }) => {
      const isTold = (run: Run): boolean => {
        if (action.kind === 'call') return isCalled(sentence, run.receiver);
        if (action.kind === 'notification')
          return runs.some(
            (told) =>
              told.event === action.event &&
              told.callers.includes(run) &&
              sentence.endsWith(` ${className(told.receiver)}`) &&
              isCalled(sentence, itemAt(told.callers, told.callers.length - 1).receiver),
          );
        const isMove = className(run.receiver) === action.from && run.returned === action.to;
        return isMove && innermost !== undefined && isCalled(sentence, innermost.receiver);
      };
      return !runs.some((run) => run.method === method && isTold(run));
    });
    expect(moments.length).toBeGreaterThan(4);
    expect(untrue.map(({ sentence, method }) => `${sentence}: ${String(method)}`)).toEqual([]);
  });

  test('each stop lights one line, under a heading that is short and gives no position counted from 0', () => {
    expect(moments.filter(({ lit }) => lit.length !== 1).map(({ sentence }) => sentence)).toEqual([]);
    const headings = moments.map(({ sentence }) => sentence);
    expect(headings.filter((heading) => heading.length > 110 || /slot:|seat:/.test(heading))).toEqual([]);
  });

  test('its journal tells, in order, what the program prints', () => {
    const script = packagePath('dist/steps', step.game, `step${step.number}.js`);
    const options = { input: tour.typed.join('\n'), encoding: 'utf8' } as const;
    let printed = execFileSync(process.execPath, [script, '--seed', String(tour.seed)], options);
    const news = moments.flatMap((moment) => moment.news);
    expect(news.length).toBeGreaterThan(3);
    for (const line of news) {
      expect(printed).toContain(line);
      printed = printed.slice(printed.indexOf(line) + line.length);
    }
  });
});

function headingsOf(game: string) {
  const moments = recordings.flatMap((recording) => (recording.step.game === game ? recording.moments : []));
  return moments.map(({ sentence }) => sentence);
}

test("UNO's turn plays a +2, whose composite runs the draws and then the skip", () => {
  const effects = headingsOf('uno').flatMap((heading) => /^(\w+)Effect\.apply/.exec(heading)?.[1] ?? []);
  expect(effects.slice(-3)).toEqual(['Composite', 'Draw', 'Skip']);
});

test("in HearthStone's turn, a minion's change of state names that minion", () => {
  expect(headingsOf('hearthstone').filter((heading) => heading.startsWith('Minion'))).toEqual([
    'Minion(chillblade-champion) · SleepingState → ReadyState',
    'Minion(chillblade-champion) · ReadyState → ExhaustedState',
  ]);
});
