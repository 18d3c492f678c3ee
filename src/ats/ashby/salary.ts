import { list, record } from '@/src/posting/loose-json';
import { spanOf, structuredPay } from '@/src/posting/pay';
import type { Pay } from '@/src/posting/posting';

/** The base pay in Ashby's compensation tiers, which also list equity and bonuses. */
export const salaryOf = (tiers: unknown): Pay | null =>
  spanOf(
    list(tiers)
      .flatMap((tier) => list(record(tier).components).map(record))
      .filter(({ compensationType }) => compensationType === 'Salary')
      .map((part) =>
        structuredPay({ min: part.minValue, max: part.maxValue, currency: part.currencyCode, period: part.interval }),
      ),
  );
