import { Download, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { getProfile } from '@/src/profile/profile';
import { navigate } from '../app/route';
import { useAction } from '../hooks/use-action';
import { download } from '../ui/download';
import { Menu } from '../ui/menu';

export function ExportMenu(): ReactNode {
  const save = useAction(async (shareable: boolean) => {
    const { toJsonResume } = await import('@/src/resume/formats/json-resume');
    download(toJsonResume(await getProfile(), { shareable }));
  });
  return (
    <Menu
      label="Import or export the profile"
      actions={[
        { label: 'Import a résumé', icon: Upload, run: () => navigate('welcome') },
        { label: 'Export JSON Resume', icon: Download, run: () => save.run(true) },
        { label: 'Export with private answers and notes', icon: Download, run: () => save.run(false) },
      ]}
    />
  );
}
