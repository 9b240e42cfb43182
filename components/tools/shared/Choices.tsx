import { memo, useId, type FormEvent, type ReactElement } from 'react';
import * as styles from './Choices.css';
import { useEager } from './use-eager';

interface ChoicesProps<Id extends string> {
  choices: readonly { id: Id; label: string }[];
  /** A list makes them checkboxes; anything else, radio buttons. */
  chosen: string | undefined | readonly string[];
  /** For a checkbox, it is called on clearing too. */
  onChoose: (id: Id, isOn: boolean) => void;
  /** One bar for a short scale, separate chips, or a ruled row for each. */
  look?: 'segments' | 'chips' | 'list';
}

interface OptionProps {
  type: 'checkbox' | 'radio';
  name: string;
  value: string;
  checked: boolean;
  isRow: boolean;
  label: string;
}

const leftToTheGroup = (): void => undefined;

/** React rewrites the attributes of every input that it draws again, so only one that changed is drawn. */
const Option = memo(function Option({ isRow, label, ...input }: OptionProps): ReactElement {
  return (
    <label className={isRow ? styles.row : styles.choice}>
      <input {...input} className={isRow ? styles.box : styles.input} onChange={leftToTheGroup} />
      {label}
    </label>
  );
});

/** Real radio buttons or checkboxes. Put them in a `<fieldset>` whose legend asks the question. */
export function Choices<Id extends string>({
  choices,
  chosen,
  onChoose,
  look = 'segments',
}: ChoicesProps<Id>): ReactElement {
  const name = useId();
  const [shown, choose] = useEager(chosen, ([id, isOn]: [Id, boolean]) => onChoose(id, isOn));
  const isMultiple = typeof shown === 'object';
  const change = ({ target }: FormEvent): void => {
    const { value, checked } = target as HTMLInputElement;
    const id = value as Id;
    choose(isMultiple ? [...shown.filter((each) => each !== id), ...(checked ? [id] : [])] : id, [
      id,
      checked,
    ]);
  };
  return (
    <div className={styles[look]} onChange={change}>
      {choices.map(({ id, label }) => (
        <Option
          key={id}
          type={isMultiple ? 'checkbox' : 'radio'}
          name={name}
          value={id}
          checked={isMultiple ? shown.includes(id) : shown === id}
          isRow={look === 'list'}
          label={label}
        />
      ))}
    </div>
  );
}
