import { posix } from 'node:path';
import { patternTitle } from '../../find/patterns/patternTable.js';
import { ProjectCode } from '../../find/patterns/ProjectCode.js';
import { type GameOutline, Scope } from '../../find/Scope.js';
import type { SourceModel } from '../../read/code/SourceModel.js';
import { groupBy } from '../../read/groupBy.js';
import { markdownTable } from '../../read/markdown/markdownTable.js';
import { GUIDE_MESSAGES, intentOf } from './GuideMessages.js';

export const INDEX_PATH = 'src/patterns/README.md';

const INTRODUCTION = `# Who plays which role

This folder holds the roles that several games share. Below, each role leads to the classes that play it.
\`pookemon patterns PATTERN\` tells why a pattern is there, and what it costs.

<!-- Generated from the @pattern tags by npm run patterns - change the code, not this file. -->
`;

/** The text of `src/patterns/README.md`: the roles in the shared code, then in each game. */
export function patternIndex(model: SourceModel, games: readonly GameOutline[]): string {
  return [
    INTRODUCTION,
    part('Shared code', new ProjectCode(Scope.ofSharedCode(model))),
    ...games.map((game) => part(game.name, new ProjectCode(Scope.ofGame(model, game)))),
  ].join('');
}

function part(title: string, code: ProjectCode): string {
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
