// Importing this gives a test file a browser, and a site with the plugin installed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { useBrowser } from '../support/browser.js';
import { attributesOf } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { ROOT } from '../support/site.js';
import { PASSWORD, PrivateSite } from './private-site.js';

export const ZIP = join(ROOT, 'build/lian-lian-kan-wordpress.zip');
export const BLOCK_THEME = 'twentytwentythree';

export const tools = useBrowser();
export const site = new PrivateSite();

export async function visit(address) {
  // On a narrower screen, opening the inserter closes the editor's sidebar.
  const tab = await tools.newTab({ viewport: { width: 1440, height: 900 } });
  await tab.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await tab.goto(address);
  if ((await player(tab).element.count()) > 0) await player(tab).frame.waitFor();
  return tab;
}

export async function logIn(user, screen) {
  const target = `${site.origin}/wp-admin/${screen}`;
  const tab = await visit(`${site.origin}/wp-login.php`);
  await tab.request.post(tab.url(), { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
  await tab.goto(target);
  return tab;
}

/** Saves a post through an Author's filters, and returns its address. */
export function publishAsAuthor(content) {
  const code = `wp_set_current_user( get_user_by( 'login', 'author' )->ID );
    $post = array( 'post_content' => wp_slash( $input ), 'post_status' => 'publish' );
    return get_permalink( wp_insert_post( $post ) );`;
  return site.php(code, content);
}

/** Puts a plain picture in the media library as the administrator, and returns its ID. */
export function addPicture(alt) {
  const code = `require_once ABSPATH . 'wp-admin/includes/image.php';
    $file = wp_upload_dir()['path'] . '/' . md5( $input ) . '.png';
    $image = imagecreate( 400, 400 );
    imagecolorallocate( $image, ...unpack( 'C3', md5( $input, true ) ) );
    imagepng( $image, $file );
    $post = array( 'post_title' => $input, 'post_mime_type' => 'image/png', 'post_author' => 1 );
    $id = wp_insert_attachment( $post, $file );
    wp_update_attachment_metadata( $id, wp_generate_attachment_metadata( $id, $file ) );
    update_post_meta( $id, '_wp_attachment_image_alt', $input );
    return $id;`;
  return site.php(code, alt);
}

export const useTheme = (theme) => site.php('switch_theme( $input );', theme);
/** What a game was given: as `settings` on a page, and as attributes in the editor's preview. */
export async function settingsOf(game) {
  const { settings, ...attributes } = await attributesOf(game);
  return settings ? JSON.parse(settings) : attributes;
}

export const shown = (tab) => settingsOf(player(tab).element);
export const block = (values) => `<!-- wp:lian-lian-kan/game ${JSON.stringify(values)} /-->`;

export async function assertWinnable(tab) {
  const game = player(tab);
  await game.press('start');
  await game.win();
  assert.equal(await game.get('status'), 'won');
}

/** Until the test ends. WordPress accepts only installed languages, so this writes past the check. */
export function useLocale(t, locale) {
  const code = `remove_all_filters( 'sanitize_option_WPLANG' );
    add_filter( 'sanitize_option_WPLANG', fn() => $input );
    update_option( 'WPLANG', $input );`;
  site.php(code, locale);
  t.after(() => site.php(code, ''));
}

export function assertNothingLogged() {
  const log = readFileSync(site.errorLog, { encoding: 'utf8', flag: 'a+' });
  assert.deepEqual(
    log.split('\n').filter((line) => /lian-?lian-?kan|incorrectly/i.test(line)),
    [],
  );
}

/** Call it inside a `describe`, whose hooks run once the browser is open. */
export function usePlugin() {
  before(async () => {
    await site.start();
    const tab = await logIn('admin', 'plugin-install.php?tab=upload');
    await tab.locator('#pluginzip').setInputFiles(ZIP);
    await tab.getByRole('button', { name: 'Install Now' }).click();
    await tab.getByRole('link', { name: 'Activate Plugin' }).click();
    await tab.getByText('Plugin activated.').waitFor();
  });
  after(() => site.stop());
}
