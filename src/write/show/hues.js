/* exported huesOf */

/** A house that is named for a colour gets that one. @type {[RegExp, number][]} */
const NAMED_HUES = [
  [/\bred|红|\broj[oa]|أحمر|حمراء/, 2],
  [/orange|橙|naranja|برتقالي/, 28],
  [/yellow|\bgold|黄|amarill|أصفر|صفراء/, 50],
  [/green|绿|verde|أخضر|خضراء/, 135],
  [/blue|蓝|azul|أزرق|زرقاء/, 215],
  [/purple|紫|morad|بنفسجي/, 280],
  [/pink|粉|\brosa\b|وردي/, 330],
];
const HUES = [215, 28, 135, 280, 50, 180, 330, 2, 90, 250];

/**
 * A hue for each of some teams, which does not depend on their order.
 * @param {string[]} teams
 * @returns {(team: string) => number}
 */
function huesOf(teams) {
  const keys = [...new Set(teams.map((team) => team.toLowerCase()))].sort();
  const named = new Map(keys.map((key) => [key, NAMED_HUES.find(([word]) => word.test(key))?.[1]]));
  const free = [...HUES.filter((hue) => ![...named.values()].includes(hue)), ...HUES].slice(0, HUES.length);
  const others = new Map(keys.filter((key) => !named.get(key)).map((key, at) => [key, free[at % free.length]]));
  return (team) => named.get(team.toLowerCase()) ?? others.get(team.toLowerCase()) ?? HUES[0];
}
