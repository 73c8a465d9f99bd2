/* exported followFile */

const LOOK_EVERY_MS = 2000;
/** A board on the disk is beside whoever types, and costs no network. */
const BOARD_EVERY_MS = 100;
const GIVE_UP_MS = 30000;

/** `html` is `null` for a version that cannot be taken in. @typedef {{isChanged: boolean, html: string | null}} Look */

/**
 * Through a frame, in which `probe.js` answers.
 * @param {string} stamp
 * @returns {Promise<Look>}
 */
function lookOnDisk(stamp) {
  const frame = element("iframe", { hidden: true, src: `${location.href.split(/[?#]/)[0]}?stamp=${stamp}&at=${Date.now()}` });
  const done = new AbortController();
  /** @type {Promise<Look>} */
  const look = new Promise((resolve, reject) => {
    addEventListener("message", (event) => event.source === frame.contentWindow && resolve(event.data), done);
    // A file that is gone loads as the browser's own page, which never answers.
    frame.addEventListener("load", () => setTimeout(reject, LOOK_EVERY_MS));
    setTimeout(reject, GIVE_UP_MS);
    document.body.append(frame);
  });
  return look.finally(() => {
    done.abort();
    frame.remove();
  });
}

/**
 * The stamp is in the first line or two, so an unchanged page costs no more than those.
 * @param {string} stamp
 * @returns {Promise<Look>}
 */
async function lookOnServer(stamp) {
  const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(10 * GIVE_UP_MS) });
  if (!response.ok || !response.body) throw new Error("the page is not there");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let html = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const isStart = html.length < 200;
    html += part.value;
    if (isStart && html.slice(0, 200).includes(`data-stamp="${stamp}"`)) {
      await reader.cancel();
      return { isChanged: false, html: null };
    }
  }
  return { isChanged: true, html };
}

/**
 * Keeps a live page up with its file.
 * @param {(page: HTMLElement) => void} update
 */
function followFile(update) {
  let { stamp, updated } = document.documentElement.dataset;
  const showTime = () => {
    const [line, time] = [required(document, "#updated"), new Date(Number(updated))];
    const isToday = time.toDateString() === new Date().toDateString();
    // A reader of the page's language gets the dates of their own country.
    const { lang } = document.documentElement;
    const locale = navigator.languages.find((own) => own.startsWith(`${lang}-`)) ?? lang;
    const text = worded("updated", { time: time.toLocaleString(locale, { timeStyle: "medium", dateStyle: isToday ? undefined : "medium" }) });
    if (line.textContent !== text) line.textContent = text;
    line.hidden = !updated;
  };
  const look = async () => {
    if (!stamp) return;
    showTime();
    const looking = document.hidden ? null : (location.protocol === "file:" ? lookOnDisk : lookOnServer)(stamp);
    // The last version stays while the file is out of reach, or only half there.
    const { isChanged, html } = (await looking?.catch(() => null)) ?? { isChanged: false, html: null };
    if (isChanged && html === null) return location.reload();
    if (html?.includes('<script id="reasons"') && html.trimEnd().endsWith("</html>")) {
      [stamp, updated] = ["stamp", "updated"].map((name) => new RegExp(`data-${name}="(\\w+)"`).exec(html.slice(0, 200))?.[1]);
      update(element("div", { innerHTML: html.slice(html.indexOf("<title>")) }));
      showTime();
    }
    setTimeout(look, isBoard() && location.protocol === "file:" ? BOARD_EVERY_MS : LOOK_EVERY_MS);
  };
  look();
}
