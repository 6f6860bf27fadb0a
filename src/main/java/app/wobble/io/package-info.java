/** Loads and saves scenes, through {@link app.wobble.io.SceneFiles}. The subpackages are internal. */
@NullMarked
package app.wobble.io;

import org.jspecify.annotations.NullMarked;
