import { latex2unicode } from 'unicode2latex';

/** Where astronomers' macros are missing from the general table, or mean something else in it. */
const SYMBOLS = new Map(
  Object.entries({
    ...{ sun: '⊙', Sun: '⊙', msun: 'M⊙', Msun: 'M⊙', Msol: 'M⊙', earth: '⊕', micron: 'µm' },
    ...{ deg: '°', degr: '°', arcdeg: '°', arcmin: '′', arcsec: '″', farcm: '.′', farcs: '.″' },
    ...{ la: '≲', ga: '≳', lt: '<', gt: '>', sptilde: '~', textquotesingle: "'" },
    ...{ '\\': ' ', ' ': ' ', '\n': ' ', ',': ' ', ';': ' ', ':': ' ', par: ' ' },
    ...{ '!': '', '-': '', '/': '', '@': '', '(': '', ')': '', '{': '{', '}': '}' },
  }),
);
const ACCENTS = new Map(
  Object.entries({ hat: '\u0302', widehat: '\u0302', b: '\u0331', t: '\u0361' }),
);
const SWITCH =
  /^(?:rm|it|bf|sc|sl|sf|tt|em|cal|relax|protect|small|tiny|large|boldmath|\w+(?:shape|series|style|size))$/;
/** Macros whose argument is not text. */
const SILENT = /^(?:[vh]?phantom|[vh]space|label|noopsort|href|usepackage|documentclass)$/;
const LIGATURES = new Map(Object.entries({ '--': '–', '---': '—', '``': '“', "''": '”' }));

const TOKEN = /\\(textbackslash|[a-zA-Z]+) ?|\\(.)|---?|``|''|[{}$~^_]|[^\\{}$~^_`'-]+|./gs;
const MAX_FORMULA = 500;

/** Written like the name of a catalogue, but followed by a value. */
const QUANTITY = /\b(?:Teff|[AR]v|Gamma|Omega|SFR|SNR|FWHM|EW|MW|BMI|Kd|Age|Mass)$/;

/**
 * Resolves TeX accents, symbols and formulas. In a `whole` TeX text, such as a BibTeX field, so are
 * braces and dashes; elsewhere those are kept, since chemical names hold them.
 */
export function fromTex(tex: string, whole: boolean): string {
  if (!(whole ? /[\\{}$~]|--|``|''/ : /[\\$~]|[_^{}]\{/).test(tex)) return tex;
  const dropsBraces = whole || /\\|[_^{}]\{/.test(tex);
  let plain = '';
  let last = '';
  let accent = '';
  let formulaEnd = -1;
  const emit = (text: string) => {
    if (!text) return;
    if (accent && !text.trim()) return;
    const letters = accent ? text.trimStart() : text;
    plain += accent ? letters.replace('ı', 'i').replace(/^./su, `$&${accent}`) : letters;
    last = letters.at(-1)!;
    accent = '';
  };

  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(tex));) {
    const [token] = match;
    const macro = match[1] ?? match[2];
    const inFormula = match.index < formulaEnd;
    const ahead = () => tex.slice(TOKEN.lastIndex, TOKEN.lastIndex + 100);
    if (macro !== undefined) {
      const symbol = symbolOf(macro);
      if (symbol !== undefined && /^\p{M}/u.test(symbol)) {
        // With no letter to sit on, as in `\~{}` and `\~5`, it is the mark itself.
        if (/^(?:\{\}|\d)/.test(ahead())) emit(match[2] ?? '');
        else accent = symbol + accent;
      } else if (symbol !== undefined) {
        emit(symbol);
        // TeX eats the space after a macro: right inside "Bj\o rn", wrong in "\alpha Per".
        if (token.endsWith(' ') && match[1] && !/^[\p{sc=Latin}\\]/u.test(symbol) && !inFormula) {
          emit(' ');
        }
      } else if (SILENT.test(macro)) {
        TOKEN.lastIndex += /^(?:\{[^{}]*\}|\\?[{}])/.exec(ahead())?.[0].length ?? 0;
      } else if (macro === 'ion') {
        const [argument = '', element = ''] = /^\{(\w+)\}/.exec(ahead()) ?? [];
        emit(`${element} `);
        TOKEN.lastIndex += argument.length;
      } else if (!SWITCH.test(macro) && tex[TOKEN.lastIndex] !== '{') {
        // Inside a word of plain text, a backslash stands for a slash: "and\or".
        emit(whole || inFormula || !/\p{Ll}/u.test(last) ? token.slice(1) : token);
      }
    } else if (token === '$') {
      if (match.index === formulaEnd) continue;
      formulaEnd = endOfFormula(tex, match.index);
      if (formulaEnd === -1) emit(token);
    } else if (token === '{' || token === '}') {
      if (!dropsBraces && !inFormula) emit(token);
    } else if (token === '~') {
      const behind = tex.slice(Math.max(0, match.index - 30), match.index);
      emit(inFormula || isTie(behind, ahead()) ? ' ' : token);
    } else if ((token === '^' || token === '_') && (inFormula || tex[TOKEN.lastIndex] === '{')) {
      const degree = /^\{?\\circ\b/.exec(ahead())?.[0];
      TOKEN.lastIndex += degree?.length ?? 0;
      emit(degree ? '°' : token === '^' && /\d/.test(last) ? token : '');
    } else {
      emit((whole && !inFormula && LIGATURES.get(token)) || token);
    }
  }
  return plain.normalize();
}

/** Whether a `~` is TeX's space, as in "NGC~2264" and "21~cm", and not "about" or a range's dash. */
function isTie(behind: string, ahead: string): boolean {
  if (/(?:^|[\s([=<>/]|_\w+)$/.test(behind)) return false;
  if (!/^(?: ?[-+]?\.?\d|\(\d?[-+])/.test(ahead)) return true;
  const isName = /\b[A-Z][A-Za-z]+[.}]*$/.test(behind) && !QUANTITY.test(behind);
  return isName && /^\d+(?![\d%]|\.\d)/.test(ahead);
}

function symbolOf(macro: string): string | undefined {
  const known = SYMBOLS.get(macro) ?? ACCENTS.get(macro);
  if (known !== undefined) return known;
  const entry = (latex2unicode as Record<string, string | { text?: string; math?: string }>)[
    `\\${macro}`
  ];
  const symbol = typeof entry === 'object' ? (entry.text ?? entry.math) : entry;
  // Mathematical italics, such as the table's 𝜇, become the letters that people type.
  return symbol && /\p{L}/u.test(symbol) ? symbol.normalize('NFKC') : symbol;
}

/** Where the formula that a `$` opens ends, or -1 if it is a currency sign. */
function endOfFormula(tex: string, start: number): number {
  const rest = tex.slice(start + 1, start + MAX_FORMULA);
  const length = rest.indexOf('$');
  if (length === -1 || rest[length - 1] === '\\') return -1;
  const inside = rest.slice(0, length);
  const isPrice = /^ ?\d/.test(inside) && /^ ?\d/.test(rest.slice(length + 1));
  const isProse =
    /[a-z]{3} /.test(inside) && (length > 40 || /^ ?[A-Z]{0,3} ?\d[^<>=]*$|^[),]/.test(inside));
  const isFormula = /\\[a-zA-Z]|[_^]/.test(inside) || !(isPrice || isProse);
  return isFormula ? start + 1 + length : -1;
}
