// A list is read as it is meant, or asked about, and what is dropped can be brought back.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as lists from '../../kit/lists/index.js';

const { appendTable, editCell, editRow, findDoubts, questionsOf, readText, toTiles } = lists;

const word = (face) => (typeof face === 'string' ? face : `${face.text}{${face.note}}`);
const brief = (tiles) => tiles.map((entry) => [entry].flat().map(word).join('~')).join(' | ');
const pairsIn = (table) => brief(toTiles(table));
const tableOf = (text) => readText(text).table;
const asked = (table) => [...questionsOf(table), ...findDoubts(table)];

describe('is read with no question', () => {
  for (const [text, pairs] of [
    [
      'дом,house,noun\nбежать,to run,verb\nкнига,book,noun',
      'дом~house | бежать~to run | книга~book',
    ],
    ['luna,n.,moon\ncorrer,v.,to run', 'luna~moon | correr~to run'],
    ['Word,Word class,Meaning\nluna,thing,moon\ncorrer,action,to run', 'luna~moon | correr~to run'],
    ['luna,moon,0\npan,bread,0\n,,0\n,,0\n,,0', 'luna~moon | pan~bread'],
    ['luna,FALSE,moon\npan,TRUE,bread\n,FALSE,', 'luna~moon | pan~bread'],
    [
      'Sky,luna,moon\nSky,sol,sun\nSky,nube,cloud\nFood,pan,bread',
      'luna~moon | sol~sun | nube~cloud | pan~bread',
    ],
    ['luna,La luna sale.,moon\npan,Hay pan hoy.,bread', 'luna~moon | pan~bread'],
    ['Mine,Yours,Seen\nluna,moon,3\npan,bread,0\nsal,salt,7', 'luna~moon | pan~bread | sal~salt'],
    ['1\t猫\tmāo\tcat\n2\t狗\tgǒu\tdog', '猫{māo}~cat | 狗{gǒu}~dog'],
    ['river (명) : 강', 'river~강'],
    ['river (명) : 강\nrun : 달리다, 뛰다', 'river~강 | run~달리다, 뛰다'],
    ['lune,moon,/lyn/\npain,bread,/pɛ̃/', 'lune{/lyn/}~moon | pain{/pɛ̃/}~bread'],
    ['lune,moon,/muːn/\npain,bread,/brɛd/', 'lune~moon{/muːn/} | pain~bread{/brɛd/}'],
    ['Spanish,English,Mine\nluna,moon,pale\npan,bread,warm', 'luna~moon | pan~bread'],
    ['Word,Meaning,Example\n犬,dog,犬[いぬ]がいる', '犬~dog'],
    ['7 - 3 = 4', '7 - 3~4'],
    ['7 - 3 = 4\n9 – 2 = 7\n8 : 2 = 4', '7 - 3~4 | 9 – 2~7 | 8 : 2~4'],
    ['– 5\tminus five', '– 5~minus five'],
    [
      '– 5\tminus five\n+ 3\tplus three\n– 1\tminus one',
      '– 5~minus five | + 3~plus three | – 1~minus one',
    ],
    ['Food - Term 2\nKey word - Definition\nyeast - a fungus', 'yeast~a fungus'],
    ['L2\tL1\nluna\tmoon\npan\tbread', 'luna~moon | pan~bread'],
    ['١- كتاب : book\n٢- قلم : pen', 'كتاب~book | قلم~pen'],
    ['۱. کتاب = book\n۲. آب = water', 'کتاب~book | آب~water'],
    ['१) घर = house\n२) पानी = water', 'घर~house | पानी~water'],
    ['①猫 = cat\n② 狗 = dog', '猫~cat | 狗~dog'],
    ['１．猫 = cat\n２．狗 = dog', '猫~cat | 狗~dog'],
    ['九、猫 cat\n十、狗 dog\n十一、鱼 fish', '猫~cat | 狗~dog | 鱼~fish'],
    ['1 - uno\n2 - dos', '1~uno | 2~dos'],
    ['一、one\n二、two', '一~one | 二~two'],
    ['1st = first\n2nd = second\n3rd = third', '1st~first | 2nd~second | 3rd~third'],
    ['1月 = January\n2月 = February', '1月~January | 2月~February'],
    ['luna ........ moon', 'luna~moon'],
    ['luna……moon\npan . . . . bread', 'luna~moon | pan~bread'],
    ['I ____ here = am\nwe ____ here = are', 'I ____ here~am | we ____ here~are'],
    ['luna = moon, satellite\npan = bread, loaf', 'luna~moon, satellite | pan~bread, loaf'],
    [
      'fog / fɒɡ / 雾；烟雾\nmist 薄雾\nbark: 树皮；吠',
      'fog{/ fɒɡ /}~雾；烟雾 | mist~薄雾 | bark~树皮；吠',
    ],
    ['apple n. 苹果', 'apple~苹果'],
    ['bark,n. 树皮 v. 吠\nfog,n.雾\nhello,你好', 'bark~树皮；吠 | fog~雾 | hello~你好'],
    ['n. 雾\tfog\nv.（使）转\tturn', '雾~fog | （使）转~turn'],
    ['fog = n. niebla\nbark = n. corteza; v. ladrar', 'fog~niebla | bark~corteza; ladrar'],
    ['AD = n. Chr.\nBC = v. Chr.', 'AD~n. Chr. | BC~v. Chr.'],
    ['France = a. Paris\nItaly = b. Rome', 'France~a. Paris | Italy~b. Rome'],
    ['luna\tmoon (f.)\tluna is pale\nsol\tsun (m.)\tsol is hot', 'luna~moon (f.) | sol~sun (m.)'],
    [
      'luna (f.),La luna sale.,moon\npan (m.),Hay pan hoy.,bread',
      'luna (f.)~moon | pan (m.)~bread',
    ],
    [
      'die Frage;question;Die Frage ist gut.\nder Mond;moon;Der Mond ist rund.',
      'die Frage~question | der Mond~moon',
    ],
    ['Word,Reading,Meaning,Level\n猫,ねこ,cat,-\nすし,-,sushi,-', '猫{ねこ}~cat | すし~sushi'],
    ['minus,-\ndash,-\nhyphen,-', 'minus~- | dash~- | hyphen~-'],
    ['[dar](verbs.md#dar) = give\n[ver](https://example.org/ver) = see', 'dar~give | ver~see'],
    ['[a+b](c) = ac+bc', '[a+b](c)~ac+bc'],
    [
      [
        'Contents: words, verbs\n\n## Words\n| Spanish | English |\n|---|---|\n| luna | moon |\n| pan | bread |',
        '## Verbs\n| Lesson | Spanish | Example | English |\n|---|---|---|---|\n| 1 | ir | Voy. | go |\n| 2 | ver | Veo. | see |',
      ].join('\n\n'),
      'luna~moon | pan~bread | ir~go | ver~see',
    ],
    ['cat\ndog\nhorse\nfish\nant', 'cat | dog | horse | fish | ant'],
    ['wie // ako\nund // a', 'wie~ako | und~a'],
    ['luna / moon\npan / bread', 'luna~moon | pan~bread'],
    ['lesen ~ read\nder Mond ~ moon', 'lesen~read | der Mond~moon'],
    ['der\tHund\ndie\tKuh\nder\tMond\ndie\tUhr', 'der~Hund | die~Kuh | der~Mond | die~Uhr'],
    [',Mine,Yours\n1,luna,moon\n2,pan,bread\n3,sal,salt', 'luna~moon | pan~bread | sal~salt'],
    [',sol,sun\n2,pan,bread\n3,sal,salt\n4,mar,sea', 'sol~sun | pan~bread | sal~salt | mar~sea'],
    ['語句,意味\n会得,理解すること\n杞憂,無用の心配', '会得~理解すること | 杞憂~無用の心配'],
    [
      'to *skim* = streifen\n**die** Uhr = clock\nLehrer*innen = teachers*\n2 *3* 4 = 24',
      'to skim~streifen | die Uhr~clock | Lehrer*innen~teachers* | 2 *3* 4~24',
    ],
    ['#f00 = red\n#0f0 = green\n#00f = blue', '#f00~red | #0f0~green | #00f~blue'],
    ['Key,Word,Pinyin,Meaning\nri4,日,rì,sun\nhu1,虍,hū,tiger', '日{rì}~sun | 虍{hū}~tiger'],
    ['libro = book\nclase = class', 'libro~book | clase~class'],
    ['学生[がくせい]\tstudent\nお 金[かね]\tmoney', '学生{がくせい}~student | お金{おかね}~money'],
    [
      'cat [kæt]\tgato\n猫 [māo]\tgata\ngo [somewhere]\tir',
      'cat{[kæt]}~gato | 猫{māo}~gata | go [somewhere]~ir',
    ],
  ]) {
    test(JSON.stringify(text), () => {
      const table = tableOf(text);
      assert.deepEqual([pairsIn(table), asked(table).map(({ code }) => code)], [pairs, []]);
    });
  }
});

