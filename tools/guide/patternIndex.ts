import { posix } from 'node:path';
import { groupBy } from '../groupBy.js';
import { markdownTable } from '../markdown/markdownTable.js';
import { Scope } from '../uml/Scope.js';
import { GameCode } from './GameCode.js';
import { GUIDE_MESSAGES, intentOf } from './GuideMessages.js';
import type { Handbook } from './Handbook.js';
import { patternTitle } from './patternTable.js';

export const INDEX_PATH = 'src/patterns/README.md';

const INTRODUCTION = `# Who plays which role

This folder holds the roles that several games share. Below, each role leads to the classes that play it.
\`pookemon patterns PATTERN\` tells why a pattern is there, and what it costs.

<!-- Generated from the @pattern tags by npm run patterns - change the code, not this file. -->
`;

/** The text of `src/patterns/README.md`: the roles in the shared code, then in each game. */
export function patternIndex({ model, games }: Handbook): string {
  return [
    INTRODUCTION,
    part('Shared code', new GameCode(Scope.ofSharedCode(model))),
    ...games.map(({ name, code }) => part(name, code)),
  ].join('');
}

function part(title: string, code: GameCode): string {
  const tables = code.scope.patterns.map((pattern) => {
    const own = code.participants(pattern).filter(({ type }) => code.owns(type));
    const rows = [...groupBy(own, ({ role }) => role)].map(([role, players]) => {
      const links = players.map(
        ({ type }) => `[${type.name}](${posix.relative('/patterns', `/${type.file}`)})`,
      );
      return [role, links.join(', ')];
    });
    const intent = intentOf(pattern, GUIDE_MESSAGES.en);
    return `### ${patternTitle(pattern)}\n\n${intent}\n\n${markdownTable(['Role', 'Played by'], rows)}\n`;
  });
  return ['', `## ${title}`, '', ...tables].join('\n');
}
