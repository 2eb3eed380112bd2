import { SvgRenderer } from '../../../tools/show/uml/svg/SvgRenderer.js';

/** A worker cannot run TypeScript: tests use the built one. */
export const renderer = new SvgRenderer();
