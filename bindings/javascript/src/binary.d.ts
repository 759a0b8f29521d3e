// Written at build time by ../embed.mjs.
declare module "fourfold-binary" {
  const text: string;
  export default text;
}
