/** The four parts that the course asks of every report, under their headings. */
export const REPORT_PARTS = {
  design: 'Choix de conception',
  features: 'Fonctionnalités implémentées',
  difficulties: 'Difficultés rencontrées',
  plan: 'Plan pour le prochain rendu',
} as const;

/** A report with its headings and no text: that is the student's to write. */
export function reportOutline(title = 'Rapport'): string {
  return [`# ${title}\n`, ...Object.values(REPORT_PARTS).map((heading) => `## ${heading}\n`)].join('\n');
}
