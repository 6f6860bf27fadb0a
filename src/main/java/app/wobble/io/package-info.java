/**
 * Reads and writes scene files. {@link app.wobble.io.SceneFiles}, with what it returns and throws, is offered as API;
 * everything else here is internal.
 */
@NullMarked
package app.wobble.io;

import org.jspecify.annotations.NullMarked;
