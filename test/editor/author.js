import { drawn } from '../support/browser.js';
import { player } from '../support/player.js';

/** Works the first editor under `scope` through what an author touches. */
export function author(tab, scope = 'body') {
  const element = tab.locator(`${scope} lian-lian-kan-editor`).first();
  const textarea = element.locator('xpath=textarea');
  const self = {
    tab,
    element,
    textarea,
    button: (name) => element.getByRole('button', { name, exact: true }),
    press: (name) => self.button(name).click(),
    field: (label) => element.getByLabel(label, { exact: true }),
    unfold: (title) => element.locator('summary', { hasText: title }).click(),
    stored: async () => JSON.parse(await textarea.inputValue()),
    preview: player(element),
    async useWords(text) {
      await self.field('Paste or type your list').fill(text);
      await drawn(tab);
    },
  };
  return self;
}
