import { ashbySite } from './ashby/site';
import { greenhouseSite } from './greenhouse/site';
import type { System } from './hosts';
import { leverSite } from './lever/site';
import type { Site } from './site';
import { workdaySite } from './workday/site';

export const SITES: Record<System, Site> = {
  greenhouse: greenhouseSite,
  lever: leverSite,
  ashby: ashbySite,
  workday: workdaySite,
};
