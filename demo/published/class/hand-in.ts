// "Hand in" on a lesson's last screen.
import type { LianLianKan } from 'lian-lian-kan';
import { secondsNow, writeLine } from '../result-line.js';
import type { Texts } from '../texts.js';
import { keyOf, readItem, writeItem, type Pupil } from './device.js';
import { button, make, panel } from './panel.js';

/** What a result calls this lesson, and this edition of it. */
export interface Lesson {
  game: string;
  list: string;
}

/** By edition: when the pupil last finished it, and the places that they missed. */
type Finishes = Record<string, [time: number, missed: string]>;

/** An attempt keeps the time at which it ended, so that its line is the same at every visit. */
function lineOf(game: LianLianKan, lesson: Lesson, pupil: Pupil, hasJustEnded = false): string {
  const { percent, missed: pairs } = game.result!;
  const missed = pairs.map(({ entry }) => entry);
  const item = keyOf(`lian-lian-kan-finished:${lesson.game}`, pupil);
  const finishes = readItem<Finishes>(item, {});
  if (hasJustEnded || finishes[lesson.list]?.[1] !== missed.join()) {
    // A tablet's clock may have been set back.
    const time = Math.max(secondsNow(), ...Object.values(finishes).map(([last]) => last + 1));
    finishes[lesson.list] = [time, missed.join()];
    writeItem(item, finishes);
  }
  const [time] = finishes[lesson.list];
  return writeLine({ ...lesson, name: pupil.name, pupil: pupil.id, time, percent, missed });
}

/** Whether it worked. If not, the line is left selected. */
async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A frame that may not use the clipboard can still copy its selection.
    return document.execCommand('copy');
  }
}

export function offerHandIn(game: LianLianKan, lesson: Lesson, pupil: Pupil, texts: Texts): void {
  const line = make('textarea', { id: 'line', dir: 'ltr', readOnly: true, rows: 2 });
  const news = make('p', { role: 'status', dir: 'auto' });
  const copier = button(texts.copy, async () => {
    news.textContent = (await copy(line)) ? texts.copied : texts.copyByHand;
  });
  // Sharing fails where a frame forbids it, and also when the pupil thinks better of it.
  const sharer = button(texts.share, () =>
    navigator
      .share({ text: line.value })
      .catch(({ name }) => name === 'AbortError' || copier.click()),
  );
  sharer.hidden = !navigator.share;
  const result = make(
    'section',
    { hidden: true },
    make('label', { htmlFor: 'line' }, texts.yourResult),
    line,
    make('div', {}, copier, sharer),
    news,
  );
  const opener = button(texts.handIn, () => {
    line.value = lineOf(game, lesson, pupil);
    news.textContent = texts.sendLine;
    showLine(true);
    copier.focus();
    result.scrollIntoView({ block: 'nearest' });
  });

  function showLine(isShown: boolean): void {
    opener.hidden = isShown;
    result.hidden = !isShown;
  }

  const place = panel(make('section', {}, opener), result);
  place.slot = 'win';
  game.append(place);
  game.addEventListener('statechange', () => showLine(false));
  game.addEventListener('complete', () => lineOf(game, lesson, pupil, true));
}
