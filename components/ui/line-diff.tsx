import './line-diff.css';
import { diffLines, type Change } from 'diff';
import { useMemo, type ReactNode } from 'react';

const CONTEXT_LINES = 2;
const MOST_EDITS = 2000;

const linesOf = (text: string): string[] => text.replace(/\n$/, '').split('\n');

type Part = Pick<Change, 'value' | 'added' | 'removed'>;

function partsOf(before: string, after: string): Part[] {
  const ended = (text: string): string => text && text.replace(/\n?$/, '\n');
  return (
    diffLines(ended(before), ended(after), { maxEditLength: MOST_EDITS }) ?? [
      { value: before, added: false, removed: true },
      { value: after, added: true, removed: false },
    ]
  );
}

function PartView({ value, added, removed }: Part): ReactNode {
  const lines = linesOf(value);
  const Line = added ? 'ins' : removed ? 'del' : 'div';
  const view = (some: string[]): ReactNode => some.map((line, index) => <Line key={index}>{line || ' '}</Line>);
  const skipped = lines.length - 2 * CONTEXT_LINES;
  if (added || removed || skipped < 2) return view(lines);
  return (
    <>
      {view(lines.slice(0, CONTEXT_LINES))}
      <div className="line-diff-gap">{skipped} unchanged lines</div>
      {view(lines.slice(-CONTEXT_LINES))}
    </>
  );
}

/** Every changed line, with a little of what surrounds it. */
export function LineDiff({ before, after }: { before: string; after: string }): ReactNode {
  const parts = useMemo(() => partsOf(before, after), [before, after]);
  return (
    <div className="line-diff">
      {parts.map((part, index) => (
        <PartView key={index} {...part} />
      ))}
    </div>
  );
}
