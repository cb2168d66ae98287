import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { buildScormZip, readScormZip } from '../../integrations/scorm/package.js';

const GAME = '<lian-lian-kan tiles="$& 苹果"></lian-lian-kan><script>"</body>"</script>';

test('a package gives back the course that it was made of', () => {
  for (const course of [
    { html: `<html><body>${GAME}</body>\n</html>\n`, title: '"A" & <b> 苹果 + 100%', passMark: 0 },
    { html: GAME, title: '', passMark: 80 },
    { html: GAME, title: 'A plain game' },
  ]) {
    const zip = buildScormZip(course, '');
    assert.deepEqual(Object.keys(unzipSync(zip)), ['imsmanifest.xml', 'index.html', 'scorm.js']);
    assert.deepEqual(readScormZip(zip), course);
  }
});

test('any other file is no package', () => {
  for (const bytes of [strToU8('text'), zipSync({}), zipSync({ 'index.html': strToU8(GAME) })]) {
    assert.equal(readScormZip(bytes), undefined);
  }
});

test('a pass mark must be a whole percentage', () => {
  for (const passMark of [-1, 101, 0.8, NaN]) {
    assert.throws(() => buildScormZip({ html: GAME, title: 'A', passMark }, ''), /0 to 100/);
  }
});
