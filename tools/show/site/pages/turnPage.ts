import type { Passage } from '../../../find/patterns/Passage.js';
import { frenchTypography } from '../../markdown/frenchTypography.js';
import { type Content, type Html, markup } from '../../markdown/Html.js';
import { patternOf, type TurnStep } from '../Demo.js';
import type { PageContext } from '../PageContext.js';
import { codePane } from '../parts/codePane.js';
import type { Page } from '../parts/frame.js';
import { painted } from '../parts/painted.js';
import { figure, lit, picture } from '../parts/picture.js';
import { sketchOf } from '../parts/sketch.js';
import { type Focus, type Position, TurnReader } from '../TurnReader.js';

/** The kit's programs speak French. Every step is written out here. The page's script only chooses which one shows. */
export function turnPage(context: PageContext): Page {
  const {
    demo: { steps },
    code,
    files,
  } = context.site;
  const reader = new TurnReader(steps, code, files);
  const rows = Math.max(...steps.map(({ board }) => board.length));
  const moments = steps.map((step) => ({ step, focus: reader.focusAt(step), pattern: patternOf(step) }));
  const timeline = moments.map(
    ({ step, pattern }, index) =>
      markup`<a class="${pattern}" href="#${index + 1}" title="${step.sentence}" tabindex="-1">${index + 1}</a>`,
  );
  const sections = moments.map(({ step, focus, pattern }, index) => {
    return markup`<section data-step style="--rows: ${rows}" ${index === 0 ? '' : 'hidden'}>
      <h1 class="${pattern}"><span>${pattern}</span> ${step.isEarlier ? context.messages.earlier : ''} ${step.sentence}</h1>
      <div class="screen board" ${context.markOf('fr')}><pre>${step.board.map((line) => [painted(line), '\n'])}</pre></div>
      ${runningCode(context, focus, reader.passagesOf(step.calls))}
      <aside>${journal(steps.slice(0, index + 1))}
        <div class="machines">${reader.positionsAt(index).map((position) => machine(context, position))}</div>
      </aside>
    </section>`;
  });
  const title = context.messages.sections.turn;
  const body = markup`<div aria-live="polite">${sections}</div>
    <nav class="timeline" aria-label="${title}">${timeline}</nav>`;
  return { title, kind: 'turn', body };
}

/** All that the game has told by the last of these steps. */
function journal(steps: readonly TurnStep[]): Html {
  const story = steps.map(({ news }, index) => {
    const age = index === steps.length - 1 ? 'fresh' : '';
    return news.length === 0 ? '' : markup`<p class="${age}">${painted(news.join(' '))}</p>`;
  });
  return markup`<div class="screen journal" lang="fr">${frenchTypography(markup`${story}`)}</div>`;
}

function runningCode(context: PageContext, focus: Focus, methods: readonly Passage[]): Html {
  const calls = methods.map((method) => markup`<a href="${context.toPassage(method)}">${method.name}</a>`);
  return markup`${focus.passage ? codePane(context, focus.passage, focus.lit) : ''}
    <p class="calls" title="${context.messages.calls}">${calls}</p>`;
}

function machine(context: PageContext, position: Position): Content {
  const { code, diagrams } = context.site;
  const diagram = diagrams.find((candidate) => candidate.machine === position.machine.name);
  if (diagram === undefined) return '';
  const boxOf = (className = ''): string | undefined => {
    const id = code.typeNamed(className)?.id ?? '';
    return Object.keys(diagram.boxes).find((box) => diagram.boxes[box]?.includes(id));
  };
  const svg = lit(picture(context, sketchOf(diagram)), boxOf(position.state) ?? '', boxOf(position.from));
  return figure(context, svg, position.machine.name);
}
