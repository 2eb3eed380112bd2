import type { Language } from '../../view/core/Language.js';
import type { Handbook, HandbookGame } from '../guide/Handbook.js';
import type { GameDemo } from './GameDemo.js';
import type { Listings } from './parts/Listings.js';

export type SiteGame = HandbookGame & GameDemo;

/** All that the pages are made from. */
export type Site = Readonly<{
  handbook: Handbook;
  games: readonly SiteGame[];
  language: Language;
  listings: Listings;

  /** The SVG of each diagram that was drawn, by its name. */
  pictures: ReadonlyMap<string, string>;

  /** The files of the project that some page links to. Each gets a page in its turn. */
  linked: Set<string>;
}>;
