import { css, html, nothing, type TemplateResult } from 'lit';
import { FREEZE_SECONDS } from '../../engine/countdown.js';
import { featuresOf, type Feature } from '../../plans/features.js';
import { addedTileSet } from '../../tiles/tile-sets.js';
import { describeGravity, gravityIcon } from '../hud/gravity.js';
import { icon, type IconName } from '../icons.js';
import type { RenderContext } from '../state.js';
import { BLOCKED, demo, gravityDemo, type Demo } from './demo.js';

/** The features of the board. The others are known by their icons. */
const DEMOS: Partial<Record<Feature, Demo>> = {
  holes: { cells: 'o../##o', line: 'h2v1' },
  stones: { cells: 'oxo/...', line: 'v1h2V0' },
  ice: { cells: 'o.o/*#*', line: 'h2' },
  deadEnds: BLOCKED,
};

const feature = (figure: unknown, name: string, words: string, sign?: unknown): TemplateResult =>
  html`<div class="feature">
    ${figure}
    <p><b role="term" .textContent=${name}></b>${sign}<span .textContent=${words}></span></p>
  </div>`;

/** Each with its picture, its name and a line on what it does. What `isNew` is always shown at work. */
export function featureList(features: Feature[], context: RenderContext, isNew = false): unknown {
  const {
    plan: { rules },
    fit: { turned },
    texts: { t },
  } = context;
  const bombMeetsIce = rules.bombs && featuresOf(rules).includes('ice');
  return features.map((name) => {
    if (name === 'gravity') {
      const { gravity } = rules;
      return feature(
        demo(gravityDemo(gravity, turned), context),
        t(name),
        describeGravity(gravity, turned, t),
        gravityIcon(gravity, turned),
      );
    }
    const sign = (): unknown => icon(name === 'timeBonus' ? 'clock' : (name as IconName));
    const move = name === 'bomb' ? { cells: 'o##/##o' } : { cells: 'o.o/#.#', line: 'h2' };
    const figure = DEMOS[name]
      ? demo(DEMOS[name], context)
      : isNew
        ? demo(move, context, sign())
        : sign();
    const limit = name === 'bomb' && bombMeetsIce ? ` ${t('bombIce')}` : '';
    return feature(figure, t(name), t(`${name}Help`, { count: FREEZE_SECONDS }) + limit);
  });
}

/** Where mahjong's flowers or seasons are dealt: that they match, though they look different. */
export function flowers(context: RenderContext): unknown {
  const {
    faces,
    texts: { t },
  } = context;
  const dealt = [...faces.values()].map(([{ drawing }]) => drawing);
  const looks = addedTileSet('mahjong')?.find((kind) => kind[1] && dealt.includes(kind[0].drawing));
  return looks
    ? feature(demo({ cells: 'o.o', line: 'h2', looks }, context), t('mahjong'), t('flowersHelp'))
    : nothing;
}

export const featureStyles = css`
  .feature {
    --cell: 28px;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    font-size: 13px;
    text-align: start;
  }
  .feature > .icon {
    width: 38px;
    height: 38px;
    padding: 7px;
    border-radius: 12px;
    background: var(--raised);
    color: var(--accent);
  }
  /* Its texts have their own directions, which leaves it none. */
  .card .feature p {
    unicode-bidi: normal;
  }
  .feature p .icon {
    margin-inline-start: 4px;
    vertical-align: middle;
  }
  .feature span {
    display: block;
    color: var(--muted);
  }
  .briefing .feature:only-of-type {
    --cell: clamp(28px, 5.4cqh, 46px);
    flex-wrap: wrap;
    justify-content: center;
    font-size: 15px;
    text-align: center;
  }
`;
