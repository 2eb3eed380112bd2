import { type Html, markup } from '../../markdown/Html.js';
import type { Page } from '../parts/frame.js';
import type { Place } from '../Place.js';
import type { Wing } from '../Site.js';

/** The answers start folded, so that a student can try each question first. */
export async function questionsPage(place: Place, { guide }: Wing): Promise<Page> {
  const entries: Html[] = [];
  for (const entry of guide.questions) {
    const { question, answer } = entry[place.site.language];
    const [asked, answered] = [question.replaceAll('`', ''), await place.prose(answer)];
    entries.push(markup`<details name="question"><summary>${asked}</summary>${answered}</details>`);
  }
  const title = place.messages.juryQuestions;
  return { title, kind: 'questions', body: markup`<h1>${title}</h1>${entries}` };
}
