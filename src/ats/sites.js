import { ashbySite } from './ashby/site';
import { greenhouseSite } from './greenhouse/site';
import { leverSite } from './lever/site';
import { workdaySite } from './workday/site';
export const SITES = {
  greenhouse: greenhouseSite,
  lever: leverSite,
  ashby: ashbySite,
  workday: workdaySite,
};
