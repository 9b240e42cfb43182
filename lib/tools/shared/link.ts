// The public choices that an address can hold. People keep these links, so a parameter never changes its meaning.
import { exampleQuery } from '@content/tools/journey';
import { remembered } from '../../base/remembered';
import { parseAnswers, toQuery, type Answers } from '../../rules/profile';
import type { Change } from './change';

export interface Link {
  /** As the workspace stores it, or empty. */
  profile: string;
  frameworks?: string[];
  tests?: string[];
  isExample: boolean;
}

const LONGEST_LIST = 100;

/** One answer in a tool reads the same profile many times. */
const readProfile = remembered((query: string) => parseAnswers(new URLSearchParams(query)));

export const profileFrom = (query = ''): Answers => readProfile(query);

/** In any letter case. Undefined without the parameter, which differs from an empty list. */
function idsIn(query: URLSearchParams, param: string): string[] | undefined {
  if (!query.has(param)) return undefined;
  const ids = query.getAll(param).flatMap((value) => value.toLowerCase().split(','));
  const usable = ids.map((id) => id.trim()).filter((id) => /^[a-z\d][a-z\d-]{0,79}$/.test(id));
  return [...new Set(usable)].slice(0, LONGEST_LIST);
}

export const readLink = remembered((text: string): Readonly<Link> => {
  const query = new URLSearchParams(text);
  return {
    profile: toQuery(profileFrom(text)),
    frameworks: idsIn(query, 'frameworks'),
    tests: idsIn(query, 'tests'),
    isExample: query.get('example') === '1',
  };
});

const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('&');

/** Without the leading "?". The same link always gives the same text. */
export const writeLink = ({ profile, frameworks, tests, isExample }: Partial<Link>): string =>
  joined([
    profile,
    frameworks && `frameworks=${frameworks.join(',')}`,
    tests && `tests=${tests.join(',')}`,
    isExample && 'example=1',
  ]);

/** `query` with another link in it. A tool's own parameters, such as its open topic, stay. */
export function withLink(query: string, link: Partial<Link>): string {
  const replaced = new URLSearchParams(`${writeLink(readLink(query))}&${writeLink(link)}`);
  const own = query.split('&').filter((part) => !replaced.has(part.split('=')[0] ?? ''));
  return joined([writeLink(link), ...own]);
}

export const exampleLink = (query = exampleQuery): string =>
  writeLink({ ...readLink(query), isExample: true });

export const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

const added = (ids: string[] = []): Change['tests'] => Object.fromEntries(ids.map((id) => [id, true]));

/** What a link adds to a workspace that holds the profile `saved`, if any. */
export const changeOfLink = ({ profile, frameworks, tests }: Link, saved?: string): Change => ({
  frameworks: added(frameworks),
  tests: added(tests),
  ...(profile && !saved && { profile, testsListedFor: tests && profile }),
});
