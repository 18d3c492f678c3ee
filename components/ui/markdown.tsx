import { onDemand } from './on-demand';

/** Safe for anyone's text: it loads no image, shows HTML as text, and links only to the web and to email. */
export const Markdown = onDemand(async () => (await import('./markdown-view')).MarkdownView);
