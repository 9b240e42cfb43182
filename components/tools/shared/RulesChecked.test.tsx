import { render, screen } from '@testing-library/react';
import { describeChecked } from '@/lib/rules/checked-in-files';
import { RulesChecked } from './RulesChecked';

const source = { title: 'The Directions', publisher: 'The agency', url: 'https://agency.example/law' };
const checked = { asOf: '2026-12-25', source };

it.each([
  ['2026-12-31', false],
  ['2027-12-25', false],
  ['2027-12-26', true],
  ['2030-06-01', true],
])(
  'on %s, on screen and in a file, warns that the rules are old and links the source: %s',
  (today, isStale) => {
    const { container } = render(<RulesChecked checked={checked} today={today} />);
    for (const words of [container.textContent, describeChecked(checked, today)]) {
      expect(words).toContain('last checked on 25 December 2026');
      expect(words.includes('may be out of date')).toBe(isStale);
    }
    expect(screen.queryByRole('link')?.getAttribute('href')).toBe(isStale ? source.url : undefined);
    expect(describeChecked(checked, today).includes(source.url)).toBe(isStale);
  },
);
