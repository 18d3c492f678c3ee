const fold = (name) => name
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '')
    .toLowerCase()
    .trim();
/** Spellings that job sites use and `Intl` does not give. */
const OTHER_NAMES = {
    US: 'usa,united states of america',
    GB: 'uk,gbr,great britain,england,scotland,wales,northern ireland',
    AE: 'uae',
    AU: 'aus',
    BR: 'bra',
    CA: 'can',
    CZ: 'czech republic',
    DE: 'deu',
    ES: 'esp',
    FR: 'fra',
    HK: 'hong kong',
    IN: 'ind',
    KR: 'korea,korea, republic of',
    MX: 'mex',
    NL: 'the netherlands,nld',
    TR: 'turkey',
};
let codes;
function codesByName() {
    const names = new Map();
    const languages = ['nl', 'pt', 'es', 'fr', 'de', 'en'].map((language) => new Intl.DisplayNames(language, { type: 'region', fallback: 'none' }));
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
        // Withdrawn codes share a name with their successor, and some codes are no country.
        if (new Intl.Locale('und', { region: code }).region !== code || /^(E[UZ]|UN|QO|X[AB]|ZZ)$/.test(code))
            continue;
        for (const name of languages.map((language) => language.of(code))) {
            if (name)
                names.set(fold(name), code).set(fold(code), code);
        }
    }
    for (const [code, others] of Object.entries(OTHER_NAMES)) {
        for (const name of others.split(/,(?! )/))
            names.set(name, code);
    }
    return names;
}
/** The ISO code for a country's name or code, or null. */
export function countryCode(name) {
    return (codes ??= codesByName()).get(fold(name)) ?? null;
}
