import { Lexer, type MarkedToken, type Token } from 'marked';
import { isPositionLine } from './position-line';

/** A heading has a depth. Plain text shows its headings in other ways, which rank below Markdown's six. */
export interface Block {
  text: string;
  depth?: number;
}

const CAPITALS = 7;
const POSITION = 8;
const LABEL = 9;
const LONGEST = 900;

const RULE = /^[=_*~─━-]{4,}$/;
const BULLET = /^[•▪◦‣●·–]\s*/;
const STARTS_ITEM = /\n(?=[•▪◦‣●·–]|\p{Lu}[\p{L} &/]{1,24}: )|(?<=[。！？])\n/u;

const inline = (tokens: Token[]): string =>
  (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'br') return '\n';
      if ('tokens' in token && token.tokens) return inline(token.tokens);
      return 'text' in token ? token.text : '';
    })
    .join('');

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !RULE.test(line));

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Cuts a long paragraph after a sentence, or failing that after a word. */
function pieces(text: string): Block[] {
  const piece = new RegExp(`.{1,${LONGEST}}(?:$|[.!?] |[。！？])|.{1,${LONGEST}} |.{1,${LONGEST}}`, 'gu');
  return (oneLine(text).match(piece) ?? []).map((each) => ({ text: each.trim() }));
}

const items = (lines: string[]): Block[] =>
  lines
    .join('\n')
    .split(STARTS_ITEM)
    .flatMap((item) => pieces(item.replace(BULLET, '')));

function paragraph(text: string, isBold: boolean): Block[] {
  const lines = linesOf(text);
  const [first = ''] = lines;
  const dated = lines.slice(0, 3).findIndex((line) => !BULLET.test(line) && isPositionLine(line));
  const top = lines.slice(0, dated + 1);
  const isCapitals = /^\p{Lu}[\p{Lu} &]{4,40}:?$/u.test(first);
  if (isCapitals && dated !== 1)
    return [{ text: first, depth: CAPITALS }, ...paragraph(lines.slice(1).join('\n'), false)];
  if (top.length && !top.some((line) => BULLET.test(line))) {
    return [{ text: oneLine(top.join(' | ')), depth: POSITION }, ...items(lines.slice(top.length))];
  }
  return isBold && lines.length === 1 && first.length < 80 ? [{ text: first, depth: LABEL }] : items(lines);
}

function blocks(token: MarkedToken): Block[] {
  switch (token.type) {
    case 'heading': {
      // A row of dashes under a paragraph makes all of it a heading, which the writer rarely meant.
      const lines = linesOf(inline(token.tokens));
      if (lines.length > 2) return items(lines);
      return lines.length ? [{ text: oneLine(lines.join(' ')), depth: token.depth }] : [];
    }
    case 'paragraph':
      return paragraph(inline(token.tokens), token.tokens.length === 1 && token.tokens[0]?.type === 'strong');
    case 'list':
      return token.items.flatMap((item) => item.tokens as MarkedToken[]).flatMap(blocks);
    case 'blockquote':
      return (token.tokens as MarkedToken[]).flatMap(blocks);
    case 'table':
      return token.rows.flatMap((row) =>
        pieces(row.map((cell, column) => `${token.header[column]?.text}: ${inline(cell.tokens)}`).join('; ')),
      );
    case 'text':
      return items(linesOf(inline([token])));
    case 'code':
    case 'html':
      return items(linesOf(token.text));
    default:
      return [];
  }
}

/** A note's headings, paragraphs, list items and table rows as plain text, in order. */
export const noteBlocks = (markdown: string): Block[] => (Lexer.lex(markdown) as MarkedToken[]).flatMap(blocks);
