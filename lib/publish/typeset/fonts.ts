import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { remembered } from '../../base/remembered';

export type Face = 'regular' | 'italic' | 'semibold' | 'semiboldItalic' | 'bold' | 'mono';

/** A font file's path inside `node_modules`. */
export type FontFile = string;

// PDFKit cannot embed WOFF2, which is all that the site's variable font comes as.
const brand = (variant: string): FontFile[] =>
  ['latin', 'latin-ext'].map(
    (subset) => `@fontsource/instrument-sans/files/instrument-sans-${subset}-${variant}.woff`,
  );
const dejaVu = (name: string): FontFile => `dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`;
const devanagari = (weight: number): FontFile =>
  `@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-${weight}-normal.woff`;

/** In one color, like the text around it. */
const EMOJI: FontFile = '@fontsource/noto-emoji/files/noto-emoji-emoji-400-normal.woff';

/** The first font that has a character draws it. */
const fontStacks: Record<Face, FontFile[]> = {
  regular: [...brand('400-normal'), dejaVu('Sans'), devanagari(400)],
  italic: [...brand('400-italic'), dejaVu('Sans-Oblique'), dejaVu('Sans'), devanagari(400)],
  semibold: [...brand('600-normal'), dejaVu('Sans-Bold'), devanagari(600)],
  semiboldItalic: [...brand('600-italic'), dejaVu('Sans-BoldOblique'), dejaVu('Sans-Bold'), devanagari(600)],
  bold: [...brand('700-normal'), dejaVu('Sans-Bold'), devanagari(700)],
  mono: [dejaVu('SansMono'), dejaVu('Sans'), devanagari(400)],
};

export const openFont = remembered((file: FontFile): { bytes: Buffer; font: Font } => {
  const bytes = readFileSync(/* turbopackIgnore: true */ `node_modules/${file}`);
  return { bytes, font: create(bytes) as Font };
});

function unprintable(character: string, reason: string): Error {
  const codes = [...character].map(
    (part) => `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return new Error(`Cannot print "${character}" (${codes.join(' ')}): ${reason}. Remove or replace it.`);
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

function findFont(character: string, face: Face): FontFile | undefined {
  const codePoints = [...character].map((part) => part.codePointAt(0) ?? 0);
  return [...fontStacks[face], EMOJI].find((candidate) =>
    codePoints.every((codePoint) => openFont(candidate).font.hasGlyphForCodePoint(codePoint)),
  );
}

function fontFor(character: string, face: Face): FontFile {
  if (RIGHT_TO_LEFT.test(character))
    throw unprintable(character, 'right-to-left text would come out in the wrong order');
  const file = findFont(character, face);
  if (!file) throw unprintable(character, 'no font in lib/publish/typeset/fonts.ts has it');
  return file;
}

/** Left out of a PDF. */
export const INVISIBLE = /[\u00AD\u200B\u2060\uFEFF\p{Variation_Selector}\r]/gu;

/** Each character of a text that would stop a PDF, once. */
export const unprintableIn = (text: string): string[] =>
  [
    ...new Set(
      characters(
        text
          .normalize()
          .replace(INVISIBLE, '')
          .replace(/[ -~\s]+/g, ' '),
      ),
    ),
  ].filter((character) => RIGHT_TO_LEFT.test(character) || !findFont(character, 'regular'));

/** Its letters join and change places, so they take no letter spacing. */
export const isJoinedScript = (text: string): boolean => /\p{Script=Devanagari}/u.test(text);

const segmenter = new Intl.Segmenter('en');

/** What a reader sees as characters: a letter stays with its accents and vowel signs. */
export const characters = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? [...text] : [...segmenter.segment(text)].map(({ segment }) => segment);

/** Cuts text wherever it needs another font. Throws rather than let a character print as an empty box. */
export function splitByFont(text: string, face: Face): { text: string; file: FontFile }[] {
  const pieces: { text: string; file: FontFile }[] = [];
  for (const character of characters(text)) {
    const file = fontFor(character, face);
    const last = pieces.at(-1);
    if (last?.file === file) last.text += character;
    else pieces.push({ text: character, file });
  }
  return pieces;
}
