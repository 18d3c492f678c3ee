import './markdown.css';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

// The text's own heading levels would break the outline of the screen around it.
const Heading = ({ children }: { children?: ReactNode }): ReactNode => <p className="markdown-heading">{children}</p>;

const COMPONENTS: Components = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, Heading])),
  img: ({ alt }) => alt,
  a: ({ href = '', children }) =>
    /^(https?:\/\/|mailto:)/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

interface MarkdownProps {
  text: string;
  /** Shows each link in place of the usual anchor. */
  link?: (href: string, words: ReactNode) => ReactNode;
}

export function MarkdownView({ text, link }: MarkdownProps): ReactNode {
  const components: Components = link
    ? { ...COMPONENTS, a: ({ href = '', children }) => link(href, children) }
    : COMPONENTS;
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
