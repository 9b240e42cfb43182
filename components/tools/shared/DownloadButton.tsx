import { useState, type ReactElement } from 'react';
import { downloadText } from '@content/tools/store';
import { saveFile, type NamedFile } from '@/lib/browser/save-file';
import { button } from '../../ui/Button.css';
import { currentView } from './this-tab';
import { compact, ownLine, problem, textButton } from './tool.css';

interface DownloadButtonProps {
  /** Makes the file. Reach its writer through `import()`, so that the library loads on the click. */
  make: () => Promise<NamedFile> | NamedFile;
  tone?: keyof typeof button;
  children: string;
}

/** A failed `import()` names its script. If the host answers that it has none, a newer deploy has removed it. */
async function wasRemoved(error: unknown): Promise<boolean> {
  const script = /[^\s(]*\/_next\/\S+?\.js/.exec(String(error))?.[0];
  if (!script) return false;
  return fetch(script, { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => [403, 404, 410].includes(status),
    () => false,
  );
}

export function DownloadButton({ make, tone = 'secondary', children }: DownloadButtonProps): ReactElement {
  const [state, setState] = useState<'idle' | keyof Omit<typeof downloadText, 'reload'>>('idle');

  const download = async (): Promise<void> => {
    if (state === 'making') return;
    setState('making');
    try {
      const { name, content } = await make();
      saveFile({ name: currentView().source === 'example' ? `example-${name}` : name, content });
      setState('idle');
    } catch (error) {
      console.warn('The file could not be made:', error);
      const { saved, hasLooseAnswers } = currentView();
      const updated = saved.state === 'unsaved' || hasLooseAnswers ? 'updatedUnsaved' : 'updated';
      setState((await wasRemoved(error)) ? updated : 'failed');
    }
  };

  return (
    <>
      <button type="button" className={`${button[tone]} ${compact}`} onClick={download} data-screen-only>
        {state === 'making' ? downloadText.making : children}
      </button>
      {state !== 'idle' && state !== 'making' && (
        <p role="alert" className={`${problem} ${ownLine}`} data-screen-only>
          {downloadText[state]}{' '}
          {state !== 'failed' && (
            <button type="button" className={textButton} onClick={() => location.reload()}>
              {downloadText.reload}
            </button>
          )}
        </p>
      )}
    </>
  );
}
