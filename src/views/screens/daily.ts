import { html, nothing, type TemplateResult } from 'lit';
import { dateText } from '../../i18n/formats.js';
import type { Translator } from '../../i18n/translator.js';
import type { DailyResult } from '../../storage/save.js';
import { button } from '../button.js';
import type { RenderContext, Requests, ViewState } from '../state.js';
import { selectAll, sign, text, timeText } from './parts.js';

function resultText({ isWon, seconds, score }: DailyResult, { t }: Translator): string {
  return isWon ? `${timeText(seconds)} · ${score}` : t('unsolved');
}

/** Three short lines that give nothing of the board away. */
export function dailyShareText(result: DailyResult, texts: Translator, address?: string): string {
  const streak = result.streak > 1 ? ` · 🔥 ${result.streak}` : '';
  return [
    `${texts.t('title')} · ${dateText(result.date, texts.lang)}`,
    `${result.isWon ? '✅' : '❌'} ${resultText(result, texts)}${streak}`,
    ...(address ? [address] : []),
  ].join('\n');
}

export function streakLine(count: number, { texts }: RenderContext): TemplateResult {
  return html`<p class="strong">
    ${sign('flame', 'flame')}<span .textContent=${texts.t('dayStreak', { count })}></span>
  </p>`;
}

/** The day's counted result, the streak, and the way to share them. */
export function dailyPanel(
  { daily, date, shareText, hasControls, context }: ViewState,
  requests: Requests,
): unknown {
  if (!daily) return nothing;
  const { texts } = context;
  const { t } = texts;
  const { result, streak, isToday } = daily;
  const sharing = html`<div class="share">
    ${button(requests, 'share-result', t('shareResult'), { icon: 'share' })}
    <textarea
      readonly
      rows="3"
      aria-label=${t('shareResult')}
      .value=${shareText ?? ''}
      @focus=${selectAll}
    ></textarea>
  </div>`;
  return html`<div class="panel">
    ${text('strong', [date, result && resultText(result, texts)].filter(Boolean).join(' · '))}
    ${streak > 0 ? streakLine(streak, context) : nothing}
    ${text('note', result && isToday ? t('dailyDone') : '')}
    ${shareText && hasControls ? sharing : nothing}
  </div>`;
}
