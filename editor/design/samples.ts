// What a game shows until its owner brings their own, in the game's language.
import type { Row, Table } from '../../kit/lists/index.js';
import { languageOf, type Design, type Photo } from './design.js';

const FILES = import.meta.glob<string>('../../demo/examples/*/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const PRODUCTS = ['mug', 'teapot', 'plant', 'lamp', 'bag', 'clock', 'candle', 'chair'];
const PRODUCT_NAMES: Record<string, string> = {
  en: 'Mug, Teapot, Pot plant, Desk lamp, Tote bag, Alarm clock, Candle, Armchair',
  'zh-Hans': '马克杯, 茶壶, 盆栽, 台灯, 帆布袋, 闹钟, 蜡烛, 扶手椅',
  'zh-Hant': '馬克杯, 茶壺, 盆栽, 檯燈, 帆布袋, 鬧鐘, 蠟燭, 扶手椅',
  ja: 'マグカップ, ティーポット, 鉢植え, デスクライト, トートバッグ, 目覚まし時計, ろうそく, ひじ掛け椅子',
  es: 'Taza, Tetera, Planta, Lámpara, Bolsa de tela, Despertador, Vela, Sillón',
  pt: 'Caneca, Bule, Planta, Luminária, Sacola, Despertador, Vela, Poltrona',
  fr: 'Tasse, Théière, Plante, Lampe de bureau, Sac en toile, Réveil, Bougie, Fauteuil',
  de: 'Becher, Teekanne, Topfpflanze, Tischlampe, Stofftasche, Wecker, Kerze, Sessel',
};

/** The first four have a picture. */
const WORDS = ['cat', 'fish', 'tea', 'moon', 'hello', 'thank you'];
const PICTURED = 4;
const CHINESE = ['猫', '鱼', '茶', '月亮', '你好', '谢谢'];
const PINYIN = ['māo', 'yú', 'chá', 'yuèliang', 'nǐ hǎo', 'xièxie'];
const MEANINGS: Record<string, string[]> = {
  'zh-Hans': CHINESE,
  'zh-Hant': ['貓', '魚', '茶', '月亮', '你好', '謝謝'],
  ja: ['ねこ', '魚', 'お茶', '月', 'こんにちは', 'ありがとう'],
  es: ['gato', 'pez', 'té', 'luna', 'hola', 'gracias'],
  pt: ['gato', 'peixe', 'chá', 'lua', 'olá', 'obrigado'],
  fr: ['chat', 'poisson', 'thé', 'lune', 'bonjour', 'merci'],
  de: ['Katze', 'Fisch', 'Tee', 'Mond', 'hallo', 'danke'],
};

/** The SVG of one of the examples' pictures, such as `pictures/cat`. */
export const sampleSvg = (path: string): string => FILES[`../../demo/examples/${path}.svg`];

const samplePicture = (path: string): string =>
  `data:image/svg+xml;base64,${btoa(sampleSvg(path))}`;

export function samplePhotos(design: Design): Photo[] {
  const names = PRODUCT_NAMES[languageOf(design)].split(', ');
  return PRODUCTS.map((file, at) => {
    const src = samplePicture(`products/${file}`);
    return { name: names[at], src, original: src };
  });
}

function tableOf(roles: Table['roles'], ...columns: string[][]): Table {
  const rows = WORDS.map((word, at): Row => ({
    kind: 'entry',
    cells: columns.map((column) => column[at]),
    ...(at < PICTURED && { pictures: { partner: samplePicture(`pictures/${word}`) } }),
  }));
  return { roles, rows };
}

/** It teaches English, or Chinese where the game speaks English. */
export const SAMPLE_TABLES: Record<string, Table> = {
  en: tableOf(['face', 'note', 'partner'], CHINESE, PINYIN, WORDS),
  ...Object.fromEntries(
    Object.entries(MEANINGS).map(([tag, words]) => [
      tag,
      tableOf(['face', 'partner'], WORDS, words),
    ]),
  ),
};

/** The owner's list, or else the sample. */
export const tableIn = (design: Design): Table => design.table ?? SAMPLE_TABLES[languageOf(design)];
