// "Who is playing?", before a lesson's first round.
import { lettersOf, MAX_NAME_LENGTH, tidyName } from '../result-line.js';
import type { Texts } from '../texts.js';
import { addPupil, pupilNamed, pupilsHere, removePupil, type Pupil } from './device.js';
import { button, make, panel } from './panel.js';

const FEW_NAMES = 2;

export class NameQuestion {
  readonly #body = make('section', {});
  readonly #texts: Texts;
  readonly element: HTMLElement;

  constructor(title: string, texts: Texts) {
    this.#texts = texts;
    this.element = panel(make('h2', { dir: 'auto' }, title), this.#body);
    this.element.slot = 'intro';
  }

  /** Resolves to the pupil who has been chosen or named. */
  ask(): Promise<Pupil> {
    return new Promise((answer) => this.#showNames(answer));
  }

  /** Resolves to whether the first of the two buttons was pressed. */
  confirm(question: string, yes: string, no: string): Promise<boolean> {
    return new Promise((answer) => {
      const buttons = [button(no, () => answer(false), 'quiet'), button(yes, () => answer(true))];
      this.#show(make('p', { role: 'alert', dir: 'auto' }, question), make('div', {}, ...buttons));
    });
  }

  focus(): void {
    this.#body.querySelector<HTMLElement>('input, button')!.focus();
  }

  /** The focus stays in the panel, but is not taken from the page. */
  #show(...children: Node[]): void {
    const hadFocus = this.element.shadowRoot!.activeElement;
    this.#body.replaceChildren(...children);
    if (hadFocus) this.focus();
  }

  #showNames(answer: (pupil: Pupil) => void): void {
    const texts = this.#texts;
    const pupils = pupilsHere().sort((a, b) => a.name.localeCompare(b.name));
    if (pupils.length === 0) return this.#showField(answer);
    const remove = async (pupil: Pupil): Promise<void> => {
      const question = texts.removeQuestion.replace('{name}', () => pupil.name);
      if (await this.confirm(question, texts.remove, texts.cancel)) removePupil(pupil);
      this.#showNames(answer);
    };
    const rows = pupils.map((pupil) => {
      const remover = button('×', () => remove(pupil), 'remove');
      remover.setAttribute(
        'aria-label',
        texts.removeName.replace('{name}', () => pupil.name),
      );
      const chooser = button(pupil.name, () => answer(pupil));
      return make('div', {}, chooser, remover);
    });
    const someoneElse = button(texts.someoneElse, () => this.#showField(answer), 'quiet');
    this.#show(
      make('p', { className: 'ask', dir: 'auto' }, texts.whoPlays),
      // Below a whole class, it would be out of sight.
      ...(rows.length > FEW_NAMES ? [someoneElse, ...rows] : [...rows, someoneElse]),
    );
  }

  #showField(answer: (pupil: Pupil) => void): void {
    const texts = this.#texts;
    const field = make('input', { id: 'name', dir: 'auto', maxLength: MAX_NAME_LENGTH });
    const problem = make('p', { role: 'alert', dir: 'auto' });
    const namesakes = make('div', { hidden: true });
    const go = (): void => {
      const name = tidyName(field.value);
      const namesake = pupilNamed(name);
      if (lettersOf(name) && !namesake) return answer(addPupil(name));
      // One who has said that they are someone else must not get the first one's marks unasked.
      problem.textContent = namesake ? texts.nameTaken : texts.nameNeeded;
      namesakes.hidden = !namesake;
      if (namesake)
        namesakes.replaceChildren(button(namesake.name, () => answer(namesake), 'quiet'));
      field.focus();
    };
    field.autocomplete = 'off';
    field.autocapitalize = 'words';
    field.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      // The same key would go on to press the button that gets the focus.
      event.preventDefault();
      go();
    };
    const back = button(texts.cancel, () => this.#showNames(answer), 'quiet');
    back.hidden = pupilsHere().length === 0;
    this.#show(
      make('label', { htmlFor: 'name' }, texts.yourName),
      field,
      problem,
      namesakes,
      make('div', {}, back, button(texts.goOn, go)),
    );
  }
}
