'use client';

import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { setAsideTitle, workPanel } from '@content/tools/store';
import { fill } from '@/lib/base/template';
import { forgetHandOvers } from '@/lib/forms/contact/held-summaries';
import type { Workspace } from '@/lib/tools/shared/workspace';
import { row, stack } from '../../ui/layout.css';
import { small } from '../../ui/text.css';
import { Confirm, type Confirmation } from './Confirm';
import { Disclosure } from './Disclosure';
import { ExampleSwitch } from './ExampleSwitch';
import type { Outcome } from './open-work-file';
import { SaveToFile } from './SaveToFile';
import { currentView, inTab } from './this-tab';
import { panel, problem, smallButton, valueList } from './tool.css';
import { useView } from './use-workspace';

/** Saves, opens and erases the work of all the tools. */
export function WorkPanel({ offersExample }: { offersExample?: boolean }): ReactElement | null {
  const { source, saved, show } = useView();
  const { workspace, state, unreadable } = saved;
  const [question, setQuestion] = useState<Confirmation>();
  // An outcome holds until the work changes again.
  const [said, setSaid] = useState<Outcome & { about: Workspace }>();
  const picker = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  if (source === 'example') return null;

  const tell = (outcome: Outcome): void => setSaid({ ...outcome, about: currentView().saved.workspace });

  const pick = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    setSaid(undefined);
    setQuestion(undefined);
    await import('./open-work-file').then(
      ({ openWorkFile }) => openWorkFile(file, setQuestion, tell),
      () =>
        tell({
          text: workPanel.noReader,
          isProblem: true,
        }),
    );
    // Or picking the same file again would go unnoticed.
    target.value = '';
  };

  const erase = (): void => {
    inTab((tab) => tab.erase());
    forgetHandOvers();
    tell({ text: workPanel.erased });
  };

  const closeQuestion = (): void => {
    setQuestion(undefined);
    opener.current?.focus();
  };

  const outcome = said?.about === workspace ? said : undefined;
  const setAside = Object.values(workspace.setAside);
  return (
    <section
      aria-label={workPanel.title}
      className={`${panel} ${stack.normal}`}
      data-needs-js
      data-screen-only
    >
      <p className={small}>
        <strong>{workPanel.title}.</strong> {workPanel.text}
      </p>
      {unreadable && <p className={problem}>{workPanel.unreadable}</p>}
      <div className={row}>
        {state !== 'empty' && <SaveToFile />}
        <button ref={opener} type="button" className={smallButton} onClick={() => picker.current?.click()}>
          {workPanel.open}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          aria-label={workPanel.picker}
          hidden
          onChange={pick}
        />
        {(state !== 'empty' || unreadable) && (
          <button
            type="button"
            className={smallButton}
            onClick={() =>
              setQuestion({ text: workPanel.erase, answers: [[workPanel.eraseYes, erase], [workPanel.keep]] })
            }
          >
            {workPanel.eraseButton}
          </button>
        )}
        {offersExample && show().profile && <ExampleSwitch />}
        <p role="status" className={outcome?.isProblem ? problem : small}>
          {outcome?.text}
        </p>
      </div>
      {question && <Confirm question={question} onAnswer={closeQuestion} />}
      {setAside.length > 0 && (
        <Disclosure title={fill(setAsideTitle, { count: setAside.length })}>
          <ul className={valueList} tabIndex={0}>
            {setAside.map(({ where, value }, index) => (
              <li key={index}>
                {where}: {value}
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </section>
  );
}
