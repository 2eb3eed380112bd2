import type { Language } from '../../src/view/core/Language.js';
import type { Handbook, HandbookGame } from '../guide/Handbook.js';
import type { Diagram } from '../uml/Diagram.js';
import type { GameDemo } from './GameDemo.js';
import type { Listings } from './parts/Listings.js';
import type { Pictures } from './Pictures.js';
import type { Plate } from './Plate.js';

export type SiteGame = HandbookGame & GameDemo;

/** All that the pages are made from. */
export type Site = Readonly<{
  handbook: Handbook;
  games: readonly SiteGame[];
  language: Language;
  listings: Listings;
  pictures: Pictures;
  plates: ReadonlyMap<Diagram, Plate>;

  /** The diagrams, and the files of the project, that some page links to. Each gets a page in its turn. */
  linked: Set<Plate | string>;
}>;
