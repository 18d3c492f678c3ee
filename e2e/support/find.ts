import type { FrameLocator, Locator, Page } from '@playwright/test';

type Find = (within: Page | FrameLocator, name: string) => Locator;

export const button: Find = (within, name) => within.getByRole('button', { name, exact: true });
