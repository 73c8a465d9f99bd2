// The organiser's logo.

import { ownFault } from "../engine/types";
import { t } from "../words/words";
import { change, work } from "./state";
import { newId } from "./work";

/** Enough for a certificate, and small enough to go with every frame of the board. */
const MOST_PIXELS = 600;

const urlOf = (data: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsDataURL(data);
  });

async function imageAt(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

export async function takeLogo(file: File): Promise<void> {
  const image = await imageAt(await urlOf(file)).catch(() => undefined);
  if (!image?.width) throw ownFault("bad_option", t("logo-unreadable"));
  const scale = Math.min(1, MOST_PIXELS / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const data = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (data) change({ logo: { id: newId(), name: file.name, data } });
}

let last: { id: string; url: Promise<string> } | undefined;

export async function logoUrl(): Promise<string | null> {
  const { logo } = work.peek();
  if (logo && last?.id !== logo.id) last = { id: logo.id, url: urlOf(new Blob([logo.data], { type: "image/png" })) };
  return (logo && last?.url) ?? null;
}

export async function logoImage(): Promise<HTMLImageElement | undefined> {
  const url = await logoUrl();
  return url ? imageAt(url).catch(() => undefined) : undefined;
}
