import './drop-zone.css';
import { useState, type DragEvent, type ReactNode } from 'react';
import { FileButton, type FileButtonProps } from './file-button';

/** A file button that also takes dropped files. */
export function DropZone({ hint = 'or drop it here', ...button }: FileButtonProps & { hint?: string }): ReactNode {
  const [over, setOver] = useState(false);

  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    setOver(true);
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    const files = [...event.dataTransfer.files];
    if (files.length) button.onFiles(button.multiple ? files : files.slice(0, 1));
  }

  return (
    <div
      className="drop-zone row wrap"
      data-over={over || undefined}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <FileButton {...button} />
      <span className="muted small">{hint}</span>
    </div>
  );
}