describe('is asked about, and each answer gives what its samples show', () => {
  for (const [text, code, ...readings] of [
    [
      'luna,moon,Mond\npan,bread,Brot',
      'columns',
      'luna~moon | pan~bread',
      'luna~Mond | pan~Brot',
      'moon~Mond | bread~Brot',
    ],
    ['1\t一\tyī\n2\t二\tèr', 'columns', '1~一{yī} | 2~二{èr}', '一~yī | 二~èr'],
    ['a - b: c\nd - e: f', 'separator', 'a~b: c | d~e: f', 'a - b~c | d - e~f'],
    ['luna moon\npan bread', 'separator', 'luna moon | pan bread', 'luna~moon | pan~bread'],
    [
      'perro dog\nel pan white bread\nla luna moon',
      'separator',
      'perro dog | el pan white bread | la luna moon',
      'perro~dog | el pan~white bread | la luna~moon',
    ],
    ['a - b\tc - d', 'separator', 'a~b | c~d', 'a - b~c - d'],
    [
      'sol (m) sun\nsal (f) salt',
      'separator',
      'sol (m)~sun | sal (f)~salt',
      'sol (m) sun | sal (f) salt',
    ],
    ['luna#moon\npan#bread', 'separator', 'luna~moon | pan~bread', 'luna#moon | pan#bread'],
    ['- 1 = a\n- 2 = b\n- 3 = c', 'marks', '- 1~a | - 2~b | - 3~c', '1~a | 2~b | 3~c'],
    ['1 luna = moon\n2 pan = bread', 'marks', '1 luna~moon | 2 pan~bread', 'luna~moon | pan~bread'],
    [
      'Mine\tYours\nluna\tmoon\npan\tbread',
      'maybe-heading',
      'Mine~Yours | luna~moon | pan~bread',
      'luna~moon | pan~bread',
    ],
    ['Unit 3: Food\nluna: moon', 'maybe-title', 'luna~moon', 'Unit 3~Food | luna~moon'],
  ]) {
    test(JSON.stringify(text), () => {
      const table = tableOf(text);
      const [question, ...more] = asked(table);
      assert.deepEqual([question.code, more, pairsIn(table)], [code, [], readings[0]]);
      assert.deepEqual(
        question.alternatives.map(({ samples }) => brief(samples)),
        readings,
      );
      for (const [at, { table }] of question.alternatives.entries()) {
        assert.deepEqual([pairsIn(table), asked(table)], [readings[at], []]);
      }
    });
  }

  test('partners on the next line, with no empty line after them', () => {
    for (const text of [
      '猫\ncat\n狗\ndog',
      'Mond\nmoon\nBrot\nbread\nSalz\nsalt\nHund\ndog',
      'km\nkilometre\ng\ngram\nl\nlitre\nh\nhour\ns\nsecond\nm\nmetre',
    ]) {
      const [pairs, singles] = questionsOf(tableOf(text))[0].alternatives;
      const lines = text.split('\n');
      assert.deepEqual(toTiles(pairs.table).flat(), lines);
      assert.deepEqual([pairs.samples[0], toTiles(singles.table)], [lines.slice(0, 2), lines]);
    }
  });

  test('single words that could also be pairs, with nothing to tell them by', () => {
    const [singles, pairs] = questionsOf(tableOf('gato\ncat\nsol\nsun'))[0].alternatives;
    assert.equal(pairsIn(singles.table), 'gato | cat | sol | sun');
    assert.equal(pairsIn(pairs.table), 'gato~cat | sol~sun');
  });

  test('cards with a label on each line', () => {
    for (const text of [
      'Q: cat\nA: gato\n\nQ: dog\nA: perro',
      'Front: cat\nBack: gato\nFront: dog\nBack: perro',
      '**Q:** cat\n**A:** **gato**\n**Q:** dog\n**A:** **perro**',
      'Q1: cat\nA1: gato\nQ2: dog\nA2: perro',
      'Word - cat\nMeaning - gato\nExample - A cat sat.\n\nWord - dog\nMeaning - perro\nExample - A dog ran.',
      '# cat\n\n- **释义**：gato\n- **例句**：A cat sat.\n\n# dog\n\n- **释义**：perro\n- **例句**：A dog ran.',
      'cat\nMeaning: gato\n\ndog\nMeaning: perro',
      'START\nVorderseite: cat\nRückseite: gato\nEND\n\nSTART\nVorderseite: dog\nRückseite: perro\nEND',
    ]) {
      const table = tableOf(text);
      assert.equal(pairsIn(table), 'cat~gato | dog~perro', text);
      assert.equal(questionsOf(table)[0].code, 'separator');
    }
    const [{ alternatives }] = questionsOf(
      tableOf('Mine: cat\nYours: gato\nMine: dog\nYours: perro'),
    );
    assert.equal(pairsIn(alternatives[1].table), 'cat~gato | dog~perro');
  });

  test('a dash that lacks a space, and a line about the list, are marked', () => {
    const table = tableOf('Author: - Ann\nluna - moon\npan- bread\nsal - salt');
    assert.equal(pairsIn(table), 'Author:~Ann | luna~moon | pan~bread | sal~salt');
    assert.deepEqual(
      findDoubts(table).map(({ row, code }) => [row, code]),
      [
        [0, 'maybe-heading'],
        [2, 'other-separator'],
      ],
    );
  });

  test('a dictionary with examples between its lines', () => {
    const table = tableOf('fog 雾；烟雾\nThe fog lifts, slowly.\n\nbark 树皮；吠\nDogs bark.');
    assert.equal(pairsIn(table), 'fog~雾；烟雾 | bark~树皮；吠');
    assert.equal(questionsOf(table)[0].code, 'separator');
  });

  test('a word class with no meaning after it is no partner', () => {
    const table = tableOf('fog /fɒɡ/ n. 雾\nbark /bɑːk/ v.\nmist /mɪst/ 薄雾');
    assert.equal(pairsIn(table), 'fog{/fɒɡ/}~雾 | mist{/mɪst/}~薄雾');
    assert.deepEqual(
      findDoubts(table).map(({ row, code }) => [row, code]),
      [[1, 'no-partner']],
    );
  });

  test('a language that has no name here, a long column of numbers, and sentences', () => {
    const lines = (line) => [...'abcdefghijklmn'].map(line).join('\n');
    for (const [text, other] of [
      ['Tok,French,English\nmun,lune,moon\nbret,pain,bread', 'mun~moon'],
      [lines((letter, at) => `${at + 1},${letter}${letter}`), 'aa'],
      [lines((letter, at) => `w${letter},${at > 10 ? 'yes' : ''}`), 'wa'],
      [lines((letter, at) => `so${letter}${', yes'.repeat(at % 3)}`), 'soa'],
    ]) {
      const [{ alternatives }] = readText(text).doubts;
      assert.ok(
        alternatives.slice(1).some(({ table }) => brief(toTiles(table).slice(0, 1)) === other),
        text,
      );
    }
  });

  test('a heading or a note to the class among the pairs', () => {
    const table = tableOf(
      'sol: sun\nWeek 5: Food\npan: bread (see p. 3)\nday 1: día 1\nsal: salt\nHomework: page 12',
    );
    assert.deepEqual(
      findDoubts(table).map(({ row, alternatives }) => [row, alternatives.length]),
      [
        [1, 2],
        [5, 2],
      ],
    );
  });

  test('a title after a hash with no space', () => {
    const singles = tableOf('#Pets\ncat\ndog\n#Food\nbread\nsalt\nrice');
    assert.equal(pairsIn(singles), 'cat | dog | bread | salt | rice');
    const pairs = tableOf('sol,sun\nmar,sea\n#Food, drink\npan,bread\nsal,salt');
    assert.deepEqual(
      [singles, pairs].map((table) => asked(table).map(({ row, code }) => `${row}:${code}`)),
      [['0:maybe-title', '3:maybe-title'], ['2:maybe-heading']],
    );
  });

  test('a meaning beside the translation of an example goes with its word', () => {
    const table = tableOf(
      'Word,Meaning,Example,Translation\nluna,moon,Ya sale.,It is rising.\npan,bread,No hay.,There is none.',
    );
    assert.equal(pairsIn(table), 'luna~moon | pan~bread');
    assert.equal(asked(table)[0].code, 'columns');
  });

  test('a wide table is not split at the dash in each of its examples', () => {
    const rows = [...'abcdefghijklmnopqrstuvwxyz'].map((it) => `${it}o,${it}e,1,A1,Hay. — It is.`);
    const table = tableOf(['Word,Meaning,Unit,Level,Example', ...rows].join('\n'));
    assert.deepEqual(toTiles(table).slice(0, 2), [
      ['ao', 'ae'],
      ['bo', 'be'],
    ]);
  });

  test('two lists side by side can both be played', () => {
    const [{ alternatives }] = readText('luna\tmoon\tpan\tbread\nsol\tsun\tsal\tsalt').doubts;
    assert.equal(pairsIn(alternatives[1].table), 'luna~moon | sol~sun | pan~bread | sal~salt');
    assert.match(brief(alternatives[1].samples), /luna~moon/);
  });
});

