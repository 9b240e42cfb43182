import { useState, type ReactElement } from 'react';
import { textButton } from '../shared/tool.css';
import { useMedium } from '../shared/use-medium';

interface SomeProps {
  most: number;
  /** Keeps the last items, not the first. */
  isFromEnd?: boolean;
  /** An item that must be in view. */
  shows?: number;
  label?: string;
  children: ReactElement[];
}

/** A list whose long tail waits for a tap. Paper gets all of it. */
export function Some({ most, isFromEnd, shows = -1, label, children }: SomeProps): ReactElement | null {
  const [isWhole, setWhole] = useState(false);
  const isPaper = useMedium() === 'paper';
  if (!isWhole && shows >= most) setWhole(true);
  if (children.length === 0) return null;
  const hidden = isWhole || isPaper ? 0 : Math.max(0, children.length - most);
  const toggle = children.length > most && (
    <button
      type="button"
      className={textButton}
      aria-expanded={isWhole}
      onClick={() => setWhole(!isWhole)}
      data-screen-only
    >
      {isWhole ? 'Show fewer' : `Show ${hidden} ${isFromEnd ? 'earlier' : 'more'}`}
    </button>
  );
  return (
    <div>
      {isFromEnd && toggle}
      <ul aria-label={label}>
        {isFromEnd ? children.slice(hidden) : children.slice(0, children.length - hidden)}
      </ul>
      {!isFromEnd && toggle}
    </div>
  );
}
