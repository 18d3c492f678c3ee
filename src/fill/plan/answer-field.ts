import type { Field, Form } from '../field';
import type { Answer, Rule, Unanswered } from './answer';
import { bothRule } from './both';
import { fieldClass } from './classify';
import type { PlanContext } from './context';
import { factRule } from './facts';
import { isConditional } from './meaning';
import { ownDetail } from './own-detail';
import { restrictionRule, visaHeldRule } from './permit/held';
import { permitRule } from './permit/rule';
import { readQuestion } from './question';
import { ADDRESS_FACTS } from './rules/address';
import { AVAILABILITY_FACTS } from './rules/availability';
import { CAREER_FACTS, employedRule, sourceRule } from './rules/career';
import { CITIZENSHIP_FACTS } from './rules/citizenship';
import { CONTACT_FACTS } from './rules/contact';
import { DEMOGRAPHIC_FACTS } from './rules/demographics';
import { EDUCATION_FACTS, enrolledRule, hasDegreeRule } from './rules/education';
import { FILE_FACTS } from './rules/files';
import { languageRule } from './rules/languages';
import { LINK_FACTS } from './rules/links';
import { NAME_FACTS } from './rules/names';
import { SALARY_FACTS } from './rules/salary';
import { ageRule, nonCompeteRule, previousWorkerRule, relativesRule } from './rules/standing';
import { listedStatesRule, movingIfAwayRule, relocationRule, residenceRule } from './rules/whereabouts';

const RULES: Rule[] = [
  factRule([
    ...[...NAME_FACTS, ...CONTACT_FACTS, ...ADDRESS_FACTS, ...LINK_FACTS].map(ownDetail),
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
  visaHeldRule,
  restrictionRule,
  ageRule,
  residenceRule,
  listedStatesRule,
  relocationRule,
  previousWorkerRule,
  relativesRule,
  nonCompeteRule,
  languageRule,
  hasDegreeRule,
  enrolledRule,
  employedRule,
];

const firstRule: Rule = (question, context) => {
  for (const rule of RULES) {
    const answer = rule(question, context);
    if (answer) return answer;
  }
  return null;
};

/** What the profile says to a field that stands outside any repeating section. */
export function answerField(field: Field, form: Form, context: PlanContext): Answer | Unanswered {
  // A heading such as "Work authorization" may have its question beneath it.
  const isHeading = !field.label.includes('?') && !!field.help?.includes('?') && fieldClass(field) === 'legal';
  const question = readQuestion(
    isHeading ? { ...field, label: `${field.label}. ${field.help}`, help: '' } : field,
    form,
    context.job.company,
  );
  if (!field.role && isConditional(question))
    return movingIfAwayRule(question, context) ?? { reason: 'This depends on another answer.' };
  return (
    firstRule(question, context) ??
    bothRule(firstRule)(question, context) ?? { reason: 'Your profile does not answer this question.' }
  );
}
