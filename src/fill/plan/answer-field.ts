import type { Field, Form } from '../field';
import type { Answer, Rule, Unanswered } from './answer';
import { fieldClass } from './classify';
import type { PlanContext } from './context';
import { factRule } from './facts';
import { isConditional } from './meaning';
import { permitRule } from './permit/rule';
import { readQuestion } from './question';
import { ADDRESS_FACTS } from './rules/address';
import { AVAILABILITY_FACTS } from './rules/availability';
import { CAREER_FACTS, sourceRule } from './rules/career';
import { CITIZENSHIP_FACTS } from './rules/citizenship';
import { CONTACT_FACTS } from './rules/contact';
import { DEMOGRAPHIC_FACTS } from './rules/demographics';
import { EDUCATION_FACTS } from './rules/education';
import { FILE_FACTS } from './rules/files';
import { languageRule } from './rules/languages';
import { LINK_FACTS } from './rules/links';
import { NAME_FACTS } from './rules/names';
import { SALARY_FACTS } from './rules/salary';
import { ageRule, nonCompeteRule, previousWorkerRule, relativesRule } from './rules/standing';
import { relocationRule, residenceRule } from './rules/whereabouts';

const RULES: Rule[] = [
  factRule([
    ...NAME_FACTS,
    ...CONTACT_FACTS,
    ...ADDRESS_FACTS,
    ...LINK_FACTS,
    ...FILE_FACTS,
    ...CAREER_FACTS,
    ...EDUCATION_FACTS,
    ...SALARY_FACTS,
    ...AVAILABILITY_FACTS,
    ...CITIZENSHIP_FACTS,
    ...DEMOGRAPHIC_FACTS,
  ]),
  sourceRule,
  permitRule,
  ageRule,
  residenceRule,
  relocationRule,
  previousWorkerRule,
  relativesRule,
  nonCompeteRule,
  languageRule,
];

/** What the profile says to a field that stands outside any repeating section. */
export function answerField(field: Field, form: Form, context: PlanContext): Answer | Unanswered {
  // A heading such as "Work authorization" may have its question beneath it.
  const isHeading = !field.label.includes('?') && !!field.help?.includes('?') && fieldClass(field) === 'legal';
  const question = readQuestion(
    isHeading ? { ...field, label: `${field.label}. ${field.help}`, help: '' } : field,
    form,
  );
  if (!field.role && isConditional(question)) return { reason: 'This depends on another answer.' };
  for (const rule of RULES) {
    const answer = rule(question, context);
    if (answer) return answer;
  }
  return { reason: 'Your profile does not answer this question.' };
}
