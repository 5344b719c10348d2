// The size of a first visit does not depend on the machine, so a test can keep it from growing unnoticed.

import { expect, test } from '../support/test.ts';
import { firstVisit } from '../support/visit.ts';

/** A little above what it is. The aim is 900 kB: see docs/performance.md. */
const MOST_BYTES = 3_050_000;

test('a first visit draws its chart within its budget of bytes, and without the table worker @release', async ({
  page,
  site,
}) => {
  const before = site.sent.length;
  expect((await firstVisit(page, site)).chart).toBeLessThan(MOST_BYTES);
  expect(site.sent.slice(before).filter(({ path }) => path.includes('table_worker'))).toEqual([]);
});
