import { reportOutline } from '../../../tools/read/project/reportOutline.js';

export const REPORT = reportOutline().replace(/^## .*/gm, '$&\n\nQuelques mots.');

/** A first week that lacks nothing. */
export const FIRST_WEEK = {
  'README.md': '',
  '.gitignore': '',
  'src/Deck.java': 'class Deck {\n\n  private int size;\n}\n',
  'uml/semaine1.puml': '@startuml\nclass Deck {\n  -size : Integer\n}\n@enduml\n',
  'rapports/semaine1.md': REPORT,
};
