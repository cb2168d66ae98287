// "Hand in" on a lesson's last screen. It is no form, since a sandboxed frame submits none.
import type { LianLianKan } from 'lian-lian-kan';
import type { Texts } from './texts.js';
import { lettersOf, MAX_NAME_LENGTH, writeLine } from './result-line.js';

const CSS = [
  ':host{display:block;width:320px;max-width:100%}',
  '*{box-sizing:border-box}[hidden]{display:none!important}',
  'section{display:grid;gap:8px;text-align:start}',
  'label,p{display:block;margin:0;font-size:14px}label{margin-bottom:-4px;font-weight:700}',
  'input,textarea,button{min-height:44px;border-radius:12px;font:inherit;font-size:16px}',
  'input,textarea{width:100%;padding:8px 10px;border:1px solid;background:none;color:inherit;',
  'resize:none;-webkit-user-select:text;user-select:text}',
  'textarea{min-height:64px;field-sizing:content;max-height:120px}',
  'div{display:flex;gap:8px}',
  'button{flex:1;padding:0 24px;border:2px solid transparent;font-weight:700;cursor:pointer;',
  'background:var(--llk-accent,#1d7a55);color:var(--llk-accent-text,#fff)}',
  ':focus-visible{outline:2px solid;outline-offset:-2px}button:focus-visible{outline-offset:-6px}',
].join('');

function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** Keeps the pupil's name beside the game's save, if it has one. Returns what is kept. */
function keptName({ storageKey }: LianLianKan, name?: string): string {
  const item = `lian-lian-kan-name:${storageKey}`;
  try {
    if (!storageKey) return '';
    if (name) localStorage.setItem(item, name);
    if (name === '') localStorage.removeItem(item);
    return localStorage.getItem(item) ?? '';
  } catch {
    return '';
  }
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

/** `list` is the code by which the maker knows this lesson's list. */
export function offerHandIn(game: LianLianKan, list: string, texts: Texts): void {
  const button = (text: string, onclick: () => void): HTMLButtonElement =>
    make('button', { type: 'button', onclick }, text);
  const name = make('input', { id: 'name', dir: 'auto', maxLength: MAX_NAME_LENGTH });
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
    {},
    make('label', { htmlFor: 'line' }, texts.yourResult),
    line,
    make('div', {}, copier, sharer),
    news,
  );
  const fields = make(
    'section',
    {},
    make('label', { htmlFor: 'name' }, texts.yourName),
    name,
    result,
  );
  const opener = button(texts.handIn, () => {
    show(true);
    name.focus();
  });

  function show(isOpen: boolean): void {
    const { percent, missed } = game.result ?? { percent: 0, missed: [] };
    const places = missed.map(({ entry }) => entry);
    opener.hidden = isOpen;
    fields.hidden = !isOpen;
    result.hidden = !lettersOf(name.value);
    line.value = writeLine({ name: name.value, percent, list, missed: places });
    news.textContent = texts.sendLine;
  }

  function follow(): void {
    // The next pupil at this device does not find the last one's name.
    if (!game.result?.isComplete) name.value = keptName(game, '');
    show(!!name.value);
  }

  name.autocomplete = 'off';
  name.autocapitalize = 'words';
  name.oninput = () => {
    keptName(game, name.value);
    show(true);
    result.scrollIntoView({ block: 'nearest' });
  };
  name.onkeyup = ({ key }) => key === 'Enter' && copier.focus();

  const place = make('div', { slot: 'win' });
  const root = place.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [new CSSStyleSheet()];
  root.adoptedStyleSheets[0].replaceSync(CSS);
  root.append(make('div', {}, opener), fields);
  // The page cannot see that these keys are typed into a field, and may take them as its own.
  place.onkeydown = (event) => event.key === 'Tab' || event.stopPropagation();
  game.append(place);

  game.addEventListener('statechange', follow);
  name.value = keptName(game);
  show(!!name.value);
}
