// Makes a SCORM 1.2 package of a finished page, and reads one back. It runs in the browser.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { escapeHtml } from '../../kit/settings/index.js';
import { playersLanguage, PUBLISHED } from '../../kit/language/index.js';

export interface Course {
  /** A page with one `<lian-lian-kan>`, and all that it needs inside. Its `lang` is the pupil's. */
  html: string;
  /** Letters and digits that stay the same when the course is corrected. */
  id?: string;
  title: string;
  /** The percentage that passes a lesson. A plain game has none. */
  passMark?: number;
}

const MANIFEST = 'imsmanifest.xml';
const PAGE = 'index.html';
const REPORTER = 'scorm.js';

const GAME_NAME = 'Lian Lian Kan';
const MAX_TITLE_LENGTH = 200;
const MAX_PAGE_BYTES = 100_000_000;
const REPORTER_TAG =
  /<script src="scorm\.js" data-title="([^"]*)"(?: data-pass-mark="(\d+)")?[^<>]*><\/script>(?=(?:<\/body>\s*)?(?:<\/html>\s*)?$)/i;
const PAGE_END = /(?:<\/body>\s*)?(?:<\/html>\s*)?$/i;
const PAGE_LANGUAGE = /<html\b[^<>]*?\slang=["']?([\w-]+)/i;

const hashOf = (text: string): string =>
  strToU8(text)
    .reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0)
    .toString(36);

/** Without the characters that XML forbids. Courses with no title are told apart by their id. */
function nameOf({ id, title, html }: Course): string {
  const name = title.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim() || GAME_NAME;
  return name === GAME_NAME ? `${name} (${id ?? hashOf(html)})` : name;
}

function manifestOf(course: Course): string {
  const { passMark } = course;
  const name = nameOf(course);
  const title = escapeHtml([...name].slice(0, MAX_TITLE_LENGTH).join(''));
  // By this an LMS takes a corrected package for the same course.
  const identifier = `lian-lian-kan-${hashOf(course.id ?? name)}`;
  const mastery =
    passMark === undefined ? '' : `\n        <adlcp:masteryscore>${passMark}</adlcp:masteryscore>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="game" identifierref="page">
        <title>${title}</title>${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
      <file href="${REPORTER}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** `reporter` is the text of reporter.js. */
export function buildScormZip(course: Course, reporter: string): Uint8Array {
  const { html, title, passMark } = course;
  if (passMark !== undefined && !(Number.isInteger(passMark) && passMark >= 0 && passMark <= 100)) {
    throw new RangeError(`The pass mark is ${passMark}; expected a whole number from 0 to 100.`);
  }
  const mark = passMark === undefined ? '' : ` data-pass-mark="${passMark}"`;
  const lang = playersLanguage(PAGE_LANGUAGE.exec(html)?.[1] ?? 'en');
  const { notSaved, notCounted, mistakesStand, listChanged, notConnected } = PUBLISHED[lang];
  const lines = { notSaved, notCounted, mistakesStand, listChanged, notConnected };
  const texts = `lang="${lang}" data-lines="${escapeHtml(JSON.stringify(lines))}"`;
  const name = new URLSearchParams({ title }).toString().slice('title='.length);
  const tag = `<script src="${REPORTER}" data-title="${name}"${mark} ${texts}></script>`;
  return zipSync({
    [MANIFEST]: strToU8(manifestOf(course)),
    [PAGE]: strToU8(html.replace(PAGE_END, (end) => tag + end)),
    [REPORTER]: strToU8(reporter),
  });
}

/** The course that `buildScormZip` was given, or undefined for any other file. */
export function readScormZip(zip: Uint8Array): Course | undefined {
  let page: string;
  try {
    const files = unzipSync(zip, {
      filter: ({ name, originalSize }) => name === PAGE && originalSize <= MAX_PAGE_BYTES,
    });
    page = strFromU8(files[PAGE] ?? new Uint8Array());
  } catch {
    return undefined;
  }
  const [tag, name, mark] = REPORTER_TAG.exec(page) ?? [];
  if (!tag) return undefined;
  return {
    html: page.replace(REPORTER_TAG, ''),
    title: new URLSearchParams(`title=${name}`).get('title')!,
    ...(mark && { passMark: Number(mark) }),
  };
}
