// The modules that `bundle.js` makes.

declare module "made:worker" {
  const source: string;
  export default source;
}

declare module "made:examples" {
  const files: Record<string, [name: string, text: string][]>;
  export default files;
}

declare module "made:search" {
  export function folded(text: string): string;
  export function searchable(text: string): string;
}
