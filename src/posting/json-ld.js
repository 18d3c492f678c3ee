import { list, parseJson, record, text } from './loose-json';
import { htmlToMarkdown } from './markdown';
import { escapeHtml, line, parseHtml } from './page-text';
import { spanOf, structuredPay } from './pay';
function postingsUnder(value) {
    return list(value).flatMap((item) => {
        const node = record(item);
        if (list(node['@type']).some((type) => /(^|[/:])JobPosting$/.test(text(type))))
            return [node];
        return postingsUnder(node['@graph'] ?? node.mainEntity);
    });
}
/** Every schema.org JobPosting on the page. */
export function jobPostingsIn(document) {
    return [...document.querySelectorAll('script[type="application/ld+json"]')].flatMap(({ textContent }) => 
    // Templates often leave raw line breaks inside strings.
    postingsUnder(parseJson(textContent.replace(/[\n\r\t]/g, ' '))));
}
const decoded = (source) => parseHtml(source.replace(/</g, '&lt;')).body.textContent;
/** A thing may be given as its name or as an object that has one. */
const nameOf = (value) => line(decoded(text(value) || text(record(value).name)));
export function identifierOf({ identifier }) {
    const value = record(identifier).value ?? identifier;
    return typeof value === 'number' ? String(value) : line(value);
}
/** Sites give HTML, HTML escaped once more, or plain text. */
function descriptionOf(source) {
    if (/<\/?[a-z][^<>]*>/i.test(source))
        return htmlToMarkdown(source);
    if (/&lt;\/?[a-z]/i.test(source))
        return htmlToMarkdown(decoded(source));
    return htmlToMarkdown(escapeHtml(decoded(decoded(source))).replace(/\n/g, '<br>'));
}
function payOf(salary, currency) {
    const outer = record(salary);
    const inner = typeof outer.value === 'object' ? record(outer.value) : outer;
    const exact = typeof salary === 'object' ? inner.value : salary;
    // Some sites write a whole range where one number belongs.
    const [from, to = from] = typeof exact === 'string' ? exact.split(/[-–]| to /) : [exact];
    return structuredPay({
        min: inner.minValue ?? from,
        max: inner.maxValue ?? to,
        currency: outer.currency ?? currency,
        period: inner.unitText ?? outer.unitText,
    });
}
function placeName(address) {
    const { addressLocality, addressRegion, addressCountry } = record(address);
    const parts = [addressLocality, addressRegion, addressCountry].map(nameOf).filter(Boolean);
    return (parts.filter((part, at) => !parts.slice(0, at).some((earlier) => earlier.split(', ').includes(part))).join(', ') ||
        nameOf(address));
}
export function jsonLdFacts(posting) {
    const addresses = list(posting.jobLocation).flatMap((place) => list(record(place).address ?? place));
    const regions = list(posting.applicantLocationRequirements);
    const countries = addresses.map((address) => nameOf(record(address).addressCountry)).filter(Boolean);
    return {
        title: nameOf(posting.title) || nameOf(posting),
        company: nameOf(list(posting.hiringOrganization)[0]),
        locations: addresses.length ? addresses.map(placeName) : regions.map(nameOf),
        countries: countries.length
            ? countries
            : regions.filter((region) => record(region)['@type'] !== 'State').map(nameOf),
        workplace: list(posting.jobLocationType).includes('TELECOMMUTE') ? 'remote' : null,
        employmentType: line(list(posting.employmentType)[0]),
        pay: spanOf(list(posting.baseSalary).map((salary) => payOf(salary, posting.salaryCurrency))),
        postedOn: line(posting.datePosted),
        jobId: identifierOf(posting),
        description: descriptionOf(text(posting.description)),
    };
}
