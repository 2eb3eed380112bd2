import { frenchCount } from '../../../view/core/text/grammar.js';
import type { UmlMessages } from './UmlMessages.js';

export const french: UmlMessages = {
  summary: 'Génère les diagrammes UML du projet, ou de votre code.',
  options: {
    out: 'Le dossier où écrire les diagrammes : par défaut, uml.',
    check: "N'écrit rien, et échoue si un diagramme n'est plus à jour.",
    svg: 'Dessine aussi chaque diagramme en SVG.',
    url: 'Affiche un lien plantuml.com par diagramme.',
  },
  found: { missing: 'manquant', stale: 'périmé', orphaned: 'orphelin', foreign: 'non généré' },
  done: { missing: 'créé', stale: 'mis à jour', orphaned: 'supprimé', foreign: 'laissé tel quel' },
  problems: {
    syntax: (place, detail) => `${place} : erreur de syntaxe : ${detail}`,
    'stray-guard': (place, detail) =>
      `${place} : @guard nomme « ${detail} », qui n'est pas dans le type de retour de la méthode.`,
  },
  noProject: "Ce dossier n'est pas un projet POOkemon. Indiquez où est votre code : pookemon uml DOSSIER",
  outOfStep: 'Les diagrammes ne correspondent plus au code. Relancez la commande sans --check.',
  foreignFiles:
    "Un fichier qui n'a pas été généré porte le nom d'un diagramme : renommez-le, ou utilisez --out.",
  noFolder: (folder) => `« ${folder} » n'est pas un dossier.`,
  noTypes: (folder) => `« ${folder} » ne contient ni classe, ni interface, ni énumération TypeScript.`,
  notDrawn: (diagram, detail) => `PlantUML n'a pas pu dessiner ${diagram} : ${detail}`,
  upToDate: (count, folder) => `${frenchCount(count, 'diagramme')} à jour dans ${folder}`,
};
