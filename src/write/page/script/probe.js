// A page on the disk cannot read its own file. So a live one loads it in a hidden frame, and this is what runs there.
if (parent !== self && location.protocol === "file:" && location.search.startsWith("?stamp=")) {
  const page = document.documentElement;
  const isChanged = page.dataset.stamp !== new URLSearchParams(location.search).get("stamp");
  page.dataset.probe = "";
  if (isChanged && page.dataset.stamp) {
    addEventListener("DOMContentLoaded", () => parent.postMessage({ isChanged, html: page.outerHTML }, "*"));
  } else {
    parent.postMessage({ isChanged, html: null }, "*");
    stop();
  }
}
