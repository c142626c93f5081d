export const SHOP = "shop|our stores|own stores|retail|branch|counter|outlet|shopfront|shop manager";
export const OVEN = "oven";
export const INGREDIENT = "ingredient|raw material|materials|flour|butter|mincemeat|sugar|fruit|filling|pastry|foil";
export const BAKE = "bake|make|produce|turn out|manage|do|output|production|churn out|get out|put out|knock out";
export const SERVICE =
  "the service|oven service|the servicing|oven maintenance|service|servicing|maintenance|engineer|overhaul|downtime|shutdown|oven down|ovens are down|ovens be down|ovens go down|out of action|offline";
export const MOVE =
  "move|moveable|movable|reschedule|shift|postpone|push|defer|delay|rebook|rearrange|bring * forward|put * back|put off|change|swap|switch|skip|cancel|other week|another week|different week|new date|new week|other date|another date|different date|alternative|slot|flexible|set in stone|january|new year|next year|other time|another time|different time|after christmas|come earlier|come later|instead|free week|only option|only week|only date|only slot|fixed|stuck with|any other|open";
export const OUTSIDE =
  "rack|cold store|coldstore|cold storage|off site|offsite|external|outside|third party|rent|buy in|pay for space|rental|hire|lease|elsewhere|somewhere else|overflow";
export const FREEZER = "freezer|deep freeze|walk in|frozen storage|freezer space|freezer room|freezer capacity";
export const AHEAD =
  "bake ahead|baking ahead|bake * ahead|bake * early|bake * in advance|make * ahead|make * in advance|make * early|prebake|pre bake|pre baking|stock up|stockpile|stock pile|build * stock|build up|head start|get ahead|front load|advance baking|early baking|bank|work ahead|ahead of time";
export const SPARE =
  "spare|headroom|slack|surplus|left over|leftover|left for|free capacity|room for|available for|unused";
export const STAFF = "staff|baker|anyone|anybody|someone|somebody|everyone|everybody|people|crew|team|nobody";
