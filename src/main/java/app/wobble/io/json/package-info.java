/** The scene format: its tables of keys, and the JSON reading and writing under them. */
@Internal
@NullMarked
package app.wobble.io.json;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
