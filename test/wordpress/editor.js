/** Works the block editor in `tab` as its user does. */
export function editor(tab) {
  const sidebar = tab.getByRole('region', { name: 'Editor settings' });
  return {
    field: (label) => sidebar.getByLabel(label, { exact: true }),
    button: (name) => sidebar.getByRole('button', { name }),
    error: sidebar.locator('.components-notice.is-error'),

    async insert(block) {
      const toggle = tab.getByRole('button', { name: 'Toggle block inserter' });
      await toggle.click();
      await tab.getByPlaceholder('Search').fill(block);
      await tab.getByRole('option', { name: block }).click();
      await toggle.click();
    },

    /** Types a colour into the editor's own picker. */
    async pickColour(label, hex) {
      const toggle = sidebar.getByRole('button', { name: label, exact: true });
      await toggle.click();
      await tab.getByRole('button', { name: 'Custom color picker' }).click();
      await tab.getByLabel('Hex color').fill(hex.slice(1));
      await tab.waitForFunction(
        (text) => document.querySelector('lian-lian-kan').outerHTML.includes(text),
        hex,
      );
      await toggle.click();
    },

    /** Publishes the post, and returns its address. */
    async publish() {
      await tab.getByRole('button', { name: 'Publish', exact: true }).click();
      const panel = tab.getByRole('region', { name: 'Editor publish' });
      await panel.getByRole('button', { name: 'Publish', exact: true }).click();
      return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
    },

    /** Adds a title to a published post, and saves it again. */
    async update() {
      await tab.getByRole('textbox', { name: 'Add title' }).fill('Edited');
      await tab.getByRole('button', { name: 'Update', exact: true }).click();
      await tab.locator('.components-snackbar').getByText('Post updated').waitFor();
    },
  };
}
