import { factRule } from './facts';
import { isConditional } from './meaning';
import { readQuestion } from './question';
import { ADDRESS_FACTS } from './rules/address';
import { CAREER_FACTS, sourceRule } from './rules/career';
import { CONTACT_FACTS } from './rules/contact';
import { FILE_FACTS } from './rules/files';
import { LINK_FACTS } from './rules/links';
import { NAME_FACTS } from './rules/names';
const RULES = [
    factRule([...NAME_FACTS, ...CONTACT_FACTS, ...ADDRESS_FACTS, ...LINK_FACTS, ...FILE_FACTS, ...CAREER_FACTS]),
    sourceRule,
];
/** What the profile says to a field that stands outside any repeating section. */
export function answerField(field, form, context) {
    const question = readQuestion(field, form);
    if (!field.role && isConditional(question))
        return { reason: 'This depends on another answer.' };
    for (const rule of RULES) {
        const answer = rule(question, context);
        if (answer)
            return answer;
    }
    return { reason: 'Your profile does not answer this question.' };
}
