// A lesson that can be handed in. Each pupil gets an element of their own, under their own key,
// so that nothing can pass from one to the next.
import type { LianLianKan } from 'lian-lian-kan';
import { idInKey, PREVIEW_ID } from '../id.js';
import type { Texts } from '../texts.js';
import { NameQuestion } from './ask-name.js';
import type { Lesson } from './attempts.js';
import { keyOf, type Pupil } from './device.js';
import { offerHandIn } from './hand-in.js';
import { addStyles, button, make, panel } from './panel.js';
import { begunKeys, claim, linkKeys, nameUnder } from './unclaimed.js';

const ASKING = 'data-llk-asking';

export interface ClassPage {
  /** The tag as it was published. */
  tag: LianLianKan;
  title: string;
  lesson: Lesson;
  texts: Texts;
  /** Gives an element what every made game has. */
  dress(game: LianLianKan): void;
}

export async function runClass({ tag, title, lesson, texts, dress }: ClassPage): Promise<void> {
  const key = tag.getAttribute('storage-key');
  const pattern = tag.cloneNode(true) as LianLianKan;
  pattern.removeAttribute('storage-key');
  // A short code from before games had ids loads this script too.
  const id = idInKey(key ?? '');
  if (id && !pattern.hasAttribute('lesson-id')) pattern.setAttribute('lesson-id', id);
  let game = tag;

  function replaceGame(prepare: (fresh: LianLianKan) => void): void {
    const fresh = pattern.cloneNode(true) as LianLianKan;
    prepare(fresh);
    game.replaceWith(fresh);
    dress(fresh);
    game = fresh;
  }

  /** The keys of progress with no owner, if the pupil says that it is theirs. */
  async function offerUnclaimed(question: NameQuestion, pupil: Pupil): Promise<string[]> {
    if (!key || begunKeys([keyOf(key, pupil)]).length > 0) return [];
    const keys = begunKeys([key, ...linkKeys(key)]);
    const text = [texts.earlierProgress, nameUnder(keys)].filter(Boolean).join(' 👤 ');
    return keys.length > 0 && (await question.confirm(text, texts.mine, texts.notMine)) ? keys : [];
  }

  if (lesson.game === PREVIEW_ID) {
    dress(tag);
    return offerHandIn(tag, lesson, { id: '00000', name: texts.yourName }, texts);
  }

  addStyles(tag, `[${ASKING}]::part(button){display:none}`);
  for (let isFirst = true; ; isFirst = false) {
    const question = new NameQuestion(title, texts);
    replaceGame((fresh) => {
      fresh.removeAttribute('autostart');
      fresh.setAttribute(ASKING, '');
      fresh.addEventListener('beforestart', (event) => event.preventDefault());
      fresh.append(question.element);
    });
    const asked = question.ask();
    if (!isFirst) void game.updateComplete.then(() => question.focus());
    const pupil = await asked;
    const claimed = await offerUnclaimed(question, pupil);

    replaceGame((fresh) => key && fresh.setAttribute('storage-key', keyOf(key, pupil)));
    await game.updateComplete;
    claim(game, claimed);
    offerHandIn(game, lesson, pupil, texts);
    game.shadowRoot!.querySelector<HTMLElement>('[part~=overlay] [part~=button]')?.focus();
    await untilSomeoneElse(game, pupil, texts);
  }
}

/** Shows whose game it is, in a bar above it, until the next pupil presses that. */
function untilSomeoneElse(game: LianLianKan, { name }: Pupil, texts: Texts): Promise<void> {
  return new Promise((resolve) => {
    const leave = button(texts.someoneElse, () => resolve(bar.remove()));
    const bar = panel(
      make('div', { className: 'bar' }, make('b', {}, make('bdi', {}, name)), leave),
    );
    game.before(bar);
  });
}