describe('a question', () => {
  const THREE = 'luna,moon,Mond\npan,bread,Brot';
  const answer = (table, at, question = 0) => questionsOf(table)[question].alternatives[at].table;

  test('outlasts storing and editing, and its answer keeps the edit', () => {
    const table = editCell(JSON.parse(JSON.stringify(tableOf(THREE))), 0, 0, 'la luna');
    assert.equal(pairsIn(answer(table, 1)), 'la luna~Mond | pan~Brot');
  });

  test('is answered by giving a column its role', () => {
    assert.deepEqual(asked(lists.setRole(tableOf(THREE), 2, 'partner')), []);
  });

  test('changes only its own rows, whatever was added before and after', () => {
    const all = ['sol = sun', THREE, 'a - b: c\nd - e: f'].map(tableOf).reduce(appendTable);
    const edited = editCell(all, 0, 1, 'the sun');
    for (const both of [answer(answer(edited, 1), 1), answer(answer(edited, 1, 1), 1)]) {
      assert.equal(pairsIn(both), 'sol~the sun | luna~Mond | pan~Brot | a - b~c | d - e~f');
      assert.deepEqual(asked(both), []);
    }
  });

  test('goes with its rows', () => {
    const table = appendTable(tableOf('sol = sun'), tableOf(THREE));
    assert.deepEqual(asked(lists.removeRow(lists.removeRow(table, 2), 1)), []);
  });
});

