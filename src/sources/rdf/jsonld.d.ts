/** The part of jsonld.js in use. The published declarations describe its version 1. */
declare module "jsonld" {
  export interface RemoteDocument {
    documentUrl: string;
    document: unknown;
  }

  interface ExpandOptions {
    base: string;
    documentLoader(url: string): Promise<RemoteDocument>;
    eventHandler(call: { event: { code: string; details: { property?: string } } }): void;
  }

  const jsonld: {
    expand(document: unknown, options: ExpandOptions): Promise<unknown[]>;
    documentLoaders: { node(options: { maxRedirects: number }): (url: string) => Promise<RemoteDocument> };
  };
  export default jsonld;
}
