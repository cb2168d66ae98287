// Which of a device's voices speaks a language.

export interface Voice {
  lang: string;
  localService: boolean;
}

/** Platforms add their own parts to a tag: `zh_CN_#Hans`, `deu-DE-f000`, `en-us-x-sfg`. */
function spoken(tag: string): { language: string; region?: string } | undefined {
  const [first, ...rest] = tag.split(/-x-/i)[0].split(/[^a-z\d]+/i);
  const script = rest.find((part) => /^[a-z]{4}$/i.test(part));
  const place = rest.find((part) => /^([a-z]{2}|\d{3})$/i.test(part));
  try {
    const { language, region } = new Intl.Locale(first, { script, region: place }).maximize();
    // Cantonese voices are often tagged zh-HK, and would misread Mandarin.
    if (language === 'zh' && region === 'HK') return { language: 'yue', region };
    return { language: language === 'no' ? 'nb' : language, region };
  } catch {
    return undefined;
  }
}

/** A voice of the language, from its region if there is one. Those on the device answer sooner. */
export function voiceFor<Found extends Voice>(lang: string, voices: Found[]): Found | undefined {
  const wanted = spoken(lang);
  const rank = ({ lang: tag, localService }: Voice): number => {
    const { language, region } = spoken(tag) ?? {};
    if (!wanted || language !== wanted.language) return 0;
    return 1 + 2 * Number(region === wanted.region) + Number(localService);
  };
  return voices.filter(rank).sort((a, b) => rank(b) - rank(a))[0];
}
