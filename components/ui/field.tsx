import './field.css';
import { useId, type ComponentProps, type ReactNode } from 'react';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  /** Takes a whole line inside `.columns`. */
  full?: boolean;
}

interface Controlled<Value extends string = string> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

/** A label, a hint and an error around any control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  full,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={full ? 'field full' : 'field'}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}-notes`, 'aria-invalid': Boolean(error) })}
      <FieldNotes id={`${id}-notes`} hint={hint} error={error} />
    </div>
  );
}

function FieldNotes({ id, hint, error }: Pick<FieldProps, 'hint' | 'error'> & { id: string }): ReactNode {
  return (
    <div id={id} className="field-notes">
      {hint && <p className="muted">{hint}</p>}
      {error && (
        <div className="field-error" role="alert">
          {error}
        </div>
      )}
    </div>
  );
}

export type TextFieldProps = Controlled &
  Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
    /** Makes it a text area of at least so many lines, which grows with its text. */
    rows?: number;
  };

/** With `type="date"` the value is a day, YYYY-MM-DD, or ''. */
export function TextField({ label, hideLabel, hint, error, full, rows, onChange, ...rest }: TextFieldProps): ReactNode {
  const Control = (rows ? 'textarea' : 'input') as 'input';
  return (
    <Field {...{ label, hideLabel, hint, error }} full={full ?? Boolean(rows)}>
      {(control) => (
        <Control
          className="input"
          style={rows ? { minHeight: `calc(${rows}lh + 11px)` } : undefined}
          // A date input would otherwise take a six-digit year.
          max={rest.type === 'date' ? '9999-12-31' : undefined}
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

export interface OptionFieldProps<Value extends string = string> extends Controlled<Value> {
  options: readonly Option<Value>[];
}

export function SelectField<Value extends string>({
  value,
  onChange,
  options,
  ...field
}: OptionFieldProps<Value>): ReactNode {
  // A stored value that is not on the list must not pass for the first option.
  const all = options.some((option) => option.value === value) ? options : [{ value, label: value }, ...options];
  return (
    <Field {...field}>
      {(control) => (
        <select
          className="input"
          value={value}
          onChange={(event) => onChange(event.target.value as Value)}
          {...control}
        >
          {all.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few short options, all in view, beside their question. */
export function ChoiceField<Value extends string>({
  label,
  hideLabel,
  hint,
  error,
  value,
  onChange,
  options,
}: OptionFieldProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="choice full" role="radiogroup" aria-labelledby={id} aria-describedby={`${id}-notes`}>
      <div className={hideLabel ? 'visually-hidden' : 'choice-question'}>
        <span id={id}>{label}</span>
        <FieldNotes id={`${id}-notes`} hint={hint} error={error} />
      </div>
      <div className="choice-options">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
