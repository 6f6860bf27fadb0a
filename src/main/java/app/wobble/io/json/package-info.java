/** The scene format: its tables of keys, and the JSON reading and writing under them. Internal. */
@NullMarked
package app.wobble.io.json;

import org.jspecify.annotations.NullMarked;
