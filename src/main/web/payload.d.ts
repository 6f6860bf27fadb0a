// The build puts these in front of the other files: each is gzipped, and written in base 64.

/** TeaVM's script that loads WebAssembly. */
export const LOADER: string;

/** The compiled engine. */
export const ENGINE: string;
