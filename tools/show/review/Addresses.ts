import type { RenduReview } from '../../find/review/Review.js';
import { slug } from '../slug.js';

export const CLASS_PAGE = 'index.html';
export const CLASS_TABLE = 'rendus.csv';

/** Windows has no file of these names. */
const TAKEN = /^(index|con|prn|aux|nul|com\d|lpt\d)$/;

/** Where each team's files are, in the folder of a review. */
export class Addresses {
  private readonly slugs = new Map<string, string>();

  public constructor(teams: readonly string[]) {
    const used = new Set<string>();
    for (const team of teams) {
      const word = slug(team).slice(-60).replace(/^-|-$/g, '') || '0';
      let name = word;
      for (let number = 2; used.has(name) || TAKEN.test(name); number++) name = `${word}-${number}`;
      used.add(name);
      this.slugs.set(team, name);
    }
  }

  public ofTeam(team: string): string {
    return `${this.slugOf(team)}.html`;
  }

  /** It bears the team's name, since it is sent alone. */
  public ofRendu(team: string, { week }: RenduReview, extension: 'html' | 'md'): string {
    return `${this.slugOf(team)}/${this.slugOf(team)}-rendu${week}.${extension}`;
  }

  public ofPictures(team: string): string {
    return `${this.slugOf(team)}/.pictures`;
  }

  private slugOf(team: string): string {
    return this.slugs.get(team) ?? '0';
  }
}
