import { countryCode } from './country';
import { line } from './page-text';
import { payInText } from './pay-in-text';
import { workplaceIn } from './workplace';
const EMPLOYMENT_TYPES = [
    [/^(full[ _-]?time|vollzeit|temps plein|tiempo completo)$/i, 'Full-time'],
    [/^(part[ _-]?time|teilzeit|temps partiel|tiempo parcial)$/i, 'Part-time'],
    [/^contract(or)?$/i, 'Contract'],
    [/^intern(ship)?$/i, 'Internship'],
    [/^temp(orary)?$/i, 'Temporary'],
    [/^volunteer$/i, 'Volunteer'],
    [/^per_diem$/i, 'Per diem'],
    [/^other$/i, ''],
];
/** An employer's own wording is kept. */
const employmentType = (label) => (EMPLOYMENT_TYPES.find(([spelling]) => spelling.test(label))?.[1] ?? label) || null;
function dayIn(text) {
    const day = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
    return day && new Date(day).toJSON()?.startsWith(day) ? day : null;
}
/** Keeps a page that stuffs a field from filling a tool's result, where only the description is paged. */
const label = (value) => line(value).slice(0, 200);
const MAX_LOCATIONS = 40;
const distinct = (values) => [...new Set(values.filter((value) => !!value))];
/** Cleans the facts, and takes from the text what the site has no field for. Needs no DOM. */
export function assemblePosting(facts) {
    const { url, applyUrl, description = '', payText = '' } = facts;
    const title = label(facts.title);
    const locations = distinct((facts.locations ?? []).map(label)).slice(0, MAX_LOCATIONS);
    const countries = distinct((facts.countries ?? []).map(countryCode));
    const countryNames = new Intl.DisplayNames('en', { type: 'region' });
    const places = countries.length ? countries.map((code) => countryNames.of(code) ?? '') : locations;
    return {
        title,
        company: label(facts.company),
        locations,
        countries,
        workplace: facts.workplace ?? workplaceIn(title, locations, description),
        employmentType: employmentType(label(facts.employmentType)),
        pay: facts.pay ?? payInText(`Pay: ${payText}`, places) ?? payInText(description, places) ?? payInText(title, places),
        postedOn: dayIn(line(facts.postedOn)),
        jobId: label(facts.jobId) || null,
        url,
        applyUrl,
        description,
        warning: facts.warning ??
            (description ? null : "The description could not be read. Open the job's own page and try again."),
    };
}
