import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { buildScormZip, readScormZip } from '../../integrations/scorm/package.js';
import { PACK_LANGUAGES } from '../../src/i18n/languages.js';

const GAME = '<lian-lian-kan tiles="$& 苹果"></lian-lian-kan><script>"</body>"</script>';

const fileOf = (course, name) => strFromU8(unzipSync(buildScormZip(course, ''))[name]);

test('a package holds its page as it was, with the reporter at its end', () => {
  const html = `<html><body>${GAME}</body>\n</html>\n`;
  const page = fileOf({ html, title: 'A' }, 'index.html');
  assert.equal(page.replace(/<script src="scorm.js"[^>]*><\/script>(?=<\/body>\n)/, ''), html);
  assert.notEqual(page, html);
});

test('a package is read back as it was given, and another file is not', () => {
  const course = { html: `<html><body>${GAME}</body></html>`, title: '"周" & 2', passMark: 80 };
  assert.deepEqual(readScormZip(buildScormZip(course, '')), course);
  assert.equal(readScormZip(new Uint8Array(40)), undefined);
});

test('a course’s identifier follows from its id, and not from its title', () => {
  const identifierOf = (id, title) =>
    /identifier="([^"]+)"/.exec(fileOf({ html: GAME, id, title }, 'imsmanifest.xml'))[1];
  assert.equal(identifierOf('one', 'Week 2'), identifierOf('one', 'Week two'));
  assert.notEqual(identifierOf('one', 'Week 2'), identifierOf('copy', 'Week 2'));
});

test('untitled courses differ in name and identifier, and a corrected one keeps both', () => {
  const namesOf = (title) =>
    [GAME, `${GAME} `].map((html) =>
      /identifier="([^"]+)"[^]*?<title>([^<]+)/
        .exec(fileOf({ html, title }, 'imsmanifest.xml'))
        .slice(1),
    );
  for (const title of ['', 'Lian Lian Kan']) assert.equal(new Set(namesOf(title).flat()).size, 4);
  assert.deepEqual(...namesOf('Week 2'));
});

test('a package has the reporter’s lines in the language of its page alone', () => {
  const linesOf = (lang) => {
    const page = fileOf({ html: `<html lang="${lang}">${GAME}`, title: 'A' }, 'index.html');
    return /data-lines="([^"]+)"/.exec(page)[1];
  };
  assert.equal(new Set(['en', ...PACK_LANGUAGES].map(linesOf)).size, 24);
  const same = { pt_BR: 'pt', 'zh-HK': 'zh-Hant', zh: 'zh-Hans', iw: 'he', fi: 'en', x: 'en' };
  for (const [written, lang] of Object.entries(same)) assert.equal(linesOf(written), linesOf(lang));
});

test('a pass mark must be a whole percentage', () => {
  for (const passMark of [-1, 101, 0.8, NaN]) {
    assert.throws(() => buildScormZip({ html: GAME, title: 'A', passMark }, ''), /0 to 100/);
  }
});
