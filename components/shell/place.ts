/** Where a reader was, in terms that outlast the page's elements. */
export interface Place {
  y: number;
  /** The last id above the middle of the screen and its distance from the page's top, should what is above it change. */
  landmark?: [id: string, top: number];
  /** The names of the open `<details>`. */
  open: string[];
  /** The name of the control by which they left. */
  focus?: string;
}

const SUMMARIES = 'main summary';
const CONTROLS = ':is(main, footer) :is(a, summary)';

/** Names each match by its text, numbered where that repeats. */
function named(selector: string): [string, HTMLElement][] {
  const counts = new Map<string, number>();
  return [...document.querySelectorAll<HTMLElement>(selector)].map((element) => {
    const text = element.textContent.slice(0, 40);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return [`${counts.get(text)} ${text}`, element];
  });
}

/** From the page's top. Unlike a bounding box, it ignores an entrance animation. */
const topOf = ({ offsetTop, offsetParent }: HTMLElement): number =>
  offsetTop + (offsetParent instanceof HTMLElement ? topOf(offsetParent) : 0);

/** A hidden, fixed or sticky element says nothing of where the text is. */
function movesWithPage(element: HTMLElement): boolean {
  for (let node: HTMLElement | null = element; node; node = node.parentElement)
    if (/fixed|sticky/.test(getComputedStyle(node).position)) return false;
  return Boolean(element.offsetParent) && !element.closest('details:not([open])');
}

function openDetails(): string[] {
  if (!document.querySelector('main [open]')) return [];
  return named(SUMMARIES)
    .filter(([, summary]) => summary.matches('[open] > *'))
    .map(([name]) => name);
}

/** Needs no layout, so it does not hold up a tap. */
export const roughPlace = (y: number): Place => ({ y, open: openDetails() });

export function measurePlace(y: number, link?: Element): Place {
  const landmark = [...document.querySelectorAll<HTMLElement>('main [id]')].findLast(
    (element) => y > 0 && topOf(element) <= y + innerHeight / 2 && movesWithPage(element),
  );
  // A card that opens alone, as on the mind map, is known by its heading.
  const control = link?.closest('details[name]')?.querySelector('summary') ?? link;
  return {
    ...roughPlace(y),
    landmark: landmark && [landmark.id, topOf(landmark)],
    focus: control && named(CONTROLS).find(([, element]) => element === control)?.[0],
  };
}

export function scrollToPlace({ y, landmark: [id, top] = ['', 0] }: Place): void {
  const landmark = document.getElementById(id);
  scrollTo(0, landmark?.offsetParent ? y + topOf(landmark) - top : y);
}

export function reopenPlace({ open, focus }: Place): void {
  for (const [name, summary] of named(SUMMARIES))
    if (open.includes(name)) summary.parentElement?.setAttribute('open', '');
  if (focus) new Map(named(CONTROLS)).get(focus)?.focus({ preventScroll: true });
}

/** Scrolls to an element and continues the keyboard from it, as the browser does for a fragment. */
export function showElement(element: HTMLElement): void {
  element.parentElement?.closest('details')?.setAttribute('open', '');
  element.scrollIntoView();
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}
