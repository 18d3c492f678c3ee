const SITE_WORDS = /\b(careers?|jobs?|external|ext|site|portal|search|for|home|logo|at|opportunities|global|en|us|hr|\d+)\b/gi;
const LEGAL_FORM = /[ ,]+(inc|llc|llp|lp|ulc|ltd|limited|corp|corporation|plc|gmbh|ag|se|s\.?a\.?s?|[bn]\.?v|pvt|pte|pty|s\. de r\.l)\b.*$/i;
const letters = (text) => text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
/** The capitalised run of words that spells `name`, as the employer writes it: "Blue Heron" for "blueheron". */
function spelling(name, texts) {
    const wanted = letters(name);
    if (!wanted)
        return undefined;
    const pattern = new RegExp(`(?<![\\p{L}\\d/.@])${[...wanted].join("\\p{M}?(?:[ .'’-]| ?& ?)?")}\\p{M}?(?![\\p{L}\\d])`, 'giu');
    const found = texts
        .flatMap((text) => text.normalize('NFD').match(pattern) ?? [])
        .filter((run) => /\p{Lu}/u.test(run));
    return (found.find((run) => /\p{Ll}/u.test(run)) ?? found[0])?.normalize();
}
const withoutSiteWords = (text) => text.replace(SITE_WORDS, ' ').replace(/\s+/g, ' ').trim();
/** The name that people know the employer by. Workday itself gives only the hiring legal entity. */
export function companyName({ tenant, site, legalName, branding, description }) {
    const siteName = withoutSiteWords(site.replace(/[_-]/g, ' ').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
    const official = [...branding, legalName];
    const everywhere = [...official, description, siteName];
    const byTenant = spelling(tenant, everywhere) ?? spelling(tenant.replace(/(hr|careers?|jobs|inc|corp|\d+)$/, ''), everywhere);
    const bySite = spelling(siteName, official);
    const heading = branding.find((text) => /^careers at |\bcareers$/i.test(text)) ?? '';
    return (
    // A short tenant is usually an abbreviation.
    (tenant.length <= 3 ? (bySite ?? byTenant) : (byTenant ?? bySite)) ||
        heading.replace(/^careers at |\s*\bcareers$/i, '') ||
        legalName.replace(/^(\S*\d\S*\d\S* (- )?)+/, '').replace(LEGAL_FORM, '') ||
        tenant.replace(/^./, (first) => first.toUpperCase()));
}
