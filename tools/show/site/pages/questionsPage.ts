import { tell } from '../../../../src/view/core/text/tell.js';
import { topicsOf } from '../../../find/topicsOf.js';
import type { Part } from '../../../read/guide/Guide.js';
import { languageOf } from '../../../read/markdown/languageOf.js';
import { type Html, markup } from '../../markdown/Html.js';
import type { PageContext } from '../PageContext.js';
import type { Page } from '../parts/frame.js';
import { TOPIC_MESSAGES } from '../TopicMessages.js';

/** The answers start folded, so that a student can try each question first. Each step unfolds one. */
export async function questionsPage(context: PageContext): Promise<Page> {
  const { guide, code, language } = context.site;
  const general = (): Part[] =>
    topicsOf(code).map((topic) => tell(TOPIC_MESSAGES[language], topic, undefined));
  const questions = guide.questions.length > 0 ? guide.questions : general();
  const entries: Html[] = [];
  for (const { heading, text } of questions)
    entries.push(
      markup`<details data-step><summary>${heading.replaceAll('`', '')}</summary>${await context.prose(text)}</details>`,
    );
  const mark = context.markOf(
    languageOf(questions.map(({ heading, text }) => `${heading} ${text}`).join(' ')),
  );
  const title = context.messages.juryQuestions;
  return {
    title,
    kind: 'questions',
    body: markup`<span data-step></span><h1>${title}</h1><div ${mark}>${entries}</div>`,
  };
}
