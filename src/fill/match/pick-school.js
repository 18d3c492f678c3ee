import { fold } from '@/src/text/fold';
import { only } from './options';
const SHORT_FORMS = { univ: 'university', inst: 'institute', saint: 'st' };
/** Word order counts: the University of Washington is not Washington University. */
function schoolKey(name) {
    return fold(name.replace(/\([A-Z]{2,8}\)/, ''))
        .split(' ')
        .filter((word) => !['the', 'at', 'in', 'and'].includes(word))
        .map((word) => SHORT_FORMS[word] ?? word)
        .join(' ');
}
export function pickSchool(name, options) {
    const key = schoolKey(name);
    return (options.find((option) => fold(option) === fold(name)) ??
        only(options.filter((option) => schoolKey(option) === key || option.endsWith(`(${name})`))));
}
