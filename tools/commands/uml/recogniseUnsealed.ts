import type { GeneratedFolder } from '../files/GeneratedFolder.js';
import {
  fingerprintOf,
  stampedPicture,
  stampedText,
  stampOf,
  unsealed,
  unstampedText,
} from '../../read/stamp.js';
import type { Drawable, SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';

/**
 * Version 0.1 sealed no diagram. One of its files is known to be unchanged if it can be made again, from today's text
 * or from the text whose fingerprint its picture bears.
 */
export async function recogniseUnsealed(
  folder: GeneratedFolder,
  stamped: readonly string[],
  today: ReadonlyMap<string, Drawable>,
  renderer: Pick<SvgRenderer, 'render'>,
): Promise<void> {
  const pictures: Drawable[] = [];
  for (const path of stamped.filter((one) => stampOf(folder.text(one) ?? '').seal === undefined)) {
    const name = path.replace(/\.\w+$/, '');
    const written = unstampedText(folder.text(`${name}.puml`) ?? '');
    const { source } = stampOf(folder.text(`${name}.svg`) ?? '');
    const text = source === fingerprintOf(written) ? written : today.get(path)?.text;
    if (text === undefined) continue;
    if (path.endsWith('.svg')) pictures.push({ name: path, text });
    else folder.recognise(path, unsealed(stampedText(path, text)));
  }
  const svgs = await renderer.render(pictures);
  for (const [index, { name, text }] of pictures.entries())
    folder.recognise(name, unsealed(stampedPicture(name, text, svgs[index] ?? '')));
}
