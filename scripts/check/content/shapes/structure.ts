// Which pages there are, and how they are listed and found.
import { z } from 'zod';
import { routes } from '@/content/routes';
import { byName, choice, eachOf, fields, text, texts, wording, type Shape } from './kit';
import { isObject } from '../walk';

const path = z.string().startsWith('/', 'A path starts with a slash, as in /contact-us.');

const pageLines = z.array(
  z.custom((line) => typeof line === 'string' || (isObject(line) && typeof line.slug === 'string'), {
    error: `Write a file's name in quotes. A .ts page needs a slug, "export default page;" and the line require('./…').default.`,
  }),
);

export const registry: Shape = {
  services: pageLines,
  complianceSections: z.array(wording('title', { pages: pageLines })),
};

const menuItems = z.array(z.union([text, wording('label path')])).optional();

export const navigation: Shape = {
  menu: z.array(wording('path', { items: menuItems, shortcuts: menuItems })),
  footerColumns: z.array(
    wording('title', { everyService: z.boolean().optional(), slugs: texts.optional(), items: menuItems }),
  ),
};

export const footer: Shape = {
  footerFrameworks: z.array(wording('title', { slugs: texts })),
  footerPitch: text,
  incidentLink: wording('label path'),
};

export const routePaths: Shape = {
  routes: byName(path),
  anchors: byName(text),
  anchorPages: byName(path),
  legalRoutes: byName(path),
};

export const pages: Shape = {
  pagesUpdated: text,
  homeSearchTitle: text,
  pageIntros: fields(eachOf(Object.keys(routes).join(' '), wording('label title description'))),
};

export const toolPages: Shape = {
  toolRoutes: byName(path),
  toolIntros: byName(wording('label title description', { keywords: texts.optional() })),
};

export const redirects: Shape = { redirects: byName(text) };

export const categories: Shape = eachOf(
  `departments clientIndustries caseStudyIndustries mediaCategories partnerCategories blogCategories
   whitepaperTopics newsletterCategories`,
  texts,
);

const waysOn = z.array(wording('label', { route: choice(() => Object.keys(routes)) }));

export const search: Shape = {
  pageKeywords: byName(texts),
  synonyms: byName(texts),
  ...eachOf('sampleWords wholeWords fillerWords exampleQueries', texts),
  waysOn,
};

export const notFound: Shape = { notFoundPage: wording('title subtitle', { destinations: waysOn }) };

export const mindMap: Shape = {
  mindMapCenter: text,
  mindMapPrompt: text,
  mindMapHints: texts,
  mindMapDomains: z.array(
    wording('title question', {
      color: z.enum(['indigo', 'blue', 'green', 'amber', 'magenta', 'slate']),
      topics: z.array(wording('title meaning coveredBy')),
    }),
  ),
  mindMapClosing: wording('heading text'),
};
