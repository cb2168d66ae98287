import { memo } from '../memo.js';

/** Scores and clocks are in these digits, so all else is too. */
const DIGITS = { numberingSystem: 'latn' };

/** An owner's tag may be anything, and `Intl` throws at a malformed one. */
function inLanguage(lang: string, format: (locale: string) => string): string {
  try {
    return format(lang);
  } catch {
    return format('en');
  }
}

/** A daily puzzle's date, such as `2026-12-25`, in words. A friend's link may hold any other seed. */
export const dateText = memo((date: string, lang: string): string | undefined => {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  if (Number.isNaN(time)) return undefined;
  return inLanguage(lang, (locale) =>
    new Intl.DateTimeFormat(locale, { ...DIGITS, dateStyle: 'medium', timeZone: 'UTC' }).format(
      time,
    ),
  );
});

/** The gap between two times, with enough digits that it is never zero. */
export function gapText(seconds: number, lang: string): string {
  const maximumFractionDigits = seconds < 0.1 ? 3 : 1;
  return inLanguage(lang, (locale) =>
    seconds.toLocaleString(locale, {
      ...DIGITS,
      style: 'unit',
      unit: 'second',
      maximumFractionDigits,
    }),
  );
}
