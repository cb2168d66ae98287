import assert from 'node:assert/strict';
import { test } from 'node:test';
import { voiceFor } from '../../src/tiles/voices.ts';
import { bareWord } from '../../src/tiles/wording.ts';

const TAGS =
  'yue_HK_#Hant zh_TW_#Hant zh_CN_#Hans deu-DE-f000 nb-NO eng-GBR en-us-x-sfg iw_IL fil_PH es_US es-ES sr_RS_#Latn ?';
const voices = TAGS.split(' ').map((lang) => ({ lang, localService: true }));

test('a voice is found however its platform spells the tag', () => {
  for (const [wanted, found] of Object.entries({
    zh: 'zh_CN_#Hans',
    'zh-Hant': 'zh_TW_#Hant',
    'zh-HK': 'yue_HK_#Hant',
    de: 'deu-DE-f000',
    de_AT: 'deu-DE-f000',
    no: 'nb-NO',
    he: 'iw_IL',
    tl: 'fil_PH',
    es: 'es-ES',
    sr: 'sr_RS_#Latn',
    fr: undefined,
    '?': undefined,
  })) {
    assert.equal(voiceFor(wanted, voices)?.lang, found, wanted);
  }
  assert.equal(voiceFor('zh', voices.slice(0, 1)), undefined);
});

test('only the word is said', () => {
  for (const [text, said] of [
    ['bank (of a river)', 'bank'],
    ['学生[がくせい]', '学生'],
    ['（名）宣言', '宣言'],
    ['vi. & vt. 跑', '跑'],
    ['friend(s)', 'friend'],
    ['(hello)', '(hello)'],
    ['2 × (3 + 4)', '2 × (3 + 4)'],
    ['Come on.', 'Come on.'],
  ]) {
    assert.equal(bareWord(text), said);
  }
});
