import type { TemplateResult } from 'lit';
import { GRAVITY, type Gravity, type Pass } from '../../engine/gravity.js';
import type { MessageKey } from '../../i18n/messages.js';
import type { Translate } from '../../i18n/translator.js';
import { strokes } from '../icons.js';

type Half = -1 | 1;

/** The passes of a mode as the player sees them: on a turned board, down is right. */
function passesOnScreen(gravity: Gravity, turned: boolean): Pass[] {
  return GRAVITY[gravity].map((pass) => ({ ...pass, vertical: pass.vertical !== turned }));
}

export function describeGravity(gravity: Gravity, turned: boolean, t: Translate): string {
  const passes = passesOnScreen(gravity, turned);
  if (passes.length === 0) return '';
  const [{ vertical, pull }] = passes;
  const way = (towards: Half): string =>
    t(vertical ? (towards < 0 ? 'up' : 'down') : towards < 0 ? 'left' : 'right');
  const first = pull(-1, -1);
  if (first !== pull(-1, 1)) {
    return t(vertical ? 'shearColumns' : 'shearRows', {
      first: way(first),
      second: way(pull(-1, 1)),
    });
  }
  if (first === pull(1, -1)) return t('slide', { direction: way(first) });
  const halves = `${vertical ? 'vertical' : 'horizontal'}${first < 0 ? 'Out' : 'In'}`;
  return t('slide', { direction: t((passes.length > 1 ? gravity : halves) as MessageKey) });
}

/** An arrow in each quarter, pointing where that quarter's tiles slide. */
export function gravityIcon(gravity: Gravity, turned: boolean): TemplateResult {
  let path = '';
  for (const across of [-1, 1] as const) {
    for (const down of [-1, 1] as const) {
      let [x, y] = [0, 0];
      for (const { vertical, pull } of passesOnScreen(gravity, turned)) {
        if (vertical) y = pull(down, across);
        else x = pull(across, down);
      }
      const size = x && y ? 2.4 : 3.4;
      [x, y] = [x * size, y * size];
      path += `M${12 + 6 * across - x} ${12 + 6 * down - y}l${2 * x} ${2 * y}`;
      path += `m${-x - y} ${x - y}l${x + y} ${y - x}l${y - x} ${-x - y}`;
    }
  }
  return strokes(path);
}
