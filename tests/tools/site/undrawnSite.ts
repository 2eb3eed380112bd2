import { demoOf } from '../../../tools/commands/soutenance/demoOf.js';
import type { Step } from '../../../tools/read/steps/Step.js';
import { Pictures } from '../../../tools/show/site/Pictures.js';
import { SiteBuilder } from '../../../tools/show/site/SiteBuilder.js';
import { handbookOf } from '../guide/handbookOf.js';

/** A step's site, with no picture: drawing is slow. */
export async function undrawnSite(step: Step) {
  const handbook = await handbookOf(step);
  const demo = await demoOf(step, handbook.code, 'fr');
  const renderEach = (due: readonly object[]) => Promise.resolve(due.map(() => ({ svg: '' })));
  const site = await SiteBuilder.build(handbook, demo, 'fr', new Pictures({ renderEach }, () => null));
  return { handbook, demo, site };
}
