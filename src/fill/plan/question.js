import { fold } from '@/src/text/fold';
const ABBREVIATION = /\b(?:(?:[A-Za-z]\.){2,}|(?:etc|Inc|Ltd|Co|Corp|St|vs|ex|incl|Ph)\.)/g;
const REQUEST = /^(please|kindly|enter|provide|share|list|select|choose|indicate|state|specify|confirm|tell|bitte|veuillez|merci|por favor)\b/i;
const OPENS_QUESTION = /^(are|do|will|would|have|can|what|which|where|when|how) /i;
export function readQuestion(field, form) {
    const asides = [];
    const sentences = field.label
        .replace(/[*✱]/g, ' ')
        .replace(ABBREVIATION, (short) => short.replaceAll('.', ''))
        .replace(/\((?:s|es|ies|e|a|in)\)/g, '')
        .replace(/\(((?:[^()]|\([^()]*\))*)\)/g, (_, aside) => (asides.push(aside), ' '))
        .split(/(?<=[?!.])\s+|(?<=\?)(?=\p{Lu})|\s\|\s|\n|(?<=:)\s+(?=[^.?!]*\?)|(?=Select all that apply)/u)
        .map((sentence) => sentence.trim())
        .filter((sentence) => fold(sentence));
    const asking = [
        sentences.filter((sentence) => sentence.endsWith('?')),
        sentences.filter((sentence) => OPENS_QUESTION.test(sentence)),
        sentences
            .filter((sentence, at) => REQUEST.test(sentence) && (at === 0 || (sentences[0] ?? '').length > 40))
            .slice(0, 1),
    ].find((found) => found.length) ?? sentences.slice(0, 1);
    return {
        field,
        form,
        ask: asking.join(' '),
        asides,
        notes: sentences.filter((sentence) => !asking.includes(sentence)),
    };
}
/** The label, and the help beneath it. */
export function wholeText({ field }) {
    return `${field.label} ${field.help ?? ''}`;
}
