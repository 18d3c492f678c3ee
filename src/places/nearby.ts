/** Every pair of American states that share a border, or a city's commuters, stands together in one of these. */
const NEIGHBOURHOODS =
  `ME NH VT MA RI CT NY,NY NJ CT PA DE,PA NJ DE MD DC VA WV,VA WV KY TN NC SC,NC SC GA TN AL FL,AL MS LA AR TN FL,
  TX LA AR OK NM,OH PA WV KY IN MI,IL IN MI WI IA MO KY,MO IL IA NE KS OK AR TN KY,MN WI IA ND SD,ND SD NE WY MT,
  CO WY NE KS OK NM UT AZ,CA NV AZ OR,WA OR ID,ID MT WY UT NV,NV UT AZ`
    .split(',')
    .map((states) => states.trim().split(' '));

/** Whether someone in one American state might count as living near a place in the other. */
export function mayBeNear(state: string, other: string): boolean {
  return state === other || NEIGHBOURHOODS.some((states) => states.includes(state) && states.includes(other));
}
