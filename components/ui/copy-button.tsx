import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../hooks/use-action';
import { IconButton } from './button';

/** `what` completes the button's name: "Copy email". */
export function CopyButton({ what, text }: { what: string; text: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(setCopied, 1500, false);
  });
  return (
    <IconButton
      size="small"
      icon={copied ? Check : Copy}
      label={`${copied ? 'Copied' : 'Copy'} ${what}`}
      onClick={() => copy.run()}
    />
  );
}
