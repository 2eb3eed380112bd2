import { frenchCount } from '../../../view/core/text/grammar.js';
import type { SoutenanceMessages } from './SoutenanceMessages.js';

export const french: SoutenanceMessages = {
  summary: "Construit le site de la soutenance, qui s'ouvre hors ligne.",
  out: 'Le dossier où écrire le site : par défaut, soutenance.',
  reading: 'Lecture du code…',
  drawing: 'Dessin des diagrammes…',
  ready: (folder) => `Le site est prêt dans ${folder}. Ouvrez cette adresse dans un navigateur :`,
  inTheWay: (path, others) =>
    `${path} ne vient pas de cette commande, ou a été modifié depuis` +
    (others > 0 ? `, comme ${frenchCount(others, 'autre fichier', 'autres fichiers')}` : '') +
    ". Rien n'a été écrit : déplacez-le, ou choisissez un autre dossier avec --out.",
};
