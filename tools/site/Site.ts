import type { Language } from '../../src/view/core/Language.js';
import type { Handbook, HandbookGame } from '../guide/Handbook.js';
import type { GameDemo } from './GameDemo.js';
import type { Listings } from './parts/Listings.js';

export type SiteGame = HandbookGame & GameDemo;

/** The SVG of a diagram, and where the site keeps it for the next build. */
export type Picture = Readonly<{ svg: string; address: string }>;

/** All that the pages are made from. */
export type Site = Readonly<{
  handbook: Handbook;
  games: readonly SiteGame[];
  language: Language;
  listings: Listings;

  /** By the name of their diagram. */
  pictures: ReadonlyMap<string, Picture>;

  /** The files of the project that some page links to. Each gets a page in its turn. */
  linked: Set<string>;
}>;
