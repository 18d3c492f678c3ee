/** A site's data has no promised shape, and zod is too heavy for page scripts. These read it without throwing. */
export const record = (value) => Object(value);
/** A list, whether the site gave none, one or many. */
export const list = (value) => [value ?? []].flat();
export const text = (value) => (typeof value === 'string' ? value : '');
export function parseJson(source) {
    try {
        return JSON.parse(source);
    }
    catch {
        return null;
    }
}
