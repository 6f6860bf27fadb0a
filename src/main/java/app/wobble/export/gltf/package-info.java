/** Animated glTF, in which each particle is a joint. */
@Internal
@NullMarked
package app.wobble.export.gltf;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
