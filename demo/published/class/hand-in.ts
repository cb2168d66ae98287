// "Hand in" on a lesson's last screen.
import type { LianLianKan } from 'lian-lian-kan';
import type { Texts } from '../texts.js';
import { lineOf, type Lesson } from './attempts.js';
import type { Pupil } from './device.js';
import { button, make, panel } from './panel.js';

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
    line.value = lineOf(game.result!, lesson, pupil);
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
  game.addEventListener('complete', () => lineOf(game.result!, lesson, pupil, true));
}
