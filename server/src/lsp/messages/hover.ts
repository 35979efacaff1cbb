import { RequestType, type Location } from './protocol';

/** The cause behind the id in a hover link; null once the server has forgotten it. */
export const ResolveCause = new RequestType<{ id: string }, Location | null, void>('kubeTriage/resolveCause');
