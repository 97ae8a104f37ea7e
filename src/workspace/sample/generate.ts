import { pick, seededRandom, type Random } from '../../base/random';

/** A line of research: a subject, and real items in the order in which its fictional labs meet them. */
interface Trail {
  subject: string;
  items: string;
}

const CHEMISTRY: Trail[] = [
  {
    subject: 'oxidative stress',
    items:
      'curcumin, quercetin, resveratrol, kaempferol, luteolin, apigenin, myricetin, fisetin, naringenin, hesperetin, genistein, daidzein',
  },
  {
    subject: 'sleep and mood',
    items:
      'caffeine, theobromine, adenosine, melatonin, serotonin, dopamine, fluoxetine, sertraline, paroxetine, ketamine, diazepam',
  },
  {
    subject: 'inflammatory pain',
    items:
      'aspirin, paracetamol, ibuprofen, naproxen, diclofenac, celecoxib, capsaicin, menthol, lidocaine, morphine, codeine',
  },
  {
    subject: 'retinal ageing',
    items:
      'retinol, lycopene, lutein, zeaxanthin, astaxanthin, fucoxanthin, riboflavin, biotin, taurine, thiamine',
  },
];

const ASTRONOMY: Trail[] = [
  {
    subject: 'stellar rotation',
    items:
      'IC 2391, IC 2602, Pleiades, Blanco 1, NGC 2516, M35, M34, M37, Praesepe, Hyades, NGC 6811',
  },
  {
    subject: 'blue stragglers',
    items:
      'NGC 752, M67, NGC 188, NGC 6819, NGC 7789, NGC 6791, NGC 2243, NGC 2420, NGC 2506, NGC 6253',
  },
  {
    subject: 'protoplanetary discs',
    items:
      'IC 348, NGC 2264, NGC 2244, NGC 2362, NGC 6530, NGC 6611, NGC 6231, NGC 3603, IC 1805, NGC 7380',
  },
];

const FIELDS = [
  {
    trails: CHEMISTRY,
    venue: 'Journal of Fictional Chemistry',
    methods: ['cultured cells', 'zebrafish larvae', 'a crossover trial', 'molecular docking'],
    about: (item: string) => item,
  },
  {
    trails: ASTRONOMY,
    venue: 'Fictional Astronomy Letters',
    methods: ['time-series photometry', 'echelle spectra', 'astrometry', 'an X-ray survey'],
    about: (item: string) => `the open cluster ${item}`,
  },
];

/** Nobody is called this, so no real person is credited with a made-up result. */
const FAMILIES = 'Exampleton Madeup Notreal Placeholder Pretendo Samplewood Standin'.split(' ');
const GIVEN =
  `Ada Bo Cleo Dev Eli Fay Gus Hana Ivo Juno Kit Lior Mina Noor Odo Pia Quin Rafa Sol Tam
  Uma Vik Wren Yara`.split(/\s+/);
const SERIES = 'ABCD';
const TEAM = 2;
const FIRST_YEAR = 2008;

interface Study {
  title: string;
  team: string[];
  year: number;
  venue: string;
  abstract: string;
  keywords: string[];
}

/** A RIS file of fictional articles about real compounds and clusters, the same every time. */
export function generateSample(): string {
  const random = seededRandom(1);
  // Each trail has a series of its field's journal, so that a classifier has something to learn.
  const trails = FIELDS.flatMap((field) =>
    field.trails.map((trail, n) => ({ ...field, ...trail, venue: `${field.venue} ${SERIES[n]!}` })),
  );
  const studies = trails.flatMap((trail, n) =>
    teamsCalled(FAMILIES[n]!).flatMap((team) => careerOf(team, trail, random)),
  );
  return studies.map(asRis).join('\n');
}

function teamsCalled(family: string): string[][] {
  return Array.from({ length: GIVEN.length / TEAM }, (_, team) =>
    GIVEN.slice(team * TEAM, (team + 1) * TEAM).map((given) => `${family}, ${given}`),
  );
}

/** A team follows a stretch of its trail, one item a year. */
function careerOf(team: string[], trail: Trail & (typeof FIELDS)[number], random: Random): Study[] {
  const { subject, venue, methods, about } = trail;
  const items = trail.items.split(', ');
  const length = 4 + Math.floor(random() * 3);
  const start = Math.floor(random() * (items.length - length + 1));
  const firstYear = FIRST_YEAR + Math.floor(random() * 10);
  return items.slice(start, start + length).map((item, step) => {
    const method = pick(methods, random);
    const earlier = step > 0 && random() < 0.4 ? items[start + step - 1] : undefined;
    const sentences = [
      `We examine ${subject} and ${about(item)} by means of ${method}.`,
      earlier && `The measurements are compared with ours of ${about(earlier)}.`,
      'This article is fictional: it was generated as a sample, and reports nothing real.',
    ];
    const abstract = sentences.filter(Boolean).join(' ');
    return {
      title: `${item} and ${subject}, by ${method}`,
      team,
      year: firstYear + step,
      venue,
      abstract,
      keywords: [item, subject, method.replace(/^an? /, '')],
    };
  });
}

function asRis({ title, team, year, venue, abstract, keywords }: Study, index: number): string {
  return `TY  - JOUR
ID  - fiction${index + 1}
TI  - Fictional study ${index + 1}: ${title}
${team.map((name) => `AU  - ${name}`).join('\n')}
PY  - ${year}
JO  - ${venue}
AB  - ${abstract}
${keywords.map((keyword) => `KW  - ${keyword}`).join('\n')}
ER  -
`;
}