describe('what was dropped comes back', () => {
  test('numbers, bullets and a textbook’s signs', () => {
    for (const [text, pairs] of [
      ['1. Mai = May Day\n2. Advent = second Sunday', '1. Mai~May Day | 2. Advent~second Sunday'],
      ['- ing\tgerund\n- ed\tpast', '- ing~gerund | - ed~past'],
      ['*abbey n.修道院\nable adj.能够', '*abbey~修道院 | able~能够'],
    ]) {
      assert.notEqual(pairsIn(tableOf(text)), pairs);
      assert.equal(pairsIn(lists.restoreMarks(lists.restoreMarks(tableOf(text)))), pairs);
    }
  });

  test('a word class, and a title as the pair that it was', () => {
    assert.equal(pairsIn(lists.setRole(tableOf('river (명) : 강'), 1, 'note')), 'river{명}~강');
    assert.equal(
      pairsIn(lists.setRole(tableOf('bark n. 树皮 v. 吠'), 2, 'note')),
      'bark~树皮；吠{n. v.}',
    );
    const table = tableOf('Food - Term 2\nKey word - Definition\nyeast - a fungus');
    assert.equal(pairsIn(editRow(table, 0, { kind: 'entry' })), 'Food~Term 2 | yeast~a fungus');
  });
});
