import { amountsIn } from './amounts';
import { currencyOf } from './currency';
import { evidentPeriod, isPlausible, periodIn, spanOf } from './pay';
const PAY = /\b(salar(y|ies|io|ial)|sal[aá]rio|salaire|salaris|(?<!we )pay(s|ing|scale)?|compensation|wages?|(hourly|hiring|base|annual) range|(hourly|day|daily|base) rate|rate(?=:| is| of| for)|base(?=:| is| of)|earnings?|earn|ote|ctc|r[ée]mun[ée]ra\w+|sueldo|retribu\w+|wynagrodzenie)\b|gehalt|vergütung|lohn|entgelt/gi;
/** What else postings put a price on. */
const OTHER_MONEY = /\b(bonus(es)?|stipends?|allowances?|budgets?|reimburse\w*|relocat\w+|referrals?|equity|stock|rsus?|commissions?|401 ?\(?k|match(ing)?|tuition|learning (and|&|fund)|(professional|personal) development|wellness|vouchers?|credits?|insurance|deductible|premiums?|differential|donat\w+|discounts?|gifts?|raised?|raising|funding|funded|series [a-h]|seed|valuation|valued|revenues?|arr|acv|quotas?|deals?|contracts|in sales|assets|invest(ed|ments?|ors?)|savings?|loans?|fees?|prime|tickets?)\b|zuschuss|prämie|umsatz/gi;
/** In "the salary, excluding bonus and equity, is" the subject is still the salary. */
const ASIDE = /\([^()]*\b(bonus|equity|commission|stock)[^()]*\)|(\b(exclu\w+|inclu\w+|plus|before|in addition to)\b|\+)[^:.\n]{0,120}?(?=\bis\b|\branges?\b|:|\n)/gi;
const ON_TARGET = /\b(ote|on[- ]target|total (target |cash |annual )*(comp|earn)\w*)/i;
const SENTENCE_END = /[.!?] (?=\p{Lu})|\n/u;
/** Where the words that describe a sum stop. */
const CLAUSE_END = /[\n,;+•|]|\.(?!a\b)|\((?!per\b|annual|hourly|gross)| - |\b(plus|and|with|including|excluding|depending|based|in addition)\b/i;
const lastIndex = (text, words) => [...text.matchAll(words)].at(-1)?.index ?? -1;
/** The words around a sum. `lead` reaches back over earlier lines, where a heading may say what the sum is. */
function surroundings(text, { start, end }) {
    const lead = text.slice(Math.max(0, start - 400), start).replace(ASIDE, ' ');
    const after = text.slice(end, end + 50).split(CLAUSE_END)[0] ?? '';
    return { lead, before: lead.split(SENTENCE_END).at(-1) ?? '', after };
}
function mentionAt(text, amounts, places, followsPay) {
    const { low, high, signs, start, end } = amounts;
    const isRange = high !== null;
    if (!signs.length && !(isRange && low >= 10_000))
        return null;
    const { lead, before, after } = surroundings(text, amounts);
    const [payAt, otherAt] = [lastIndex(before, PAY), lastIndex(before, OTHER_MONEY)];
    const [payAfter, otherAfter] = [after.search(PAY), after.search(OTHER_MONEY)];
    if (otherAfter >= 0 && (payAfter < 0 || otherAfter < payAfter))
        return null;
    // A job's title may hold any word: "the salary for a Revenue Analyst is".
    if (otherAt > payAt && !(isRange && payAt >= 0 && /\bfor\b/i.test(before.slice(payAt, otherAt))))
        return null;
    const named = payAfter >= 0 || (payAt >= 0 && (isRange || !/\b(and|with) (an? |up to )?$|, $/i.test(before)));
    const stated = periodIn(text.slice(start, end) + after.slice(0, 30));
    const short = before.length < 60 && after.length < 30;
    const headed = lastIndex(lead, PAY) > lastIndex(lead, OTHER_MONEY);
    const listed = isRange
        ? followsPay || headed || short
        : short && (followsPay || headed) && /(^|[:-] ?)$/.test(before);
    if (!named && !(signs.length && (listed || stated === 'hour' || (isRange && stated))))
        return null;
    const hints = [/\b(USD|CAD|AUD|NZD|SGD)\b/.exec(lead)?.[0] ?? '', /401 ?\(?k/i.test(text) ? 'USD' : ''];
    const pay = {
        min: !isRange && /\b(up to|max\w*( \w+)?:?|bis zu|jusqu'à|hasta) $/i.test(before) ? null : low,
        max: high ?? (/\b(from|start\w+ (at|from)|at least|minimum of|ab|mindestens|partir de) $/i.test(before) ? null : low),
        currency: currencyOf(signs, [before + after], places, hints),
        period: null,
    };
    const announced = periodIn(before.slice(Math.max(0, payAt - 25))) ?? periodIn(lead.slice(-before.length - 40));
    if (stated && !isPlausible(pay, stated))
        return null;
    pay.period = stated ?? (announced && isPlausible(pay, announced) ? announced : evidentPeriod(pay));
    if (pay.period ? !isPlausible(pay, pay.period) : !named || !isPlausible(pay, 'month'))
        return null;
    // A small yearly sum is a perk unless the sentence calls it pay.
    if (!named && pay.period === 'year' && !evidentPeriod(pay))
        return null;
    return { pay, isRange, onTarget: ON_TARGET.test(before.slice(Math.max(0, payAt - 20)) + after) };
}
/** Keeps those that pass, unless none does. */
function prefer(mentions, test) {
    return mentions.some(test) ? mentions.filter(test) : mentions;
}
/** The pay that plain text or Markdown offers. The job's `places` settle which dollar "$" is. */
export function payInText(source, places = []) {
    const text = source
        .replace(/\]\([^)\s]*\)|[*\\#[]/g, '')
        .replace(/[^\S\n]+/g, ' ')
        .replace(/ ?\n\s*/g, '\n');
    const mentions = [];
    let lastEnd = -Infinity;
    for (const amounts of amountsIn(text)) {
        const mention = mentionAt(text, amounts, places, amounts.start - lastEnd < 120);
        if (!mention)
            continue;
        mentions.push(mention);
        lastEnd = amounts.end;
    }
    const local = currencyOf(['$'], places);
    const base = prefer(mentions, ({ onTarget }) => !onTarget);
    const ranges = prefer(base, ({ isRange }) => isRange);
    return spanOf(prefer(ranges, ({ pay }) => local !== null && pay.currency === local).map(({ pay }) => pay));
}
