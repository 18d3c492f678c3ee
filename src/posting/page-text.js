/** One line of text. Anything that is no string, as a site's data may be, gives none. */
export const line = (value) => (typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : '');
export const textAt = (root, selector) => line(root.querySelector(selector)?.textContent);
export const textsAt = (root, selector) => [...root.querySelectorAll(selector)].map(({ textContent }) => line(textContent));
export const htmlAt = (root, selector) => root.querySelector(selector)?.innerHTML ?? '';
export const metaContent = (document, name) => line(document.querySelector(`meta:is([property="${name}"], [name="${name}"])`)?.getAttribute('content'));
export const escapeHtml = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;');
/** An inert document: nothing in it runs or loads. */
export const parseHtml = (html) => new DOMParser().parseFromString(html, 'text/html');
/** The text of the first inline script that holds the marker. */
export const scriptWith = (document, marker) => [...document.scripts].find(({ text }) => text.includes(marker))?.text ?? '';
