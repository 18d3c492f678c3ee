/** Roughly how many units make one US dollar. It only tells a wage from a salary, and never converts. */
export const UNITS_PER_DOLLAR = Object.fromEntries(Object.entries({
    1: 'USD EUR GBP CHF CAD AUD NZD SGD',
    4: 'PLN RON BRL ILS AED SAR MYR BGN',
    8: 'SEK NOK DKK HKD CNY',
    25: 'MXN ZAR CZK TWD THB TRY UAH',
    100: 'INR JPY PHP KES',
    350: 'HUF PKR',
    1200: 'KRW CLP ARS NGN',
    4000: 'COP',
    20_000: 'IDR VND',
}).flatMap(([units, currencies]) => currencies.split(' ').map((currency) => [currency, Number(units)])));
const SIGNS = {
    US$: 'USD',
    CA$: 'CAD',
    CAN$: 'CAD',
    C$: 'CAD',
    AU$: 'AUD',
    A$: 'AUD',
    NZ$: 'NZD',
    SG$: 'SGD',
    S$: 'SGD',
    HK$: 'HKD',
    MX$: 'MXN',
    NT$: 'TWD',
    R$: 'BRL',
    '€': 'EUR',
    EUROS: 'EUR',
    EURO: 'EUR',
    '£': 'GBP',
    '₹': 'INR',
    '₪': 'ILS',
    '₩': 'KRW',
    '₱': 'PHP',
    ZŁ: 'PLN',
    KČ: 'CZK',
};
/** Signs that several countries use, with what marks a place as one of theirs. Capitals matter: "IN" is Indiana. */
const SHARED_SIGNS = {
    $: {
        CAD: /\b(Canada|Ontario(?!, CA)|Qu[eé]bec|British Columbia|Alberta|Toronto|Vancouver(?!, W)|Montr[eé]al|Ottawa|Calgary)\b|, (ON|BC|QC|AB|MB|NS|SK)\b/,
        AUD: /\b(Australia|Sydney|Melbourne(?!, F)|NSW)\b/,
        NZD: /\b(New Zealand|Auckland)\b/,
        SGD: /\bSingapore\b/,
        HKD: /\bHong Kong\b/,
        MXN: /(?<!New )\bM[eé]xico\b/,
        COP: /\bColombia\b/,
        CLP: /\bChile\b/,
        ARS: /\bArgentina\b/,
        USD: /\b(United States|USA?|U\.S|NYC|New York|San Francisco|Bay Area|Los Angeles|San Jose|San Diego|Palo Alto|Seattle|Boston|Chicago|Austin|Denver|Atlanta|Miami|Dallas|Houston|Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming)\b|, (A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])\b/,
    },
    KR: { SEK: /Sweden|Sverige|Stockholm/, NOK: /Norway|Norge|Oslo/, DKK: /D[ae]nmark|Copenhagen|København/ },
    '¥': { JPY: /Japan|Tokyo|Osaka/, CNY: /China|Shanghai|Beijing|Shenzhen/ },
};
/** A pattern for any currency's code or sign. */
export const CURRENCY = [...Object.keys(UNITS_PER_DOLLAR), ...Object.keys(SIGNS), ...Object.keys(SHARED_SIGNS)]
    .sort((a, b) => b.length - a.length)
    .map((sign) => sign
    .replace('$', '\\$')
    .replace(/^\p{L}/u, '(?<!\\p{L})$&')
    .replace(/\p{L}$/u, '$&(?!\\p{L})'))
    .join('|');
/**
 * The currency that an amount's signs stand for. A shared sign is settled by the first group of places
 * that says anything, and stays unknown if those places use different currencies.
 */
export function currencyOf(signs, ...placeGroups) {
    const upper = signs.map((sign) => sign.toUpperCase());
    const named = upper.map((sign) => (sign in UNITS_PER_DOLLAR ? sign : SIGNS[sign])).find(Boolean);
    if (named)
        return named;
    const users = Object.entries(SHARED_SIGNS[upper[0] ?? ''] ?? {});
    for (const places of placeGroups) {
        const found = new Set(places.flatMap((place) => users.find(([code, mark]) => mark.test(place) || place.includes(code))?.[0] ?? []));
        if (found.size)
            return found.size === 1 ? ([...found][0] ?? null) : null;
    }
    return null;
}
