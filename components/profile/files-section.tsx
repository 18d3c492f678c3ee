import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { addFile, FILE_ENDINGS, listFiles } from '@/src/files/files';
import { useAction } from '../hooks/use-action';
import { FileButton } from '../ui/file-button';

export function FilesSection(): ReactNode {
  const files = useLiveQuery(() => listFiles('resume'));
  const add = useAction((chosen: File[]) => Promise.all(chosen.map((file) => addFile(file, 'resume'))));
  return (
    <main>
      <FileButton label="Add résumé file" accept={FILE_ENDINGS} onFiles={add.run} />
      <ul>
        {files?.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
    </main>
  );
}
