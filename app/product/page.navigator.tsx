import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Method } from '@/components/tools/navigator/Method';
import { Navigator } from '@/components/tools/navigator/Navigator';
import { notInPrintedPlan } from '@/components/tools/navigator/Navigator.css';
import { NoPlan } from '@/components/tools/navigator/NoPlan';
import { PageMargins } from '@/components/tools/navigator/PageMargins';
import { ToolFrame } from '@/components/tools/shared/ToolFrame';
import { routes } from '@/lib/base/routes';
import { metadataFor } from '@/lib/site/seo/metadata';
import { booksForPlans } from '@/lib/tools/navigator/reading';
import { rulebook } from '@/lib/tools/navigator/rulebook';

export const metadata: Metadata = metadataFor(routes.navigator);

export default function NavigatorPage(): ReactElement {
  return (
    <>
      <ToolFrame path={routes.navigator} step="navigator">
        <Navigator rulebook={rulebook} books={booksForPlans()}>
          <NoPlan />
        </Navigator>
      </ToolFrame>
      <div className={notInPrintedPlan}>
        <Method />
      </div>
      <PageMargins />
    </>
  );
}
