import './tags-field.css';
import { X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Field, type FieldProps } from './field';

export interface TagsFieldProps extends FieldProps {
  value: string[];
  onChange: (tags: string[]) => void;
  placeholder?: string;
}

export function Tag({ label, onRemove }: { label: string; onRemove: () => void }): ReactNode {
  return (
    <span className="tag">
      {label}
      <button type="button" aria-label={`Remove ${label}`} onClick={onRemove}>
        <X />
      </button>
    </span>
  );
}

/** Enter, a comma or leaving the box adds what was typed. */
export function TagsField({
  value,
  onChange,
  placeholder = 'Type, then press Enter',
  ...field
}: TagsFieldProps): ReactNode {
  const [typed, setTyped] = useState('');

  function add(text: string): void {
    const tags = [...value];
    for (const tag of text.split(',').map((part) => part.trim())) {
      if (tag && !tags.some((each) => each.toLowerCase() === tag.toLowerCase())) tags.push(tag);
    }
    setTyped('');
    if (tags.length > value.length) onChange(tags);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Backspace' && !typed && !event.repeat && value.length) onChange(value.slice(0, -1));
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add(typed);
  }

  return (
    <Field full {...field}>
      {(control) => (
        <div className="input tags">
          {value.map((tag, index) => (
            <Tag key={index} label={tag} onRemove={() => onChange(value.toSpliced(index, 1))} />
          ))}
          <input
            value={typed}
            placeholder={value.length ? undefined : placeholder}
            onChange={({ target }) => (target.value.includes(',') ? add(target.value) : setTyped(target.value))}
            onKeyDown={onKeyDown}
            onBlur={() => add(typed)}
            {...control}
          />
        </div>
      )}
    </Field>
  );
}
