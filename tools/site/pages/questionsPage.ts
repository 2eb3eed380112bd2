import { type Html, markup } from '../../markdown/Html.js';
import type { Page } from '../parts/frame.js';
import type { PageContext } from '../PageContext.js';
import type { SiteGame } from '../Site.js';

/** The answers start folded, so that a student can try each question first. Each step unfolds one. */
export async function questionsPage(context: PageContext, { guide }: SiteGame): Promise<Page> {
  const entries: Html[] = [];
  for (const entry of guide.questions) {
    const { question, answer } = entry[context.site.language];
    const [asked, answered] = [question.replaceAll('`', ''), await context.prose(answer)];
    entries.push(markup`<details data-step><summary>${asked}</summary>${answered}</details>`);
  }
  const title = context.messages.juryQuestions;
  return { title, kind: 'questions', body: markup`<span data-step></span><h1>${title}</h1>${entries}` };
}
