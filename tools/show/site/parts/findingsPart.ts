import type { Finding } from '../../../find/design/patterns/Findings.js';
import type { Chapter } from '../../../find/patterns/Chapter.js';
import { type Html, markup } from '../../markdown/Html.js';
import { claimText, FINDING_MESSAGES, lackText } from '../../text/FindingMessages.js';
import { castText } from '../../text/findingText.js';
import type { PageContext } from '../PageContext.js';

/** Beside a pattern's intent, when no tag claims it. */
export function claimMark(context: PageContext, { findings }: Chapter): Html {
  const [first] = findings;
  if (first === undefined || findings.some(({ claim }) => claim === 'tag')) return markup``;
  return markup` <em>(${claimText(first, context.site.language)})</em>`;
}

/** The lines that prove a pattern, and what it lacks. */
export async function findingsPart(context: PageContext, findings: readonly Finding[]): Promise<Html> {
  if (findings.length === 0) return markup``;
  const { language, files } = context.site;
  const blocks: Html[] = [];
  for (const finding of findings) {
    const proofs = finding.proofs.map(({ file, line }) => {
      const address = context.toPassage({ name: '', path: file, line, endLine: line });
      return markup`<li><a href="${address}"><code>${files.lines(file)[line - 1]?.trim() ?? ''}</code></a></li>`;
    });
    const lacks = await Promise.all(
      finding.missing.map((lack) => context.prose(`✗ ${lackText(lack, language)}`)),
    );
    blocks.push(
      markup`<p>${castText(finding)} <em>(${claimText(finding, language)})</em></p><ul>${proofs}</ul>${lacks}`,
    );
  }
  return markup`<h2>${FINDING_MESSAGES[language].proofs}</h2>${blocks}`;
}
