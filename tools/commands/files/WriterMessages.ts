import { translated } from '../../../src/view/core/Language.js';

const french = {
  inTheWay: {
    theirs: (path: string): string => `${path} ne vient pas de cette commande, ou a été modifié depuis.`,
    link: (path: string): string => `${path} est un lien, et rien n'est écrit à travers un lien.`,
    unsealed: (path: string): string =>
      `${path} vient de la version 0.1, qui ne permet pas de savoir si vous l'avez modifié.`,
  },
  remedy:
    "Rien n'a été écrit. Renommez ce que vous voulez garder, supprimez le reste, puis relancez la commande.",
  others: (count: number): string => `Et ${count} de plus.`,
};

export type WriterMessages = Readonly<typeof french>;

const english: WriterMessages = {
  inTheWay: {
    theirs: (path) => `${path} does not come from this command, or has been changed since.`,
    link: (path) => `${path} is a link, and nothing is written through a link.`,
    unsealed: (path) => `${path} comes from version 0.1, which cannot tell whether you have changed it.`,
  },
  remedy: 'Nothing was written. Rename what you want to keep, delete the rest, then run the command again.',
  others: (count) => `And ${count} more.`,
};

export const WRITER_MESSAGES = translated<WriterMessages>({ fr: french, en: english });
