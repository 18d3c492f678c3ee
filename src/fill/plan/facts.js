import { isAboutOthers, means } from './meaning';
/** Answers with the first fact that a question asks for. A built-in field is known by its role alone. */
export function factRule(facts) {
    return (question, context) => {
        const { role } = question.field;
        const fact = facts.find((candidate) => (role ? candidate.role === role : means(question, candidate)));
        if (fact && !role && isAboutOthers(question))
            return { reason: 'This seems to ask for other details than your own.' };
        return fact?.answer(question, context) ?? null;
    };
}
