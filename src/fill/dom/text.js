export const squeeze = (text) => text.replace(/\s+/g, ' ').trim();
export const textOf = (node) => squeeze(node?.textContent ?? '');
const REQUIRED_MARK = /\s*[*✱]\s*$/;
/** A label's wording, without the mark that says it is required. */
export const labelText = (node) => textOf(node).replace(REQUIRED_MARK, '');
export const hasRequiredMark = (node) => REQUIRED_MARK.test(textOf(node));
export const all = (root, selector) => [...(root?.querySelectorAll(selector) ?? [])];
/** The text of the last of `headings`, which are in page order, that comes before `element`. */
export function headingAbove(element, headings) {
  return textOf(
    headings.findLast((heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING),
  );
}
