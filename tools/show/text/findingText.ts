import type { Language } from '../../../src/view/core/Language.js';
import { hang } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Finding } from '../../find/design/patterns/Findings.js';
import { groupBy } from '../../read/groupBy.js';
import { lackText } from './FindingMessages.js';

const MOST_NAMES = 6;

/** As `--json` gives it. */
export function findingData(
  finding: Pick<Finding, 'participants' | 'proofs' | 'missing' | 'claim'> & Readonly<{ pattern: string }>,
  language: Language,
): object {
  const { pattern, participants, proofs, missing, claim } = finding;
  return {
    pattern,
    participants: participants.map(({ role, type }) => ({
      role,
      type: type.name,
      file: type.file,
      line: type.line,
    })),
    missing: missing.map((lack) => lackText(lack, language)),
    claimedBy: claim,
    proofs: proofs.map(({ file, line }) => ({ file, line })),
  };
}

/** `Context Game; State Phase; ConcreteState Draw, Attack`. */
export function castText({ participants }: Finding): string {
  const roles = [...groupBy(participants, ({ role }) => role)];
  return roles.map(([role, players]) => `${role} ${fewOf(players.map(({ type }) => type.name))}`).join(' · ');
}

export function lackLines({ missing }: Pick<Finding, 'missing'>, language: Language): string[] {
  return missing.flatMap((lack) => [
    ...hang('  ✗ ', printable(lackText(lack, language))),
    `    ${paint('dim', printable(`${lack.type.file}:${lack.type.line}`))}`,
  ]);
}

export function fewOf(names: readonly string[]): string {
  return [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ['…'] : [])].join(', ');
}
