import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MessageKey } from '../../i18n/messages.js';
import { clockText } from '../../i18n/translator.js';
import { drawingOf } from '../../tiles/drawings.js';
import type { PictureName } from '../../tiles/sets.js';
import { picture } from '../board/picture.js';
import { button } from '../button.js';
import { icon } from '../icons.js';
import type { RenderContext, Requests, Shared, ViewState } from '../state.js';

// The pieces that several screens are made of.

/** A built-in picture. It is drawn once, and not each time that its screen is. */
export const art = (name: PictureName): unknown => guard([name], () => picture(drawingOf(name)));

/** A prize in its rays. */
export const glory = (name: PictureName): TemplateResult =>
  html`<div class="glory">${art(name)}</div>`;

export const text = (className: string, content?: string): unknown =>
  content
    ? html`<p
        class=${className}
        part=${className === 'title' ? className : nothing}
        .textContent=${content}
      ></p>`
    : nothing;

/** One above the other, or side by side in a low frame. */
export const halves = (...contents: unknown[]): unknown =>
  contents.map((content) => html`<div class="half">${content}</div>`);

export const withControls = (state: ViewState, content: unknown): unknown =>
  state.hasControls ? content : nothing;

export const timeText = (seconds: number): string => clockText(Math.floor(seconds));

export const figure = (label: string, value: unknown): TemplateResult =>
  html`<div><small .textContent=${label}></small><b .textContent=${`${value}`}></b></div>`;

export function startButton(
  { startLabel, status, context }: ViewState,
  requests: Requests,
): TemplateResult {
  return button(requests, 'start', context.texts.t(startLabel), {
    icon: status === 'ready' ? 'start' : undefined,
    isPrimary: true,
  });
}

/** A stored round keeps the clock that it was dealt with, so the switch says when it applies. */
export function clockSwitch(
  { isUntimed, hasControls, status, context }: ViewState,
  requests: Requests,
): unknown {
  if (isUntimed === undefined || !hasControls) return nothing;
  const { t } = context.texts;
  const waits = status === 'ready' && isUntimed !== context.plan.untimed;
  return [
    button(requests, 'untimed', t('untimed'), { icon: 'clock', isOn: isUntimed }),
    text('note', waits ? t('untimedLater') : ''),
  ];
}

export const exitButton = (
  { context }: ViewState,
  requests: Requests,
  label: MessageKey = 'exit',
): TemplateResult => button(requests, 'exit', context.texts.t(label), { icon: 'exit' });

export const helpButton = ({ context }: ViewState, requests: Requests): TemplateResult =>
  button(requests, 'help', context.texts.t('help'), { icon: 'help' });

/** The foot of a start screen. */
export const startActions = (state: ViewState, requests: Requests): unknown => [
  state.summary.canGoBack
    ? button(requests, 'back', state.context.texts.t('back'), { icon: 'back' })
    : nothing,
  startButton(state, requests),
  helpButton(state, requests),
];

export function statistics({ summary: { best }, context }: ViewState, hasStreak = true): unknown {
  if (!best?.played) return nothing;
  const { t } = context.texts;
  return html`<div class="figures">
    ${figure(t('gamesPlayed'), best.played)} ${figure(t('gamesWon'), best.won ?? 0)}
    ${hasStreak ? figure(t('winStreak'), best.streak ?? 0) : nothing}
  </div>`;
}

export function streakLine(count: number, { texts }: RenderContext): TemplateResult {
  return html`<p class="strong">
    ${icon('flame', 'flame')}<span .textContent=${texts.t('dayStreak', { count })}></span>
  </p>`;
}

export function bestLine({ summary: { best }, context: { texts } }: ViewState): unknown {
  const time = best?.seconds === undefined ? [] : [timeText(best.seconds)];
  const result = [best?.score, ...time].join(' · ');
  return text('note', best?.score ? texts.t('best', { result }) : '');
}

const SHORT_TEXT = 24;

const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();

/** Shows only once the browser has failed to pass the words on, for the player to copy. */
export function copyField({ unshared }: ViewState, words: string, label: string): unknown {
  if (words !== (unshared?.url ?? unshared?.text)) return nothing;
  return html`<textarea
    readonly
    rows=${words.length > SHORT_TEXT ? 3 : 1}
    aria-label=${label}
    .value=${words}
    @focus=${selectAll}
  ></textarea>`;
}

export function shareButton(state: ViewState, requests: Requests, shared: Shared): unknown {
  const { t } = state.context.texts;
  const { url, text: words = url! } = shared;
  const label = t(url ? 'share' : 'shareResult');
  return withControls(state, [
    button(requests, url ? 'share' : 'share-result', label, {
      icon: 'share',
      press: () => requests.share(shared),
    }),
    copyField(state, words, url ? t('shareLink') : label),
  ]);
}
