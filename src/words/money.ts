import { language, locale } from './language.ts';

/** Arabic writes “US$”, which a minus sign breaks up. */
export const dollars = (amount: number, signDisplay: 'auto' | 'exceptZero' = 'exceptZero'): string =>
  amount.toLocaleString(language.value.dir === 'rtl' ? 'en' : locale(), {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
    signDisplay,
  });
