'use client';

import type { ReactElement } from 'react';
import { CONTACT_FORM } from '@/lib/forms/contact/draft-storage';
import { forgetHandOvers } from '@/lib/forms/contact/held-summaries';
import { findForm } from '../../forms/form-values';
import { SendForm, type SendFormProps } from '../../forms/SendForm';
import { button } from '../../ui/Button.css';
import { currentUrlQuery, setUrlQuery } from '../../shell/use-url-query';
import * as styles from './ContactForm.css';
import { useCallToAction, type Offers } from './use-call-to-action';

interface ContactFormProps extends Omit<SendFormProps, 'id' | 'className'> {
  /** By `?topic=` id. */
  subjects: Record<string, string>;
  offers: Offers;
}

/** The call to action has been answered, and a reload must not fill the form in again. */
function forgetCallToAction(): void {
  forgetHandOvers();
  if (findForm(CONTACT_FORM) && new URLSearchParams(currentUrlQuery()).has('topic'))
    setUrlQuery('', 'replace');
}

export function ContactForm({ subjects, offers, ...form }: ContactFormProps): ReactElement {
  const offer = useCallToAction(CONTACT_FORM, subjects, offers);
  return (
    <>
      <div className={styles.offer} hidden={!offer}>
        <p>{offer?.text}</p>
        <button type="button" className={button.secondary} onClick={offer?.accept}>
          {offer?.button}
        </button>
      </div>
      <SendForm id={CONTACT_FORM} className={styles.form} onSent={forgetCallToAction} {...form} />
    </>
  );
}
