import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { CLIPBOARD, giveName, makeLesson, openMaker, playToWin } from '../support/maker-page.js';
import { withDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { editor } from './editor.js';
import { logIn, site, tools, visit } from './helpers.js';

/** Pastes the code into a Custom HTML block, publishes, edits the post, and returns its address. */
async function publishInCustomHtml(user, code) {
  const tab = await logIn(user, 'post-new.php');
  await editor(tab).insert('Custom HTML');
  await tab.getByRole('textbox', { name: 'HTML', exact: true }).fill(code);
  const address = await editor(tab).publish();
  await tab.reload();
  await editor(tab).update();
  return address;
}

describe('the maker’s embed code in a Custom HTML block, with no plugin', () => {
  let code;
  withDemoSite(tools);
  before(async () => {
    await site.start();
    const noGuide = { 'core/edit-post': { welcomeGuide: false } };
    site.php("update_user_meta( 1, 'wp_persisted_preferences', $input );", noGuide);
    const maker = await openMaker(tools, undefined, CLIPBOARD);
    await makeLesson(maker, 'R&D = 研发\nluna = moon');
    await maker.field('Coupon').fill('SAVE10');
    code = await maker.copyEmbedCode();
  });
  after(() => site.stop());

  test('an administrator’s post plays', async () => {
    const tab = await visit(await publishInCustomHtml('admin', code));
    const game = player(tab);
    await giveName(tab, 'Ana');
    await playToWin(game);
    assert.deepEqual((await game.get('tiles'))[0], ['R&D', '研发']);
    await tab.getByText('SAVE10').waitFor();
    assert.deepEqual(tab.problems, []);
  });

  test('an Author’s post, whose scripts are stripped, shows one line', async () => {
    const tab = await visit(await publishInCustomHtml('author', code));
    assert.equal(
      await tab.locator('.entry-content').innerText(),
      'This game cannot start, because the page does not allow its script.',
    );
  });
});
