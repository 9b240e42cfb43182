import { contractDuties } from './duties-contracts';
import { euDuties } from './duties-eu';
import { hipaaDuties } from './duties-hipaa';
import { indiaDuties } from './duties-india';
import { privacyDuties } from './duties-privacy';
import { rbiDuties } from './duties-rbi';
import { sebiDuties } from './duties-sebi';
import { usDuties } from './duties-us';
import type { Duty, Gap } from './types';

/** As the printed sheet groups them. Duties that fall due together keep this order. */
export const dutyGroups: { title: string; duties: Duty[] }[] = [
  { title: 'India', duties: [...indiaDuties, ...rbiDuties, ...sebiDuties] },
  { title: 'The EU and the UK', duties: [...privacyDuties, ...euDuties] },
  { title: 'United States', duties: [...hipaaDuties, ...usDuties] },
  { title: 'Cards and clients', duties: contractDuties },
];

export const gaps: Gap[] = [
  { when: { all: ['us'] }, text: 'US state breach laws. Every state has one, with its own deadline.' },
  {
    when: { all: ['us-financial'] },
    text: "The rules of US bank regulators, and the SEC's rules for brokers and advisers. Call your regulator now, since its deadline may be short.",
  },
  {
    when: { all: ['us', 'health'], none: ['us-healthcare'] },
    text: "The FTC's Health Breach Notification Rule, for health apps outside HIPAA.",
  },
  {
    when: { all: ['us'], any: ['government', 'critical-infrastructure'] },
    text: 'US federal and sector rules, such as NERC CIP and the TSA directives. Reporting under CIRCIA was not in force when we last checked.',
  },
  {
    when: { all: ['other'] },
    text: 'Every country but India, the EU and EEA, the UK and the US, and UK rules other than data protection.',
  },
  { when: { all: ['in'] }, text: "India's rules for telecom, power and Aadhaar, and RBI's fraud returns." },
  {
    when: { all: ['bank-type:rural'] },
    text: "The circulars that bind regional rural and local area banks, which are outside RBI's 2026 Directions, and local area banks' own outsourcing Directions of 2025.",
  },
  {
    when: { all: ['digital-lender'], none: ['bank', 'nbfc'] },
    text: "A digital lender's clocks follow its license. If you hold one, choose Bank or NBFC too. If not, tell the lender at once.",
  },
  { text: 'The notice terms of your contracts and your insurance policy.' },
];
