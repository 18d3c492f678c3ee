import { pickOption } from '../match/pick-option';
export function missing(what) {
    return { reason: `Your profile does not give ${what}.` };
}
export function written(text, what) {
    return text?.trim() ? { texts: [text.trim()] } : missing(what);
}
/** Something that goes by these names, in a box or in a list. */
export function named(names, terms = names.slice(0, 1)) {
    return { texts: names, searches: [{ terms, wanted: { type: 'named', names } }] };
}
export function asList(option) {
    return option ? [option] : [];
}
/** The options that say the answer. */
export function chosen(answer, options) {
    if (answer.pick)
        return answer.pick(options);
    return [...new Set(answer.searches?.flatMap(({ wanted }) => asList(pickOption(wanted, options))))];
}
