import { useRef, useState, type ReactElement } from 'react';
import { questionnaireText as text } from '@content/tools/customer/questionnaire';
import { fill } from '@/lib/base/template';
import type { Row } from '@/lib/tools/customer/answers';
import { sentencesByControl } from '@/lib/tools/customer/position';
import { row as buttons, stack } from '../../ui/layout.css';
import { small, visuallyHidden } from '../../ui/text.css';
import { Choices } from '../shared/Choices';
import { smallButton } from '../shared/tool.css';
import { useMedium } from '../shared/use-medium';
import type { CustomerProps } from './in-hand';
import { QuestionRow } from './QuestionRow';

const ROWS_A_PAGE = 10;

type Filter = keyof typeof text.filters;

/** A filter follows the match and never the answer, so a row stays in view while it is edited. */
const rowsOf = (rows: Row[], filter: Filter): Row[] =>
  rows.filter(({ question, match }) => (filter === 'all' ? question.trim() : match.kind === filter));

export function RowList({ rows, position, save }: CustomerProps & { rows: Row[] }): ReactElement {
  const [view, setView] = useState<{ filter: Filter; page: number }>({ filter: 'all', page: 1 });
  const list = useRef<HTMLUListElement>(null);
  const shown = rowsOf(rows, view.filter);
  const perPage = useMedium() === 'paper' ? rows.length : ROWS_A_PAGE;
  const pages = Math.ceil(shown.length / perPage);
  const page = Math.min(view.page, pages);
  const filters = (Object.keys(text.filters) as Filter[]).map((id) => ({
    id,
    label: `${text.filters[id]} (${rowsOf(rows, id).length})`,
  }));
  const sentences = sentencesByControl(position);
  const statements = position.claims.flatMap(({ control, subject }) =>
    sentences.has(control.id) ? { value: control.id, label: subject } : [],
  );
  const turn = (by: number, label: string): ReactElement => (
    <button
      type="button"
      className={smallButton}
      onClick={() => {
        setView({ ...view, page: page + by });
        list.current?.focus({ preventScroll: true });
        list.current?.scrollIntoView();
      }}
    >
      {label}
    </button>
  );

  return (
    <div className={stack.normal}>
      <fieldset data-screen-only>
        <legend className={visuallyHidden}>{text.show}</legend>
        <Choices
          look="chips"
          choices={filters}
          chosen={view.filter}
          onChoose={(filter) => setView({ filter, page: 1 })}
        />
      </fieldset>
      {shown.length === 0 && <p className={small}>{text.noRows}</p>}
      <ul ref={list} tabIndex={-1}>
        {shown.slice((page - 1) * perPage, page * perPage).map((row) => (
          <QuestionRow key={row.index} row={row} statements={statements} save={save} />
        ))}
      </ul>
      {pages > 1 && (
        <div className={buttons}>
          {page > 1 && turn(-1, text.previous)}
          <p role="status" className={small}>
            {fill(text.page, { page, count: pages })}
          </p>
          {page < pages && turn(1, text.next)}
        </div>
      )}
    </div>
  );
}
